package checkdialog

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/captures"
	"rookery/app/internal/learn"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// An outcome is a result with its pictures, which are made once.
type outcome struct {
	question protocol.Question
	protocol.Checked
	boards []judged // one for each verdict
}

type judged struct {
	link     notation.Link
	picture  string
	examples [][]string // the pictures of each fault
}

// drawnSquares bounds the pictures of one result, so that drawing them holds up no click.
const drawnSquares = 24_000

func newOutcome(q protocol.Question, checked protocol.Checked, shown notation.Link) outcome {
	o, room := outcome{question: q, Checked: checked}, drawnSquares
	if o.Summary == "" && len(o.Verdicts) == 1 {
		o.Summary = o.Verdicts[0].Summary
	}
	for _, v := range checked.Verdicts {
		j := judged{link: shown}
		if link, err := notation.ParseLink(v.Link); err == nil {
			j.link = link
		}
		j.picture = picture(j.link, "", protocol.FaultExample{})
		for _, fault := range v.Faults {
			pictures := make([]string, len(fault.Examples))
			for i, example := range fault.Examples {
				if room -= j.link.Board.Rows() * j.link.Board.Cols(); room > 0 || i == 0 {
					pictures[i] = picture(j.link, fault.Kind, example)
				}
			}
			j.examples = append(j.examples, pictures)
		}
		o.boards = append(o.boards, j)
	}
	return o
}

// picture draws a placement, or a capturing piece, and frames the squares to blame.
func picture(link notation.Link, kind string, e protocol.FaultExample) string {
	sc := scene.New(link.Board, link.Piece)
	for _, s := range e.Blamed {
		sc.Outline("clash", "", s)
	}
	switch kind {
	case "attack":
		sc.JoinAttack(scene.Conflict, link.Piece, e.Blamed[0], e.Blamed[1])
	case "taken":
		sc.Join(scene.TakingRay, e.Pieces[0], e.Blamed[0])
		fallthrough
	case "shielded":
		e.Pieces = nil // the position already holds it
	}
	return art.Thumbnail(link.Board, link.Piece, e.Pieces) + art.Overlay(sc)
}

func (d *dialog) outcomeView() goapp.UI {
	o, headline, state := d.outcome, "", ""
	switch {
	case o.Unreadable != "":
		headline, state = words.Sentence(o.Unreadable), "unreadable"
	case o.question.Ask == "":
	case o.Right:
		headline, state = "Right. "+o.Summary, "right"
	default:
		headline, state = "Wrong. "+o.Summary, "wrong"
	}
	parts := []goapp.UI{goapp.P().ID("check-verdict").Role("status").DataSet("verdict", state).Text(headline)}
	for _, notice := range o.Notices {
		parts = append(parts, goapp.P().Class("remark").Text(words.Sentence(notice)))
	}
	for i, v := range o.Verdicts {
		parts = append(parts, d.verdictView(i, v, o.boards[i]))
	}
	return goapp.Div().ID("check-outcome").Body(parts...)
}

func (d *dialog) verdictView(index int, v protocol.Verdict, j judged) goapp.UI {
	var said []goapp.UI
	if v.Input != "" {
		said = append(said, goapp.H3().Text("The smallest test that fails"))
	}
	if v.Summary != d.outcome.Summary {
		said = append(said, goapp.P().Text(v.Summary))
	}
	for _, slip := range v.Slips {
		said = append(said, goapp.P().Class("check-slip").Text(slip))
	}
	parts := []goapp.UI{goapp.Div().Class("check-head").Body(pictureView(j.picture), goapp.Div().Body(append(said, d.onward(index, v, j.link))...))}
	for _, row := range [][2]string{{"Input", v.Input}, {"Expected", v.Expected}, {"Got", v.Got}} {
		if row[1] != "" {
			parts = append(parts, goapp.P().Class("check-data").Body(goapp.Strong().Text(row[0]), goapp.Code().Text(row[1])))
		}
	}
	for i, fault := range v.Faults {
		var examples []goapp.UI
		for k, example := range fault.Examples {
			examples = append(examples, goapp.Div().Body(pictureView(j.examples[i][k]), goapp.P().Text(example.Text)))
		}
		parts = append(parts, goapp.H3().Text(fault.Heading), goapp.Div().Class("check-examples").DataSet("fault", fault.Kind).Body(examples...))
	}
	return goapp.Div().Class("check-board").Body(parts...)
}

func pictureView(svg string) goapp.UI {
	return goapp.Raw(`<div class="check-picture">` + svg + `</div>`)
}

// onward leads to the board itself, and to its lesson.
func (d *dialog) onward(index int, v protocol.Verdict, link notation.Link) goapp.UI {
	button := func(id, label string, to notation.Link) goapp.UI {
		if index > 0 {
			id += "-" + strconv.Itoa(index+1)
		}
		return ui.TextButton(id, "", label, func() {
			d.CloseDialog()
			d.OpenLink(to)
			d.RevealBoard()
		})
	}
	var buttons []goapp.UI
	if v.Link != "" {
		buttons = append(buttons, button("check-show", "Show on the board", link))
	}
	lesson := learn.With(link, learn.Backtracking)
	if _, isPosition := captures.Chosen(link); isPosition {
		lesson = learn.With(link, learn.Scan)
	}
	if _, err := d.Completed(lesson); err == nil && !v.Right {
		buttons = append(buttons, button("check-watch", "Watch it solved", lesson))
	}
	return ui.Row(buttons...)
}
