// Package play is the Play mode without a browser: the player's moves, the
// hints, the daily puzzle and the timer. Package progress stores the games.
package play

import (
	"slices"

	"rookery/app/internal/place"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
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

// IsEmpty reports whether nothing is on the board.
func (m Moves) IsEmpty() bool { return m.equal(Moves{}) }

func newHistory(first Moves) *session.History[Moves] {
	return session.NewHistory(first, undoLimit, Moves.equal)
}

// A Game is a puzzle and the moves made in it.
type Game struct {
	puzzle.Puzzle
	*session.History[Moves]

	level    puzzle.Level
	solution []board.Square // the only one, if reasoning settles the puzzle
	needed   []puzzle.Shape
	kind     puzzle.Kind
	hasKind  bool
	pins     []board.Square
	start    puzzle.Review // of the pins alone

	review   puzzle.Review // kept, because each drawing asks for it several times
	reviewed []board.Square
}

func puzzleOf(link notation.Link) puzzle.Puzzle {
	return puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}
}

func linkOf(p puzzle.Puzzle) notation.Link {
	return notation.Link{Mode: notation.Play, Board: p.Board, Piece: p.Piece, K: p.K, HasK: true}
}

// NewGame starts a puzzle.
func NewGame(p puzzle.Puzzle) *Game {
	g := &Game{Puzzle: p, History: newHistory(Moves{}), pins: p.Board.Find(board.Pinned), start: p.Review(nil)}
	g.kind, g.hasKind = p.Kind()
	if g.review = g.start; g.worthReasoning() {
		g.solution, g.level, _ = p.Rate()
	}
	if place.Slides(g.Piece) && !p.Board.Goal().Guards() {
		g.needed = p.Needed()
	}
	return g
}

// worthReasoning spares the page the large boards that are only to be guarded.
// Without a number to start from, reasoning takes long there and finds next to nothing.
func (g *Game) worthReasoning() bool {
	const largeArea = 16 * 16
	return !g.Board.Goal().Guards() || g.Board.HasClues() || g.Board.Rows()*g.Board.Cols() <= largeArea
}

func (g *Game) is(kind puzzle.Kind) bool { return g.hasKind && g.kind == kind }

// Figure is the piece that is drawn and named. Players know the pieces of Queens as queens, whatever their moves.
func (g *Game) Figure() board.Piece {
	if g.is(puzzle.Queens) {
		return board.Queen
	}
	return g.Piece
}

// Level returns the puzzle's level, if reasoning settles it.
func (g *Game) Level() (puzzle.Level, bool) { return g.level, g.solution != nil }

// Moves returns what is on the board now.
func (g *Game) Moves() Moves { return g.Shown() }

// After returns the moves that a stroke leads to. A click puts down or lifts a
// piece, and a drag from a piece moves it. Any other drag, the other button or
// the marking tool notes "not here", or rubs such marks out if it starts on one.
func (g *Game) After(stroke session.Stroke, marking bool) Moves {
	moves, start := g.Current(), stroke.Start()
	marking = marking || stroke.Secondary
	if !marking && !stroke.Erase && stroke.IsDrag() && slices.Contains(moves.Pieces, start) {
		return g.dragged(moves, stroke)
	}
	marking = marking || len(stroke.Path) > 1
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

func (g *Game) dragged(moves Moves, stroke session.Stroke) Moves {
	from, to := stroke.Start(), stroke.End()
	switch {
	case stroke.Outside:
		return moves.without(from)
	case g.Board.At(to) != board.Open || slices.Contains(moves.Pieces, to):
		return moves
	}
	moves = moves.without(from).without(to)
	moves.Pieces = append(moves.Pieces, to)
	return moves
}

// Standing returns the pins and then the player's pieces.
func (g *Game) Standing() []board.Square { return slices.Concat(g.pins, g.Moves().Pieces) }

func (g *Game) judged() puzzle.Review {
	if pieces := g.Moves().Pieces; !slices.Equal(pieces, g.reviewed) {
		g.review, g.reviewed = g.Review(pieces), pieces
	}
	return g.review
}

// Solved reports whether the pieces meet every rule. Any such placement wins, but not one still under the pointer.
func (g *Game) Solved() bool { return !g.HasDraft() && g.judged().Solved }

// IsEmpty reports whether there is nothing to solve, because the board meets the rules as it is given.
func (g *Game) IsEmpty() bool { return g.start.Solved }

func conflicts(r puzzle.Review) [][2]board.Square {
	shared := slices.DeleteFunc(slices.Clone(r.Shared), func(pair [2]board.Square) bool { return slices.Contains(r.Clashes, pair) })
	return slices.Concat(r.Clashes, shared)
}
