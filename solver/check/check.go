// Package check says whether a claimed answer is right and, if not, why. It
// also writes test files for the two rook problems, and grades their output.
package check

import (
	"context"
	"io"

	"rookery/solver"
	"rookery/solver/board"
)

// Options choose what counts as right, and limit the work.
type Options struct {
	solver.Options
	// Ordered demands the order of [solver.Placements], of the list and within each placement.
	Ordered bool
	// List reads a lone placement as a list of one, which must then be whole.
	List bool
	// From is the piece that captures. The default is the one white rook.
	From *board.Square
	// Spill opens an empty temporary file, for a list too long to sort in 4 MB.
	// Without it such a list takes a few bytes of memory a placement.
	Spill func() (Scratch, error)
}

// A Scratch is a temporary file. The caller closes and removes it.
type Scratch = interface {
	io.Writer
	io.ReaderAt
}

// Answer checks an answer to p: a list of placements, their number, or one
// placement. If the board is a chess position, the answer is a number of
// captures. An answer that cannot be read is an error.
func Answer(ctx context.Context, p solver.Problem, answer io.Reader, o Options) (Report, error) {
	for _, cell := range p.Board.All() {
		if cell.IsPiece() {
			return captures(p.Board, o.From, answer)
		}
	}
	return placements(ctx, p, answer, o)
}
