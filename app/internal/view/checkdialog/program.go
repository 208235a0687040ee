package checkdialog

import (
	"slices"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

var languages = []struct{ value, label, file, command string }{
	{"python", "Python", "tests.py", "python3 tests.py"},
	{"javascript", "JavaScript", "tests.js", "node tests.js"},
	{"cpp", "C++", "tests.cpp", "g++ -O2 tests.cpp && ./a.out"},
	{"java", "Java", "Main.java", "java Main.java"},
	{"go", "Go", "tests.go", "go run tests.go"},
}

var problems = []ui.Option{{Value: string(notation.Place), Label: "Place K rooks"}, {Value: string(notation.Captures), Label: "A rook's captures"}}

// A program is the choice of a test file.
type program struct {
	problem  notation.Mode
	language int
	file     scheduler.Result
}

func (p program) order() protocol.TestFileOrder {
	return protocol.TestFileOrder{Problem: p.problem, Language: languages[p.language].value}
}

// source is the chosen file, once the worker has written it.
func (p program) source() (string, bool) { return protocol.TestFile.Result(p.file.Answer) }

func (d *dialog) aboutPrograms() goapp.UI {
	p, language := &d.program, languages[d.program.language]
	var choices []ui.Option
	for _, l := range languages {
		choices = append(choices, ui.Option{Value: l.value, Label: l.label})
	}
	_, ready := p.source()
	withSource := func(use func(string)) func() {
		return func() {
			if source, ready := p.source(); ready {
				use(source)
			}
		}
	}
	return goapp.Div().Class("check-steps").Body(
		goapp.P().Text("1. Take one file that holds the tests and a function to fill in."),
		ui.Row(
			ui.Choice("check-problem", "Problem", string(p.problem), problems, func(value string) { p.problem = notation.Mode(value) }),
			ui.Choice("check-language", "Language", language.value, choices, func(value string) {
				p.language = slices.IndexFunc(choices, func(o ui.Option) bool { return o.Value == value })
			}),
			ui.Enabled(ui.TextButton("check-copy", "", "Copy the file", withSource(func(source string) { ui.CopyText(d, "the test file", source) })), ready).Class("primary"),
			ui.Enabled(ui.IconButton("check-download", art.Download, "Download the file", withSource(func(source string) { ui.SaveText(languages[p.language].file, source) })), ready),
		),
		goapp.P().Body(goapp.Text("2. Write the function, and run the file anywhere: "), goapp.Code().Text(language.command)),
		goapp.P().Text("3. Paste what it prints. Your code is never sent or run here."),
	)
}
