// Package check says whether an answer is right and, if not, why. For the two
// rook problems it also judges solutions: in a sandbox that the caller provides,
// or by way of a test file that runs anywhere.
package check

import (
	"context"
	"io"

	"rookery/solver"
	"rookery/solver/internal/judge/answer"
)

type (
	// Options choose what counts as right, and limit the work.
	Options = answer.Options
	// A Scratch is a temporary file for a long list.
	Scratch = answer.Scratch
	// A Report is the verdict on one answer: Right, a Summary, any Slips and its Faults.
	Report = answer.Report
)

// Answer checks an answer to p: a list of placements, their number, or one
// placement. If the board is a chess position, the answer is a number of
// captures. An answer that cannot be read is an error.
func Answer(ctx context.Context, p solver.Problem, claimed io.Reader, o Options) (Report, error) {
	return answer.Check(ctx, p, claimed, o)
}
