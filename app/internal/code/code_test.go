package code

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/protocol"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/check"
	"rookery/solver/notation"
)

func TestTheExamplesAreRight(t *testing.T) {
	for _, problem := range Problems {
		for _, e := range problem.Examples {
			p := solver.Problem{Board: board.MustParse(e.Rows), K: e.K}
			for _, answer := range []string{e.Output, strings.TrimSuffix(fmt.Sprint(e.Shown), "[]")} {
				if r, err := check.Answer(t.Context(), p, strings.NewReader(answer), check.Options{}); answer != "" && (err != nil || !r.Right) {
					t.Errorf("%s on %s: %v, %v", answer, e.Rows, r, err)
				}
			}
			if why := Misfit(notation.Link{Mode: problem.Mode, Board: p.Board, K: e.K}); why != "" {
				t.Errorf("%s: %s", e.Rows, why)
			}
		}
	}
}

func TestAStarterIsNeverPutInATestFileAsASolution(t *testing.T) {
	for _, language := range Languages[2:] {
		for _, problem := range Problems {
			s := check.Solution{Problem: problem.Mode, Language: language.Name, Source: Task{problem.Mode, language}.Starter()}
			if file, err := s.TestFile(); !strings.Contains(file, "First fill in") {
				t.Errorf("%s in %s: %v", problem.Mode, language.Name, err)
			}
		}
	}
}

func TestMisfits(t *testing.T) {
	for fragment, says := range map[string]string{
		"piece=queen&k=1&board=1":                     "rooks",
		"k=1&board=h":                                 "more than open squares and walls",
		"k=1&wrap=torus&board=1":                      "more than open squares and walls",
		"k=1&board=2":                                 "not square",
		"k=max&board=1":                               "K is not a number",
		"mode=captures&board=Rq":                      "not one white rook",
		"mode=captures&from=0-1&board=RB":             "chosen piece",
		"mode=captures&from=0-0&board=R7-8-8-8-8-8-8": "not 8×8",
	} {
		link, err := notation.ParseLink(fragment)
		if why := Misfit(link); err != nil || !strings.Contains(why, says) {
			t.Errorf("%s: %q, %v", fragment, why, err)
		}
	}
}

func TestGrowthInWords(t *testing.T) {
	const ms = time.Millisecond
	g := protocol.Growth{Sides: []int{3, 4, 5, 6}, Yours: []time.Duration{ms / 8, 2 * ms}, Plain: []time.Duration{ms, 4 * ms, 1500 * ms}}
	const table = "[[Board Yours Backtracking Brute force] [3×3 125 µs 1.0 ms –] [4×4 2.0 ms 4.0 ms –] [5×5 – 1.5 s –]]"
	if got := fmt.Sprint(GrowthTable(notation.Place, g)); got != table {
		t.Errorf("got %s", got)
	}
	const sentence = "From 3×3 to 4×4 your time grows 16 times, and that of plain backtracking 4.0 times. On 4×4 yours takes 0.5 times as long as it."
	if got := GrowthSentence(notation.Place, g); got != sentence {
		t.Errorf("got %s", got)
	}
}
