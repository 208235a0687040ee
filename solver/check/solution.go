package check

import (
	"context"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/driver"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/internal/judge/testfile"
	"rookery/solver/notation"
)

type (
	// Results say how a solution did on its tests, with its smallest Failure and any Diagnosis.
	Results = judge.Results
	// A Verdict is a way in which a test fails.
	Verdict = judge.Verdict
	// Growth is a solution's time on boards of rising size, beside two plain solutions'.
	Growth = driver.Growth

	// A Session is a script running in a sandbox. It serves one request at a time.
	Session = driver.Session
	// Limits bound one request to a Session.
	Limits = driver.Limits
	// A Reply is what came of one request.
	Reply = driver.Reply
)

// The verdicts of a solution that gives no answer.
const (
	Unfit   = judge.Unfit // it does not compile, or holds no function to call
	Crash   = judge.Crash
	Hang    = judge.Hang
	Endless = judge.Endless
	Memory  = judge.Memory
)

// A Solution is source code as it would be submitted to a judge.
type Solution struct {
	Problem  notation.Mode // [notation.Place] or [notation.Captures]
	Language string        // python, javascript, c, cpp, java or go
	Source   string
}

// sourceName is what messages call a source that is no file.
const sourceName = "solution"

func (s Solution) parsed() (driver.Solution, error) {
	language, err := driver.ParseLanguage(s.Language)
	return driver.Solution{Problem: s.Problem, Language: language, Source: s.Source, File: sourceName}, err
}

// TestFile returns one source file that holds the solution and its tests, or
// for an empty source a function to fill in. [Grade] reads what the file prints.
func (s Solution) TestFile() (string, error) {
	solution, err := s.parsed()
	if err != nil {
		return "", err
	}
	return testfile.Write(solution)
}

// ErrNoResults is Grade's error for a text that no test file printed.
var ErrNoResults = testfile.ErrNoResults

// Grade reads what a test file printed, amid anything else.
func Grade(ctx context.Context, output string) (Results, error) { return testfile.Grade(ctx, output) }

// A Sandbox starts a script in Python or JavaScript. Package internal/judge/driver says what it serves.
type Sandbox func(ctx context.Context, script string) (Session, error)

// Someone is watching, so the verdict waits only so long for a smaller failure, and for a count of the tests that pass.
const shrinkTime, tallyTime = 8 * time.Second, 3 * time.Second

func (box Sandbox) program(s driver.Solution) *driver.Program {
	return &driver.Program{Start: func(ctx context.Context) (Session, error) {
		build, err := s.Build()
		if err != nil {
			return nil, err
		}
		return box(ctx, build.Source)
	}}
}

// Judge runs the solution on its problem's tests, and tells notify how far it is.
func (box Sandbox) Judge(ctx context.Context, s Solution, notify func(Results)) (Results, error) {
	cases, err := suite.Of(s.Problem)
	if err != nil {
		return Results{}, err
	}
	return box.judge(s, judge.DefaultTimeout, func(j judge.Judge) (Results, error) {
		j.Notify = notify
		return j.Run(ctx, cases)
	})
}

// JudgeOn runs the solution on one board, with a k of 0 for a position. The failure is not shrunk.
func (box Sandbox) JudgeOn(ctx context.Context, s Solution, b board.Board, k int) (Results, error) {
	const timeout = 30 * time.Second // such a board may be far heavier than any test
	return box.judge(s, timeout, func(j judge.Judge) (Results, error) { return j.RunOne(ctx, suite.Case{Board: b, K: k}) })
}

func (box Sandbox) judge(s Solution, timeout time.Duration, run func(judge.Judge) (Results, error)) (Results, error) {
	solution, err := s.parsed()
	if err != nil {
		return Results{}, err
	}
	program := box.program(solution)
	program.Timeout = timeout
	defer program.Forget()
	return run(judge.Judge{Program: program, ShrinkTime: shrinkTime, TallyTime: tallyTime})
}

// Time measures how a right solution's time grows, and tells notify of each new figure.
func (box Sandbox) Time(ctx context.Context, s Solution, notify func(Growth)) error {
	solution, err := s.parsed()
	if err != nil {
		return err
	}
	return solution.Time(ctx, box.program, notify)
}
