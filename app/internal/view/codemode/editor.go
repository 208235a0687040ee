package codemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/view/ui"
)

// An editor is web/js/code/editor.js, or a plain box where that cannot be had.
type editor struct {
	bundle
	view goapp.Value // nil until it is open
	// What it holds, as far as the page has heard. It is told only of other changes, so that typing is never overwritten.
	key, text string
	blamed    int
}

func (m *mode) refreshEditor() {
	e := &m.editor
	if e.err == nil {
		e.load(m)
	}
	if !e.ready() {
		return
	}
	if e.view == nil {
		e.view = e.script.Call("open", map[string]any{"onChange": goapp.FuncOf(m.onChange), "onRun": goapp.FuncOf(m.onRun)})
	}
	if e.key != m.draft.Key() || e.text != m.draft.Source {
		e.key, e.text = m.draft.Key(), m.draft.Source
		e.view.Call("show", e.key, m.draft.Language.Name, e.text)
	}
	if line := m.blamedLine(); line != e.blamed {
		e.blamed = line
		e.view.Call("blame", line)
	}
	// go-app knows nothing of the editor's elements, so they are put back whenever it makes their parent anew.
	ui.WithElement(m, "code-editor", func(parent goapp.Value) { e.view.Call("attach", parent) })
}

func (m *mode) onChange(_ goapp.Value, args []goapp.Value) any {
	key, text := args[0].String(), args[1].String()
	m.Do(func() {
		if key == m.editor.key {
			m.editor.text = text
		}
		for _, draft := range m.drafts {
			if draft.Key() == key {
				m.stored(draft.Edit(text))
			}
		}
	})
	return nil
}

func (m *mode) onRun(goapp.Value, []goapp.Value) any {
	m.Do(m.runSuite)
	return nil
}

// command returns what has the editor do something, if it is there.
func (e *editor) command(name string) func() {
	return func() {
		if e.view != nil {
			e.view.Call(name)
		}
	}
}

// The page's Undo and Redo are the editor's.

func (m *mode) CanUndo() bool { return m.editor.view != nil && m.editor.view.Call("canUndo").Bool() }
func (m *mode) CanRedo() bool { return m.editor.view != nil && m.editor.view.Call("canRedo").Bool() }
func (m *mode) Undo()         { m.editor.command("undo")() }
func (m *mode) Redo()         { m.editor.command("redo")() }

func (m *mode) goToLine(line int) {
	if m.editor.view != nil {
		m.editor.view.Call("goTo", line)
	}
	ui.Focus(m, "code")
}

// These are for a phone, which has no Tab key.
const (
	indentIcon  art.Icon = "M4 5h16M12 12h8M4 19h16M4 9l4 3-4 3"
	outdentIcon art.Icon = "M4 5h16M12 12h8M4 19h16M8 9l-4 3 4 3"
)

func (m *mode) tools() goapp.UI {
	isOpen := m.editor.view != nil
	return goapp.Div().ID("code-tools").Class("code-tools").Body(
		ui.UndoButtons(m),
		ui.Enabled(ui.IconButton("code-outdent", outdentIcon, "Indent less", m.editor.command("outdent")), isOpen),
		ui.Enabled(ui.IconButton("code-indent", indentIcon, "Indent more", m.editor.command("indent")), isOpen),
		ui.Enabled(ui.TextButton("code-reset", "", "Reset", m.reset), m.draft.Source != m.draft.Starter()),
	)
}

// keepFocus lets the editor's buttons be pressed without closing a phone's keyboard.
func keepFocus(e goapp.Event) {
	target := e.Get("target")
	isEditing := browser.Document().Get("activeElement").Get("id").String() == "code"
	if isEditing && target.Call("closest", "#code-tools button").Truthy() {
		e.PreventDefault()
	}
}

func (m *mode) editorView() goapp.UI {
	if m.editor.err == nil {
		return ui.Stack(
			goapp.Div().ID("code-editor"),
			m.download(&m.editor.bundle, "the editor"),
			ui.Remark("Ctrl+Enter runs. Tab indents while you type: press Escape first to move on with it.").ID("code-keys"),
		)
	}
	box := goapp.Textarea().ID("code").Aria("label", "Your solution").DataSet("own-paste", "yes").Attr(ui.Shows(m.draft.Source)).
		Spellcheck(false).Attr("autocapitalize", "off").
		On(ui.Handle("code", "input", func(e goapp.Event) { m.stored(m.draft.Edit(ui.Text(e))) }))
	return goapp.Div().Body(box, ui.Remark("This is a plain box in place of the editor: "+m.editor.err.Error()+".").ID("code-lacks"))
}

// download shows how much of a bundle has arrived, while it is being sent.
func (m *mode) download(b *bundle, title string) goapp.UI {
	if !b.loading || b.received == 0 {
		return ui.Row()
	}
	label := "Downloading " + title + ", once"
	return goapp.Div().Body(ui.Remark(label+"…"), goapp.Progress().ID("code-"+b.name+"-download").Aria("label", label).Value(b.received))
}
