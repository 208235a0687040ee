// Package codemode is Code on the page: a problem, an editor, and the verdict on a run.
package codemode

import (
	"fmt"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/code"
	"rookery/app/internal/code/drafts"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

type mode struct {
	ui.Component
	drafts    map[code.Task]*drafts.Draft // those that were opened, which outlast a storage that fails
	draft     *drafts.Draft               // the one on show
	unstored  bool                        // the user has been told that it cannot be stored
	editor    editor
	runtimes  map[string]*bundle // by language
	run       run
	elsewhere elsewhere
	examples  map[notation.Mode][]string // their pictures
}

// New returns the mode.
func New(page ui.Page) ui.Mode {
	return &mode{
		Component: ui.On(page),
		drafts:    map[code.Task]*drafts.Draft{},
		editor:    editor{bundle: bundle{name: "editor"}},
		runtimes:  map[string]*bundle{},
		examples:  map[notation.Mode][]string{},
	}
}

func (m *mode) Start() {
	browser.Capture("mousedown", keepFocus)
	// What another tab stores is taken in by the next Refresh.
	browser.Listen(goapp.Window(), "storage", func(e goapp.Event) {
		if drafts.Holds(e.Get("key").String()) {
			m.Do(func() {})
		}
	})
}

func (m *mode) Complete(link notation.Link) (notation.Link, error) {
	task, err := code.TaskOf(link)
	return task.Link(), err
}

func (m *mode) Refresh() {
	task, _ := code.TaskOf(m.Current()) // the link has been completed
	if m.drafts[task] == nil {
		m.drafts[task] = drafts.Open(m.Storage(), task)
	}
	if m.draft != m.drafts[task] {
		m.stop()
		m.draft = m.drafts[task]
		m.run = run{}
		m.elsewhere = elsewhere{}
	}
	m.draft.Sync() // an error is reported when there is something to store
	m.drawExamples()
	m.refreshEditor()
	if task.Language.Runs {
		m.refreshRun()
	} else {
		m.refreshElsewhere()
	}
}

// OnDismount ends a run when the user leaves, so that coming back runs nothing by itself.
func (m *mode) OnDismount() { m.stop() }

// stored reports the first of a series of failures to store the code.
func (m *mode) stored(err error) {
	if err != nil && !m.unstored {
		m.Complain(err)
	}
	m.unstored = err != nil
}

// The mode has no board of its own.

func (m *mode) Scene() scene.Scene          { return scene.New(board.MustParse("."), board.Rook) }
func (m *mode) Toolbar() []goapp.UI         { return nil }
func (m *mode) Stroke(session.Stroke, bool) {}

func (m *mode) Keys() []ui.Shortcut {
	return []ui.Shortcut{{Key: "e", Label: "Edit the code; there Ctrl+Enter runs it", Do: func() { ui.Focus(m, "code") }}}
}

func (m *mode) Render() goapp.UI {
	actions := m.elsewhereView
	if m.draft.Language.Runs {
		actions = m.runButtons
	}
	return goapp.Div().Class("code whole-width").Body(
		m.choices(),
		m.statement(),
		goapp.Div().Class("code-bench").Body(m.tools(), m.editorView(), actions(), m.earlierVersions()),
		m.result(),
		m.examplesView(),
	)
}

func (m *mode) choices() goapp.UI {
	var problems, languages []ui.Option
	for _, p := range code.Problems {
		problems = append(problems, ui.Option{Value: string(p.Mode), Label: p.Title})
	}
	for _, l := range code.Languages {
		languages = append(languages, ui.Option{Value: l.Name, Label: l.Title})
	}
	return goapp.Div().Class("code-choices").Body(
		ui.Choice("code-problem", "Problem", string(m.draft.Problem), problems, func(name string) {
			m.Edit(code.Task{Problem: notation.Mode(name), Language: m.draft.Language}.Link())
		}),
		ui.Choice("code-language", "Language", m.draft.Language.Name, languages, func(name string) {
			language, _ := code.LanguageNamed(name)
			m.Edit(code.Task{Problem: m.draft.Problem, Language: language}.Link())
		}),
	)
}

func (m *mode) reset() {
	m.stored(m.draft.Replace(m.draft.Starter()))
	m.Notify("Your code is kept under Earlier versions.")
}

// earlierVersions offers what a reset, an import or another tab has put aside.
func (m *mode) earlierVersions() goapp.UI {
	if len(m.draft.Earlier) == 0 {
		return ui.Row()
	}
	options := []ui.Option{{Value: "none", Label: "Earlier versions…"}}
	for i, source := range m.draft.Earlier {
		lines := strings.Count(strings.TrimSpace(source), "\n") + 1
		label := fmt.Sprintf("Version %d, of %s", len(m.draft.Earlier)-i, words.Count(lines, "line"))
		options = append(options, ui.Option{Value: strconv.Itoa(i), Label: label})
	}
	return ui.Row(ui.Choice("code-earlier", "Earlier versions", "none", options, func(value string) {
		i, err := strconv.Atoi(value)
		if err == nil && i < len(m.draft.Earlier) {
			m.stored(m.draft.Replace(m.draft.Earlier[i]))
		}
	}))
}
