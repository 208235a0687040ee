// Solve answers Rookery's questions about the boards in a file or on standard
// input. Run "solve help" for its verbs and flags.
//
// A run has four steps, each with its file: the command line becomes a request
// (request.go), the input becomes boards (input.go), the flags are laid over each
// board (question.go), and the verb's function prints a reply (reply.go) or
// returns an error (refusal.go). The verbs are listed in verbs.go.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime"
	"runtime/debug"
	"slices"

	"rookery/solver/notation"
)

func main() {
	os.Exit(run(context.Background(), os.Args[1:], os.Stdin, os.Stdout, os.Stderr))
}

// run is the whole command, and returns its exit status.
func run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer) int {
	if len(args) == 0 {
		fmt.Fprint(stderr, generalHelp())
		return exitBadInput
	}
	r := &request{in: stdin, out: &output{Writer: stdout}, stderr: stderr}
	if err := r.parse(args); err != nil {
		r.refuse(advised{err, r.helpAdvice()})
	} else if err := r.serve(ctx); err != nil {
		r.refuse(err)
	}
	if r.out.err != nil {
		fmt.Fprintf(stderr, "solve: cannot write the answer: %v.\n", r.out.err)
		return exitUnwritable
	}
	if r.wrong {
		return cmp.Or(r.status, exitWrong)
	}
	return r.status
}

// serve runs the verb until it ends or is interrupted.
func (r *request) serve(ctx context.Context) error {
	// The collector then rests on a small heap, and works hard before a large one passes the budget.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	defer debug.SetMemoryLimit(debug.SetMemoryLimit(max(r.options.Memory, 64<<20)))

	if !r.verb.readsBoards() {
		ctx, stop := untilInterrupted(ctx)
		defer stop()
		return r.verb.run(r, ctx)
	}
	// Reading comes first, so that Ctrl+C at an idle terminal ends the process at once.
	links, err := r.read()
	if err != nil {
		return err
	}
	ctx, stop := untilInterrupted(ctx)
	defer stop()
	r.answerEach(ctx, links)
	return nil
}

// untilInterrupted returns a context that Ctrl+C ends.
func untilInterrupted(ctx context.Context) (context.Context, context.CancelFunc) {
	if runtime.GOOS == "js" { // Node passes on no signals, and ends the process itself
		return context.WithCancel(ctx)
	}
	ctx, stop := signal.NotifyContext(ctx, os.Interrupt)
	context.AfterFunc(ctx, stop) // a second Ctrl+C ends even a blocked write
	return ctx, stop
}

// answerEach gives the boards to the verb in turn. Plain output ends at a refusal,
// since a missing line would shift the later answers. JSON has an object for it, and goes on.
func (r *request) answerEach(ctx context.Context, links []notation.Link) {
	readersNotices := slices.Clip(r.notices)
	for i, link := range links {
		r.current = i
		r.notices = readersNotices
		err := r.answer(ctx, link)
		if err == nil {
			continue
		}
		if len(links) > 1 {
			err = fmt.Errorf("board %d: %w", i+1, err)
		}
		r.refuse(err)
		if !r.json || errors.Is(err, context.Canceled) || r.out.err != nil {
			return
		}
	}
}

func (r *request) answer(ctx context.Context, link notation.Link) error {
	r.question = nil
	problem, err := r.pose(link)
	if err != nil {
		return err
	}
	bar := newProgressBar(r.stderr)
	defer bar.clear()
	r.options.Progress = bar.show
	r.bounds = nil
	err = r.verb.answer(r, ctx, problem)
	return r.withBounds(err, cmp.Or(r.verb.seeks, problem.K))
}
