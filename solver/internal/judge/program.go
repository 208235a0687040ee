package judge

import (
	"context"
	"fmt"
	"time"

	"rookery/solver/internal/judge/suite"
)

// A Program answers cases, one after another.
type Program interface {
	// Run lets the program print at most limit bytes. An error means that it could not be run at all.
	Run(ctx context.Context, c suite.Case, limit int) (Outcome, error)
	// Forget makes the next Run start afresh, and reports whether it would not have otherwise.
	Forget() bool
}

// DefaultTimeout is for one test. The heaviest takes a plain Python solution under a tenth of it.
const DefaultTimeout = 5 * time.Second

// A Verdict is a way to fail.
type Verdict string

// The verdicts.
const (
	Wrong      Verdict = "wrong answer"
	Unreadable Verdict = "unreadable output"
	Crash      Verdict = "crash"
	Hang       Verdict = "hang"
	Endless    Verdict = "endless output"
	Memory     Verdict = "out of memory"
	Unfit      Verdict = "compile error"
)

// endsSuite holds for the verdicts that are too costly, or too sure, to meet again in each later test.
func (v Verdict) endsSuite() bool { return v == Hang || v == Endless || v == Memory || v == Unfit }

// An Outcome is how one run ended.
type Outcome struct {
	Answer  string
	Printed string  // what the program printed beside its answer, perhaps shortened
	Verdict Verdict // empty if the program ended well
	Why     string  // a sentence, if it did not
	Line    int     // of the user's source, if one is to blame
}

// Flooded is the outcome of a program that was ended for printing more than limit bytes.
func Flooded(limit int) Outcome {
	return Outcome{Verdict: Endless, Why: fmt.Sprintf("The program was ended after printing %d MB, far more than the answer takes.", limit>>20)}
}

// TimedOut is the outcome of a program that was ended for taking too long.
func TimedOut(timeout time.Duration) Outcome {
	return Outcome{Verdict: Hang, Why: fmt.Sprintf("The program was ended after %v: it loops without end, or is too slow.", timeout)}
}
