package main

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"

	"rookery/solver"
	"rookery/solver/check"
	"rookery/solver/notation"
)

func (r *request) check(ctx context.Context, p solver.Problem) error {
	o := check.Options{Options: r.options, Ordered: r.ordered, List: r.whole}
	if link := r.input.Boards[r.current]; link.Mode == notation.Captures {
		from, err := r.attacker(p.Board)
		if o.From = &from; err != nil {
			return err
		}
	} else if r.given["from"] {
		return errors.New("-from chooses a piece in a chess position, and this board is one to place pieces on")
	} else if !link.HasK && !r.given["k"] {
		return errors.New("check needs the number of pieces, K, and the input gives none: add -k")
	}
	answer, err := r.openAnswer()
	if err != nil {
		return err
	}
	defer answer.Close()
	var scratch *os.File
	o.Spill = func() (_ check.Scratch, err error) {
		scratch, err = os.CreateTemp("", "rookery-check-")
		return scratch, err
	}
	report, err := check.Answer(ctx, p, answer, o)
	if scratch != nil {
		scratch.Close()
		os.Remove(scratch.Name())
	}
	if err == nil {
		r.printVerdict(report.Right, report.String())
	}
	return err
}

func (r *request) printVerdict(right bool, reasons string) {
	verdict := "right"
	if !right {
		verdict, r.wrong = "wrong", true
	}
	fmt.Fprintf(r.out, "%s\n%s\n", verdict, reasons)
}

func (r *request) openAnswer() (io.ReadCloser, error) {
	switch {
	case r.answer == "":
		if answers := r.input.Answers; answers != nil && answers[r.current] != "" {
			return io.NopCloser(strings.NewReader(answers[r.current])), nil
		}
		return nil, errors.New(`there is no answer to check: add -answer FILE, or an "Output:" line to the input`)
	case len(r.input.Boards) > 1:
		return nil, fmt.Errorf(`-answer answers one board, and the input has %d: give each its own "Output:" line`, len(r.input.Boards))
	case r.answer != "-":
		return os.Open(r.answer)
	case r.given["size"] || len(r.words) > 0 && r.words[0] != "-":
		return io.NopCloser(r.in), nil
	}
	return nil, errors.New("standard input cannot hold both the board and the answer: put one of them in a file")
}

func asGiven(text string) (string, error) { return text, nil }
