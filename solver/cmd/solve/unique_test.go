package main

import (
	"strings"
	"testing"
)

func TestUnique(t *testing.T) {
	for _, c := range []struct{ args, input, starts, ends string }{
		{"unique", ".4.\n...\n", "none\n", "none\n"},
		{"unique", "...\n.4.\n...\n", "one\n", "\n[[0,1],[1,0],[1,2],[2,1]]\n"},
		{"unique", "3x1:a1a", "none\n", "none\n"},
		{"unique -goal safe -k 1", "3x1:a1a", "many\n", "\n[[0,0],[0,2]]\n"},
		{"unique ../../testdata/light-up-25.txt", "", "one\n", "]]\n"},
	} {
		if status, got, errs := solve(t.Context(), c.args, c.input); status != exitAnswered || !strings.HasPrefix(got, c.starts) || !strings.HasSuffix(got, c.ends) {
			t.Errorf("solve %s of %q: status %d, %q\n%s", c.args, c.input, status, got, errs)
		}
	}
}
