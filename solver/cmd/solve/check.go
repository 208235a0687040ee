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

var checkVerb = verb{
	name:   "check",
	prints: "whether a claimed list, count, placement or number of captures is right",
	example: `
$ echo 92 | solve check -size 8 -piece queen -k 8 -answer -
right
…`,
	flags:   []anyFlag{answerFlag, orderedFlag, wholeListFlag, symmetryFlag, fromFlag},
	answer:  (*request).check,
	letters: lettersArePiecesIfNoK,
}

var (
	answerFlag    = newFlag("answer", "FILE", `the answer to check, or - for standard input (default: the "Output:" line)`, asGiven)
	orderedFlag   = newSwitch("ordered", "demand the order that list prints")
	wholeListFlag = newSwitch("list", "read a lone placement as the list of all")
)

func (r *request) check(ctx context.Context, p solver.Problem) error {
	o := check.Options{Options: r.options, Ordered: orderedFlag.value(r), List: wholeListFlag.value(r), Classes: symmetryFlag.value(r)}
	switch {
	case r.link.Mode == notation.Captures:
		from, err := r.attacker()
		if err != nil {
			return err
		}
		o.From = &from
	case r.has(fromFlag):
		return errors.New("-from chooses a piece in a chess position, and this board is one to place pieces on")
	case !r.link.HasK:
		return r.missingK()
	}
	answer, err := r.openAnswer()
	if err != nil {
		return err
	}
	defer answer.Close()
	var scratch scratchFile
	defer scratch.remove()
	o.Spill = scratch.create
	report, err := check.Answer(ctx, p, answer, o)
	if err != nil {
		return err
	}
	return r.printVerdict(report.Right, report.String())
}

// A scratchFile is made only for a list that is too long for memory.
type scratchFile struct{ file *os.File }

func (s *scratchFile) create() (_ check.Scratch, err error) {
	s.file, err = os.CreateTemp("", "rookery-check-")
	return s.file, err
}

func (s *scratchFile) remove() {
	if s.file != nil {
		s.file.Close()
		os.Remove(s.file.Name())
	}
}

func (r *request) printVerdict(right bool, reasons string) error {
	verdict := "right"
	if !right {
		verdict = "wrong"
		r.wrong = true
	}
	return r.print(reply{answer: verdict, more: []any{reasons}, keys: object{"reasons": reasons}})
}

func (r *request) openAnswer() (io.ReadCloser, error) {
	file := answerFlag.value(r)
	switch {
	case file == "":
		if answers := r.input.Answers; answers != nil && answers[r.current] != "" {
			return io.NopCloser(strings.NewReader(answers[r.current])), nil
		}
		return nil, errors.New(`there is no answer to check: add -answer FILE, or an "Output:" line to the input`)
	case len(r.input.Boards) > 1:
		return nil, fmt.Errorf(`-answer answers one board, and the input has %d: give each its own "Output:" line`, len(r.input.Boards))
	case file != "-":
		return os.Open(file)
	case r.has(sizeFlag) || len(r.words) > 0 && r.words[0] != "-":
		return io.NopCloser(r.in), nil
	}
	return nil, errors.New("standard input cannot hold both the board and the answer: put one of them in a file")
}
