package extras

import (
	"context"
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
)

// An adviser finds the hint for some moves. It searches only where reasoning does not settle the puzzle.
type adviser struct {
	puzzle.Puzzle
	moves   protocol.Moves
	review  puzzle.Review
	options solver.Options
}

func hint(ctx context.Context, c *worker.Call, moves protocol.Moves) (protocol.Advice, error) {
	a := adviser{Puzzle: puzzleOf(c), moves: moves, options: c.Options()}
	referee := a.Referee()
	if len(referee.Review(nil).Over) > 0 {
		return protocol.Advice{Finding: protocol.Unsolvable}, nil
	}
	a.review = referee.Review(moves.Pieces)
	if solution, _, settled := a.Solve(); settled {
		return a.fromSolution(solution), nil
	}
	if s, found := a.breaksRule(moves.Pieces); found {
		return protocol.Advice{Finding: protocol.BrokenRule, Square: s}, nil
	}
	advice, err := a.fromSearch(ctx)
	if err != nil && len(moves.Pieces)+len(moves.Marks) == 0 { // no move can be wrong, so a deduction needs no search
		if d, found := a.Deduce(); found {
			return protocol.Advice{Finding: protocol.Deduced, Deductions: []proof.Deduction{d}}, nil
		}
	}
	return advice, err
}

// breaksRule returns the latest of the suspects that is in a group with too many pieces.
func (a *adviser) breaksRule(suspects []board.Square) (board.Square, bool) {
	for _, violation := range a.review.Over {
		for _, s := range slices.Backward(suspects) {
			if slices.Contains(violation.Pieces, board.Placed{Square: s, Piece: a.Piece}) {
				return s, true
			}
		}
	}
	return board.Square{}, false
}

func (a *adviser) fromSolution(solution []board.Square) protocol.Advice {
	rightPieces, wrongPieces := divide(a.moves.Pieces, solution)
	wrongMarks, rightMarks := divide(a.moves.Marks, solution)
	sound := protocol.Moves{Pieces: rightPieces, Marks: rightMarks}
	if s, found := a.breaksRule(wrongPieces); found {
		return protocol.Advice{Finding: protocol.BrokenRule, Square: s}
	}
	switch {
	case len(wrongPieces) > 0:
		return a.wrongPiece(sound, wrongPieces[0])
	case len(wrongMarks) > 0:
		return a.wrongMark(sound, wrongMarks[0])
	}
	return a.onward(solution)
}

// divide separates the squares that are in a set from the others.
func divide(squares, set []board.Square) (inside, outside []board.Square) {
	for _, s := range squares {
		if slices.Contains(set, s) {
			inside = append(inside, s)
		} else {
			outside = append(outside, s)
		}
	}
	return inside, outside
}

func (a *adviser) wrongPiece(sound protocol.Moves, s board.Square) protocol.Advice {
	reasons := a.RefutePiece(sound.Pieces, sound.Marks, s)
	return protocol.Advice{Finding: protocol.WrongPiece, Square: s, Sound: sound, Deductions: reasons}
}

func (a *adviser) wrongMark(sound protocol.Moves, s board.Square) protocol.Advice {
	reasons := a.RefuteMark(sound.Pieces, sound.Marks, s)
	return protocol.Advice{Finding: protocol.WrongMark, Square: s, Sound: sound, Deductions: reasons}
}

// onward advises on pieces that are part of the given solution.
func (a *adviser) onward(solution []board.Square) protocol.Advice {
	if marked, _ := divide(a.moves.Marks, solution); len(marked) > 0 {
		return protocol.Advice{Finding: protocol.Suggested, Square: marked[0]}
	}
	if d, found := a.DeduceAfter(a.moves.Pieces, a.moves.Marks); found {
		return protocol.Advice{Finding: protocol.Deduced, Sound: a.moves, Deductions: []proof.Deduction{d}}
	}
	_, toCome := divide(solution, slices.Concat(a.Board.Find(board.Pinned), a.moves.Pieces))
	if len(toCome) == 0 { // the puzzle is solved
		return protocol.Advice{}
	}
	return protocol.Advice{Finding: protocol.Suggested, Square: toCome[0]}
}

// fromSearch lines the moves up, pieces before marks, and halves its way to the first after which no solution is left.
func (a *adviser) fromSearch(ctx context.Context) (protocol.Advice, error) {
	pieces, marks := a.moves.Pieces, a.moves.Marks
	if a.Board.Goal().Guards() { // a mark is put to the solver as a hole, which would need no guard
		marks = nil
	}
	first := func(n int) protocol.Moves {
		placed := min(n, len(pieces))
		return protocol.Moves{Pieces: pieces[:placed], Marks: marks[:n-placed]}
	}
	all := len(pieces) + len(marks)
	good, bad := -1, all+1 // so many moves leave a solution, and so many leave none
	for n := all; bad-good > 1; n = (good + bad) / 2 {
		solution, found, err := a.finish(ctx, first(n))
		switch {
		case err != nil:
			return protocol.Advice{}, err
		case !found:
			bad = n
		case n == all:
			return a.onward(solution), nil
		default:
			good = n
		}
	}
	switch {
	case bad == 0:
		return protocol.Advice{Finding: protocol.Unsolvable}, nil
	case bad <= len(pieces):
		return a.wrongPiece(first(good), pieces[good]), nil
	}
	return a.wrongMark(first(good), marks[good-len(pieces)]), nil
}

// finish searches for a solution with some moves.
func (a *adviser) finish(ctx context.Context, moves protocol.Moves) (solution []board.Square, found bool, err error) {
	b := a.Board.With(board.Pinned, moves.Pieces...).With(board.Hole, moves.Marks...)
	variety, err := solver.Survey(ctx, solver.Problem{Board: b, Piece: a.Piece, K: a.K}, a.options)
	if len(variety.Examples) > 0 {
		return variety.Examples[0], true, nil
	}
	return nil, false, err
}
