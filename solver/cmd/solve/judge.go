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

const (
	// The heaviest test takes a plain Python solution under a tenth of this.
	defaultTimeout = 5 * time.Second
	defaultSite    = "http://127.0.0.1:8080/"
)

// suite returns the cases of the problem named after the verb.
func (r *request) suite() ([]suite.Case, error) {
	for _, name := range []string{"k", "piece", "wrap", "goal", "size", "map"} {
		if r.given[name] {
			return nil, fmt.Errorf("%s has its own boards, for rooks under the plain rules, so it takes no -%s", r.verb.name, name)
		}
	}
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
	} else if r.given["language"] {
		file, err := check.TestFile(ctx, notation.Mode(r.words[0]), r.language)
		if err == nil {
			fmt.Fprint(r.out, file)
		}
		return err
	}
	for _, c := range cases {
		k, expected := fmt.Sprintf(`"k":%d,`, c.K), c.Expected(ctx)
		if ctx.Err() != nil {
			break
		} else if c.IsCaptures() {
			k = ""
		}
		fmt.Fprintf(r.out, "{\"board\":%s,%s\"expected\":%s}\n", c.BoardJSON(), k, expected)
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
	bar := progressBar{out: r.notices, start: time.Now()}
	fmt.Fprintf(r.notices, "solve: running %d tests.\n", len(cases))
	failure, err := judge.Judge{
		Program: judge.Command(r.command, cmp.Or(r.timeout, defaultTimeout)),
		Ordered: r.ordered, Counts: r.counts, Notify: bar.show,
	}.Run(ctx, cases)
	bar.clear()
	if err != nil {
		return err
	} else if failure == nil {
		r.printVerdict(true, fmt.Sprintf("All %d tests pass.", len(cases)))
	} else {
		r.printVerdict(false, r.describe(ctx, failure, len(cases)))
	}
	return nil
}

func (r *request) describe(ctx context.Context, f *judge.Failure, tests int) string {
	shrunk := "Nothing can be removed from this input without the failure going away."
	if !f.Minimal {
		shrunk = "This is the smallest failing input that was found in a minute."
	}
	expected := suite.Clip(f.Expected(ctx))
	if r.counts && !f.IsCaptures() {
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
	return strings.Join(append(parts, f.Why, "Open it: "+cmp.Or(r.site, defaultSite)+"#"+f.Link().String()), "\n\n")
}
