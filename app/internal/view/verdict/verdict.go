// Package verdict draws what Check and Code have found: each board, with its faults as pictures.
package verdict

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/captures"
	"rookery/app/internal/learn"
	"rookery/app/internal/protocol"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// Drawn is a result with its pictures, which are made once. The zero Drawn shows nothing.
type Drawn struct {
	protocol.Checked
	boards []pictured // one for each verdict
	exists bool
}

// Draw makes the pictures of a result. A verdict that names no board is about the one that was asked about.
func Draw(checked protocol.Checked, asked notation.Link) Drawn {
	d := Drawn{Checked: checked, exists: true}
	if d.Summary == "" && len(d.Verdicts) == 1 {
		d.Summary = d.Verdicts[0].Summary
	}
	room := drawnSquares
	for _, v := range checked.Verdicts {
		link, err := notation.ParseLink(v.Link)
		if err != nil {
			link = asked
		}
		d.boards = append(d.boards, picturesOf(v, link, &room))
	}
	return d
}

// Headline gives the result in a line, and its state: "right", "wrong", "unreadable", or "" if there is none.
func (d Drawn) Headline() (text, state string) {
	switch {
	case d.Unreadable != "":
		return words.Sentence(d.Unreadable), "unreadable"
	case !d.exists:
		return "", ""
	case d.Right:
		return "Right. " + d.Summary, "right"
	}
	return "Wrong. " + d.Summary, "wrong"
}

// Details are all that follows the headline. The ids of their buttons start with id.
func (d Drawn) Details(p ui.Page, id string) (parts []goapp.UI) {
	for _, notice := range d.Notices {
		parts = append(parts, ui.Remark(words.Sentence(notice)))
	}
	for i, v := range d.Verdicts {
		if d.boards[i].link.Board.Rows() == 0 {
			continue // the code did not get as far as a board
		}
		suffix := ""
		if i > 0 {
			suffix = "-" + strconv.Itoa(i+1)
		}
		parts = append(parts, d.board(v, d.boards[i], onward(p, id, suffix, v, d.boards[i].link)))
	}
	return parts
}

func (d Drawn) board(v protocol.Verdict, pictures pictured, buttons goapp.UI) goapp.UI {
	var said []goapp.UI
	if v.Title != "" {
		said = append(said, goapp.H3().Text(v.Title))
	}
	if v.Summary != d.Summary {
		said = append(said, goapp.P().Text(v.Summary))
	}
	parts := []goapp.UI{goapp.Div().Class("check-head").Body(Picture(pictures.board), goapp.Div().Body(append(said, buttons)...))}
	for _, slip := range v.Slips {
		parts = append(parts, goapp.P().Class("check-slip").Text(slip))
	}
	for _, row := range []struct{ label, text string }{{"Input", v.Input}, {"Expected", v.Expected}, {"Got", v.Got}, {"Printed", v.Printed}} {
		if row.text != "" {
			parts = append(parts, goapp.P().Class("check-data").Body(goapp.Strong().Text(row.label), goapp.Code().Text(row.text)))
		}
	}
	for i, fault := range v.Faults {
		var examples []goapp.UI
		for k, example := range fault.Examples {
			examples = append(examples, goapp.Div().Body(Picture(pictures.examples[i][k]), goapp.P().Text(example.Text)))
		}
		parts = append(parts, goapp.H3().Text(fault.Heading), goapp.Div().Class("check-examples").DataSet("fault", fault.Kind).Body(examples...))
	}
	return goapp.Div().Class("check-board").Body(parts...)
}

// onward leads to the board itself, and to its lesson.
func onward(p ui.Page, id, suffix string, v protocol.Verdict, link notation.Link) goapp.UI {
	button := func(name, label string, to notation.Link) goapp.UI {
		return ui.TextButton(id+name+suffix, "", label, func() {
			p.CloseDialog()
			p.OpenLink(to)
			ui.WithElement(p, "app", func(goapp.Value) { goapp.Window().Call("scrollTo", 0, 0) })
			p.RevealBoard()
		})
	}
	var buttons []goapp.UI
	lesson := learn.With(link, learn.Backtracking)
	if _, isPosition := captures.Chosen(link); isPosition {
		lesson = learn.With(link, learn.Scan)
	}
	if _, err := p.Completed(lesson); err == nil && !v.Right {
		buttons = append(buttons, button("-watch", "Watch it solved", lesson))
	}
	if v.Link != "" {
		buttons = append(buttons, button("-show", "Show on the board", link))
	}
	return ui.Row(buttons...)
}
