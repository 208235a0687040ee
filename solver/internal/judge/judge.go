// Package judge runs a program on a suite, shrinks its first failure, and diagnoses it.
//
// The packages under it:
//
//	answer    whether one answer is right, and why not
//	suite     the tests of the two rook problems
//	slip      the usual mistakes, as models to hold a program's answers against
//	driver    a user's source in six languages, as a Program
//	process   compilers, interpreters and programs on this machine
//	testfile  one file that runs the suite elsewhere, and the grading of what it prints
package judge

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/internal/judge/answer"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/slip"
	"rookery/solver/internal/judge/suite"
)

// A Judge holds a program to the rules.
type Judge struct {
	Program Program
	Ordered bool // the placements must come in order
	Counts  bool // the program counts the placements, and does not list them
	// ShrinkTime is the most time for shrinking a failure. The default is a minute.
	ShrinkTime time.Duration
	// TallyTime is how long to go on after a failure only to count the tests that pass.
	TallyTime time.Duration
	Notify    func(Results) // hears them after each test; may be nil
}

// Results say how a program did, or has done so far.
type Results struct {
	Passed, Ran, Total int
	Printed            string   // the start of what the program printed beside its answers
	LastAnswer         string   // shortened
	Failure            *Failure // the smallest, or nil if none
	Diagnosis          string   // a sentence, if a usual slip fits every test
}

// Summary says how many tests pass.
func (r Results) Summary() string {
	if r.Passed == r.Total {
		return fmt.Sprintf("All %d tests pass.", r.Total)
	}
	summary := fmt.Sprintf("%d of %d tests pass", r.Passed, r.Total)
	if r.Passed == 1 {
		summary += "es"
	}
	switch left := r.Total - r.Ran; left {
	case 0:
		return summary + "."
	case 1:
		return summary + ", and 1 was not run."
	default:
		return fmt.Sprintf("%s, and %d were not run.", summary, left)
	}
}

// A Failure is a case that the program gets wrong.
type Failure struct {
	suite.Case
	Outcome
	Report  answer.Report // for a wrong answer
	Test    int           // the first to fail, from 1
	Minimal bool          // no case that is one step smaller fails
	// NeedsEarlier is set where the case passes alone, and fails only after other tests.
	NeedsEarlier bool
}

// Shown gives the case and both answers as text, shortened if they are long.
func (f Failure) Shown(ctx context.Context) (input, expected, got string) {
	return suite.Clip(f.Input()), suite.Clip(f.Expected(ctx)), suite.Clip(f.Answer)
}

// A trial is one program on one suite.
type trial struct {
	Judge
	Results
	ctx      context.Context
	suspects *slip.Suspects
	passed   map[suite.Case]bool
	isOver   bool // a later test had a verdict that ends the suite
}

// keptPrint is a few screens of text.
const keptPrint = 8 << 10

// Run judges the program on the cases, which come smallest first.
func (j Judge) Run(ctx context.Context, cases []suite.Case) (Results, error) {
	t := trial{Judge: j, ctx: ctx, suspects: slip.Suspect(cases[0], j.Counts), passed: map[suite.Case]bool{}}
	t.Total = len(cases)
	for t.Failure == nil && t.Ran < t.Total {
		if err := t.test(cases[t.Ran]); err != nil {
			return t.Results, err
		}
	}
	if t.Failure == nil {
		return t.Results, nil
	}
	err := t.examine()
	// After a call that keeps state, the later tests would only pile up more.
	if err == nil && !t.Failure.Verdict.endsSuite() && !t.Failure.NeedsEarlier {
		err = t.finish(cases[t.Ran:])
	}
	return t.Results, err
}

// mostListed bounds the answer to a case from outside the suite, which is held in memory as text.
const mostListed = 200_000

