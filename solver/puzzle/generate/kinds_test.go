package generate_test

import (
	"fmt"
	"slices"
	"testing"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

// All the seeds go round every size and level of both kinds more than eight times.
func TestQueensAndLightUp(t *testing.T) {
	for kind, writeOut := range map[puzzle.Kind]func(board.Board) plain{puzzle.Queens: plainQueens, puzzle.LightUp: plainLightUp} {
		smallest, largest := kind.Sizes()
		for seed := range sample(200, 22) {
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

// All the seeds go round every size and level five times. A sample keeps to the small boards, which are quick.
func TestStarBattle(t *testing.T) {
	smallest, largest := puzzle.StarBattle.Sizes()
	seeds := []int{0, 1, 5}
	if *all {
		seeds = slices.Collect(sample(90, 1))
	}
	for _, seed := range seeds {
		level, size := puzzle.Level(seed%3), smallest+seed/3%(largest-smallest+1)
		t.Run(fmt.Sprint(level, size, seed), func(t *testing.T) {
			t.Parallel()
			p, err := generate.New(t.Context(), puzzle.StarBattle, size, level, uint64(seed))
			if err != nil {
				t.Fatal(err)
			}
			found, err := solver.Survey(t.Context(), solver.Problem{Board: p.Board, Piece: p.Piece, K: p.K}, solver.Options{})
			if err != nil || len(found.Examples) != 1 {
				t.Fatalf("the solver finds %v, %v in %v", found.Examples, err, p.Board.Regions())
			}
			solution, rated, _ := p.Rate()
			if !slices.Equal(solution, found.Examples[0]) || !naive.Valid(p.Board, board.King, solution) {
				t.Errorf("reasoning gives %v, the solver %v", solution, found.Examples[0])
			}
			if stars := p.Board.Stars(); rated != level || !p.Is(puzzle.StarBattle) || p.K != stars*size || stars != 2+size/14 {
				t.Errorf("got a %v puzzle of %d stars, %d in all", rated, stars, p.K)
			}
			checkLooks(t, p.Board)
		})
	}
}

func hinted(p puzzle.Puzzle) (pieces []board.Square) {
	var marks []board.Square
	for d, found := p.Deduce(); found; d, found = p.DeduceAfter(pieces, marks) {
		pieces = append(pieces, d.Pieces...)
		marks = append(marks, d.Empty...)
	}
	slices.SortFunc(pieces, board.Square.Compare)
	return pieces
}

// checkRegions wants each region in one piece.
func checkRegions(t *testing.T, b board.Board) {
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
}

// checkLooks also wants walls that a half turn keeps.
func checkLooks(t *testing.T, b board.Board) {
	checkRegions(t, b)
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
