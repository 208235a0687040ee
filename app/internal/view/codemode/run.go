package codemode

import (
	"errors"
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/code"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/view/verdict"
	"rookery/solver/notation"
)

// A run is one press of Run, and what has come of it. Nothing else ever runs code.
type run struct {
	source   string
	board    *notation.Link // nil for the whole suite
	active   bool
	question protocol.Question // once the interpreter is there

	protocol.Run
	drawn   verdict.Drawn
	trouble string // why it ended without a verdict
}

// usedKey marks a language whose interpreter is on the device. It is then started as soon as the editor opens.
func usedKey(language string) string { return "rookery.interpreter." + language }

func (m *mode) runtime() *bundle {
	name := m.draft.Language.Name
	if m.runtimes[name] == nil {
		m.runtimes[name] = &bundle{name: name}
	}
	return m.runtimes[name]
}

func (m *mode) runSuite() { m.start(nil) }

func (m *mode) runOnBoard() {
	link := m.LastOf(m.draft.Problem)
	if why := code.Misfit(link); why != "" {
		m.Complain(errors.New("the board in " + m.draft.Statement().Where + " is no input of this problem: " + why))
		return
	}
	m.start(&link)
}

func (m *mode) start(board *notation.Link) {
	if !m.draft.Language.Runs {
		return
	}
	m.stop()
	m.Dismiss()
	m.run = run{source: m.draft.Source, board: board, active: true}
	m.runtime().load(m)
	m.reveal()
}

func (m *mode) stop() {
	if !m.run.active {
		return
	}
	m.end("")
	if !m.run.Judged {
		m.run.trouble = "Stopped."
	}
}

func (m *mode) end(trouble string) {
	m.run.active = false
	m.run.trouble = trouble
	if runtime := m.runtime(); runtime.ready() {
		runtime.script.Call("stop")
	}
}

func (m *mode) refreshRun() {
	runtime, r := m.runtime(), &m.run
	if _, used, _ := m.Storage().Get(usedKey(runtime.name)); used && runtime.err == nil {
		runtime.load(m)
	}
	switch {
	case !r.active:
	case runtime.err != nil:
		const advice = "%s cannot run here: %v. The command runs it: solve judge %s FILE"
		m.end(fmt.Sprintf(advice, m.draft.Language.Title, runtime.err, m.draft.Problem))
	case runtime.ready():
		m.follow(m.Scheduler().Ask(m.question()))
	}
}

func (m *mode) question() protocol.Question {
	r := &m.run
	if r.question.Ask != "" {
		return r.question
	}
	language := m.draft.Language.Name
	m.Storage().Set(usedKey(language), "yes") // without it the next visit only starts later
	order := protocol.RunOrder{Problem: m.draft.Problem, Language: language, Channel: m.runtime().script.Call("listen").String()}
	r.question = protocol.RunCode.OfText(r.source, order)
	if r.board != nil {
		r.question = protocol.RunCode.Of(*r.board, order)
		r.question.Text = r.source
	}
	return r.question
}

// follow takes in the judge's news.
func (m *mode) follow(result scheduler.Result) {
	r := &m.run
	if now, known := protocol.RunCode.Result(result.Answer); known {
		hasNewVerdict := now.Judged != r.Judged || len(now.Verdicts) != len(r.Verdicts)
		r.Run = now
		if hasNewVerdict {
			r.drawn = verdict.Draw(now.Checked, notation.Link{})
			m.reveal()
		}
	}
	switch result.State {
	case scheduler.Done:
		m.end("")
	case scheduler.Failed:
		m.end("The run failed: " + result.Error + ".")
	}
}

// reveal scrolls as little as brings the verdict's line into view.
func (m *mode) reveal() {
	ui.WithElement(m, "verdict", func(line goapp.Value) { line.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
}

const runIcon art.Icon = "M7 5l12 7-12 7z"

func (m *mode) runButtons() goapp.UI {
	return goapp.Div().Class("code-bar").Body(
		ui.TextButton("run", runIcon, "Run", m.runSuite).Class("primary"),
		ui.TextButton("run-board", "", "Run on my board", m.runOnBoard).Title("The board that is open in "+m.draft.Statement().Where),
		ui.Enabled(ui.TextButton("stop", "", "Stop", m.stop), m.run.active),
	)
}
