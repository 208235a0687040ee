// Package play is the Play mode without a browser: the player's moves, the
// hints in words and on the board, the daily puzzle and the timer. Package
// progress stores the games, and package setter is for drawing a puzzle.
//
// All reasoning is asked of the workers, so none of it is in the page.
package play

import (
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// undoLimit bounds the history of a game, as a session's is bounded.
const undoLimit = 500

// An Asker answers questions; see scheduler.Scheduler.
type Asker interface {
	Ask(protocol.Question) scheduler.Result
}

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

func (m Moves) with(pieces, marks []board.Square) Moves {
	return Moves{slices.Concat(m.Pieces, pieces), slices.Concat(m.Marks, marks)}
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
	Figure scene.Figure // what is drawn and named

	kind    puzzle.Kind
	hasKind bool
	walled  bool
	pins    []board.Square
	rating  protocol.Rating // zero until Count has it

	referee  *puzzle.Referee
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
	g := &Game{Puzzle: p, History: newHistory(Moves{}), Figure: scene.FigureOf(p.Board, p.Piece), referee: p.Referee()}
	g.kind, g.hasKind = p.Kind()
	g.walled = g.has(board.Wall)
	g.pins = p.Board.Find(board.Pinned)
	g.start = g.referee.Review(nil)
	g.review = g.start
	return g
}

func (g *Game) is(kind puzzle.Kind) bool { return g.hasKind && g.kind == kind }

func (g *Game) has(cell board.Cell) bool { return len(g.Board.Find(cell)) > 0 }

// Moves returns what is on the board now.
func (g *Game) Moves() Moves { return g.Shown() }

// After returns the moves that a stroke leads to. A click puts down or lifts a
// piece, and a drag from a piece moves it. Any other drag, the other button or
// the marking tool notes "not here", or rubs such marks out if it starts on one.
func (g *Game) After(stroke session.Stroke, markingTool bool) Moves {
	moves := g.Current()
	sweeps := len(stroke.Path) > 1
	choseToMark := markingTool || stroke.Secondary
	if !choseToMark && !stroke.Erase && stroke.IsDrag() && slices.Contains(moves.Pieces, stroke.Start()) {
		return g.dragged(moves, stroke)
	}
	marking := choseToMark || sweeps
	rubbing := slices.Contains(moves.Marks, stroke.Start())
	for _, s := range stroke.Path {
		hadPiece := slices.Contains(moves.Pieces, s)
		spared := hadPiece && sweeps && !stroke.Erase
		if g.Board.At(s) != board.Open || spared {
			continue
		}
		moves = moves.without(s)
		switch {
		case stroke.Erase:
		case marking && !rubbing:
			moves.Marks = append(moves.Marks, s)
		case !marking && !hadPiece:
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
	return moves.without(from).without(to).with([]board.Square{to}, nil)
}

// Standing returns the pins and then the player's pieces.
func (g *Game) Standing() []board.Square { return slices.Concat(g.pins, g.Moves().Pieces) }

func (g *Game) judged() puzzle.Review {
	if pieces := g.Moves().Pieces; !slices.Equal(pieces, g.reviewed) {
		g.review = g.referee.Review(pieces)
		g.reviewed = pieces
	}
	return g.review
}

// Solved reports whether the pieces meet every rule. Any such placement wins, but not one still under the pointer.
func (g *Game) Solved() bool { return !g.HasDraft() && g.judged().Solved() }

// IsEmpty reports whether there is nothing to solve, because the board meets the rules as it is given.
func (g *Game) IsEmpty() bool { return g.start.Solved() }
