package judge

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/notation"
)

type inProcess func(input string) any

func (solve inProcess) Run(_ context.Context, c suite.Case, _ int) (Outcome, error) {
	output, err := json.Marshal(solve(c.Input()))
	return Outcome{Answer: string(output)}, err
}

func (inProcess) Forget() bool { return false }

func resultsOf(t *testing.T, j Judge, problem notation.Mode) Results {
	t.Helper()
	cases, _ := suite.Of(problem)
	results, err := j.Run(t.Context(), cases)
	if err != nil {
		t.Fatal(err)
	}
	return results
}

func judged(t *testing.T, j Judge, problem notation.Mode) *Failure {
	t.Helper()
	return resultsOf(t, j, problem).Failure
}

var backwards = placer{after: func(_ grid, _ int, all []placement) []placement {
	for _, p := range all {
		slices.Reverse(p)
	}
	slices.Reverse(all)
	return all
}}.solve

func counting(input string) any { return len(placer{}.solve(input).([]placement)) }

func TestRightSolutionsPass(t *testing.T) {
	for name, c := range map[string]struct {
		Judge
		problem notation.Mode
	}{
		"backtracking": {Judge{Program: inProcess(placer{}.solve), Ordered: true}, notation.Place},
		"backwards":    {Judge{Program: inProcess(backwards)}, notation.Place},
		"counting":     {Judge{Program: inProcess(counting), Counts: true}, notation.Place},
		"walking":      {Judge{Program: inProcess(capturer{}.solve)}, notation.Captures},
		"by strings":   {Judge{Program: inProcess(byStrings)}, notation.Captures},
	} {
		if f := judged(t, c.Judge, c.problem); f != nil {
			t.Errorf("%s fails on %s: %s", name, f.Input(), f.Why)
		}
	}
}

func TestTheFormOfTheAnswerIsHeldTo(t *testing.T) {
	first := func(input string) any { return append(placer{}.solve(input).([]placement), placement{})[0] }
	for says, j := range map[string]Judge{
		"out of order":       {Program: inProcess(backwards), Ordered: true},
		"add -count":         {Program: inProcess(counting)},
		"asks for a number":  {Program: inProcess(backwards), Counts: true},
		"lists 1 placement,": {Program: inProcess(first)},
	} {
		if f := judged(t, j, notation.Place); f == nil || !strings.Contains(f.Why, says) {
			t.Errorf("want %q, got %+v", says, f)
		}
	}
}

func TestEachWrongSolutionIsCaughtOnABoardThatCannotShrink(t *testing.T) {
	for problem, c := range map[notation.Mode]struct {
		right func(string) any
		wrong []wrongSolution
	}{notation.Place: {placer{}.solve, wrongPlacers}, notation.Captures: {byStrings, wrongCapturers}} {
		for _, wrong := range c.wrong {
			t.Run(wrong.name, func(t *testing.T) {
				t.Parallel()
				// The heavy tests take most of the time, and only a list that is cut off needs them.
				cases, _ := suite.Of(problem)
				cases = slices.DeleteFunc(cases, func(c suite.Case) bool { return c.Choices() > 2100 && wrong.says != "cut off" })
				results, err := Judge{Program: inProcess(wrong.solve)}.Run(t.Context(), cases)
				f := results.Failure
				if f == nil {
					t.Fatalf("it passed: %v", err)
				}
				fails := func(k suite.Case) bool { return canonical(wrong.solve(k.Input())) != canonical(c.right(k.Input())) }
				if f.Verdict != Wrong || !f.Minimal || !fails(f.Case) || f.Board.Rows() != wrong.side {
					t.Errorf("%s on %s: %s", f.Verdict, f.Input(), f.Why)
				}
				if !strings.Contains(results.Diagnosis, wrong.says) || wrong.says == "" && results.Diagnosis != "" {
					t.Errorf("want the diagnosis %q, got %q", wrong.says, results.Diagnosis)
				}
				for _, smaller := range removals(f.Case) {
					if fails(smaller) {
						t.Errorf("%s shrinks to %s", f.Input(), smaller.Input())
					}
				}
			})
		}
	}
}

func TestShrinksALargeCase(t *testing.T) {
	large := suite.Case{Board: board.MustParse("#..#.. ..#... .#..## ...#.. ##...# ..#.#."), K: 4}
	results, err := Judge{Program: inProcess(wrongPlacers[0].solve)}.Run(t.Context(), []suite.Case{large})
	f := results.Failure
	if err != nil || f.Board.Rows() != 3 || f.K != 2 || len(f.Board.Find(board.Wall)) != 1 {
		t.Errorf("got %+v, %v", f, err)
	}
}

func TestASlipMustAlsoFitTheTestsThatPass(t *testing.T) {
	cases, _ := suite.Of(notation.Captures)
	slipped := capturer{passes: "B"}.solve
	var mended string // the last test that the slip fails
	for _, c := range cases {
		if slipped(c.Input()) != byStrings(c.Input()) {
			mended = c.Input()
		}
	}
	results := resultsOf(t, Judge{TallyTime: time.Hour, Program: inProcess(func(input string) any {
		if input == mended {
			return byStrings(input)
		}
		return slipped(input)
	})}, notation.Captures)
	if results.Failure == nil || results.Ran != len(cases) || results.Diagnosis != "" {
		t.Errorf("got %+v", results)
	}
}

func TestRunOne(t *testing.T) {
	j := Judge{Program: inProcess(wrongPlacers[0].solve)}
	wall := suite.Case{Board: board.MustParse(".#. ... ..."), K: 2}
	if results, err := j.RunOne(t.Context(), wall); err != nil || results.Failure.Case != wall || results.Diagnosis != "" {
		t.Errorf("got %+v, %v", results, err)
	}
	open, _ := board.New(10, 10)
	if _, err := j.RunOne(t.Context(), suite.Case{Board: open, K: 10}); err == nil {
		t.Error("3,628,800 placements were asked for")
	}
}

func canonical(answer any) string {
	all, isList := answer.([]placement)
	if !isList {
		return fmt.Sprint(answer)
	}
	for _, p := range all {
		slices.SortFunc(p, func(a, b square) int { return slices.Compare(a[:], b[:]) })
	}
	var texts []string
	for _, p := range all {
		texts = append(texts, fmt.Sprint(p))
	}
	slices.Sort(texts)
	return strings.Join(texts, "")
}

// removals takes away one wall or piece, one rook to place, or one row with one column.
func removals(c suite.Case) (cases []suite.Case) {
	for s, cell := range c.Board.All() {
		if cell != board.Open && cell != 'R' {
			cases = append(cases, suite.Case{Board: c.Board.With(board.Open, s), K: c.K})
		}
		if c.K > 0 && c.Board.Rows() > 1 {
			rows := slices.Delete(strings.Fields(c.Board.String()), s.Row, s.Row+1)
			for i, row := range rows {
				rows[i] = row[:s.Col] + row[s.Col+1:]
			}
			cases = append(cases, suite.Case{Board: board.MustParse(strings.Join(rows, " ")), K: c.K})
		}
	}
	if c.K > 1 {
		cases = append(cases, suite.Case{Board: c.Board, K: c.K - 1})
	}
	return cases
}
