//go:build unix

package process

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/judge"
	"rookery/solver/internal/judge/suite"
)

var oneSquare = []suite.Case{{Board: board.MustParse("."), K: 1}}

// withGrandchild runs a script beside a process that would sleep for long, and waits until both have ended.
// They hold a named pipe, whose reader sees its end only then.
func withGrandchild(ctx context.Context, t *testing.T, script string, timeout time.Duration, started func()) (*judge.Failure, error) {
	fifo := filepath.Join(t.TempDir(), "held")
	if err := syscall.Mkfifo(fifo, 0o600); err != nil {
		t.Fatal(err)
	}
	released := make(chan error, 1)
	go func() {
		file, err := os.Open(fifo)
		if started(); err == nil {
			_, err = io.ReadAll(file)
			file.Close()
		}
		released <- err
	}()
	results, err := judge.Judge{Program: Command{[]string{"sh", "-c", `exec 3>"$0"; sleep 100 & ` + script, fifo}, timeout}}.Run(ctx, oneSquare)
	select {
	case err := <-released:
		if err != nil {
			t.Error(err)
		}
	case <-time.After(30 * time.Second):
		t.Errorf("%s: a process was left running", script)
	}
	return results.Failure, err
}

func TestEachWayToFailHasItsVerdictAndLeavesNoProcess(t *testing.T) {
	for _, c := range []struct {
		script  string
		timeout time.Duration
		verdict judge.Verdict
		says    string
	}{
		{`read board; read k; [ "$board $k" = "[[0]] 1" ] && echo "[[[0,0]]]"`, time.Minute, "", ""},
		{`echo "[]"`, time.Minute, judge.Wrong, "missing"},
		{`echo "[[[0,0]]]"; echo oops >&2; exit 3`, time.Minute, judge.Crash, "exit status 3.oops"},
		{`kill -SEGV $$`, time.Minute, judge.Crash, "segmentation"},
		{`trap "" TERM; sleep 100`, time.Second / 4, judge.Hang, "after 250ms"},
		{`yes`, time.Minute, judge.Endless, "1 MB"},
		{`echo hello`, time.Minute, judge.Unreadable, `"hello"`},
		{`true`, time.Minute, judge.Unreadable, "empty"},
	} {
		f, err := withGrandchild(t.Context(), t, c.script, c.timeout, func() {})
		if f == nil {
			f = new(judge.Failure)
		}
		if err != nil || f.Verdict != c.verdict || !strings.Contains(f.Why+f.Printed, c.says) {
			t.Errorf("%s: %q, %q, %v", c.script, f.Verdict, f.Why, err)
		}
	}
}

func TestAnInterruptEndsTheProgram(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if _, err := withGrandchild(ctx, t, "sleep 100", time.Minute, cancel); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}
