package working

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/proptest"
)

func engine(b board.Board) ([]*big.Int, error) {
	return solver.Polynomial(context.Background(), solver.Problem{Board: b}, solver.Options{Workers: 1})
}

func derive(t rapid.TB, b board.Board, piece board.Piece, k int) Working {
	w, err := Derive(context.Background(), b, piece, k, b.Name, engine)
	if err != nil {
		t.Fatal(err)
	}
	return w
}

func (w Working) String() string {
	var text strings.Builder
	for _, step := range w.Steps {
		fmt.Fprintf(&text, "%d %s\n", step.Depth, step.Text)
		for _, f := range step.Pictures {
			fmt.Fprintf(&text, "    %s %s %q^%d %v %v\n", f.Before, f.Name, f.Grid, f.Power, f.Rows, f.Cols)
		}
		fmt.Fprintf(&text, "    %s\n", strings.Join(step.Equations, "\n    "))
	}
	return text.String()
}

// counted is the engine's polynomial of the board in a picture.
func counted(t rapid.TB, f Figure) polynomial {
	if f.Grid == nil {
		return one()
	}
	rows := strings.NewReplacer(string(Absent), "~", string(Chosen), ".").Replace(strings.Join(f.Grid, "\n"))
	p, err := engine(board.MustParse(rows))
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// check reads the working as a student would, and has the engine count each
// picture. A name must always stand for the same polynomial, and every
// equation, in pictures or in symbols, must hold.
func check(t rapid.TB, w Working) {
	named := map[string]polynomial{}
	for _, step := range w.Steps {
		for _, f := range step.Pictures {
			if f.Name == "" {
				continue
			}
			p := counted(t, f)
			if !strings.ContainsAny(f.Name, "BF") {
				named[f.Name] = evaluate(f.Name, nil)
			}
			if before, seen := named[f.Name]; seen && before.String() != p.String() {
				t.Fatalf("%s is both %v and %v:\n%v", f.Name, before, p, w)
			}
			named[f.Name] = p
		}
	}
	for _, step := range w.Steps {
		var drawn string
		for _, f := range step.Pictures {
			drawn += " " + f.Before + raised(counted(t, f).factor(), max(f.Power, 1))
		}
		written := strings.Join(step.Equations, " ")
		if stages := strings.Split(written, "→"); len(stages) > 1 {
			stairs := step.Pictures[len(step.Pictures)-1].Grid
			for i, stage := range stages[:len(stages)-1] {
				if want := counted(t, Figure{Grid: stairs[:i+1]}); evaluate(stage, nil).String() != want.String() {
					t.Fatalf("the first %d rows have %v:\n%v", i+1, want, w)
				}
			}
			written = stages[len(stages)-1]
		}
		for _, equation := range []string{drawn, written} {
			sides := strings.Split(equation, "=")
			for _, side := range sides[1:] {
				if got, want := evaluate(side, named), evaluate(sides[0], named); got.String() != want.String() {
					t.Fatalf("%s is %v, but %s is %v:\n%v", side, got, sides[0], want, w)
				}
			}
		}
	}
}

func checkAnswer(t rapid.TB, w Working, p solver.Problem) {
	counts, err := solver.Polynomial(context.Background(), p, solver.Options{Workers: 1})
	if err != nil {
		t.Fatal(err)
	}
	want := new(big.Int)
	for k, count := range counts {
		if k == p.K || p.K == board.AnyK {
			want.Add(want, count)
		}
	}
	if w.Answer != want.String() || !strings.Contains(w.Steps[len(w.Steps)-1].Text, "$"+w.Answer+"$ way") {
		t.Fatalf("the engine counts %v:\n%v", want, w)
	}
}

func TestEveryStepIsTrueByTheEngine(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		b, _ := board.New(rapid.IntRange(1, 6).Draw(t, "rows"), rapid.IntRange(1, 6).Draw(t, "cols"))
		cells := rapid.SampledFrom([]string{"...~", ".~", ".~~", "...#", "........~~##@"}).Draw(t, "cells")
		random := rand.New(rand.NewPCG(rapid.Uint64().Draw(t, "seed"), 1))
		b = b.Map(func(board.Square, board.Cell) board.Cell { return board.Cell(cells[random.IntN(len(cells))]) })
		piece := board.Piece(random.IntN(5) / 4)
		if piece == board.Rook {
			b = b.WithWrap(board.Wrap(random.IntN(3)))
		}
		p := solver.Problem{Board: b, Piece: piece, K: []int{0, 1, 2, 3, 4, 7, min(b.Rows(), b.Cols()), board.AnyK}[random.IntN(8)]}
		w := derive(t, b, piece, p.K)
		check(t, w)
		checkAnswer(t, w, p)
	})
}

func scattered(random *rand.Rand, side int, cell board.Cell, n int) board.Board {
	b, _ := board.New(side, side)
	for _, i := range random.Perm(side * side)[:n] {
		b = b.With(cell, board.Square{Row: i / side, Col: i % side})
	}
	return b
}

func TestTextbookSizesTakeFewSteps(t *testing.T) {
	random, lengths := rand.New(rand.NewPCG(1, 2)), map[int]int{}
	for i := range 300 {
		side := 4 + i%3
		w := derive(t, scattered(random, side, board.Hole, 7+i/3%3), board.Rook, side)
		// The opening, the inclusion and exclusion and the answer are three of them.
		lengths[len(w.Steps)]++
		if len(w.Steps) > 9 || w.Abridged {
			t.Fatalf("%d steps:\n%v", len(w.Steps), w)
		}
	}
	t.Log("boards by their number of steps:", lengths)
}

