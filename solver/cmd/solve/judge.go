package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/driver"
	"rookery/solver/internal/judge/process"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/internal/judge/testfile"
	"rookery/solver/notation"
)

var testsVerb = verb{
	name:     "tests",
	operands: "place|captures [FILE]",
	prints:   "test cases for a problem, as JSON Lines, smallest first; or a source file that runs them",
	example: `
$ solve tests place | head -1
{"board":[[0]],"k":1,"expected":[[[0,0]]]}`,
	flags: []anyFlag{languageFlag},
	run:   (*request).tests,
}

var judgeVerb = verb{
	name:     "judge",
	operands: "place|captures FILE | -- COMMAND...",
	prints:   "whether a source file or a program passes the tests, and else a smallest input that it fails",
	example: `
$ solve judge captures -- echo 0
…
wrong
…`,
	flags: []anyFlag{orderedFlag, countsFlag, timeoutFlag, siteFlag},
	run:   (*request).judge,
}

var (
	languageFlag = newFlag("language", "NAME", "write a source file to fill in: python, javascript, c, cpp, java or go", driver.ParseLanguage)
	countsFlag   = newSwitch("count", "the program prints the number of placements, not the list")
	timeoutFlag  = newFlag("timeout", "T", "the longest that one test may take (default 5s)", parseTime)
)

// suite returns the cases of the problem named after the verb.
func (r *request) suite() ([]suite.Case, error) {
	switch {
	case len(r.words) == 0:
		return nil, fmt.Errorf("%s needs a problem: place or captures", r.verb.name)
	case len(r.words) > 2, len(r.words) > 1 && r.command != nil:
		return nil, fmt.Errorf("%s takes a problem and one source file, or a command that goes after --", r.verb.name)
	}
	return suite.Of(notation.Mode(r.words[0]))
}

// solution reads the source file named after the problem, if there is one.
func (r *request) solution() (driver.Solution, error) {
	s := driver.Solution{Problem: notation.Mode(r.words[0]), Language: languageFlag.value(r)}
	if len(r.words) == 1 {
		return s, nil
	}
	s.File = r.words[1]
	if s.Language == "" {
		var known bool
		s.Language, known = driver.LanguageOf(s.File)
		if !known {
			err := fmt.Errorf("%s does not end in .py, .js, .c, .cpp, .java or .go", s.File)
			return s, advised{err, fmt.Sprintf("A program goes after --, as in: solve judge %s -- ./a.out", s.Problem)}
		}
	}
	data, err := os.ReadFile(s.File)
	if err != nil {
		return s, err
	}
	data, _, err = transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	s.Source = string(data)
	return s, err
}

func (r *request) tests(ctx context.Context) error {
	cases, err := r.suite()
	if err != nil {
		return err
	}
	if r.command != nil {
		return errors.New("tests runs no command: judge does")
	}
	solution, err := r.solution()
	if err != nil {
		return err
	}
	if solution.Language != "" {
		return r.printTestFile(solution)
	}
	for _, c := range cases {
		expected := c.Expected(ctx)
		if ctx.Err() != nil {
			return ctx.Err()
		}
		line := fmt.Sprintf(`{"board":%s,"k":%d,"expected":%s}`, c.BoardJSON(), c.K, expected)
		if c.IsCaptures() {
			line = fmt.Sprintf(`{"board":%s,"expected":%s}`, c.BoardJSON(), expected)
		}
		r.question = describeQuestion(c.Link())
		if err := r.print(reply{answer: rawJSON(line)}); err != nil {
			return err
		}
	}
	return nil
}

func (r *request) printTestFile(solution driver.Solution) error {
	file, err := testfile.Write(solution)
	if err != nil {
		return err
	}
	first, rest, _ := strings.Cut(strings.TrimSuffix(file, "\n"), "\n")
	return r.print(reply{answer: first, more: []any{rest}, keys: object{"source": file}})
}

