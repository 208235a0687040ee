package main

import (
	"strings"
	"testing"
)

func TestPuzzlesComeFromTheirSeedsAndReadBack(t *testing.T) {
	for _, order := range []string{"queens -size 6", "lightup -size 7", "rooks -size 5", "starbattle -size 9"} {
		order = "puzzle -level medium " + order
		_, both, errs := solve(t.Context(), order+" -seed 4 -limit 2", "")
		_, second, _ := solve(t.Context(), order+" -seed 5", "")
		if lines := strings.SplitAfter(both, "\n"); len(lines) != 3 || lines[0] == second || lines[1] != second {
			t.Fatalf("%s: seeds 4 and 5 gave %q, and 5 alone %q\n%s", order, both, second, errs)
		}
		if _, got, errs := solve(t.Context(), "rate", second); got != "1 medium\n" {
			t.Errorf("%s is rated %q\n%s", second, got, errs)
		}
	}
	if _, got, _ := solve(t.Context(), "rate -size 4 -piece queen -k 4", ""); got != "2 unrated\n" {
		t.Errorf("four queens are rated %q", got)
	}
}

func TestPuzzleOrdersThatAreRefused(t *testing.T) {
	for args, cause := range map[string]string{
		"puzzle":                     "needs one kind",
		"puzzle sudoku":              "lightup",
		"puzzle queens -size 12":     "5 to 11",
		"puzzle queens -size 6x7":    "square",
		"puzzle queens -piece king":  "-piece",
		"puzzle rooks -level hard":   "never hard",
		"puzzle queens -level cruel": "no level",
	} {
		if status, _, errs := solve(t.Context(), args, ""); status != exitBadInput || !strings.Contains(errs, cause) {
			t.Errorf("solve %s: status %d, %s", args, status, errs)
		}
	}
}
