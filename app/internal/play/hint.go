package play

import (
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// A Kind is what a hint has to say.
type Kind int

// The kinds of hint.
const (
	NoHint     Kind = iota
	Thinking        // the engine is at work on Waiting
	Clash           // the piece on Square is attacked by the one on Other, or shares its region
	Overfull        // the piece on Square is one too many for the numbered wall on Other
	Surplus         // the piece on Square is one too many for K
	WrongPiece      // no solution has a piece on Square, beside the earlier ones; Deduction may say why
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
	Waiting       scheduler.Result
}

// An Asker answers questions; see scheduler.Scheduler.
type Asker interface {
	Ask(protocol.Question) scheduler.Result
}

// Hint first points out a wrong piece or mark, and otherwise gives the next
// deduction. It needs the engine only for a puzzle that reasoning does not
// settle; while the hint is Thinking, call it again when an answer arrives.
func (g *Game) Hint(engine Asker) Hint {
	moves := g.Moves()
	switch {
	case g.Solved():
		return Hint{}
	case g.tooMany(g.pins) || len(conflicts(g.start))+len(g.start.Over) > 0:
		return Hint{Kind: Unsolvable}
	case g.solution != nil:
		return g.hintFromSolution(moves)
	}
	for _, s := range slices.Backward(moves.Pieces) {
		if h, found := g.brokenRule(s); found {
			return h
		}
	}
	if g.tooMany(g.Standing()) {
		return Hint{Kind: Surplus, Square: moves.Pieces[len(moves.Pieces)-1]}
	}
	return g.hintFromEngine(engine, moves)
}

func (g *Game) tooMany(pieces []board.Square) bool { return g.K != board.AnyK && len(pieces) > g.K }

// brokenRule finds what the piece on s plainly does wrong.
func (g *Game) brokenRule(s board.Square) (Hint, bool) {
	for _, pair := range conflicts(g.judged()) {
		if i := slices.Index(pair[:], s); i >= 0 {
			return Hint{Kind: Clash, Square: s, Other: pair[1-i]}, true
		}
	}
	for _, wall := range g.judged().Over {
		if slices.Contains(g.Board.Beside(wall), s) {
			return Hint{Kind: Overfull, Square: s, Other: wall}, true
		}
	}
	return Hint{}, false
}

func (g *Game) hintFromSolution(moves Moves) Hint {
	for _, s := range moves.Pieces {
		if slices.Contains(g.solution, s) {
			continue
		}
		if h, found := g.brokenRule(s); found {
			return h
		}
		return g.wrongPiece(moves, s)
	}
	if s, found := firstIn(moves.Marks, g.solution); found {
		return Hint{Kind: WrongMark, Square: s}
	}
	return g.onward(moves, g.solution)
}

// wrongPiece adds the reason, if a short one follows from the other moves and those are right.
func (g *Game) wrongPiece(moves Moves, s board.Square) Hint {
	h, others := Hint{Kind: WrongPiece, Square: s}, moves.without(s)
	isWrong := func(piece board.Square) bool { return !slices.Contains(g.solution, piece) }
	if _, wrongMark := firstIn(others.Marks, g.solution); !wrongMark && !slices.ContainsFunc(others.Pieces, isWrong) {
		h.Deduction, _ = g.Refute(others.Pieces, others.Marks, s)
	}
	return h
}

func firstIn(squares, among []board.Square) (board.Square, bool) {
	i := slices.IndexFunc(squares, func(s board.Square) bool { return slices.Contains(among, s) })
	if i < 0 {
		return board.Square{}, false
	}
	return squares[i], true
}

// onward advises on pieces that are part of the given solution.
func (g *Game) onward(moves Moves, solution []board.Square) Hint {
	if s, found := firstIn(moves.Marks, solution); found {
		return Hint{Kind: Suggested, Square: s}
	}
	if g.worthReasoning() {
		if d, found := g.DeduceAfter(moves.Pieces, moves.Marks); found {
			return Hint{Kind: Deduced, Square: d.Squares[0], Deduction: d}
		}
	}
	next, _ := firstIn(solution, g.Board.With(board.Pinned, moves.Pieces...).Find(board.Open))
	return Hint{Kind: Suggested, Square: next}
}

// hintFromEngine lines the moves up, pieces before marks, and halves its way
// to the first after which no solution is left.
func (g *Game) hintFromEngine(engine Asker, moves Moves) Hint {
	all := moves.Pieces
	if !g.Board.Goal().Guards() { // a mark is put to the engine as a hole, which would need no guard
		all = slices.Concat(all, moves.Marks)
	}
	good, bad := -1, len(all)+1 // so many moves leave a solution, and so many leave none
	for n := len(all); bad-good > 1; n = (good + bad) / 2 {
		rest, pieces := g.Puzzle, min(n, len(moves.Pieces))
		rest.Board = rest.Board.With(board.Pinned, all[:pieces]...).With(board.Hole, all[pieces:n]...)
		solution, found, result := finish(engine, rest)
		switch {
		case result.State == scheduler.Working:
			return Hint{Kind: Thinking, Waiting: result}
		case result.State != scheduler.Done:
			return Hint{Kind: Unknown, Waiting: result}
		case !found:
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

// finish asks for a placement that contains a solution of p. Where no square
// needs a piece, a largest placement will do, and is sought beside a first one
// that is slow to come.
func finish(engine Asker, p puzzle.Puzzle) (placement []board.Square, found bool, result scheduler.Result) {
	first := protocol.List.Of(linkOf(p))
	first.Offset, first.Limit = "0", 1
	result = engine.Ask(first)
	if (result.Slow || result.State == scheduler.Refused) && !p.Board.Goal().Guards() && !p.Board.HasClues() {
		most := engine.Ask(protocol.Optimum.Of(linkOf(p), protocol.OptimumOrder{}))
		if bounds, _ := protocol.Optimum.Result(most.Answer); bounds.Placement != nil && bounds.Low >= p.K {
			most.State = scheduler.Done // enough pieces, even if more may fit
			return *bounds.Placement, true, most
		} else if most.State == scheduler.Done || result.State == scheduler.Refused {
			return nil, false, most
		}
	}
	if len(result.Placements) == 0 || len(result.Placements[0]) < p.K {
		return nil, false, result
	}
	return result.Placements[0], true, result
}

// Following returns the moves after doing what the hint says, if it says to do anything.
func (g *Game) Following(h Hint) (Moves, bool) {
	moves := g.Moves().without(h.Square)
	switch h.Kind {
	case Deduced:
		if h.Deduction.Rule == puzzle.LastSquare {
			moves.Pieces = append(moves.Pieces, h.Deduction.Squares...)
		} else {
			moves.Marks = append(moves.Marks, h.Deduction.Squares...)
		}
	case Suggested:
		moves.Pieces = append(moves.Pieces, h.Square)
	case Clash, Overfull, Surplus, WrongPiece, WrongMark:
	default:
		return g.Moves(), false
	}
	return moves, true
}