func (r *request) judge(ctx context.Context) error {
	cases, err := r.suite()
	if err != nil {
		return err
	}
	ctx, stop := process.UntilEnded(ctx)
	defer stop()
	program, remove, err := r.program(ctx)
	defer remove()
	if err != nil {
		return err
	}
	defer program.Forget()

	fmt.Fprintf(r.stderr, "solve: running %d tests.\n", len(cases))
	bar := newProgressBar(r.stderr)
	j := judge.Judge{Program: program, Ordered: orderedFlag.value(r), Counts: countsFlag.value(r)}
	j.Notify = func(now judge.Results) { bar.show(float64(now.Ran) / float64(now.Total)) }
	results, err := j.Run(ctx, cases)
	bar.clear()
	switch f := results.Failure; {
	case err != nil:
		return err
	case f == nil:
		return r.printVerdict(true, results.Summary())
	case f.Verdict == judge.Unfit:
		return r.printVerdict(false, fmt.Sprintf("Verdict: %s. No test was run.\n\n%s", f.Verdict, r.blame(f)))
	}
	r.question = describeQuestion(results.Failure.Link())
	return r.printVerdict(false, r.describe(ctx, results))
}

// program returns the command after --, or builds the source file in a folder that remove takes away.
func (r *request) program(ctx context.Context) (_ judge.Program, remove func(), _ error) {
	timeout := timeoutFlag.or(r, judge.DefaultTimeout)
	remove = func() {}
	if len(r.command) > 0 {
		return process.Command{Args: r.command, Timeout: timeout}, remove, nil
	}
	if len(r.words) == 1 {
		return nil, remove, fmt.Errorf("there is no program to judge: write, for example, solve judge %s mine.py", r.words[0])
	}
	solution, err := r.solution()
	if err != nil {
		return nil, remove, err
	}
	folder, err := os.MkdirTemp("", "rookery-judge-")
	if err != nil {
		return nil, remove, err
	}
	program, err := process.Prepare(ctx, solution, folder, timeout)
	return program, func() { os.RemoveAll(folder) }, err
}

func (r *request) describe(ctx context.Context, results judge.Results) string {
	f := results.Failure
	headline := fmt.Sprintf("Verdict: %s. Test %d of %d is the first to fail.", f.Verdict, f.Test, results.Total)
	switch {
	case f.Minimal:
		headline += "\nNothing can be removed from this input without the failure going away."
	case !f.NeedsEarlier:
		headline += "\nThis is the smallest failing input that was found in a minute."
	}
	expected := suite.Clip(f.Expected(ctx))
	if countsFlag.value(r) {
		expected = fmt.Sprint(f.Fingerprint(ctx).Count)
	}
	parts := []string{
		headline,
		"Input:\n" + f.Input(),
		"That is:\n" + f.Board.String(),
		"Expected:\n" + expected,
		"Got:\n" + cmp.Or(suite.Clip(f.Answer), "(nothing)"),
	}
	if printed := strings.TrimSpace(strings.ToValidUTF8(f.Printed, "")); printed != "" && len(r.command) > 0 {
		parts = append(parts, "The end of its standard error:\n"+printed)
	} else if printed != "" {
		parts = append(parts, "It printed:\n"+printed)
	}
	parts = append(parts, r.blame(f))
	if f.Verdict == judge.Hang {
		parts[len(parts)-1] += " The flag -timeout gives it longer."
	}
	if results.Diagnosis != "" {
		parts = append(parts, results.Diagnosis)
	}
	parts = append(parts, "Open it: "+siteFlag.or(r, defaultSite)+"#"+f.Link().String())
	return strings.Join(parts, "\n\n")
}

// blame puts the file and line before the cause, as compilers do.
func (r *request) blame(f *judge.Failure) string {
	if f.Line == 0 {
		return f.Why
	}
	return fmt.Sprintf("%s:%d: %s", r.words[1], f.Line, f.Why)
}
