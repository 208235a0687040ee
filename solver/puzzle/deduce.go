package puzzle

import (
	"rookery/solver/board"
	"rookery/solver/puzzle/internal/reason"
	"rookery/solver/puzzle/proof"
)

// Deduce returns the simplest deduction about the free squares. It reports
// false if the puzzle is complete, plainly impossible, or beyond the rules.
func (p Puzzle) Deduce() (proof.Deduction, bool) { return p.DeduceAfter(nil, nil) }

// DeduceAfter is Deduce for a puzzle on which some pieces stand and some squares are ruled out.
func (p Puzzle) DeduceAfter(pieces, ruledOut []board.Square) (proof.Deduction, bool) {
	position, valid := p.after(pieces, ruledOut)
	if !valid {
		return proof.Deduction{}, false
	}
	return position.Deduce()
}

// RefutePiece shows why no piece can go on the free square s after those moves,
// or returns nil. The last deduction supposes one there. Any before it are those
// that it rests on, and each takes the moves of the earlier ones as made.
func (p Puzzle) RefutePiece(pieces, ruledOut []board.Square, s board.Square) []proof.Deduction {
	return p.refute(pieces, ruledOut, s, true)
}

// RefuteMark is RefutePiece for a square that cannot be left empty.
func (p Puzzle) RefuteMark(pieces, ruledOut []board.Square, s board.Square) []proof.Deduction {
	return p.refute(pieces, ruledOut, s, false)
}

func (p Puzzle) refute(pieces, ruledOut []board.Square, s board.Square, piece bool) []proof.Deduction {
	position, valid := p.after(pieces, ruledOut)
	if !valid || !p.Board.Contains(s) {
		return nil
	}
	return position.Refute(position.Number(s), piece)
}

// Needed returns a group, without its squares, for each direction of line and
// for the regions if each of them that the pins leave free must take a piece.
func (p Puzzle) Needed() []proof.Group {
	position, valid := p.after(nil, nil)
	if !valid {
		return nil
	}
	return position.NeededFamilies()
}

// after returns the position after some moves, if the pieces are on open squares and the puzzle can be reasoned about.
func (p Puzzle) after(pieces, ruledOut []board.Square) (position *reason.Position, valid bool) {
	if p.Board.IsMixed() || board.IsBestK(p.Total()) {
		return nil, false
	}
	layout := reason.NewLayout(p.Board, p.Piece)
	layout.OneEach = p.Is(Queens)
	position = new(reason.Position)
	position.Reset(layout, p.Total())
	for _, s := range pieces {
		if p.Board.At(s) != board.Open {
			return nil, false
		}
		position.Place(layout.Number(s))
	}
	for _, s := range ruledOut {
		if p.Board.Contains(s) {
			position.RuleOut(layout.Number(s))
		}
	}
	return position, true
}
