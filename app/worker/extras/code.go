package extras

import (
	"cmp"
	"context"
	"fmt"
	"strings"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/check"
	"rookery/solver/notation"
)

// headlines go before the count of tests, for the failures that are no wrong answer.
var headlines = map[check.Verdict]string{
	check.Crash:   "It ends in an error. ",
	check.Hang:    "It loops without end, or is too slow. ",
	check.Endless: "It floods its output. ",
	check.Memory:  "It runs out of memory. ",
}

func testFile(_ context.Context, c *worker.Call, order protocol.TestFileOrder) (protocol.WrittenFile, error) {
	source, err := check.Solution{Problem: order.Problem, Language: order.Language, Source: c.Text}.TestFile()
	if err != nil {
		return protocol.WrittenFile{Unfit: err.Error()}, nil
	}
	return protocol.WrittenFile{Source: source}, nil
}

// runCode judges a solution in the page's sandbox, and then times it if it is right.
func runCode(ctx context.Context, c *worker.Call, order protocol.RunOrder) (protocol.Run, error) {
	sandbox, disconnect := connect(c, order.Channel)
	defer disconnect()
	solution := check.Solution{Problem: order.Problem, Language: order.Language, Source: c.Text}
	if c.Problem.Board.Rows() > 0 {
		return runOnBoard(ctx, sandbox, solution, c.Problem)
	}
	var run protocol.Run
	results, err := sandbox.Judge(ctx, solution, func(now check.Results) {
		if now.Failure != nil && run.Verdicts == nil {
			run.Verdicts = checkedOf(ctx, now).Verdicts
		}
		run.Ran, run.Total, run.Printed = now.Ran, now.Total, now.Printed
		c.Partial(run)
	})
	run = judged(ctx, results)
	if err != nil || !run.Right {
		return run, err
	}
	c.Partial(run)
	err = sandbox.Time(ctx, solution, func(g check.Growth) {
		run.Growth = protocol.Growth{
			Sides: g.Sides, Yours: g.Yours.Times, Plain: g.Plain.Times, BruteForce: g.BruteForce.Times, Failed: g.Yours.Failed,
		}
		c.Partial(run)
	})
	return run, err
}

func judged(ctx context.Context, results check.Results) protocol.Run {
	return protocol.Run{Checked: checkedOf(ctx, results), Judged: true, Printed: results.Printed}
}

func runOnBoard(ctx context.Context, sandbox check.Sandbox, solution check.Solution, p solver.Problem) (protocol.Run, error) {
	link := notation.Link{Mode: notation.Captures, Board: p.Board}
	if solution.Problem == notation.Place {
		link = notation.Link{Mode: notation.Place, Board: p.Board, Piece: board.Rook, K: p.K, HasK: true}
	}
	results, err := sandbox.JudgeOn(ctx, solution, link.Board, link.K)
	if err != nil {
		return protocol.Run{}, err
	}
	run := judged(ctx, results)
	if run.Right {
		run.Summary = "That is on your board alone. Run tries every test."
		run.Verdicts = []protocol.Verdict{{Link: link.String(), Right: true, Summary: run.Summary, Got: results.LastAnswer}}
	} else if run.Verdicts[0].Link != "" {
		run.Summary = "Your board fails."
		run.Verdicts[0].Title = ""
	}
	return run, nil
}

// lastLines keeps what was printed just before a failure.
func lastLines(printed string) string {
	const most = 8
	lines := strings.Split(strings.TrimRight(printed, "\n"), "\n")
	if len(lines) > most {
		lines = append([]string{"…"}, lines[len(lines)-most:]...)
	}
	return strings.Join(lines, "\n")
}

// checkedOf words how a program did on its tests.
func checkedOf(ctx context.Context, results check.Results) protocol.Checked {
	checked := protocol.Checked{Right: results.Failure == nil, Summary: results.Summary()}
	f := results.Failure
	if f == nil {
		return checked
	}
	v := verdictOf(f.Report, f.Board)
	v.Line = f.Line
	v.Summary = cmp.Or(v.Summary, f.Why)
	if f.Line > 0 {
		v.Summary = fmt.Sprintf("Line %d: %s", f.Line, v.Summary)
	}
	if f.Verdict == check.Unfit {
		return protocol.Checked{Summary: "No test was run. " + v.Summary, Verdicts: []protocol.Verdict{{Line: f.Line}}}
	}
	checked.Summary = headlines[f.Verdict] + checked.Summary
	v.Link = f.Link().String()
	v.Input, v.Expected, v.Got = f.Shown(ctx)
	v.Printed = lastLines(f.Printed)
	v.Title = "The first test that fails"
	if f.Minimal {
		v.Title = "The smallest board that fails"
	}
	if results.Diagnosis != "" {
		v.Slips = []string{results.Diagnosis}
	}
	checked.Verdicts = []protocol.Verdict{v}
	return checked
}
