package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

const twoWalls = ".#.\n...\n#..\n"

func open(n int) string { return strings.Repeat(strings.Repeat(".", n)+"\n", n) }

func solve(ctx context.Context, args, input string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = run(ctx, strings.Fields(args), strings.NewReader(input), &out, &errs)
	return status, out.String(), errs.String()
}

func TestAnswers(t *testing.T) {
	file := filepath.Join(t.TempDir(), "board.txt")
	if err := os.WriteFile(file, []byte(twoWalls), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Chdir(filepath.Dir(file))
	for _, c := range []struct{ args, input, want string }{
		{"count -k 2", twoWalls, "12\n"},
		{"count board.txt -k 2", "", "12\n"},
		{"-k 2 count -workers 1 -memory 1.5GB -time 1h -", twoWalls, "12\n"},
		{"count -k 8 -piece queen -symmetry", open(8), "12\n"},
		{"count", "#v=1&mode=place&piece=queen&k=4&board=4-4-4-4", "2\n"},
		{"count -piece rook -k 1", "#v=1&mode=place&piece=queen&k=4&board=4-4-4-4", "16\n"},
		{"count -k 2 -map 1=open,0=hole", "[[1,0],[0,1]]", "1\n"},
		{"count -k 1", "..\n..\n\n...\n.#.\n", "4\n5\n"},
		{"list -k 2", "[[0,1],[1,0]]", "[[[0,0],[1,1]]]\n"},
		{"list -k 0", ".", "[[]]\n"},
		{"list -k 3", open(2), "[]\n"},
		{"list -k 2 -offset 10", twoWalls, "[[[1,1],[2,2]],[[1,2],[2,1]]]\n"},
		{"list -k 2 -offset 1 -limit 1 -format jsonl", twoWalls, "[[0,0],[1,1]]\n"},
		{"list -k 2 -limit 1 -format csv", twoWalls, "row1,col1,row2,col2\n0,0,0,2\n"},
		{"list -k 2 -limit 0", twoWalls, "[]\n"},
		{"list -k 2 -offset 99999999999999999999999", twoWalls, "[]\n"},
		{"poly", open(3), "1 9 18 6\n"},
		{"poly -symmetry -piece queen", open(4), "1 3 6 3 1\n"},
		{"poly", "@.@", "0\n"},
		{"max", "@#.", "2\n[[0,0],[0,2]]\n"},
		{"max", "@.@", "0\nnull\n"},
		{"heat -k 2", "@..\n...", "2 0 0\n0 1 1\n"},
		{"random -k 2 -seed 7", "@.\n..", "[[0,0],[1,1]]\n"},
		{"random -k 3", open(2), "null\n"},
		{"captures", "p.R.p\n..B..\n..p..", "2\n"},
		{"captures -from 1,2", "p.Rpp\n..B..\n..p..", "1\n"},
		{"captures", "#v=1&mode=captures&from=0-2&board=R1q-2P", "2\n"},
		{"captures -from 0,0", "#v=1&mode=captures&from=0-2&board=R1q-2P", "1\n"},
		{"list -k all -size 1x3 -piece king -format csv", "", "row1,col1,row2,col2\n,,,\n0,0,,\n0,1,,\n0,2,,\n0,0,0,2\n"},
		{"board", "[[0,1],[1,0]]", ".#\n#.\n"},
		{"board", "..\n..\n\n...\n.#.\n", "..\n..\n\n...\n.#.\n"},
		{"help", "", generalHelp()},
	} {
		if status, got, errs := solve(t.Context(), c.args, c.input); status != exitAnswered || got != c.want {
			t.Errorf("solve %s: status %d, %q, want %q\n%s", c.args, status, got, c.want, errs)
		}
	}
}

func TestFailures(t *testing.T) {
	for _, c := range []struct {
		args, input string
		status      int
		cause       string
	}{
		{"", "", exitBadInput, "Usage"},
		{"tally", twoWalls, exitBadInput, `"tally" is no verb`},
		{"count", twoWalls, exitBadInput, "add -k"},
		{"count -k -1", twoWalls, exitBadInput, "whole number"},
		{"count -k 1 -piece pawn", twoWalls, exitBadInput, "pawn"},
		{"count -k 1 -limit 2", twoWalls, exitBadInput, "-limit, which is a flag of list"},
		{"count -k 1 -memory 12", twoWalls, exitBadInput, "unit"},
		{"count -k 1 a b", twoWalls, exitBadInput, "one file"},
		{"count -k 1 no-such-file", "", exitBadInput, "no-such-file"},
		{"count -k 1", "R.p\n.B.", exitBadInput, "white rook"},
		{"board", "..\n.", exitBadInput, "row"},
		{"captures", "p.B", exitBadInput, "no white rook"},
		{"captures -from 0,1", "p.R", exitBadInput, "no piece on [0,1]"},
		{"captures -from 5,1", "p.R", exitBadInput, "not on this board"},
		{"count -size 9 -stars 2 -k 9", "", exitBadInput, "K is 18, not 9"},
		{"count -size 4 -pieces 2kings,1rook -k 2", "", exitBadInput, "K is 3, not 2"},
		{"count -size 4 -pieces 2kings,1rook -piece queen", "", exitBadInput, "-piece has no meaning"},
		{"captures -stars 1", "p.R", exitBadInput, "rules for placing"},
		{"poly -size 8 -stars 1", "", exitBadInput, "no meaning"},
		{"max -size 4 -pieces 1king,1rook", "", exitBadInput, "no meaning"},
		{"help tally", "", exitBadInput, `"tally" is no verb`},
		{"count --- -k 1", twoWalls, exitBadInput, "bad flag syntax"},
		{"count -k 30 -piece queen", open(30), exitRefused, "you can still ask"},
		{"count -k 13 -piece queen -time 1ms", open(13), exitRefused, "-time"},
	} {
		if status, out, errs := solve(t.Context(), c.args, c.input); status != c.status || out != "" || !strings.Contains(errs, c.cause) {
			t.Errorf("solve %s: status %d, output %q, %q; want %d and %q", c.args, status, out, errs, c.status, c.cause)
		}
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(data []byte) (int, error) { return f(data) }

func TestEndlessListStops(t *testing.T) {
	list := func(ctx context.Context, out writerFunc) int {
		return run(ctx, []string{"list", "-k", "30"}, strings.NewReader(open(30)), out, &strings.Builder{})
	}
	ctx, interrupt := context.WithCancel(t.Context())
	defer interrupt()
	if status := list(ctx, func(data []byte) (int, error) { interrupt(); return len(data), nil }); status != exitInterrupted {
		t.Errorf("status %d after an interruption", status)
	}
	if status := list(t.Context(), func([]byte) (int, error) { return 0, errors.New("disk full") }); status != exitUnwritable {
		t.Errorf("status %d after a failed write", status)
	}
}

func TestProgressBar(t *testing.T) {
	var out strings.Builder
	bar := newProgressBar(&out)
	bar.draw(0.5, time.Hour)
	bar.show(1)
	if got := out.String(); !strings.Contains(got, "50%, about 1h0m") || !strings.HasSuffix(got, "  \r") {
		t.Errorf("the bar drew %q", got)
	}
}
