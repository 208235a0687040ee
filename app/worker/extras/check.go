package extras

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/check"
	"rookery/solver/notation"
)

// shownBoards is the most verdicts that a page can usefully draw.
const shownBoards = 5

func testFile(ctx context.Context, _ *worker.Call, order protocol.TestFileOrder) (string, error) {
	return check.TestFile(ctx, order.Problem, order.Language)
}

func checkText(ctx context.Context, c *worker.Call, order protocol.CheckOrder) (protocol.Checked, error) {
	checked, err := gradeRun(ctx, c.Text)
	if errors.Is(err, check.ErrNoResults) && c.Problem.Board.Rows() > 0 {
		checked, err = checkAnswers(ctx, c, order)
	}
	// A text at fault is a result, since trying again would not help.
	if _, refused := errors.AsType[*solver.BudgetError](err); err != nil && !refused && ctx.Err() == nil {
		return protocol.Checked{Unreadable: err.Error()}, nil
	}
	return checked, err
}

func gradeRun(ctx context.Context, output string) (protocol.Checked, error) {
	results, err := check.Grade(ctx, output)
	checked := protocol.Checked{Right: results.Failure == nil, Summary: results.Summary}
	if f := results.Failure; f != nil {
		v := verdict(f.Report, f.Question.Board)
		v.Link, v.Input, v.Expected, v.Got = f.Question.String(), f.Input, f.Expected, f.Got
		checked.Verdicts = []protocol.Verdict{v}
	}
	return checked, err
}

// checkAnswers takes the text as an answer for the board shown, or failing that as boards with their answers.
func checkAnswers(ctx context.Context, c *worker.Call, order protocol.CheckOrder) (protocol.Checked, error) {
	report, err := checkOne(ctx, c, c.Problem, order, c.Text)
	if _, refused := errors.AsType[*solver.BudgetError](err); err == nil || refused || ctx.Err() != nil {
		return protocol.Checked{Right: report.Right, Verdicts: []protocol.Verdict{verdict(report, c.Problem.Board)}}, err
	}
	options := notation.ReadOptions{Symbols: order.Reading.Symbols, As: order.Reading.As}
	input, unread := notation.Read([]byte(c.Text), options)
	if options.Position = unread != nil || !input.Boards[0].HasK && order.K == nil; options.Position {
		input, unread = notation.Read([]byte(c.Text), options)
	}
	switch {
	case unread != nil && strings.Contains(strings.ToLower(c.Text), "input"):
		return protocol.Checked{}, unread
	case unread != nil:
		return protocol.Checked{}, err
	case !slices.ContainsFunc(input.Answers, func(answer string) bool { return answer != "" }):
		return protocol.Checked{}, fmt.Errorf(`%w. If this is a board, add a line with "Output:" and the answer`, err)
	}
	return checkBoards(ctx, c, input, protocol.CheckOrder{Ordered: order.Ordered, K: order.K})
}

func checkBoards(ctx context.Context, c *worker.Call, input notation.Input, order protocol.CheckOrder) (protocol.Checked, error) {
	checked := protocol.Checked{Notices: input.Notices}
	for _, doubt := range input.Doubts {
		// Pins or a position is settled by whether there is a K.
		if taken := doubt.Readings[doubt.Taken]; !doubt.Settled && taken.Name != "pins" && taken.Name != "position" {
			checked.Notices = append(checked.Notices, "the text has several readings, which Import offers. The one checked: "+taken.Says)
		}
	}
	var right []protocol.Verdict
	for i, link := range input.Boards {
		if order.K != nil && link.Mode != notation.Captures {
			link.K, link.HasK = *order.K, true
		}
		where := ""
		if len(input.Boards) > 1 {
			where = fmt.Sprintf("Board %d: ", i+1)
		}
		if !link.HasK && link.Mode != notation.Captures {
			return checked, fmt.Errorf("%sthe number of pieces is not given: add, for example, k = 2", where)
		}
		report, err := checkOne(ctx, c, solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}, order, input.Answers[i])
		if err != nil {
			return checked, fmt.Errorf("%s%w", where, err)
		}
		v := verdict(report, link.Board)
		if v.Link, v.Summary = link.String(), where+v.Summary; v.Right {
			right = append(right, v)
		} else {
			checked.Verdicts = append(checked.Verdicts, v)
		}
	}
	checked.Right, checked.Verdicts = checked.Verdicts == nil, append(checked.Verdicts, right...)
	if len(input.Boards) > 1 {
		checked.Summary = fmt.Sprintf("%d of %d answers are right.", len(right), len(input.Boards))
	}
	if len(checked.Verdicts) > shownBoards {
		checked.Verdicts = checked.Verdicts[:shownBoards]
		checked.Summary += fmt.Sprintf(" Here are %d, the wrong ones first.", shownBoards)
	}
	return checked, nil
}

func checkOne(ctx context.Context, c *worker.Call, p solver.Problem, order protocol.CheckOrder, answer string) (check.Report, error) {
	o := check.Options{Options: c.Options(), Ordered: order.Ordered}
	if len(order.From) > 0 {
		o.From = &order.From[0]
	}
	return check.Answer(ctx, p, strings.NewReader(answer), o)
}

func verdict(r check.Report, b board.Board) protocol.Verdict {
	v := protocol.Verdict{Right: r.Right, Summary: r.Summary, Slips: r.Slips}
	for _, fault := range r.Faults {
		f := protocol.Fault{Kind: fault.Kind, Heading: fault.Heading}
		for _, e := range fault.Examples {
			pieces := slices.DeleteFunc(e.Pieces, func(s board.Square) bool { return !b.Contains(s) })
			f.Examples = append(f.Examples, protocol.FaultExample{Text: e.Text, Pieces: pieces, Blamed: e.Blamed})
		}
		v.Faults = append(v.Faults, f)
	}
	return v
}
