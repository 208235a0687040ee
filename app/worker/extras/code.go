package extras

import (
	"cmp"
	"context"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver/check"
)

func testFile(ctx context.Context, c *worker.Call, order protocol.TestFileOrder) (protocol.WrittenFile, error) {
	source, err := check.Solution{Problem: order.Problem, Language: order.Language, Source: c.Text}.TestFile(ctx)
	if isAboutTheText(ctx, err) {
		return protocol.WrittenFile{Unfit: err.Error()}, nil
	}
	return protocol.WrittenFile{Source: source}, err
}

// checkedOf words how a program did on its tests.
func checkedOf(ctx context.Context, results check.Results) protocol.Checked {
	checked := protocol.Checked{Right: results.Failure == nil, Summary: results.Summary()}
	f := results.Failure
	if f == nil {
		return checked
	}
	v := verdictOf(f.Report, f.Board)
	v.Link, v.Line = f.Link().String(), f.Line
	v.Summary = cmp.Or(v.Summary, f.Why)
	v.Input, v.Expected, v.Got = f.Shown(ctx)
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
