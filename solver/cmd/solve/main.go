// Solve answers Rookery's questions about the boards in a file or on standard
// input. Run "solve help" for its verbs and flags.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const (
	exitAnswered    = 0
	exitUnwritable  = 1
	exitBadInput    = 2
	exitRefused     = 3
	exitInterrupted = 130
)

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	out := &output{Writer: stdout}
	r, err := parseRequest(args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		fmt.Fprint(stdout, usage)
		return exitAnswered
	case len(args) == 0:
		fmt.Fprint(stderr, usage)
		return exitBadInput
	case err != nil:
		err = fmt.Errorf("%w\nRun \"solve help\" for the verbs and flags", err)
	default:
		err = r.answerAll(ctx, stdin, out, stderr)
	}
	_, refused := errors.AsType[*solver.BudgetError](err)
	switch {
	case out.err != nil:
		fmt.Fprintf(stderr, "solve: cannot write the answer: %v.\n", out.err)
		return exitUnwritable
	case err == nil:
		return exitAnswered
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "solve: interrupted.")
		return exitInterrupted
	case refused:
		fmt.Fprintf(stderr, "solve: %v.\nThe flags -time and -memory raise the budget.\n", err)
		return exitRefused
	}
	fmt.Fprintf(stderr, "solve: %v.\n", err)
	return exitBadInput
}

// An output remembers its first error, so that the verbs need not check each write.
type output struct {
	io.Writer
	err error
}

func (o *output) Write(data []byte) (n int, err error) {
	if o.err == nil {
		n, o.err = o.Writer.Write(data)
	}
	return n, o.err
}

func (r *request) read(stdin io.Reader) (notation.Input, error) {
	if r.file != "" && r.file != "-" {
		file, err := os.Open(r.file)
		if err != nil {
			return notation.Input{}, err
		}
		defer file.Close()
		stdin = file
	}
	// One byte past the limit is enough for the reader to refuse.
	data := make([]byte, notation.MaxInput+1)
	n, err := io.ReadFull(stdin, data)
	if data = data[:n]; err != nil && err != io.EOF && err != io.ErrUnexpectedEOF {
		return notation.Input{}, err
	}
	// A board exactly as Rookery prints it needs no guessing, which under Node takes longer than most answers.
	if b, err := board.Parse(string(data)); err == nil && r.symbols == nil && strings.Trim(string(data), ".#~@\n") == "" && b.String()+"\n" == string(data) {
		return notation.Input{Boards: []notation.Link{{Board: b}}}, nil
	}
	input, err := notation.Read(data, notation.ReadOptions{Position: r.verb == "captures", Symbols: r.symbols})
	for _, symbol := range input.Legend {
		if err != nil && symbol.Cell == 0 {
			return input, fmt.Errorf("%w\nSay what it means with -map, for example -map '%s=wall'", err, symbol.Text)
		}
	}
	return input, err
}

func (r *request) answerAll(ctx context.Context, stdin io.Reader, stdout, stderr io.Writer) error {
	input, err := r.read(stdin)
	if err != nil {
		return err
	}
	for _, notice := range input.Notices {
		fmt.Fprintf(stderr, "solve: notice: %s.\n", notice)
	}
	if runtime.GOOS != "js" { // Node passes on no signals, and ends the process itself
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
		defer stop()
		context.AfterFunc(ctx, stop) // a second Ctrl-C ends even a blocked write
	}
	// The collector then rests on a small heap, and works hard before a large one passes the budget.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(max(r.options.Memory, 64<<20)))
	for i, link := range input.Boards {
		if i > 0 && r.verb == "board" {
			fmt.Fprintln(stdout)
		}
		bar := progressBar{out: stderr, start: time.Now()}
		r.options.Progress = bar.show
		err := r.answer(ctx, link, stdout, stderr)
		bar.clear()
		if err != nil && len(input.Boards) > 1 {
			return fmt.Errorf("board %d: %w", i+1, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}
