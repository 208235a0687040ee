// Package answer says whether one claimed answer is right and, if not, why.
//
// A list is read once, as a stream. The model's judge holds each placement to
// the rules, the valid ones are sorted outside memory, and the sorted list is
// walked beside the solver's. So n placements take O(n log n) time, and memory
// that hardly depends on n.
package answer

import (
	"context"
	"errors"
	"io"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/answer/extsort"
)

// Options choose what counts as right, and limit the work.
type Options struct {
	solver.Options
	// Ordered demands the order of [solver.Placements], of the list and within each placement.
	Ordered bool
	// List reads a lone placement as a list of one, which must then be whole.
	List bool
	// Classes asks for one placement of each symmetry class, or for their number.
	Classes bool
	// NoSlips leaves out the search for a mistake that would give this answer.
	NoSlips bool
	// From is the piece that captures. The default is the one white rook.
	From *board.Square
	// Spill opens an empty temporary file, for a list too long to sort in 4 MB.
	// Without it such a list takes a few bytes of memory a placement.
	Spill func() (Scratch, error)
}

// A Scratch is a temporary file. The caller closes and removes it.
type Scratch = extsort.Store

// Check judges an answer to p. One that cannot be read is an error.
func Check(ctx context.Context, p solver.Problem, answer io.Reader, o Options) (Report, error) {
	if isPosition(p.Board) {
		return checkCaptures(p.Board, answer, o)
	}
	c, err := newChecker(ctx, p, o)
	if err != nil {
		return Report{}, err
	}
	claimed, err := claim.Read(answer, c.question(), c.add)
	switch {
	case errors.Is(err, claim.ErrEmpty):
		return c.blank()
	case err != nil:
		return Report{}, err
	case claimed.Form == claim.Number:
		r, err := c.number(claimed.Number)
		return r.ofNumber(claimed.Number), err
	case claimed.Form == claim.One && !o.List:
		return c.one(), nil
	}
	return c.list(claimed.Cut)
}

func isPosition(b board.Board) bool {
	for _, cell := range b.All() {
		if cell.IsPiece() {
			return true
		}
	}
	return false
}
