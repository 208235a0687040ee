// Package checkdialog checks a pasted answer, and a program by way of a test
// file that the user runs elsewhere.
package checkdialog

import (
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/captures"
	"rookery/app/internal/library"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const (
	name              = "check"
	answers, programs = "answer", "program"
	textID            = "check-text"
	longestShownText  = 100_000 // a longer one makes the box slow to draw
)

// A pasted is a tab's text. One that came as a file is not in the box.
type pasted struct {
	text   string
	isFile bool
	order  protocol.CheckOrder
}

// Imported is a text to check, with the user's choices about how to read it.
type Imported struct {
	Text  string
	Order protocol.CheckOrder
}

type dialog struct {
	ui.Component
	tab     string
	texts   map[string]pasted
	ordered bool
	program program

	result  scheduler.Result
	outcome outcome
}

// New returns the dialog. It opens with an [Imported], or with the
// notation.Mode of the problem for which a program is to be checked.
func New(page ui.Page) ui.Dialog {
	return &dialog{Component: ui.On(page), tab: answers, texts: map[string]pasted{}, program: program{problem: notation.Place}}
}

func (d *dialog) Open(with any) {
	switch with := with.(type) {
	case notation.Mode:
		d.tab, d.program.problem = programs, with
	case Imported:
		d.tab, d.texts[answers] = answers, pasted{with.Text, len(with.Text) > longestShownText, with.Order}
	}
	d.show(d.tab)
}

// show fills the box, which no drawing does, so that none overwrites what is being typed.
func (d *dialog) show(tab string) {
	d.tab, d.outcome = tab, outcome{}
	ui.WithElement(d, textID, func(box goapp.Value) {
		if p := d.texts[d.tab]; p.isFile {
			box.Set("value", "")
		} else {
			box.Set("value", p.text)
		}
	})
}

func (d *dialog) Refresh() {
	if d.OpenedDialog() != name {
		return
	}
	if d.tab == programs {
		d.program.file = d.Scheduler().Ask(protocol.TestFile.OfText("", d.program.order()))
	}
	text := d.texts[d.tab].text
	if strings.TrimSpace(text) == "" {
		d.result, d.outcome = scheduler.Result{}, outcome{}
		return
	}
	d.result = d.Scheduler().Ask(d.question(text))
	// The last verdict stays through a quick check, so that typing does not make it flicker.
	if checked, done := protocol.Check.Result(d.result.Answer); done && d.outcome.question != d.result.Question {
		d.outcome = newOutcome(d.result.Question, checked, d.Current())
	} else if !done && (d.result.State != scheduler.Working || d.result.Slow) {
		d.outcome = outcome{}
	}
}

func (d *dialog) question(text string) protocol.Question {
	if d.tab == programs {
		return protocol.Check.OfText(text, protocol.CheckOrder{})
	}
	order := d.texts[answers].order
	order.Ordered = d.ordered
	if from, chosen := captures.Chosen(d.Current()); chosen {
		order.From = protocol.Squares{from}
	}
	q := protocol.Check.Of(d.Current(), order)
	q.Text = text
	return q
}

func (d *dialog) Render() goapp.UI {
	above, label, hint := d.aboutAnswers(), "The answer", "Input: board = [[0,1],[1,0]], k = 2\nOutput: [[[0,0],[1,1]]]"
	var below goapp.UI = ui.Row(
		ui.FileButton(d, "check-open", "Open a file", d.takeFile),
		ui.Pressed(ui.TextButton("check-ordered", "", "Order matters", func() { d.ordered = !d.ordered }), d.ordered),
	)
	if d.tab == programs {
		above, label, hint = d.aboutPrograms(), "What the test file prints", "rookery: …"
		below = ui.Work(d, "check-file", "Writing the file", d.program.file) // here its coming and going moves no control
	}
	if p := d.texts[d.tab]; p.isFile {
		hint = "A text of " + words.Bytes(int64(len(p.text))) + " is being used. Type here to replace it."
	}
	return ui.DialogBody(
		ui.Segments("check-tab", "What to check", d.tab, []ui.Option{{Value: answers, Label: "An answer"}, {Value: programs, Label: "A program"}}, d.show),
		above,
		goapp.Textarea().ID(textID).Aria("label", label).Placeholder(hint).Spellcheck(false).Attr("autocapitalize", "off").
			On(ui.Handle(textID, "input", func(e goapp.Event) { d.texts[d.tab] = pasted{text: ui.Text(e)} })),
		below,
		ui.Work(d, "check", "Checking", d.result),
		d.outcomeView(),
	)
}

func (d *dialog) aboutAnswers() goapp.UI {
	link := d.Current()
	asked := "the number of captures"
	if _, chosen := captures.Chosen(link); !chosen {
		pieces := fmt.Sprint(link.K, " ", link.Piece.Plural())
		if link.K == 1 {
			pieces = "1 " + link.Piece.Singular()
		} else if link.K == board.AnyK {
			pieces = "any number of " + link.Piece.Plural()
		}
		asked = "a list of placements, their count or one placement, for " + pieces
	}
	return goapp.Div().Class("check-steps").Body(goapp.P().Text(fmt.Sprintf(
		"Paste a board with its “Output:” line. Or paste only %s on the %d×%d board now open.", asked, link.Board.Rows(), link.Board.Cols())))
}

func (d *dialog) takeFile(data []byte) {
	if len(data) > library.MaxFile {
		d.Complain(fmt.Errorf("the page checks files up to %s; the command solve check takes any size", words.Bytes(library.MaxFile)))
		return
	}
	d.texts[d.tab] = pasted{text: string(data), isFile: true}
	d.show(d.tab)
}
