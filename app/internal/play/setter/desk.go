package setter

import (
	"fmt"

	"rookery/app/internal/play"
	"rookery/app/internal/play/progress"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const (
	// drawingKey holds the link of the last drawing, so that it outlasts a game played in between.
	drawingKey = progress.KeyPrefix + "drawing"
	undoLimit  = 500
)

// A Desk is the setter's state: the drawing with its history, and a change on order.
type Desk struct {
	*session.History[Drawing]
	storage  progress.Storage
	kept     Drawing
	mending  *Drawing // the one that is being made unique
	proposal *proposal
}

// A proposal is the outcome of "Make it unique". It is spoken of while it is the drawing on show.
type proposal struct{ before, after Drawing }

// NewDesk returns a desk that is ready for Follow.
func NewDesk(storage progress.Storage) *Desk { return &Desk{storage: storage} }

// Follow makes a link's drawing the current one, as an edit unless it is that already.
func (d *Desk) Follow(drawing Drawing) {
	if d.History == nil {
		first := drawing
		if last, found := d.Last(); found { // Undo then leads back to it
			first = last
		}
		d.History = session.NewHistory(first, undoLimit, func(a, b Drawing) bool { return a == b })
	}
	if drawing != d.Current() {
		d.Edit(drawing)
	}
}

// Keep stores the current drawing, unless it is blank. Where storage fails, the address still holds it.
func (d *Desk) Keep() {
	if drawing := d.Current(); drawing != d.kept && !drawing.IsBlank() {
		d.kept = drawing
		d.storage.Set(drawingKey, drawing.Link().String())
	}
}

// Last returns the drawing that was last worked on.
func (d *Desk) Last() (Drawing, bool) {
	if d.kept != (Drawing{}) {
		return d.kept, true
	}
	text, _, _ := d.storage.Get(drawingKey)
	link, err := notation.ParseLink(text)
	drawing, found := Of(link)
	return drawing, found && err == nil
}

// MakeUnique orders a change of the current drawing. Any edit gives the order up.
func (d *Desk) MakeUnique() {
	drawing := d.Current()
	d.mending = &drawing
}

// Mend returns how that order stands, and makes the change, as one edit, once it has come.
func (d *Desk) Mend(engine play.Asker) scheduler.Result {
	before := d.Current()
	if d.mending == nil || *d.mending != before {
		d.mending = nil
		return scheduler.Result{}
	}
	result := engine.Ask(protocol.MakeUnique.Of(before.PuzzleLink(), struct{}{}))
	if result.State != scheduler.Done {
		return result
	}
	after := before
	if text, _ := protocol.MakeUnique.Result(result.Answer); text != "" {
		link, _ := notation.ParseLink(text) // the worker wrote it
		after.Board, after.K = link.Board, link.K
	}
	d.Edit(after)
	d.mending, d.proposal = nil, &proposal{before, after}
	return result
}

// Proposal says what "Make it unique" has just done, or is "".
func (d *Desk) Proposal(coordinates words.Coordinates) string {
	const mostNamed = 6
	p := d.proposal
	if p == nil || p.after != d.Shown() {
		return ""
	}
	if p.before == p.after {
		return "No small change was found that leaves one solution. Draw a little more, and try again."
	}
	var changes []string
	if squares := p.changed(); len(squares) > mostNamed {
		changes = append(changes, fmt.Sprintf("the %d dashed squares", len(squares)))
	} else {
		changes = coordinates.Names(p.after.Board, squares)
	}
	if p.after.K != p.before.K {
		changes = append(changes, fmt.Sprint("the number of pieces, to ", p.after.K))
	}
	return "Changed " + words.List(changes) + ". Undo takes it back."
}

// MarkProposal shows the squares that "Make it unique" has just changed.
func (d *Desk) MarkProposal(sc scene.Scene) {
	if p := d.proposal; p != nil && p.after == d.Shown() {
		sc.Highlight("play-subject", "just changed", p.changed()...)
	}
}

func (p *proposal) changed() (squares []board.Square) {
	before, after := p.before.Board, p.after.Board
	for s, cell := range after.All() {
		was, wasNumbered := before.Clue(s)
		now, isNumbered := after.Clue(s)
		if cell != before.At(s) || after.Region(s) != before.Region(s) || was != now || wasNumbered != isNumbered {
			squares = append(squares, s)
		}
	}
	return squares
}
