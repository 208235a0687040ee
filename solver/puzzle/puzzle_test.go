package puzzle_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/puzzle"
)

// enumerate lists every solution by plain backtracking over the open squares.
func enumerate(p puzzle.Puzzle) (solutions [][]board.Square) {
	naive.Visit(p.Board, p.Piece, p.K, func(squares []board.Square) { solutions = append(solutions, slices.Clone(squares)) })
	return solutions
}

func TestReasoningIsSoundOnAnyBoard(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	rules, shapes, solved := map[puzzle.Rule]int{}, map[puzzle.Shape]int{}, 0
	for range 6000 {
		const cells = "..................######~~@"
		b, _ := board.New(1+random.IntN(4), 1+random.IntN(5))
		b = b.Map(func(board.Square, board.Cell) board.Cell { return board.Cell(cells[random.IntN(len(cells))]) })
		p := puzzle.Puzzle{Board: b, Piece: board.Piece(random.IntN(5)), K: random.IntN(7)}
		solutions := enumerate(p)
		if solution, _, ok := p.Solve(); ok {
			solved++
			if len(solutions) != 1 || len(solution) != p.K || slices.ContainsFunc(solution, func(s board.Square) bool { return !slices.Contains(solutions[0], s) }) {
				t.Fatalf("%+v: reasoning gives %v, enumeration %v", p, solution, solutions)
			}
		}
		d, found := p.Deduce()
		if !found {
			continue
		}
		rules[d.Rule]++
		shapes[d.Shape]++
		for _, s := range d.Squares {
			for _, solution := range solutions {
				if b.At(s) != board.Open || slices.Contains(solution, s) != (d.Rule == puzzle.LastSquare) {
					t.Fatalf("%+v: %+v is untrue of %v", p, d, solution)
				}
			}
		}
	}
	if len(rules) != 3 || len(shapes) != 5 || solved < 100 {
		t.Errorf("too little was tested: rules %v, shapes %v, %d solved", rules, shapes, solved)
	}
}

func TestLevelNames(t *testing.T) {
	for level := puzzle.Easy; level <= puzzle.Hard; level++ {
		if got, err := puzzle.ParseLevel(level.String()); got != level || err != nil {
			t.Errorf("%v reads back as %v, %v", level, got, err)
		}
	}
	if _, err := puzzle.ParseLevel("fiendish"); err == nil {
		t.Error("an unknown level was read")
	}
}
