package main

import (
	"strings"
	"testing"
)

func TestTables(t *testing.T) {
	const queens = "table -n 4..6 -piece queen -k n "
	for _, c := range []struct {
		args       string
		status     int
		out, cause string
	}{
		{queens + "-format csv", exitAnswered, "n,placements\n4,2\n5,10\n6,4\n", ""},
		{queens + "-format oeis -symmetry", exitAnswered, "1, 2, 1\n", ""},
		{"table -n 1..3 -k all -format oeis", exitAnswered, "2, 7, 34\n", ""},
		{"table -n 3 -k 2", exitAnswered, "3 18\n", ""},
		{"table -n 2..3 -ask max -piece knight -format latex", exitAnswered, "\\begin{tabular}{rr}\n$n$ & most \\\\\n\\hline\n2 & 4 \\\\\n3 & 5 \\\\\n\\end{tabular}\n", ""},
		{"table -n 30..31 -piece queen -k n -time 20ms", exitRefused, "", "stops at n = 30"},
		{"table -n 1..3 -ask min -goal safe -format oeis", exitAnswered, "1, 2, 3\n", "-goal both"},
		{"table -n 0..2 -size 2xn+1 -k n^9 -format oeis", exitAnswered, "1, 4, 0\n", ""},
		{"table -n 2 -k 1 -holes r==0 -walls r==0&&c==0 -json", exitAnswered, `{"answer":"2","conjectured":false,"n":2,"notices":[],"question":{"board":["#~",".."],…`, ""},
		{"table -n 1..2 -ask poly -json", exitAnswered, `{"answer":["1","1"],…{"answer":["1","4","2"],…`, ""},
		{"table -n 1..10 -k 1 -extend 11 -format csv", exitAnswered, "n,placements,status\n1,1,computed\n…\n10,100,computed\n11,121,conjectured\n", "order 3, which 4 spare"},
		{"table -n 1..10 -k 1 -extend 70 -json", exitAnswered, `…{"answer":"4900","conjectured":true,"n":70,…`, ""},
		{"table -n 1..9 -k 1 -extend 11 -format csv", exitAnswered, "…\n9,81,computed\n", "compute more"},
		{"table -n 1..10 -k 1 -format recurrence -extend 11", exitAnswered, "3,-3,1\n…Conjectured terms:\n  a(11) = 121\n", ""},
		{"table -n 1..10 -k 1 -format recurrence-latex", exitAnswered, "% 3,-3,1\n…$a(n) = n^{2}…", ""},
		{"table -n 1..10 -k 1 -format recurrence -json", exitAnswered, `{"answer":"3,-3,1","confirmed":4,…"polynomials":["n^2"],…`, ""},
		{"table -n 1..10 -k 1 -extend 11", exitBadInput, "", "cannot mark"},
		{"table -n 1..10 -k 1 -extend 11 -format oeis", exitBadInput, "", "cannot mark"},
		{"table -n 1..10 -k 1 -extend 5 -format csv", exitBadInput, "", "above 10"},
		{"table -n 1..10 -ask poly -format recurrence", exitBadInput, "", "one value a row"},
		{"table -n 1..40 -size 2n -k 1", exitBadInput, "", "at n = 33 the board would have 66 rows"},
		{"table -n 1..4 -k n-2", exitBadInput, "", "at n = 1 the number of pieces would be -1"},
		{"table -n 1..4 -k n+*2", exitBadInput, "", "\n  n+*2\n    ^\n"},
		{"table -n 8..9 -stars 2 -k 16", exitBadInput, "", "at n = 9, with stars = 2 on 9 rows, K is 18"},
		{queens + "-format csv -symmetry", exitAnswered, "n,placements\n4,1\n5,2\n6,1\n", ""},
		{"table -n 2..3 -ask poly -symmetry", exitAnswered, "2 1 1 1\n3 1 3 4 2\n", ""},
		{"table -n 8..9 -stars 2", exitAnswered, "8 2\n9 664\n", ""},
		{"table -n 3 -pieces 2kings,1rook", exitAnswered, "3 4\n", ""},
		{"table -k 1", exitBadInput, "", "add -n"},
		{"table -n 1..3", exitBadInput, "", "add -k"},
		{"table -n 3..1 -k 1", exitBadInput, "", "rising"},
		{"table -n 1..65 -k 1", exitBadInput, "", "up to 64"},
		{"table -n 1..3 -k 1 board.txt", exitBadInput, "", "reads none"},
		{queens + "-format json", exitBadInput, "", "bfile, csv, latex, oeis"},
		{"list -size 2 -k 1 -format latex", exitBadInput, "", "json, jsonl or csv"},
		{"count -size 2 -k n", exitBadInput, "", "whole number"},
	} {
		if status, out, errs := solve(t.Context(), c.args, ""); status != c.status || !(shown{output: c.out}).allows(out) || c.out != "" && !strings.HasSuffix(out, "\n") || !strings.Contains(errs, c.cause) {
			t.Errorf("solve %s: status %d, %q, %q; want %d, %q, %q", c.args, status, out, errs, c.status, c.out, c.cause)
		}
	}
}

func TestATableKeepsItsRowsWhenTheBudgetEndsIt(t *testing.T) {
	status, out, errs := solve(t.Context(), "table -n 1..30 -piece queen -k n -time 20ms -format latex", "")
	if status != exitRefused || !strings.Contains(out, "\n8 & 92 ") || !strings.HasSuffix(out, "\\end{tabular}\n") || !strings.Contains(errs, "stops at n = ") {
		t.Errorf("status %d, %q, %q", status, out, errs)
	}
}
