package check

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"rookery/solver"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

// Results say how a test file's run went.
type Results struct {
	Passed, Total int
	Summary       string
	Failure       *Failure // the smallest, or nil if all pass
}

// A Failure is one test that went wrong.
type Failure struct {
	Question             notation.Link
	Input, Expected, Got string // shortened if long; Got is empty if there was no answer
	Report               Report
}

// ErrNoResults is Grade's error for a text that no test file printed.
var ErrNoResults = errors.New("this is not what a test file prints: its first line starts with \"rookery:\"")

// After each test a file prints one of these, so that a run that stops shows where.
const passMark, failMark = "ok|", "no|"

// Grade reads what a [TestFile] printed, amid anything else. These are its records, each after the file's tag:
//
//	start
//	wrong TEST NUMBER no|                  the first failure, in captures
//	wrong TEST COUNT DIGEST [FIRST...] no| the first failure, in place
//	error TEST MESSAGE no|                 the first failure, if it threw
//	passed N of TOTAL
func Grade(ctx context.Context, output string) (Results, error) {
	var last []string
	for _, text := range strings.Split(output, tagStart)[1:] {
		if words := strings.Fields(text[:min(len(text), 64)]); len(words) > 2 && (words[0] == string(notation.Place) || words[0] == string(notation.Captures)) {
			last = words
		}
	}
	if last == nil {
		return Results{}, ErrNoResults
	} else if strings.Contains(last[1], `"`) {
		return Results{}, errors.New("this is the test file itself: run it, and paste what it prints")
	}
	problem := notation.Mode(last[0])
	cases, _ := suite.Of(problem)
	tag := tag(problem, cases) + " "
	if !strings.Contains(output, tag) {
		return Results{}, errors.New("this comes from another version of the tests: copy the file anew")
	}
	// Only the last run counts.
	start := strings.LastIndex(output, tag+"start")
	output = output[max(start, 0):]

	r, ran := Results{Total: len(cases)}, len(cases)
	if _, text, finished := strings.Cut(output, tag+"passed "); finished {
		if r.Passed, _ = leadingNumber(text); r.Passed < 0 || r.Passed > r.Total {
			return Results{}, errDamaged
		}
		r.Summary = fmt.Sprintf("%d of %d tests pass.", r.Passed, r.Total)
	} else {
		r.Passed = strings.Count(output, passMark)
		if ran = r.Passed + strings.Count(output, failMark); start < 0 || ran >= r.Total {
			return Results{}, errDamaged
		}
		r.Summary = fmt.Sprintf("%d of %d tests pass, and the run stops in test %d.", r.Passed, r.Total, ran+1)
	}
	if r.Passed == r.Total {
		r.Summary = fmt.Sprintf("All %d tests pass.", r.Total)
		return r, nil
	}
	for _, kind := range []string{"wrong ", "error "} {
		if _, record, found := strings.Cut(output, tag+kind); found {
			record, _, whole := strings.Cut(record, failMark)
			test, record := leadingNumber(record)
			if !whole || test < 1 || test > len(cases) {
				return Results{}, errDamaged
			}
			r.Failure = failureOf(ctx, cases[test-1], "The function threw an error: "+suite.Clip(record))
			if kind == "wrong " {
				return r, r.Failure.diagnose(ctx, cases[test-1], record)
			}
			return r, ctx.Err()
		}
	}
	if r.Passed < ran {
		return Results{}, errDamaged
	}
	r.Failure = failureOf(ctx, cases[ran], "The output stops here: the program crashed or hung on this board, unless only a part was pasted.")
	return r, ctx.Err()
}

var errDamaged = errors.New("a part of the output is missing or changed: paste all that the test file prints")

// leadingNumber splits off the first word, and gives -1 if that is no number.
func leadingNumber(text string) (n int, rest string) {
	text = strings.TrimSpace(text)
	rest = strings.TrimLeft(text, "-0123456789")
	n, err := strconv.Atoi(text[:len(text)-len(rest)])
	if err != nil {
		return -1, text
	}
	return n, strings.TrimSpace(rest)
}

func failureOf(ctx context.Context, c suite.Case, summary string) *Failure {
	return &Failure{Question: c.Link(), Input: c.Input(), Expected: suite.Clip(c.Expected(ctx)), Report: Report{Summary: summary}}
}

// diagnose explains the answer in a "wrong" record.
func (f *Failure) diagnose(ctx context.Context, c suite.Case, record string) (err error) {
	if c.IsCaptures() {
		f.Got = record
		f.Report, err = captures(c.Board, nil, strings.NewReader(record))
	} else {
		count, record := leadingNumber(record)
		digest, list := leadingNumber(record)
		f.Got = suite.Clip(list)
		f.Report, err = digested(ctx, c.Problem(), int64(count), suite.Digest(digest), list)
	}
	if ctx.Err() == nil && (err != nil || f.Report.Right) {
		return errDamaged
	}
	return ctx.Err()
}

// digested checks a list of which only the length, the digest and the first placements are known.
func digested(ctx context.Context, p solver.Problem, listed int64, digest suite.Digest, first string) (Report, error) {
	c, err := newChecker(ctx, p, Options{})
	if err != nil {
		return Report{}, err
	}
	if _, err = claim.Read(strings.NewReader(first), c.add); err != nil || c.listed > listed {
		return Report{}, errDamaged
	} else if c.listed == listed {
		return c.list(false)
	}
	var count *big.Int
	if _, _, err = c.compare(); err == nil {
		count, err = solver.Count(ctx, p, c.options.Options)
	}
	if err != nil {
		return Report{}, err
	}
	r := Report{Faults: c.faults(), Slips: c.coordinateSlips()}
	if r.Summary = "The answer lists " + several(decimal(listed), "placement") + ", and " + thereAre(count) + "."; listed == count.Int64() {
		r.Summary = "The answer lists " + several(decimal(listed), "placement") + ", as it should, but not the right ones."
	}
	if r.Summary += " The output shows only the first " + decimal(c.listed) + "."; r.Slips == nil {
		r.Slips = c.listSlips(listed, digest, count)
	}
	return r, nil
}
