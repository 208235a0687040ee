// Package judge runs a program on a suite, and shrinks its first failure.
package judge

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"time"

	"rookery/solver/board"
	"rookery/solver/check"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/suite"
)

// A Verdict is a way to fail.
type Verdict string

// The verdicts.
const (
	Wrong      Verdict = "wrong answer"
	Crash      Verdict = "crash"
	Hang       Verdict = "hang"
	Endless    Verdict = "endless output"
	Unreadable Verdict = "unreadable output"
)

// An Outcome is how one run ended.
type Outcome struct {
	Stdout, Stderr []byte
	Verdict        Verdict // empty if the program ended well
	Why            string  // a sentence, if it did not
}

// A Program answers one input, in at most limit bytes. An error means that it could not be run.
type Program func(ctx context.Context, input string, limit int) (Outcome, error)

// A Judge holds a program to the rules.
type Judge struct {
	Program Program
	Ordered bool               // the placements must come in order
	Counts  bool               // the program counts the placements, and does not list them
	Notify  func(done float64) // may be nil
}

// A Failure is a case that the program gets wrong.
type Failure struct {
	suite.Case
	Outcome
	Passed  int  // the tests before the first failure
	Minimal bool // no smaller case fails; false if the time for shrinking ran out
}

const (
	// Each step in shrinking a hang costs a whole timeout.
	shrinkTime = time.Minute
	// Taking a wall away can make a case far heavier than any in the suite. Up to
	// this weight it is still tried, but being slow on it is no failure.
	heaviest = 100 * suite.MaxChoices
)

// Run returns a smallest failure, or nil if the program passes every case.
func (j Judge) Run(ctx context.Context, cases []suite.Case) (*Failure, error) {
	passed := map[suite.Case]bool{}
	for i, c := range cases {
		outcome, err := j.try(ctx, c)
		if err != nil {
			return nil, err
		} else if outcome.Verdict != "" {
			f := &Failure{Case: c, Outcome: outcome, Passed: i}
			return f, j.shrink(ctx, f, passed)
		}
		if passed[c] = true; j.Notify != nil {
			j.Notify(float64(i+1) / float64(len(cases)))
		}
	}
	return nil, nil
}

// shrink replaces f by a smaller failure, for as long as there is one.
func (j Judge) shrink(ctx context.Context, f *Failure, passed map[suite.Case]bool) error {
	deadline := time.Now().Add(shrinkTime)
	for smaller := f.Smaller(); len(smaller) > 0; {
		c := smaller[0]
		heavy := c.Choices() > suite.MaxChoices
		if smaller = smaller[1:]; passed[c] || c.Choices() > heaviest || heavy && f.Verdict == Hang {
			continue
		} else if time.Now().After(deadline) {
			return nil
		}
		outcome, err := j.try(ctx, c)
		if err != nil {
			return err
		} else if outcome.Verdict == "" || heavy && outcome.Verdict == Hang {
			passed[c] = true
			continue
		}
		f.Case, f.Outcome, smaller = c, outcome, c.Smaller()
	}
	f.Minimal = true
	return nil
}

func (j Judge) try(ctx context.Context, c suite.Case) (Outcome, error) {
	// Room for the right answer with a line for each number, deeply indented.
	limit := 1<<20 + 16*len(c.Expected(ctx))
	outcome, err := j.Program(ctx, c.Input()+"\n", limit)
	if err == nil && outcome.Verdict == "" {
		if report, err := j.check(ctx, c, outcome.Stdout); err != nil {
			outcome.Verdict, outcome.Why = Unreadable, fmt.Sprintf("The output cannot be read: %v.", err)
		} else if !report.Right {
			outcome.Verdict, outcome.Why = Wrong, report.String()
		}
	}
	if ctx.Err() != nil {
		return outcome, ctx.Err()
	}
	return outcome, err
}

func (j Judge) check(ctx context.Context, c suite.Case, output []byte) (check.Report, error) {
	claimed, err := claim.Read(bytes.NewReader(output), func([]board.Square) error { return nil })
	switch isCount := claimed.Form == claim.Number; {
	case err != nil:
		return check.Report{}, err
	case c.IsCaptures():
	case isCount && !j.Counts:
		return check.Report{}, errors.New("it is a number, not a list of placements; add -count to judge a program that counts")
	case !isCount && j.Counts:
		return check.Report{}, errors.New("it is a list, and -count asks for a number")
	}
	return check.Answer(ctx, c.Problem(), bytes.NewReader(output), check.Options{List: true, Ordered: j.Ordered})
}
