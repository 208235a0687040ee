package judge

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"time"
)

// Command is the Program that starts a process for each input. However a run
// ends, the process is ended, and on Unix so is whatever it started.
func Command(args []string, timeout time.Duration) Program {
	return func(ctx context.Context, input string, limit int) (Outcome, error) {
		ctx, stop := context.WithTimeout(ctx, timeout)
		defer stop()
		stdout, stderr := &head{limit: limit, full: stop}, new(tail)
		cmd := exec.CommandContext(ctx, args[0], args[1:]...)
		cmd.Stdin = strings.NewReader(input)
		exit, err := run(cmd, stdout, stderr)
		if err != nil {
			return Outcome{}, fmt.Errorf("cannot run the program: %w", err)
		}
		o := Outcome{Stdout: stdout.data, Stderr: *stderr}
		switch {
		case len(o.Stdout) > limit:
			o.Verdict, o.Why = Endless, fmt.Sprintf("The program was ended after printing %d MB, far more than the answer takes.", limit>>20)
		case exit.Success():
		case errors.Is(ctx.Err(), context.DeadlineExceeded):
			o.Verdict, o.Why = Hang, fmt.Sprintf("The program was ended after %v: it hangs or is too slow. The flag -timeout gives it longer.", timeout)
		default:
			o.Verdict, o.Why = Crash, fmt.Sprintf("The program ended with %v.", exit)
		}
		return o, nil
	}
}

// run has pipes of its own, because Wait would wait for the program's children to close those of package exec.
func run(cmd *exec.Cmd, stdout, stderr io.Writer) (_ *os.ProcessState, err error) {
	for _, stream := range []struct{ from, to *io.Writer }{{&cmd.Stdout, &stdout}, {&cmd.Stderr, &stderr}} {
		r, w, err := os.Pipe()
		if err != nil {
			return nil, err
		}
		*stream.from = w
		copied := make(chan struct{})
		go func() {
			defer close(copied)
			io.Copy(*stream.to, r)
		}()
		defer func() {
			w.Close()
			select {
			case <-copied:
			case <-time.After(2 * time.Second): // a child that left the group still holds the pipe
			}
			r.Close()
			<-copied
		}()
	}
	isolate(cmd)
	if err = cmd.Start(); err != nil {
		return nil, err
	}
	err = cmd.Wait()
	if endGroup(cmd.Process); cmd.ProcessState == nil {
		return nil, err
	}
	return cmd.ProcessState, nil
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
