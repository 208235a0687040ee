package testfile

import (
	"context"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/answer"
	"rookery/solver/internal/judge/slip"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

// ErrNoResults is Grade's error for a text that no test file printed.
var ErrNoResults = errors.New("this is not what a test file prints: its first line starts with \"rookery:\"")

var errDamaged = errors.New("a part of the output is missing or changed: paste all that the test file prints")

var (
	tagged = regexp.MustCompile(tagStart + `(place|captures) ([0-9a-f]{8})(.?)`)
	// After each test a file prints a mark, so that a run that stops shows where. That
	// of a wrong answer holds its count and digest, so that a diagnosis can fit them all.
	mark = regexp.MustCompile(`ok\||no(?::(-?\d+):(-?\d+))?\|`)
)

// Grade reads what a test file printed, amid anything else. These are its records, each after the file's tag:
//
//	start
//	unfit MESSAGE                       there is no solution to test
//	wrong TEST NUMBER                   the first failure, in captures
//	wrong TEST COUNT DIGEST [FIRST...]  the first failure, in place
//	error TEST MESSAGE                  the first failure, if it threw
//	passed N of TOTAL
//
// The failure is not shrunk, as that would need more runs.
func Grade(ctx context.Context, output string) (judge.Results, error) {
	r, err := lastRun(output)
	if err != nil {
		return judge.Results{}, err
	}
	if message, found := r.record("unfit"); found {
		message, _, _ = strings.Cut(message, "\n")
		return judge.Results{}, errors.New("no test was run. " + strings.TrimRight(message, ".\r "))
	}
	results, err := r.tally()
	if err != nil || results.Passed == results.Total {
		return results, err
	}
	results.Failure, err = r.failure(ctx, results)
	if err != nil {
		return judge.Results{}, err
	}
	results.Diagnosis = r.diagnose(ctx)
	return results, ctx.Err()
}

// A run is what one test file printed, once.
type run struct {
	cases       []suite.Case
	tag, output string
	marks       [][]string
}

func lastRun(output string) (run, error) {
	tags := tagged.FindAllStringSubmatch(output, -1)
	if tags == nil {
		return run{}, ErrNoResults
	}
	last := tags[len(tags)-1]
	if last[3] == `"` {
		return run{}, errors.New("this is the test file itself: run it, and paste what it prints")
	}
	problem := notation.Mode(last[1])
	cases, err := suite.Of(problem)
	if err != nil {
		return run{}, err
	}
	r := run{cases: cases, tag: tag(problem, cases) + " "}
	if !strings.Contains(output, r.tag) {
		return run{}, errors.New("this comes from another version of the tests: copy the file anew")
	}
	r.output = output[max(strings.LastIndex(output, r.tag+"start"), 0):]
	r.marks = mark.FindAllStringSubmatch(r.output, -1)
	return r, nil
}

// record returns all that follows the first record of a kind.
func (r run) record(kind string) (rest string, found bool) {
	_, rest, found = strings.Cut(r.output, r.tag+kind)
	return strings.TrimSpace(rest), found
}

func (r run) tally() (judge.Results, error) {
	results := judge.Results{Total: len(r.cases), Ran: len(r.cases)}
	if text, finished := r.record("passed"); finished {
		results.Passed, _ = leadingNumber(text)
		if results.Passed < 0 || results.Passed > results.Total {
			return judge.Results{}, errDamaged
		}
		return results, nil
	}
	results.Passed, results.Ran = strings.Count(r.output, "ok|"), len(r.marks)
	if _, started := r.record("start"); !started || results.Ran >= results.Total {
		return judge.Results{}, errDamaged
	}
	return results, nil
}

func (r run) failure(ctx context.Context, results judge.Results) (*judge.Failure, error) {
	text, threw := r.record("error")
	wrong, isWrong := r.record("wrong")
	if isWrong {
		text = wrong
	}
	if !threw && !isWrong {
		if results.Passed < results.Ran {
			return nil, errDamaged
		}
		const why = "The output stops here: the program crashed or hung on this board, unless only a part was pasted."
		return &judge.Failure{Case: r.cases[results.Ran], Test: results.Ran + 1, Outcome: judge.Outcome{Verdict: judge.Crash, Why: why}}, nil
	}

	end := mark.FindStringIndex(text)
	if end == nil {
		return nil, errDamaged
	}
	test, text := leadingNumber(text[:end[0]])
	if test < 1 || test > len(r.cases) {
		return nil, errDamaged
	}
	f := &judge.Failure{Case: r.cases[test-1], Test: test}
	if !isWrong {
		f.Outcome = judge.Outcome{Verdict: judge.Crash, Why: "The function threw an error: " + suite.Clip(text)}
		return f, nil
	}
	return f, explain(ctx, f, text)
}

// explain checks the answer in a "wrong" record.
func explain(ctx context.Context, f *judge.Failure, record string) (err error) {
	if f.IsCaptures() {
		f.Answer = record
		f.Report, err = answer.Check(ctx, f.Problem(), strings.NewReader(record), answer.Options{NoSlips: true})
	} else {
		count, rest := leadingNumber(record)
		_, f.Answer = leadingNumber(rest)
		f.Report, err = answer.CheckStart(ctx, f.Problem(), int64(count), f.Answer)
	}
	switch {
	case ctx.Err() != nil:
		return ctx.Err()
	case err != nil:
		f.Verdict, f.Why = judge.Unreadable, fmt.Sprintf("The answer cannot be read: %v.", err)
	case f.Report.Right && (f.IsCaptures() || strings.HasPrefix(f.Answer, "[[[")):
		return errDamaged
	case f.Report.Right:
		f.Report = answer.Report{}
		f.Verdict, f.Why = judge.Unreadable, "The answer must be a list of placements, each a list of [row, column]."
	default:
		f.Verdict, f.Why = judge.Wrong, f.Report.String()
	}
	return nil
}

// diagnose needs the answer to every test.
func (r run) diagnose(ctx context.Context) string {
	if len(r.marks) != len(r.cases) {
		return ""
	}
	suspects := slip.Suspect(r.cases[0], false)
	for i, c := range r.cases {
		count, countErr := strconv.ParseInt(r.marks[i][1], 10, 32)
		digest, digestErr := strconv.ParseInt(r.marks[i][2], 10, 64)
		switch {
		case !suspects.Remain():
		case r.marks[i][0] == "ok|":
			suspects.Observe(c, c.Fingerprint(ctx), true)
		case countErr != nil || digestErr != nil:
			suspects.Dismiss()
		default:
			suspects.Observe(c, suite.Fingerprint{Count: count, Digest: suite.Digest(digest)}, false)
		}
	}
	return suspects.Diagnosis(true)
}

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
