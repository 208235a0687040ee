package generate_test

import (
	"cmp"
	"fmt"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

// All the seeds go round every size and level of both kinds more than eight times.
func TestQueensAndLightUp(t *testing.T) {
	for kind, writeOut := range map[puzzle.Kind]func(board.Board) plain{puzzle.Queens: plainQueens, puzzle.LightUp: plainLightUp} {
		smallest, largest := kind.Sizes()
		for seed := range sample(200, 13) {
			level, size := puzzle.Level(seed%3), smallest+seed/3%(largest-smallest+1)
			t.Run(fmt.Sprint(kind, level, size, seed), func(t *testing.T) {
				t.Parallel()
				p, err := generate.New(t.Context(), kind, size, level, uint64(seed))
				if err != nil {
					t.Fatal(err)
				}
				written := writeOut(p.Board)
				solutions := written.solutions(guess{})
				if len(solutions) != 1 {
					t.Fatalf("%d solutions of %+v", len(solutions), p)
				}
				if got := hinted(p); !slices.Equal(got, solutions[0]) {
					t.Errorf("hints lead to %v, want %v", got, solutions[0])
				}
				if easy, medium := written.fallsTo(false), written.fallsTo(true); easy != (level == puzzle.Easy) || medium != (level < puzzle.Hard) {
					t.Errorf("it falls to the easy rules: %v, to the medium ones: %v", easy, medium)
				}
				_, rated, _ := p.Rate()
				if named, known := p.Kind(); rated != level || !known || named != kind || p.Board.Rows() != size {
					t.Errorf("got a %v puzzle of %v:\n%v", rated, named, p.Board)
				}
				checkLooks(t, p.Board)
			})
		}
	}
}

func hinted(p puzzle.Puzzle) (pieces []board.Square) {
	var marks []board.Square
	for d, found := p.Deduce(); found; d, found = p.DeduceAfter(pieces, marks) {
		if d.Rule == puzzle.LastSquare {
			pieces = append(pieces, d.Squares...)
		} else {
			marks = append(marks, d.Squares...)
		}
	}
	slices.SortFunc(pieces, func(a, b board.Square) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	return pieces
}

// checkLooks wants each region in one piece, and walls that a half turn keeps.
func checkLooks(t *testing.T, b board.Board) {
	for i, region := range b.Regions() {
		reached := region[:1:1]
		for n := 0; n < len(reached); n++ {
			for _, step := range sides {
				if s := plus(reached[n], step); slices.Contains(region, s) && !slices.Contains(reached, s) {
					reached = append(reached, s)
				}
			}
		}
		if len(reached) != len(region) {
			t.Errorf("region %d is in pieces: %v", i+1, region)
		}
	}
	if walls := b.Plain(); walls.Rotated().Rotated() != walls {
		t.Errorf("the walls are not symmetric:\n%v", b)
	}
}

func TestWalledKindsAreRatedAsOrdered(t *testing.T) {
	for _, kind := range []puzzle.Kind{puzzle.WalledQueens, puzzle.Rooks, puzzle.Bishops} {
		size, _ := kind.Sizes()
		for level := puzzle.Easy; level <= kind.Hardest(); level++ {
			p, err := generate.New(t.Context(), kind, size, level, 1)
			named, _ := p.Kind()
			if _, rated, ok := p.Rate(); err != nil || !ok || rated != level || named != kind {
				t.Errorf("%v %v is %v %v, %v", level, kind, rated, named, err)
			}
		}
	}
}