func TestEachRuleIsUsedWhereItFits(t *testing.T) {
	for _, c := range []struct {
		rows string
		k    int
		want []string
	}{
		{"~~... .~... ..~~. ...~~", 4, []string{"7 against 13", "P(5, 4) − 7 · P(4, 3) + 16 · P(3, 2) − 13 · P(2, 1) + 3 · P(1, 0)", "120 − 168 + 96 − 26 + 3 = 25"}},
		{"~... .~.. ..~. ...~", 4, []string{"(1 + x)^{4}", "4! − 4 · 3! + 6 · 2! − 4 · 1! + 1 · 0!"}},
		{"... ...", 2, []string{"full $2 × 3$ rectangle"}},
		{"~.~~ .... ~.~. ~.~~", 2, []string{"once reordered, is a Ferrers board with rows of $1, 1, 2, 4$"}},
		{"..~~ .~~~ ~~.. ~~~.", 2, []string{"R(B_{1})^{2}"}},
		{".#. ... #..", 2, []string{"4 segments of one direction", "a3 c3 a2–c2 b1–c1", "$12$ ways"}},
		{"@.. ... ...", 3, []string{"leaves 2 rooks", "$2$ ways"}},
		{"@.@", 2, []string{"pins on a1 and c1 share a line"}},
	} {
		w := derive(t, board.MustParse(c.rows), board.Rook, c.k)
		check(t, w)
		for _, want := range c.want {
			if !strings.Contains(w.String(), want) {
				t.Errorf("%s lacks %q:\n%v", c.rows, want, w)
			}
		}
	}
}

func TestARepeatedBoardIsWorkedOnce(t *testing.T) {
	menage, _ := board.New(8, 8)
	for i := range 8 {
		menage = menage.With(board.Hole, board.Square{Row: i, Col: i}, board.Square{Row: i, Col: (i + 1) % 8})
	}
	w := derive(t, menage, board.Rook, 8)
	check(t, w)
	var worked []string
	for _, step := range w.Steps[1 : len(w.Steps)-2] {
		p := counted(t, step.Pictures[0]).String()
		if slices.Contains(worked, p) {
			t.Errorf("%s is found twice:\n%v", p, w)
		}
		worked = append(worked, p)
	}
	if w.Answer != "4738" || !strings.Contains(w.String(), "Met before") {
		t.Errorf("want 4738, by way of a board met before:\n%v", w)
	}
}

func TestALongWorkingShowsItsFirstLevel(t *testing.T) {
	b := scattered(rand.New(rand.NewPCG(3, 4)), 12, board.Hole, 60)
	w := derive(t, b, board.Rook, 12)
	if !w.Abridged || len(w.Steps) > 4 {
		t.Fatalf("abridged %v, with %d steps", w.Abridged, len(w.Steps))
	}
	check(t, w)
	checkAnswer(t, w, solver.Problem{Board: b, K: 12})
	refusal := errors.New("beyond the budget")
	outline, err := Derive(context.Background(), b, board.Rook, 12, b.Name, func(board.Board) ([]*big.Int, error) { return nil, refusal })
	if err != refusal || outline.Answer != "" || len(outline.Steps) != 2 || outline.Steps[1].Equations != nil {
		t.Errorf("without the engine: %v\n%v", err, outline)
	}
	if w := derive(t, scattered(rand.New(rand.NewPCG(3, 4)), 30, board.Wall, 200), board.Rook, 3); !w.Abridged || w.Answer != "" {
		t.Errorf("a board of too many segments gave %q", w.Answer)
	}
}

func TestOtherRulesAreRefusedWithTheReason(t *testing.T) {
	open := board.MustParse(".... .... .... ....")
	mix, _ := board.ParseMix("2 rooks")
	_, bestK := Derive(t.Context(), open, board.Rook, board.MostK, open.Name, engine)
	for want, err := range map[string]error{
		"queens attack in other ways": Applies(open, board.Queen),
		"cannot show stars":           Applies(open.WithStars(1), board.Rook),
		"cannot show mixed pieces":    Applies(open.WithMix(mix), board.Rook),
		"the most or the fewest":      bestK,
		"a region is a third":         Applies(open.WithRegion(1, board.Square{}), board.Rook),
		"also demands pieces":         Applies(open.WithGoal(board.Both), board.Rook),
		"they cross again":            Applies(open.WithWrap(board.Torus), board.Bishop),
	} {
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func BenchmarkDerive(b *testing.B) {
	for _, c := range []struct {
		side, n int
		cell    board.Cell
	}{{6, 9, board.Hole}, {6, 9, board.Wall}, {8, 30, board.Hole}, {12, 60, board.Hole}, {64, 40, board.Hole}} {
		b.Run(fmt.Sprintf("%d/%d-%v", c.side, c.n, c.cell), func(b *testing.B) {
			given := scattered(rand.New(rand.NewPCG(5, 6)), c.side, c.cell, c.n)
			for b.Loop() {
				b.ReportMetric(float64(len(derive(b, given, board.Rook, c.side).Steps)), "steps")
			}
		})
	}
}