// RunOne judges the program on a case of any size. It neither shrinks nor diagnoses a failure.
func (j Judge) RunOne(ctx context.Context, c suite.Case) (Results, error) {
	if !c.IsCaptures() {
		count, err := solver.Count(ctx, c.Problem(), solver.Options{Time: time.Second})
		_, refused := errors.AsType[*solver.BudgetError](err)
		if refused || err == nil && count.Cmp(big.NewInt(mostListed)) > 0 {
			return Results{}, errors.New("the board has more than 200,000 placements, too many to list here; lower its K, or add walls")
		}
	}
	t := trial{Judge: j, ctx: ctx, suspects: new(slip.Suspects), passed: map[suite.Case]bool{}}
	t.Total = 1
	err := t.test(c)
	return t.Results, err
}

// test runs the suite's next case.
func (t *trial) test(c suite.Case) error {
	failure, outcome, err := t.try(c)
	if err != nil {
		return err
	}
	t.Ran++
	t.LastAnswer = suite.Clip(outcome.Answer)
	t.Printed += outcome.Printed[:min(len(outcome.Printed), keptPrint-len(t.Printed))]
	switch {
	case failure == nil:
		t.Passed++
	case t.Failure == nil:
		failure.Test = t.Ran
		t.Failure = failure
		return nil // it is announced once it is shrunk
	case failure.Verdict.endsSuite():
		t.isOver = true
	}
	t.notify()
	return nil
}

// diagnosisTime is how long to go on after a failure while some slip still fits.
const diagnosisTime = time.Minute

// finish runs the tests after the first failure, and diagnoses it if it gets to their end.
func (t *trial) finish(rest []suite.Case) error {
	t.notify()
	start := time.Now()
	for _, c := range rest {
		allowed := t.TallyTime
		if t.suspects.Remain() {
			allowed = diagnosisTime
		}
		if t.isOver || time.Since(start) >= allowed {
			return nil
		}
		if t.suspects.Overwhelm(c) {
			continue
		}
		if err := t.test(c); err != nil {
			return err
		}
	}
	t.Diagnosis = t.suspects.Diagnosis(t.Ran == t.Total)
	return nil
}

func (t *trial) notify() {
	if t.Notify != nil {
		t.Notify(t.Results)
	}
}

// try runs one case, and returns nil if the program gets it right.
func (t *trial) try(c suite.Case) (*Failure, Outcome, error) {
	// Room for the right answer with a line for each number, deeply indented.
	limit := 1<<20 + 16*len(c.Expected(t.ctx))
	outcome, err := t.Program.Run(t.ctx, c, limit)
	if t.ctx.Err() != nil {
		return nil, outcome, t.ctx.Err()
	}
	if err != nil {
		return nil, outcome, err
	}
	f := &Failure{Case: c, Outcome: outcome}
	if f.Verdict == "" {
		t.grade(f)
	}
	if f.Verdict != "" && f.Verdict != Wrong {
		t.suspects.Dismiss() // every slip gives an answer
	}
	if f.Verdict == "" {
		t.passed[c] = true
		f = nil
	}
	return f, outcome, t.ctx.Err()
}

// grade gives a verdict to the answer of a run that ended well, unless it is right.
func (t *trial) grade(f *Failure) {
	options := answer.Options{List: true, Ordered: t.Ordered, NoSlips: true}
	report, err := answer.Check(t.ctx, f.Problem(), strings.NewReader(f.Answer), options)
	switch {
	case err != nil, f.IsCaptures():
	case strings.TrimSpace(f.Answer) == "":
		err = claim.ErrEmpty // a program must say that there is no placement
	case report.IsNumber && !t.Counts:
		err = errors.New("it is a number, not a list of placements; with solve judge, add -count for a program that counts")
	case !report.IsNumber && t.Counts:
		err = errors.New("it is a list, and -count asks for a number")
	}
	if err != nil {
		f.Verdict, f.Why = Unreadable, fmt.Sprintf("The answer cannot be read: %v.", err)
		return
	}
	t.suspects.Observe(f.Case, report.Fingerprint, report.Right)
	if !report.Right {
		f.Verdict, f.Why, f.Report = Wrong, report.String(), report
	}
}
