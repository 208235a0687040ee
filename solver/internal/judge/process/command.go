// Package process runs programs on this machine: a user's command, and the
// compilers and interpreters of solutions. They run with the user's rights, in
// no sandbox. However one ends, on Unix so does whatever it started.
package process

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"

	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/suite"
)

// A Command is the [judge.Program] that starts a process for each case.
type Command struct {
	Args    []string
	Timeout time.Duration
}

// Forget reports that no run knows of an earlier one.
func (Command) Forget() bool { return false }

// Run gives the case to standard input, and takes standard output for the answer.
func (c Command) Run(ctx context.Context, input suite.Case, limit int) (judge.Outcome, error) {
	ctx, stop := context.WithTimeout(ctx, c.Timeout)
	defer stop()
	stdout, stderr := &head{limit: limit, full: stop}, new(tail)
	cmd := exec.CommandContext(ctx, c.Args[0], c.Args[1:]...)
	cmd.Stdin = strings.NewReader(input.Input() + "\n")
	p, err := start(cmd, stdout, stderr)
	if err != nil {
		return judge.Outcome{}, c.cannotRun(err)
	}
	<-p.done

	var o judge.Outcome
	switch {
	case len(stdout.data) > limit:
		o = judge.Flooded(limit)
	case cmd.ProcessState.Success():
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		o = judge.TimedOut(c.Timeout)
	default:
		o = judge.Outcome{Verdict: judge.Crash, Why: fmt.Sprintf("The program ended with %v.", cmd.ProcessState)}
	}
	o.Answer, o.Printed = string(stdout.data), string(*stderr)
	return o, nil
}

func (c Command) cannotRun(cause error) error {
	name := c.Args[0]
	isNotOnPath := errors.Is(cause, exec.ErrNotFound) || errors.Is(cause, exec.ErrDot)
	if !isNotOnPath {
		return fmt.Errorf("cannot run the program: %w", cause)
	}
	return fmt.Errorf("cannot run the program: %s is not on the path. For a program in this folder, write ./%[1]s", name)
}

// A running is a process whose output is being copied.
type running struct {
	*exec.Cmd
	done chan struct{} // closed once it and its group have ended, and all their output is copied
}

// A child that left the process group may hold a pipe for ever. Its output is waited for this long.
const strayWait = 2 * time.Second

// start has pipes of its own, because Wait would wait for the program's children to close those of package exec.
func start(cmd *exec.Cmd, stdout, stderr io.Writer) (running, error) {
	out, outErr := pipeTo(stdout)
	errs, errsErr := pipeTo(stderr)
	err := cmp.Or(outErr, errsErr)
	if err == nil {
		cmd.Stdout, cmd.Stderr = out.in, errs.in
		isolate(cmd)
		err = cmd.Start()
	}
	if err != nil {
		out.drain()
		errs.drain()
		return running{}, err
	}
	p := running{cmd, make(chan struct{})}
	go func() {
		defer close(p.done)
		cmd.Wait() // its ProcessState says how it ended
		endGroup(cmd.Process)
		out.drain()
		errs.drain()
	}()
	return p, nil
}

type pipe struct {
	in, out *os.File
	copied  chan struct{}
}

func pipeTo(w io.Writer) (p pipe, err error) {
	p.out, p.in, err = os.Pipe()
	p.copied = make(chan struct{})
	go func() {
		defer close(p.copied)
		io.Copy(w, p.out) // a pipe that could not be made ends this at once
	}()
	return p, err
}

func (p pipe) drain() {
	p.in.Close()
	select {
	case <-p.copied:
	case <-time.After(strayWait):
	}
	p.out.Close()
	<-p.copied
}

// A head keeps the start of a stream, and calls full once that passes the limit.
type head struct {
	data  []byte
	limit int
	full  func()
}

func (h *head) Write(p []byte) (int, error) {
	if len(h.data) <= h.limit {
		h.data = append(h.data, p...)
	}
	if len(h.data) > h.limit {
		h.full()
	}
	return len(p), nil
}

// A tail keeps the end of a stream, where a crash is explained.
type tail []byte

func (t *tail) Write(p []byte) (int, error) {
	const kept = 1500
	*t = append(*t, p...)
	*t = (*t)[max(len(*t)-kept, 0):]
	return len(p), nil
}
