package play

import (
	"slices"

	"rookery/app/internal/desk"
	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// A Kind is what a hint has to say.
type Kind int

// The kinds of hint.
const (
	NoHint     Kind = iota
	Thinking        // the engine is at work on Waiting
	Clash           // the piece on Square is attacked by the one on Other
	Surplus         // the piece on Square is one too many
	WrongPiece      // no solution has a piece on Square, beside the earlier ones
	WrongMark       // every solution that is left has a piece on the marked Square
	Deduced         // see Deduction
	Suggested       // nothing is forced, but a solution goes on with Square
	Unsolvable      // the puzzle has no solution at all
	Unknown         // the engine gave no answer; see Waiting
)

// A Hint is advice on the moves now on the board.
type Hint struct {
	Kind          Kind
	Square, Other board.Square
	Deduction     puzzle.Deduction
	Waiting       desk.Result
}

// An Asker answers questions; see desk.Desk.
type Asker interface {
	Ask(protocol.Question) desk.Result
}

// Hint first points out a wrong piece or mark, and otherwise gives the next
// deduction. It needs the engine only for a puzzle that reasoning does not
// settle; while the hint is Thinking, call it again when an answer arrives.
func (g *Game) Hint(engine Asker) Hint {
	moves, pins := g.Moves(), g.Board.Find(board.Pinned)
	switch {
	case g.Solved():
		return Hint{}
	case len(pins) > g.K || len(place.Conflicts(g.Board, g.Piece, pins)) > 0:
		return Hint{Kind: Unsolvable}
	case g.solution != nil:
		return g.hintFromSolution(moves)
	}
	if conflicts := g.Conflicts(); len(conflicts) > 0 {
		older, newer := conflicts[0][0], conflicts[0][1]
		if slices.Index(moves.Pieces, older) > slices.Index(moves.Pieces, newer) {
			older, newer = newer, older
		}
		return Hint{Kind: Clash, Square: newer, Other: older}
	}
	if len(g.Standing()) > g.K {
		return Hint{Kind: Surplus, Square: moves.Pieces[len(moves.Pieces)-1]}
	}
	return g.hintFromEngine(engine, moves)
}

func (g *Game) hintFromSolution(moves Moves) Hint {
	for _, s := range moves.Pieces {
		if slices.Contains(g.solution, s) {
			continue
		}
		for _, other := range g.Standing() {
			if g.Board.Attacks(g.Piece, other, s) {
				return Hint{Kind: Clash, Square: s, Other: other}
			}
		}
		return Hint{Kind: WrongPiece, Square: s}
	}
	for _, s := range moves.Marks {
		if slices.Contains(g.solution, s) {
			return Hint{Kind: WrongMark, Square: s}
		}
	}
	return g.onward(moves, g.solution)
}

// onward advises on moves that lead to the given solution.
func (g *Game) onward(moves Moves, solution []board.Square) Hint {
	rest := g.given(moves)
	if d, found := rest.Deduce(); found {
		return Hint{Kind: Deduced, Square: d.Squares[0], Deduction: d}
	}
	next := slices.IndexFunc(solution, func(s board.Square) bool { return rest.Board.At(s) == board.Open })
	return Hint{Kind: Suggested, Square: solution[next]}
}

// hintFromEngine lines the moves up, pieces before marks, and halves its way
// to the first after which no solution is left.
func (g *Game) hintFromEngine(engine Asker, moves Moves) Hint {
	all := slices.Concat(moves.Pieces, moves.Marks)
	good, bad := -1, len(all)+1 // so many moves leave a solution, and so many leave none
	for n := len(all); bad-good > 1; n = (good + bad) / 2 {
		pieces := min(n, len(moves.Pieces))
		solution, result := finish(engine, g.given(Moves{all[:pieces], all[pieces:n]}))
		switch {
		case result.State == desk.Working:
			return Hint{Kind: Thinking, Waiting: result}
		case result.State != desk.Done:
			return Hint{Kind: Unknown, Waiting: result}
		case solution == nil:
			bad = n
		case n == len(all):
			return g.onward(moves, solution)
		default:
			good = n
		}
	}
	switch {
	case bad == 0:
		return Hint{Kind: Unsolvable}
	case bad <= len(moves.Pieces):
		return Hint{Kind: WrongPiece, Square: all[bad-1]}
	}
	return Hint{Kind: WrongMark, Square: all[bad-1]}
}

// finish asks for any placement that contains a solution of p. Where matching
// applies, a largest placement settles that at once on every board.
func finish(engine Asker, p puzzle.Puzzle) ([]board.Square, desk.Result) {
	question := protocol.Maximum.Of(notation.Link{Board: p.Board, Piece: p.Piece})
	if p.Piece == board.Queen || p.Piece == board.King {
		question.Ask, question.K, question.Offset, question.Limit = protocol.List, p.K, "0", 1
	}
	result := engine.Ask(question)
	if len(result.Placements) == 0 || len(result.Placements[0]) < p.K {
		return nil, result
	}
	return result.Placements[0], result
}

// Following returns the moves after doing what the hint says, if it says to do anything.
func (g *Game) Following(h Hint) (Moves, bool) {
	moves := g.Moves().without(h.Square)
	switch {
	case h.Kind == Deduced && h.Deduction.Rule != puzzle.LastSquare:
		moves.Marks = append(moves.Marks, h.Deduction.Squares...)
	case h.Kind == Deduced || h.Kind == Suggested:
		moves.Pieces = append(moves.Pieces, h.Square)
	case h.Kind != Clash && h.Kind != Surplus && h.Kind != WrongPiece && h.Kind != WrongMark:
		return g.Moves(), false
	}
	return moves, true
}
