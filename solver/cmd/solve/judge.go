package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"rookery/solver/check"
	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

var testsVerb = verb{
	name:     "tests",
	operands: "place|captures",
	prints:   "test cases for a problem, as JSON Lines, smallest first",
	example: `
$ solve tests place | head -1
{"board":[[0]],"k":1,"expected":[[[0,0]]]}`,
	flags: []anyFlag{languageFlag},
	run:   (*request).tests,
}

var judgeVerb = verb{
	name:     "judge",
	operands: "place|captures -- COMMAND...",
	prints:   "whether a program passes the tests, and else a smallest input that it fails",
	example: `
$ solve judge captures -- echo 0
…
wrong
…`,
	flags: []anyFlag{orderedFlag, countsFlag, timeoutFlag, siteFlag},
	run:   (*request).judge,
}

var (
	languageFlag = newFlag("language", "NAME", "write a source file to fill in: python, javascript, cpp, java or go", asGiven)
	countsFlag   = newSwitch("count", "the program prints the number of placements, not the list")
	timeoutFlag  = newFlag("timeout", "T", "the longest that one run may take (default 5s)", parseTime)
)

// The heaviest test takes a plain Python solution under a tenth of this.
const defaultTimeout = 5 * time.Second

// suite returns the cases of the problem named after the verb.
func (r *request) suite() ([]suite.Case, error) {
	if len(r.words) == 0 {
		return nil, fmt.Errorf("%s needs a problem: place or captures", r.verb.name)
	} else if len(r.words) > 1 {
		return nil, fmt.Errorf("%s takes one problem, not also %q; a command goes after --", r.verb.name, r.words[1])
	}
	return suite.Of(notation.Mode(r.words[0]))
}

func (r *request) tests(ctx context.Context) error {
	cases, err := r.suite()
	if err != nil {
		return err
	} else if r.command != nil {
		return errors.New("tests runs no command: judge does")
	} else if r.has(languageFlag) {
		file, err := check.TestFile(ctx, notation.Mode(r.words[0]), languageFlag.value(r))
		if err != nil {
			return err
		}
		first, rest, _ := strings.Cut(strings.TrimSuffix(file, "\n"), "\n")
		return r.print(reply{answer: first, more: []any{rest}, keys: object{"source": file}})
	}
	for _, c := range cases {
		k, expected := fmt.Sprintf(`"k":%d,`, c.K), c.Expected(ctx)
		if ctx.Err() != nil {
			break
		} else if c.IsCaptures() {
			k = ""
		}
		line := fmt.Sprintf(`{"board":%s,%s"expected":%s}`, c.BoardJSON(), k, expected)
		r.question = describeQuestion(c.Link())
		if err := r.print(reply{answer: rawJSON(line)}); err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (r *request) judge(ctx context.Context) error {
	cases, err := r.suite()
	if err != nil {
		return err
	} else if len(r.command) == 0 {
		return fmt.Errorf("there is no program to judge: write, for example, solve judge %s -- python3 mine.py", r.words[0])
	}
	ctx, stop := judge.UntilEnded(ctx)
	defer stop()
	bar := newProgressBar(r.stderr)
	fmt.Fprintf(r.stderr, "solve: running %d tests.\n", len(cases))
	failure, err := judge.Judge{
		Program: judge.Command(r.command, timeoutFlag.or(r, defaultTimeout)),
		Ordered: orderedFlag.value(r), Counts: countsFlag.value(r), Notify: bar.show,
	}.Run(ctx, cases)
	bar.clear()
	if err != nil {
		return err
	}
	if failure == nil {
		return r.printVerdict(true, fmt.Sprintf("All %d tests pass.", len(cases)))
	}
	r.question = describeQuestion(failure.Link())
	return r.printVerdict(false, r.describe(ctx, failure, len(cases)))
}

func (r *request) describe(ctx context.Context, f *judge.Failure, tests int) string {
	shrunk := "Nothing can be removed from this input without the failure going away."
	if !f.Minimal {
		shrunk = "This is the smallest failing input that was found in a minute."
	}
	expected := suite.Clip(f.Expected(ctx))
	if countsFlag.value(r) && !f.IsCaptures() {
		expected = fmt.Sprint(f.Count(ctx))
	}
	parts := []string{
		fmt.Sprintf("Verdict: %s. Test %d of %d is the first to fail.\n%s", f.Verdict, f.Passed+1, tests, shrunk),
		"Input:\n" + f.Input(),
		"That is:\n" + f.Board.String(),
		"Expected:\n" + expected,
		"Got:\n" + cmp.Or(suite.Clip(string(f.Stdout)), "(nothing)"),
	}
	if stderr := strings.TrimSpace(strings.ToValidUTF8(string(f.Stderr), "")); stderr != "" {
		parts = append(parts, "The end of its standard error:\n"+stderr)
	}
	return strings.Join(append(parts, f.Why, "Open it: "+siteFlag.or(r, defaultSite)+"#"+f.Link().String()), "\n\n")
}
