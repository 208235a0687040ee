package checkdialog

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/code"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// A program is the choice of a test file.
type program struct {
	code.Task
	file scheduler.Result
}

func (p *program) question() protocol.Question {
	return protocol.TestFile.OfText("", protocol.TestFileOrder{Problem: p.Problem, Language: p.Language.Name})
}

// withSource returns what a button does with the chosen file, once the worker has written it.
func (p *program) withSource(use func(source string)) func() {
	return func() {
		if file, ready := protocol.TestFile.Result(p.file.Answer); ready {
			use(file.Source)
		}
	}
}

func (d *dialog) aboutPrograms() goapp.UI {
	p := &d.program
	var problems, languages []ui.Option
	for _, problem := range code.Problems {
		problems = append(problems, ui.Option{Value: string(problem.Mode), Label: problem.Title})
	}
	for _, language := range code.Languages {
		languages = append(languages, ui.Option{Value: language.Name, Label: language.Title})
	}
	_, ready := protocol.TestFile.Result(p.file.Answer)
	copyFile := p.withSource(func(source string) { ui.CopyText(d, "the test file", source) })
	saveFile := p.withSource(func(source string) { ui.SaveText(p.Language.TestFile, source) })
	return goapp.Div().Class("check-steps").Body(
		ui.Row(ui.TextButton("check-code", "", "Write or paste it in Code, and run it there", func() {
			d.CloseDialog()
			d.OpenLink(p.Link())
		})),
		goapp.P().Text("Or: 1. Take one file that holds the tests."),
		ui.Row(
			ui.Choice("check-problem", "Problem", string(p.Problem), problems, func(name string) { p.Problem = notation.Mode(name) }),
			ui.Choice("check-language", "Language", p.Language.Name, languages, func(name string) { p.Language, _ = code.LanguageNamed(name) }),
			ui.Enabled(ui.TextButton("check-copy", "", "Copy the file", copyFile), ready).Class("primary"),
			ui.Enabled(ui.IconButton("check-download", art.Download, "Download the file", saveFile), ready),
		),
		goapp.P().Body(goapp.Text("2. Put your class or function in it, and run it anywhere: "), goapp.Code().Text(p.Language.Command)),
		goapp.P().Text("3. Paste what it prints."),
	)
}
