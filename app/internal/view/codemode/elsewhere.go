package codemode

import (
	"errors"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/view/verdict"
	"rookery/solver/notation"
)

// elsewhere is for a language that the page cannot run. The user runs a test
// file that holds their code, and pastes what it prints.
type elsewhere struct {
	file   scheduler.Result
	output string
	graded string // the output that the verdict on show is about
}

func (m *mode) refreshElsewhere() {
	e := &m.elsewhere
	// The file is kept ready, since a browser lets only the press itself write to the clipboard.
	order := protocol.TestFileOrder{Problem: m.draft.Problem, Language: m.draft.Language.Name}
	e.file = m.Scheduler().Ask(protocol.TestFile.OfText(m.draft.Source, order))
	if strings.TrimSpace(e.output) == "" {
		m.run, e.graded = run{}, ""
		return
	}
	result := m.Scheduler().Ask(protocol.Check.OfText(e.output, protocol.CheckOrder{}))
	if checked, done := protocol.Check.Result(result.Answer); done && e.graded != e.output {
		m.run, e.graded = run{drawn: verdict.Draw(checked, notation.Link{})}, e.output
		m.reveal()
	}
}

// withFile returns what a button does with the test file.
func (m *mode) withFile(use func(source string)) func() {
	return func() {
		switch file, ready := protocol.TestFile.Result(m.elsewhere.file.Answer); {
		case !ready:
			m.Notify("The file is still being written. Try again in a moment.")
		case file.Unfit != "":
			m.Complain(errors.New("no test file can be made of this code: " + file.Unfit))
		default:
			use(file.Source)
		}
	}
}

func (m *mode) elsewhereView() goapp.UI {
	e, language := &m.elsewhere, m.draft.Language
	copyFile := m.withFile(func(source string) { ui.CopyText(m, "the test file", source) })
	saveFile := m.withFile(func(source string) { ui.SaveText(language.TestFile, source) })
	return ui.Stack(
		goapp.P().Body(
			goapp.Text(language.Title+" runs on your own computer. Take one file that holds your code and the tests, and run it: "),
			goapp.Code().Text(language.Command),
		),
		goapp.Div().Class("code-bar").Body(
			ui.TextButton("code-copy", art.Copy, "Copy the test file", copyFile).Class("primary"),
			ui.TextButton("code-download", art.Download, "Download", saveFile),
		),
		ui.Work(m, "code-file", "Writing the file", e.file),
		goapp.Textarea().ID("code-output").Rows(2).Aria("label", "What the test file prints").Placeholder("Paste what it prints").
			Spellcheck(false).DataSet("own-paste", "yes").Attr(ui.Shows(e.output)).
			On(ui.Handle("code-output", "input", func(event goapp.Event) { e.output = ui.Text(event) })),
	)
}
