package place

import (
	"slices"
	"strings"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// This file is what Ways puts on the board, and what it says of that.

func (w *Ways) isDrawing() bool { return w.drawn.State != scheduler.Unasked }

func (w *Ways) hasArrived() bool { return w.OnPage() < len(w.page.Placements) }

// Placement returns the placement to show, if it has arrived.
func (w *Ways) Placement() ([]board.Square, bool) {
	switch {
	case w.isDrawing():
		drawn, _ := protocol.Draw.Result(w.drawn.Answer)
		return drawn.Placement, drawn.Found
	case w.hasArrived():
		return w.page.Placements[w.OnPage()], true
	}
	return w.standIn, w.standIn != nil
}

// Search returns the work that the user's placement waits for, or an unasked result once it is there.
func (w *Ways) Search() scheduler.Result {
	switch {
	case w.isDrawing():
		return w.drawn
	case w.hasArrived():
		return scheduler.Result{}
	}
	return w.page
}

// Task is a phrase for the Search.
func (w *Ways) Task() string {
	if w.isDrawing() {
		return "Drawing a random way"
	}
	return "Finding " + w.list.Noun + " " + words.Short(w.NumberOnPage(w.OnPage()))
}

// IsComing reports whether the placement that was asked for is on its way.
func (w *Ways) IsComing() bool { return w.Search().State == scheduler.Working }

// Number returns the number of the placement that is shown or sought, or "" for one that has none.
func (w *Ways) Number() string {
	if w.isDrawing() || w.standIn != nil || w.page.State == scheduler.Unasked {
		return ""
	}
	return w.NumberOnPage(w.OnPage())
}

// IsStuck reports whether the first placement in order is not coming soon.
// That search can take far longer than finding any one placement.
func (w *Ways) IsStuck() bool {
	isWaiting := w.cursor.index.Sign() == 0 && !w.hasArrived() && w.page.State != scheduler.Done
	isSlow := w.page.Slow && !w.page.Starting
	return isWaiting && (isSlow || w.page.IsStopped() || w.answer.Count.State == scheduler.Refused)
}

// findStandIn looks for any placement at all, if the first is far off.
func (w *Ways) findStandIn(asker Asker) []board.Square {
	a := w.answer
	if a.IsSeekingK() {
		best, _ := a.Best.Best()
		return best
	}
	if !w.IsStuck() {
		return nil
	}
	verdict := a.Verdict
	_, fixed := a.Problem.Board.FixedK()
	if fixed || a.Problem.Board.Goal().Guards() { // an optimum cannot be trimmed to fit these
		verdict = Survey(a.Problem, asker)
	}
	if len(verdict.Examples) > 0 {
		return verdict.Examples[0]
	}
	trimmed, _ := Limit(a, Brief, asker).trimmed(a.Problem.K)
	return trimmed
}

// linger keeps the last pieces on the board for the moment until their
// successors arrive. Most return to the same squares, so this saves a flicker,
// and on a large board two long drawings. They are never used as a placement.
func (w *Ways) linger() {
	b := w.problem.board
	placement, shown := w.Placement()
	if shown || !w.IsComing() || w.Search().Slow {
		w.lingering = b.Placed(w.problem.piece, placement)
		return
	}
	w.lingering = slices.DeleteFunc(w.lingering, func(piece board.Placed) bool { return b.At(piece.Square) != board.Open })
}

// Draw stands the pieces on the board.
func (w *Ways) Draw(sc scene.Scene) { sc.PutPieces(w.lingering...) }

// Label says which placement is on the board, or why none is.
func (w *Ways) Label() string {
	placement, shown := w.Placement()
	which := w.list.Noun + " " + words.Short(w.Number())
	switch {
	case w.isDrawing():
		return w.drawnLabel()
	case shown && w.answer.IsSeekingK():
		return "The best so far: " + words.Count(len(placement), "piece")
	case w.standIn != nil:
		return "Showing one way"
	case w.Number() == "":
		return ""
	case shown && len(placement) == 0:
		return words.Capital(which) + " has no piece"
	case shown, w.IsComing() && !w.page.Slow:
		return "Showing " + which
	case w.IsComing():
		return "Looking for " + which + "…"
	case w.page.State == scheduler.Done:
		return "There is no " + which
	}
	return "Did not reach " + which
}

func (w *Ways) drawnLabel() string {
	drawn, _ := protocol.Draw.Result(w.drawn.Answer)
	switch {
	case w.drawn.State == scheduler.Working:
		return "Drawing a random way…"
	case !drawn.Found:
		return "No random way was drawn"
	case drawn.Uniform:
		return "Showing a random way"
	}
	return "A random way, not exactly uniform"
}

// Describe names a placement for a screen reader: "Way 3: a1 b2".
func (w *Ways) Describe(number string, placement []board.Square, c words.Coordinates) string {
	const listed = 16 // more than this is no longer worth hearing
	text := words.Capital(w.list.Noun) + " " + words.Short(number)
	if len(placement) == 0 || len(placement) > listed {
		return text
	}
	b := w.problem.board
	var names []string
	for _, piece := range b.Placed(w.problem.piece, placement) {
		if b.IsMixed() {
			names = append(names, piece.Piece.Singular())
		}
		names = append(names, c.Name(b, piece.Square))
	}
	return text + ": " + strings.Join(names, " ")
}

// Spoken is what a screen reader says when the user has chosen another placement.
func (w *Ways) Spoken(c words.Coordinates) string {
	placement, shown := w.Placement()
	switch {
	case !w.cursor.browsing:
		return ""
	case shown && w.Number() != "":
		return w.Describe(w.Number(), placement, c)
	case w.IsComing():
		return ""
	}
	return w.Label()
}
