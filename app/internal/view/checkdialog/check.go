// Package checkdialog checks a pasted answer, and a program by way of a test
// file that the user runs elsewhere.
package checkdialog

import (
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/captures"
	"rookery/app/internal/code"
	"rookery/app/internal/library"
	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/view/verdict"
	"rookery/app/internal/words"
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
	classes bool
	program program

	result  scheduler.Result
	outcome verdict.Drawn
	drawn   protocol.Question // that outcome answers
}

// New returns the dialog. It opens with an [Imported], or with the
// notation.Mode of the problem for which a program is to be checked.
func New(page ui.Page) ui.Dialog {
	d := &dialog{Component: ui.On(page), tab: answers, texts: map[string]pasted{}}
	d.program.Task = code.Task{Problem: notation.Place, Language: code.Languages[0]}
	return d
}

func (d *dialog) Open(with any) {
	switch with := with.(type) {
	case notation.Mode:
		d.tab = programs
		d.program.Problem = with
	case Imported:
		d.tab = answers
		d.texts[answers] = pasted{text: with.Text, isFile: len(with.Text) > longestShownText, order: with.Order}
	}
	d.show(d.tab)
}

// show fills the box, which no drawing does, so that none overwrites what is being typed.
func (d *dialog) show(tab string) {
	d.tab = tab
	d.clearOutcome()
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
		d.program.file = d.Scheduler().Ask(d.program.question())
	}
	text := d.texts[d.tab].text
	if strings.TrimSpace(text) == "" {
		d.result = scheduler.Result{}
		d.clearOutcome()
		return
	}
	d.result = d.Scheduler().Ask(d.question(text))
	checked, done := protocol.Check.Result(d.result.Answer)
	// The last verdict stays through a quick check, so that typing does not make it flicker.
	isQuick := d.result.State == scheduler.Working && !d.result.Slow
	switch {
	case done && d.drawn != d.result.Question:
		d.outcome, d.drawn = verdict.Draw(checked, d.Current()), d.result.Question
	case !done && !isQuick:
		d.clearOutcome()
	}
}

func (d *dialog) clearOutcome() { d.outcome, d.drawn = verdict.Drawn{}, protocol.Question{} }

func (d *dialog) question(text string) protocol.Question {
	if d.tab == programs {
		return protocol.Check.OfText(text, protocol.CheckOrder{})
	}
	order := d.texts[answers].order
	order.Ordered = d.ordered
	order.Classes = d.classes
	if from, chosen := captures.Chosen(d.Current()); chosen {
		order.From = protocol.Squares{from}
	}
	q := protocol.Check.Of(d.Current(), order)
	q.Text = text
	return q
}

func (d *dialog) Render() goapp.UI {
	box := goapp.Textarea().ID(textID).Spellcheck(false).Attr("autocapitalize", "off").DataSet("own-paste", "yes").
		On(ui.Handle(textID, "input", func(e goapp.Event) { d.texts[d.tab] = pasted{text: ui.Text(e)} }))
	var above, below goapp.UI
	if d.tab == programs {
		above = d.aboutPrograms()
		box = box.Aria("label", "What the test file prints").Placeholder("rookery: …")
		below = ui.Work(d, "check-file", "Writing the file", d.program.file) // here its coming and going moves no control
	} else {
		above = d.aboutAnswers()
		box = box.Aria("label", "The answer").Placeholder("Input: board = [[0,1],[1,0]], k = 2\nOutput: [[[0,0],[1,1]]]")
		below = ui.Row(
			ui.FileButton(d, "check-open", "Open a file", d.takeFile),
			ui.Pressed(ui.TextButton("check-ordered", "", "Order matters", func() { d.ordered = !d.ordered }), d.ordered),
			ui.Pressed(ui.TextButton("check-classes", "", "One per class", func() { d.classes = !d.classes }), d.classes),
		)
	}
	if p := d.texts[d.tab]; p.isFile {
		box = box.Placeholder("A text of " + words.Bytes(int64(len(p.text))) + " is being used. Type here to replace it.")
	}
	tabs := []ui.Option{{Value: answers, Label: "An answer"}, {Value: programs, Label: "A program"}}
	return ui.DialogBody(
		ui.Segments("check-tab", "What to check", d.tab, tabs, d.show),
		above,
		box,
		below,
		ui.Work(d, "check", "Checking", d.result),
		d.outcomeView(),
	)
}

func (d *dialog) aboutAnswers() goapp.UI {
	link := d.Current()
	asked := "a list of placements, their count or one placement, for " + place.Pieces(link)
	if _, chosen := captures.Chosen(link); chosen {
		asked = "the number of captures"
	}
	const advice = "Paste a board with its “Output:” line. Or paste only %s on the %d×%d board now open."
	return goapp.Div().Class("check-steps").Body(goapp.P().Text(fmt.Sprintf(advice, asked, link.Board.Rows(), link.Board.Cols())))
}

func (d *dialog) outcomeView() goapp.UI {
	headline, state := d.outcome.Headline()
	parts := []goapp.UI{goapp.P().ID("check-verdict").Class("check-verdict").Role("status").DataSet("verdict", state).Text(headline)}
	return goapp.Div().ID("check-outcome").Body(append(parts, d.outcome.Details(d, "check")...)...)
}

func (d *dialog) takeFile(data []byte) {
	if len(data) > library.MaxFile {
		d.Complain(fmt.Errorf("the page checks files up to %s; the command solve check takes any size", words.Bytes(library.MaxFile)))
		return
	}
	d.texts[d.tab] = pasted{text: string(data), isFile: true}
	d.show(d.tab)
}
