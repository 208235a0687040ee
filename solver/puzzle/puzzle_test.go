package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/puzzle"
)

// randomPuzzle has the plain rules for an even seed, and any of the wider ones for an odd one.
func randomPuzzle(seed uint64) puzzle.Puzzle {
	random := rand.New(rand.NewPCG(seed, 2))
	rows, cols := 1+random.IntN(4), 1+random.IntN(5)
	if seed%2 == 0 {
		const cells = "..................######~~@"
		b, _ := board.New(rows, cols)
		b = b.Map(func(board.Square, board.Cell) board.Cell { return board.Cell(cells[random.IntN(len(cells))]) })
		return puzzle.Puzzle{Board: b, Piece: board.Piece(random.IntN(5)), K: random.IntN(7)}
	}
	goal := board.Goal(random.IntN(3))
	if goal == board.Guard {
		rows = min(rows, 2)
	}
	p := puzzle.Puzzle{Piece: naive.Piece(seed), K: []int{board.AnyK, random.IntN(6)}[random.IntN(2)]}
	p.Board = naive.Numbered(naive.Wider(rows, cols, goal, seed), p.Piece, random.Float64(), seed)
	return p
}

// randomRegions has five rooks or dragons on regions that keep to bands of rows, so that they crowd.
func randomRegions(seed uint64) puzzle.Puzzle {
	random := rand.New(rand.NewPCG(seed, 3))
	b, _ := board.New(5, 5)
	for s := range b.All() {
		b = b.WithRegion(1+min(max(s.Row+random.IntN(4)-1, 0), 4), s)
	}
	return puzzle.Puzzle{Board: b, Piece: []board.Piece{board.Rook, puzzle.Queens.Piece()}[random.IntN(2)], K: 5}
}

func TestReasoningIsSoundOnAnyBoard(t *testing.T) {
	rules, shapes, solved := map[puzzle.Rule]int{}, map[puzzle.Shape]int{}, 0
	for seed := range uint64(8000) {
		p := randomPuzzle(seed)
		if seed%80 == 0 {
			p = randomRegions(seed)
		}
		solutions := naive.All(p.Board, p.Piece, p.K)
		if solution, _, ok := p.Solve(); ok {
			if solved++; len(solutions) != 1 || !slices.Equal(solution, solutions[0]) {
				t.Fatalf("seed %d: reasoning gives %v, enumeration %v", seed, solution, solutions)
			}
		}
		for _, solution := range solutions[:min(len(solutions), 1)] {
			for _, s := range solution {
				if d, found := p.Refute(nil, nil, s); found {
					t.Fatalf("seed %d: %+v is untrue of %v", seed, d, solution)
				}
			}
		}
		var pieces, marks []board.Square
		for d, found := p.Deduce(); found; d, found = p.DeduceAfter(pieces, marks) {
			rules[d.Rule]++
			shapes[d.Shape]++
			for _, s := range d.Squares {
				untrue := func(solution []board.Square) bool {
					return slices.Contains(solution, s) != (d.Rule == puzzle.LastSquare)
				}
				if p.Board.At(s) != board.Open || slices.Contains(pieces, s) || slices.Contains(marks, s) || slices.ContainsFunc(solutions, untrue) {
					t.Fatalf("seed %d: %+v is old, or untrue of %v", seed, d, solutions)
				}
			}
			if d.Rule == puzzle.LastSquare {
				pieces = append(pieces, d.Squares...)
			} else {
				marks = append(marks, d.Squares...)
			}
		}
	}
	if len(rules) != 5 || len(shapes) != 9 || solved < 100 {
		t.Errorf("too little was tested: rules %v, shapes %v, %d solved", rules, shapes, solved)
	}
}

func TestReviewAcceptsExactlyThePlacements(t *testing.T) {
	random, won := rand.New(rand.NewPCG(3, 3)), 0
	for seed := range uint64(3000) {
		p := randomPuzzle(seed)
		pieces := slices.DeleteFunc(p.Board.Find(board.Open), func(board.Square) bool { return random.IntN(3) > 0 })
		standing := p.Board.With(board.Pinned, pieces...).Find(board.Pinned)
		want := naive.Valid(p.Board, p.Piece, standing) && (p.K == board.AnyK || p.K == len(standing))
		if got := p.Review(pieces); got.Solved != want {
			t.Fatalf("seed %d with %v: %+v", seed, pieces, got)
		} else if want {
			won++
		}
	}
	if won < 50 {
		t.Errorf("only %d wins were tested", won)
	}
}

func TestGroupsAreWholeSegments(t *testing.T) {
	p := puzzle.Puzzle{Board: board.MustParse("#~..~# #....# #....#"), Piece: board.Rook, K: 3}
	d, _ := p.DeduceAfter(nil, []board.Square{{Col: 3}})
	if got := fmt.Sprint(d.Squares, d.Group); got != "[[0,2]] [[0,1] [0,2] [0,3] [0,4]]" {
		t.Errorf("got %+v", d)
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
