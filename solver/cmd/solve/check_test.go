package main

import (
	"encoding/json"
	"os"
	"os/exec"
	"strings"
	"testing"
)

func TestCheck(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{"board.txt": twoWalls, "twelve.txt": "12\r\n", "zero.txt": "0", "mine.go": "\ufefffunc f(b [][]byte) int { return 0 }"} {
		if err := os.WriteFile(name, []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	const diagonal = "Input: board = [[0,1],[1,0]], k = 2\n"
	for _, c := range []struct {
		args, input string
		status      int
		starts      string // standard output, or else standard error holds it
	}{
		{"check -k 2 -answer twelve.txt", twoWalls, exitAnswered, "right\nThe count is 12.\n"},
		{"check -k 2 -answer - board.txt", "11", exitWrong, "wrong\nThe answer counts 11"},
		{"check -size 4 -k 4 -piece queen -answer -", "[[0,1],[1,3],[2,0],[3,2]]", exitAnswered, "right\n"},
		{"check -size 4 -k 4 -piece queen -answer - -list", "[[0,1],[1,3],[2,0],[3,2]]", exitWrong, "wrong\n"},
		{"check -size 1x2 -k 1 -answer - -ordered", "0,1\n0,0", exitWrong, "wrong\n"},
		{"check -answer zero.txt", "...\n.R.\n", exitAnswered, "right\nThe rook on [1,1] has 0 captures."},
		{"check -answer zero.txt -k 1", "...\n.R.\n", exitWrong, "wrong\nThe answer counts 0 placements, and there is 1."},
		{"check -answer zero.txt -from 0,1", "RBp", exitAnswered, "right\nThe bishop"},
		{"check", diagonal + "Output: []\nExplanation: none fit.", exitWrong, "wrong\nThe answer lists 0"},
		{"check", diagonal + "Output: [[[1,1],[0,0]]]\n\n" + diagonal + "Output: 2", exitWrong, "right\nThe list is whole: 1 placement, each valid and listed once.\nwrong\n"},

		{"check", diagonal, exitBadInput, "no answer to check"},
		{"check", diagonal + "Output: many", exitBadInput, `"many"`},
		{"check -answer twelve.txt", twoWalls, exitBadInput, "add -k"},
		{"check -k 2 -answer -", twoWalls, exitBadInput, "both the board and the answer"},
		{"check -k 2 -answer none.txt", twoWalls, exitBadInput, "none.txt"},
		{"check -k 2 -answer twelve.txt", twoWalls + "\n" + twoWalls, exitBadInput, "answers one board"},
		{"tests", "", exitBadInput, "place or captures"},
		{"tests queens", "", exitBadInput, `"queens" is no problem`},
		{"tests place -piece queen", "", exitBadInput, "no -piece"},
		{"tests place -language cobol", "", exitBadInput, `"cobol" is no language`},
		{"tests captures -language python", "", exitAnswered, "# Rookery's tests."},
		{"judge place", "", exitBadInput, "no program"},
		{"judge place python3 mine.py", "", exitBadInput, "goes after --"},
		{"judge place -- ./no-such-program", "", exitBadInput, "cannot run the program"},
		{"judge place -- a.out", "", exitBadInput, "write ./a.out"},
		{"judge place a.out", "", exitBadInput, "A program goes after --"},
		{"judge place none.py", "", exitBadInput, "none.py"},
		{"tests captures mine.go", "", exitAnswered, "// Rookery's tests."},
		{"tests place mine.go", "", exitBadInput, "no function that takes (board, k)"},
		{"judge place mine.go", "", exitWrong, "wrong\nVerdict: compile error"},
		{"check -answer zero.txt", "#v=1&mode=captures&from=0-2&board=R1q-2P", exitWrong, "wrong\nThe answer is 0, and the queen on [0,2] has 2"},
		{"check -size 3 -k 2 -symmetry -answer -", "4", exitAnswered, "right\n"},
	} {
		status, out, errs := solve(t.Context(), c.args, c.input)
		if status != c.status || !strings.HasPrefix(out, c.starts) && (out != "" || !strings.Contains(errs, c.starts)) {
			t.Errorf("solve %s: status %d\n%.300s%s", c.args, status, out, errs)
		}
	}
}

func TestTestsAreJSONLines(t *testing.T) {
	for problem, first := range map[string]string{"place": `{"board":[[0]],"k":1,"expected":[[[0,0]]]}`, "captures": `".","R"]],"expected":0}`} {
		_, out, _ := solve(t.Context(), "tests "+problem, "")
		lines := strings.Fields(out)
		if len(lines) < 100 || !strings.HasSuffix(lines[0], first) {
			t.Fatalf("%d lines: %.400s", len(lines), out)
		}
		for _, line := range lines {
			if !json.Valid([]byte(line)) {
				t.Errorf("%.200s", line)
			}
		}
	}
}

func TestJudge(t *testing.T) {
	if _, err := exec.LookPath("echo"); err != nil {
		t.Skip("SKIPPED: there is no echo to judge")
	}
	status, out, _ := solve(t.Context(), "judge place -site https://rookery.example/ -- echo [[[0,0]]]", "")
	for _, want := range []string{
		"wrong\nVerdict: wrong answer. Test 2 of", "Input:\n[[1]]\n1\n", "Expected:\n[]\n", "Got:\n[[[0,0]]]\n", "[0,0] is a wall",
		"https://rookery.example/#v=1&mode=place&piece=rook&k=1&board=w\n",
	} {
		if status != exitWrong || !strings.Contains(out, want) {
			t.Fatalf("status %d, and no %q in\n%s", status, want, out)
		}
	}
}
