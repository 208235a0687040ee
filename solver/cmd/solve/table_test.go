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
		{"table -n 30..31 -piece queen -k n", exitRefused, "", "stops at n = 30"},
		{"table -k 1", exitBadInput, "", "add -n"},
		{"table -n 1..3", exitBadInput, "", "add -k"},
		{"table -n 3..1 -k 1", exitBadInput, "", "rising"},
		{"table -n 1..65 -k 1", exitBadInput, "", "1 to 64"},
		{"table -n 1..3 -k 1 board.txt", exitBadInput, "", "reads none"},
		{queens + "-format json", exitBadInput, "", "bfile, csv, latex, oeis"},
		{"list -size 2 -k 1 -format latex", exitBadInput, "", "json, jsonl or csv"},
		{"count -size 2 -k n", exitBadInput, "", "whole number"},
	} {
		if status, out, errs := solve(t.Context(), c.args, ""); status != c.status || out != c.out || !strings.Contains(errs, c.cause) {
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
