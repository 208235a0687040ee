package view

import (
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// A shortcut is a key, as KeyboardEvent.key spells it in lower case, and what it does.
type shortcut struct {
	key, label string
	do         func()
}

func (p *page) shortcuts() []shortcut {
	all := p.mode().shortcuts()
	for i, tab := range tabs {
		all = append(all, shortcut{string(rune('1' + i)), "Go to " + tab.label, func() { p.switchMode(notation.Mode(tab.value)) }})
	}
	return append(all,
		shortcut{"+", "Zoom in", func() { p.zoomBy(zoomStep) }},
		shortcut{"-", "Zoom out", func() { p.zoomBy(1 / zoomStep) }},
		shortcut{"?", "Show these keys", p.openKeys},
	)
}

// isTyping reports whether an event belongs to a field or a select. A select
// takes letters, but has no undo or paste of its own.
func isTyping(e goapp.Event) bool {
	tag := e.Get("target").Get("tagName").String()
	kind := e.Get("target").Get("type").String()
	letter := e.Get("type").String() == "keydown" && !isChord(e)
	return tag == "TEXTAREA" || tag == "SELECT" && letter || tag == "INPUT" && kind != "range" && kind != "checkbox"
}

func isChord(e goapp.Event) bool { return e.Get("ctrlKey").Truthy() || e.Get("metaKey").Truthy() }

func (p *page) onShortcut(e goapp.Event) {
	if p.dialog.current != nil || isTyping(e) || e.Get("altKey").Truthy() {
		return
	}
	key := strings.ToLower(e.Get("key").String())
	available := p.shortcuts()
	if isChord(e) {
		available = []shortcut{{key: "z", do: p.undo}, {key: "y", do: p.redo}}
		if e.Get("shiftKey").Truthy() {
			available = []shortcut{{key: "z", do: p.redo}}
		}
	}
	for _, s := range available {
		if s.key == key {
			e.PreventDefault()
			s.do()
			return
		}
	}
}

func (p *page) openKeys() {
	p.openDialog("keys", "Keyboard", func() []goapp.UI {
		return []goapp.UI{
			keyList("On the board", []shortcut{
				{key: "arrows", label: "Move between squares"},
				{key: "home, End", label: "Start or end of the row; with Ctrl, of the board"},
				{key: "enter, Space", label: "Use the tool, as a click does"},
				{key: "shift+Enter", label: "As a right-click: pin, choose the attacker, or note “not here”"},
				{key: "delete", label: "Empty the square"},
			}),
			keyList("Anywhere", append(p.shortcuts(),
				shortcut{key: "ctrl+Z", label: "Undo"},
				shortcut{key: "ctrl+Y", label: "Redo"},
				shortcut{key: "ctrl+V", label: "Paste a board"},
			)),
		}
	})
}

func keyList(title string, shortcuts []shortcut) goapp.UI {
	var items []goapp.UI
	for _, s := range shortcuts {
		items = append(items, goapp.Dt().Body(goapp.Kbd().Text(words.Capital(s.key))), goapp.Dd().Text(s.label))
	}
	// The list can scroll, so the keyboard must be able to reach it.
	return goapp.Section().Class("keys").TabIndex(0).Aria("label", title).Body(goapp.H3().Text(title), goapp.Dl().Body(items...))
}
