package play

import (
	"errors"

	"rookery/app/internal/place"
	"rookery/app/internal/scheduler"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// firstPuzzle greets a new player. Two rooks must share a row, which teaches what a wall does.
var firstPuzzle = puzzle.Puzzle{Board: board.MustParse("...# .#.# .... ...#"), Piece: board.Rook, K: 5}

// today stands for the date in the link of a daily puzzle that is still to be made.
const today = "today"

// IsStandIn reports whether link only holds the place of today's puzzle.
func IsStandIn(link notation.Link) bool { return link.Extra[dayKey] == today }

// TodaysLink leads to today's puzzle, once it is completed.
func TodaysLink() notation.Link { return dated(notation.Link{Mode: notation.Play}, today) }

// Complete checks a link and fills in what it leaves out. A link with no board
// gives a new player the first puzzle, and anyone else today's.
func (t *Table) Complete(link notation.Link) (notation.Link, error) {
	switch {
	case link.Board.Rows() > 0 && !IsStandIn(link):
		return Challenge(link)
	case !IsStandIn(link) && len(t.Games()) == 0:
		return linkOf(firstPuzzle), nil
	}
	return t.standIn(), nil
}

// standIn is an empty board of the size of today's puzzle.
func (t *Table) standIn() notation.Link {
	size := Daily(t.now()).Size
	empty, _ := board.New(size, size)
	return dated(linkOf(puzzle.Puzzle{Board: empty, K: size}), today)
}

// Challenge turns a link with a board into a puzzle. It holds no moves, and
// pins that would make up a whole placement are taken off.
func Challenge(link notation.Link) (notation.Link, error) {
	link, err := place.Complete(link, notation.Link{})
	if err != nil {
		return link, err
	}
	if link.Board.IsMixed() {
		return link, errors.New("a puzzle has one kind of piece, so mixed pieces cannot be played")
	}
	if board.IsBestK(link.K) {
		return link, errors.New("a puzzle says how many pieces to place, so give it a number in place of the most or the fewest")
	}
	p := puzzleOf(link)
	if pins := p.Board.Find(board.Pinned); len(pins) > 0 && leaveNothingToPlace(p, pins) {
		p.Board = p.Board.With(board.Open, pins...)
	}
	return dated(linkOf(p), dayOf(link)), nil
}

func leaveNothingToPlace(p puzzle.Puzzle, pins []board.Square) bool {
	if p.K == board.AnyK {
		return p.Referee().Review(nil).Solved()
	}
	return len(pins) >= p.K
}

// Warning says why a link that Challenge accepts would make a poor one, or is "". It does not wait for the engine.
func Warning(link notation.Link, engine Asker) string {
	challenge, _ := Challenge(link)
	g := NewGame(puzzleOf(link))
	count := g.Count(engine)
	pinsClash := len(faultsOf(g.start).clashes) > 0
	pinsLeftOut := challenge.Board != link.Board
	switch {
	case link.K == 0:
		return "it asks for no pieces, so there is nothing to solve"
	case pinsClash && pinsLeftOut:
		return "its pins attack each other, and were left out"
	case pinsClash:
		return "its pins attack each other, so it has no solution"
	case NewGame(puzzleOf(challenge)).IsEmpty():
		return "the empty board meets its rules, so there is nothing to solve"
	case count.Several:
		return ""
	case count.State != scheduler.Done:
		return "its solutions have not been counted, and there may be none"
	case !count.is("0"):
		return ""
	case pinsLeftOut:
		return "its pins are no solution, and were left out"
	}
	return "it has no solution"
}
