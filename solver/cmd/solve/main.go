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
	"time"

	"rookery/solver"
	"rookery/solver/notation"
)

const (
	exitAnswered    = 0
	exitUnwritable  = 1
	exitBadInput    = 2
	exitRefused     = 3
	exitWrong       = 4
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
		fmt.Fprint(stdout, usage())
		return exitAnswered
	case len(args) == 0:
		fmt.Fprint(stderr, usage())
		return exitBadInput
	case err != nil:
		err = fmt.Errorf("%w\nRun \"solve help\" for the verbs and flags", err)
	default:
		r.in, r.out, r.notices = stdin, out, stderr
		err = r.serve(ctx)
	}
	_, refused := errors.AsType[*solver.BudgetError](err)
	_, unsettled := errors.AsType[unanswered](err)
	switch {
	case out.err != nil:
		fmt.Fprintf(stderr, "solve: cannot write the answer: %v.\n", out.err)
		return exitUnwritable
	case err == nil && r.wrong:
		return exitWrong
	case err == nil:
		return exitAnswered
	case errors.Is(err, context.Canceled):
		fmt.Fprintln(stderr, "solve: interrupted.")
		return exitInterrupted
	case refused:
		fmt.Fprintf(stderr, "solve: %v.\nThe flags -time and -memory raise the budget.%s\n", err, r.verb.instead)
		return exitRefused
	case unsettled:
		fmt.Fprintf(stderr, "solve: %v.\nThe flag -time allows more work.\n", err)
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

// serve runs the verb until it ends or is interrupted.
func (r *request) serve(ctx context.Context) error {
	// The collector then rests on a small heap, and works hard before a large one passes the budget.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(max(r.options.Memory, 64<<20)))
	if r.verb.run != nil {
		return r.interruptible(ctx, func(ctx context.Context) error { return r.verb.run(r, ctx) })
	}
	// Reading comes first, so that Ctrl-C at an idle terminal ends the process at once.
	links, err := r.read()
	if err != nil {
		return err
	}
	return r.interruptible(ctx, func(ctx context.Context) error { return r.answerEach(ctx, links) })
}

func (r *request) interruptible(ctx context.Context, f func(context.Context) error) error {
	if runtime.GOOS != "js" { // Node passes on no signals, and ends the process itself
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, os.Interrupt)
		defer stop()
		context.AfterFunc(ctx, stop) // a second Ctrl-C ends even a blocked write
	}
	return f(ctx)
}

func (r *request) answerEach(ctx context.Context, links []notation.Link) error {
	for i, link := range links {
		if i > 0 {
			fmt.Fprint(r.out, r.verb.between)
		}
		bar := progressBar{out: r.notices, start: time.Now()}
		r.current, r.options.Progress = i, bar.show
		p, err := r.problem(link)
		if err == nil {
			err = r.verb.answer(r, ctx, p)
		}
		bar.clear()
		if err != nil && len(links) > 1 {
			return fmt.Errorf("board %d: %w", i+1, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// problem is the input's question, with the flags laid over it.
func (r *request) problem(link notation.Link) (solver.Problem, error) {
	p := solver.Problem{Board: link.Board, Piece: link.Piece, K: link.K}
	if link.Mode == notation.Captures && !r.verb.position && !r.verb.positionWithoutK && r.verb.name != "board" {
		if err := notPlaceable(link.Board); err != nil {
			return p, err
		}
	}
	if r.given["piece"] {
		p.Piece = r.piece
	}
	if r.given["wrap"] {
		p.Board = p.Board.WithWrap(r.wrap)
	}
	if r.given["goal"] {
		p.Board = p.Board.WithGoal(r.goal)
	}
	if r.given["k"] {
		p.K = r.k
	} else if r.verb.needsK && !link.HasK {
		return p, fmt.Errorf("%s needs the number of pieces, K, and the input gives none: add -k", r.verb.name)
	}
	return p, nil
}
