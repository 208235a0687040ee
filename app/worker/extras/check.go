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

func checkText(ctx context.Context, c *worker.Call, order protocol.CheckOrder) (protocol.Checked, error) {
	checked, err := gradeRun(ctx, c.Text)
	if errors.Is(err, check.ErrNoResults) && c.Problem.Board.Rows() > 0 {
		checked, err = checkAnswers(ctx, c, order)
	}
	if isAboutTheText(ctx, err) {
		return protocol.Checked{Unreadable: err.Error()}, nil // a result, since trying again would not help
	}
	return checked, err
}

// isAboutTheText reports whether there is an error that is neither a refusal nor a cancel.
func isAboutTheText(ctx context.Context, err error) bool {
	_, refused := errors.AsType[*solver.BudgetError](err)
	return err != nil && !refused && ctx.Err() == nil
}

func gradeRun(ctx context.Context, output string) (protocol.Checked, error) {
	results, err := check.Grade(ctx, output)
	return checkedOf(ctx, results), err
}

// checkAnswers takes the text as an answer for the board shown, or failing that as boards with their answers.
func checkAnswers(ctx context.Context, c *worker.Call, order protocol.CheckOrder) (protocol.Checked, error) {
	o := check.Options{Options: c.Options(), Ordered: order.Ordered, Classes: order.Classes}
	if len(order.From) > 0 {
		o.From = &order.From[0]
	}
	report, err := check.Answer(ctx, c.Problem, strings.NewReader(c.Text), o)
	if !isAboutTheText(ctx, err) {
		return protocol.Checked{Right: report.Right, Verdicts: []protocol.Verdict{verdictOf(report, c.Problem.Board)}}, err
	}
	input, unread := readBoards(c.Text, order)
	switch {
	case unread != nil && strings.Contains(strings.ToLower(c.Text), "input"):
		return protocol.Checked{}, unread
	case unread != nil:
		return protocol.Checked{}, err
	case !slices.ContainsFunc(input.Answers, func(answer string) bool { return answer != "" }):
		return protocol.Checked{}, fmt.Errorf(`%w. If this is a board, add a line with "Output:" and the answer`, err)
	}
	return checkBoards(ctx, input, order.K, o)
}

// readBoards takes a lone piece for a pin where there is a K, and else for a position.
func readBoards(text string, order protocol.CheckOrder) (notation.Input, error) {
	options := order.Reading.Options()
	input, err := notation.Read([]byte(text), options)
	if err == nil && (input.Boards[0].HasK || order.K != nil) {
		return input, nil
	}
	options.Position = true
	return notation.Read([]byte(text), options)
}

// checkBoards holds each board against its own answer. k, if it is not nil, is the user's choice for them all.
func checkBoards(ctx context.Context, input notation.Input, k *int, o check.Options) (protocol.Checked, error) {
	var right, wrong []protocol.Verdict
	for i, link := range input.Boards {
		where := ""
		if len(input.Boards) > 1 {
			where = fmt.Sprintf("Board %d: ", i+1)
		}
		if k != nil && link.Mode != notation.Captures {
			link.K, link.HasK = *k, true
		}
		v, err := checkBoard(ctx, link.Settled(), input.Answers[i], o)
		if err != nil {
			return protocol.Checked{}, fmt.Errorf("%s%w", where, err)
		}
		v.Summary = where + v.Summary
		if v.Right {
			right = append(right, v)
		} else {
			wrong = append(wrong, v)
		}
	}
	checked := protocol.Checked{Right: wrong == nil, Notices: noticesOf(input), Verdicts: append(wrong, right...)}
	if len(input.Boards) > 1 {
		checked.Summary = fmt.Sprintf("%d of %d answers are right.", len(right), len(input.Boards))
	}
	if len(checked.Verdicts) > shownBoards {
		checked.Verdicts = checked.Verdicts[:shownBoards]
		checked.Summary += fmt.Sprintf(" Here are %d, the wrong ones first.", shownBoards)
	}
	return checked, nil
}

func checkBoard(ctx context.Context, link notation.Link, answer string, o check.Options) (_ protocol.Verdict, err error) {
	if !link.HasK && link.Mode != notation.Captures {
		return protocol.Verdict{}, errors.New("the number of pieces is not given: add, for example, k = 2")
	}
	o.From, err = link.From()
	if err != nil {
		return protocol.Verdict{}, err
	}
	report, err := check.Answer(ctx, solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}, strings.NewReader(answer), o)
	v := verdictOf(report, link.Board)
	v.Link = link.String()
	return v, err
}

func noticesOf(input notation.Input) []string {
	notices := input.Notices
	for _, doubt := range input.Doubts {
		taken := doubt.Readings[doubt.Taken]
		settledByK := taken.Name == "pins" || taken.Name == "position"
		if !doubt.Settled && !settledByK {
			notices = append(notices, "the text has several readings, which Import offers. The one checked: "+taken.Says)
		}
	}
	return notices
}

func verdictOf(r check.Report, b board.Board) protocol.Verdict {
	v := protocol.Verdict{Right: r.Right, Summary: r.Summary, Slips: r.Slips}
	for _, fault := range r.Faults {
		f := protocol.Fault{Kind: fault.Kind, Heading: fault.Heading}
		for _, e := range fault.Examples {
			example := protocol.FaultExample{Text: e.Text, Blamed: e.Blamed}
			for _, piece := range e.Pieces {
				if b.Contains(piece.Square) {
					example.Pieces = append(example.Pieces, piece.Square)
					example.Kinds = append(example.Kinds, piece.Piece)
				}
			}
			f.Examples = append(f.Examples, example)
		}
		v.Faults = append(v.Faults, f)
	}
	return v
}
