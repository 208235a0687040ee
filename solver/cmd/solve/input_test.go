package main

import (
	"strings"
	"testing"
)

func TestTheFlagThatANoticeNamesGivesItsReading(t *testing.T) {
	for _, c := range []struct{ args, text, flag, want string }{
		{"poly", `\begin{pmatrix} 1 & 1 & 0 & 1 \\ 0 & 1 & 1 & 0 \\ 1 & 0 & 1 & 1 \end{pmatrix}`, "-as usable", "1 8 17 8\n"},
		{"count -k 4", ",T1,T2,T3,T4,T5\nAda,X,X,,,\nBob,,X,,,\nCyd,,,X,X,\nDee,,,,X,X", "-as walls", "89\n"},
		{"count -k 5 -piece queen", `{"n": 5, "blocks": [[0, 0], [1, 3], [2, 2], [4, 1]]}`, "-as holes", "4\n"},
	} {
		_, _, notices := solve(t.Context(), c.args, c.text)
		_, got, after := solve(t.Context(), c.args+" "+c.flag, c.text)
		if !strings.Contains(notices, "or "+c.flag) || got != c.want || strings.Contains(after, "-as") {
			t.Errorf("%s %s gives %q, want %q, with the notices\n%s\nand then\n%s", c.args, c.flag, got, c.want, notices, after)
		}
	}
}

func TestWhatTheReaderSays(t *testing.T) {
	for _, c := range []struct{ args, text, says string }{
		{"count -k 2", "R.\n..", ""},
		{"captures", "R.\n..", ""},
		{"captures -map P=black", "R.P", ""},
		{"count -k 2", "Q..\n..p\n.Q.", "black pawn in row 2, column 3"},
		{"count -k 2 -piece knight", "k.\n..", "pinned knight"},
		{"count -k 2 -as from-1", twoWalls, "no reading of this input"},
		{"board", "[[0,0],[1,2]]\n[[0,1],[2,0]]", "solve check"},
	} {
		if _, _, said := solve(t.Context(), c.args, c.text); !strings.Contains(said, c.says) || c.says == "" && said != "" || strings.Contains(said, "'2=wall'") {
			t.Errorf("solve %s of %q says %q, want %q", c.args, c.text, said, c.says)
		}
	}
}
