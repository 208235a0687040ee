package play

import (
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
	p := puzzleOf(link)
	if pins := p.Board.Find(board.Pinned); p.K != board.AnyK && len(pins) >= p.K || p.Review(nil).Solved {
		p.Board = p.Board.With(board.Open, pins...)
	}
	return dated(linkOf(p), dayOf(link)), nil
}

// Warning says why a link would make a poor challenge, or is "". It does not wait for the engine.
func Warning(link notation.Link, engine Asker) string {
	challenge, _ := Challenge(link)
	g := NewGame(puzzleOf(link))
	switch count := g.Count(engine); {
	case link.K == 0:
		return "it asks for no pieces, so there is nothing to solve"
	case len(conflicts(g.start)) > 0 && challenge.Board != link.Board:
		return "its pins attack each other, and were left out"
	case len(conflicts(g.start)) > 0:
		return "its pins attack each other, so it has no solution"
	case puzzleOf(challenge).Review(nil).Solved:
		return "the empty board meets its rules, so there is nothing to solve"
	case count.Several || count.State == scheduler.Done && count.Numbers[0] != "0":
		return ""
	case count.State != scheduler.Done:
		return "its solutions have not been counted, and there may be none"
	case challenge.Board != link.Board:
		return "its pins are no solution, and were left out"
	}
	return "it has no solution"
}
