// Package play is the Play mode without a browser: the player's moves, the
// hints, the daily puzzle and saved progress.
package play

import (
	"slices"

	"rookery/app/internal/place"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// undoLimit bounds the history of a game, as a session's is bounded.
const undoLimit = 500

// Moves are what the player has put on the board, each list oldest first.
// They are never changed in place.
type Moves struct {
	Pieces []board.Square
	Marks  []board.Square // "not here"
}

func (m Moves) without(s board.Square) Moves {
	is := func(other board.Square) bool { return other == s }
	return Moves{slices.DeleteFunc(slices.Clone(m.Pieces), is), slices.DeleteFunc(slices.Clone(m.Marks), is)}
}

func (m Moves) equal(other Moves) bool {
	return slices.Equal(m.Pieces, other.Pieces) && slices.Equal(m.Marks, other.Marks)
}

func newHistory(first Moves) *session.History[Moves] {
	return session.NewHistory(first, undoLimit, Moves.equal)
}

// A Game is a puzzle and the player's progress in it.
type Game struct {
	puzzle.Puzzle
	*session.History[Moves]
	Hints int // how many were given

	level    puzzle.Level
	solution []board.Square // the only one, if reasoning settles the puzzle
	needed   []puzzle.Shape
}

// NewGame starts a puzzle with some moves already made.
func NewGame(p puzzle.Puzzle, moves Moves) *Game {
	g := &Game{Puzzle: p, needed: p.Needed(), History: newHistory(moves)}
	g.solution, g.level, _ = p.Solve()
	return g
}

// Level returns the puzzle's level, if reasoning settles it.
func (g *Game) Level() (puzzle.Level, bool) { return g.level, g.solution != nil }

// Moves returns what is on the board now.
func (g *Game) Moves() Moves { return g.Shown() }

// After returns the moves that a stroke leads to. A click puts down or lifts a
// piece. A drag, the other button or the marking tool notes "not here", or
// rubs such marks out if it starts on one.
func (g *Game) After(stroke session.Stroke, marking bool) Moves {
	moves, start := g.Current(), stroke.Start()
	marking = marking || stroke.Secondary || len(stroke.Path) > 1
	rubbing := slices.Contains(moves.Marks, start)
	for _, s := range stroke.Path {
		hasPiece := slices.Contains(moves.Pieces, s)
		if g.Board.At(s) != board.Open || hasPiece && len(stroke.Path) > 1 && !stroke.Erase {
			continue
		}
		switch moves = moves.without(s); {
		case stroke.Erase:
		case marking && !rubbing:
			moves.Marks = append(moves.Marks, s)
		case !marking && !hasPiece:
			moves.Pieces = append(moves.Pieces, s)
		}
	}
	return moves
}

// Standing returns the pins and then the player's pieces.
func (g *Game) Standing() []board.Square {
	return append(g.Board.Find(board.Pinned), g.Moves().Pieces...)
}

// Conflicts returns pairs of standing pieces that attack each other.
func (g *Game) Conflicts() [][2]board.Square { return place.Conflicts(g.Board, g.Piece, g.Standing()) }

// Solved reports whether K pieces stand safely. Any such placement wins.
func (g *Game) Solved() bool { return len(g.Standing()) == g.K && len(g.Conflicts()) == 0 }

// given returns the puzzle of finishing from some moves.
func (g *Game) given(m Moves) puzzle.Puzzle {
	return puzzle.Puzzle{Board: g.Board.With(board.Pinned, m.Pieces...).With(board.Hole, m.Marks...), Piece: g.Piece, K: g.K}
}
