package generate_test

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"iter"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

var all = flag.Bool("all", false, "try every seed, not a sample")

// sample yields every step-th number below n, or with -all each of them.
func sample(n, step int) iter.Seq[int] {
	if *all {
		step = 1
	}
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i += step {
		}
	}
}

// enumerate finds every solution by backtracking. It shares nothing with the
// reasoning or the engine but the rule of attack.
func enumerate(p puzzle.Puzzle) (solutions [][]board.Square) {
	var extend func(placed, free []board.Square)
	extend = func(placed, free []board.Square) {
		if len(placed) == p.K {
			solutions = append(solutions, slices.Clone(placed))
			return
		}
		for ; len(placed)+room(p, free) >= p.K; free = free[1:] {
			s := free[0]
			extend(append(placed, s), slices.DeleteFunc(slices.Clone(free[1:]), func(other board.Square) bool { return p.Board.Attacks(p.Piece, s, other) }))
		}
	}
	extend(nil, p.Board.Find(board.Open))
	return solutions
}

// room is the fewest lines, in any one of the piece's directions, that cover the squares.
func room(p puzzle.Puzzle, squares []board.Square) int {
	directions := [][2]int{{0, 1}, {1, 0}, {1, 1}, {1, -1}}
	directions = map[board.Piece][][2]int{board.Rook: directions[:2], board.Bishop: directions[2:], board.Queen: directions}[p.Piece]
	fewest := len(squares)
	for _, d := range directions {
		ends := map[board.Square]bool{}
		for _, s := range squares {
			for p.Board.At(s) != board.Wall {
				s.Row, s.Col = s.Row+d[0], s.Col+d[1]
			}
			ends[s] = true
		}
		fewest = min(fewest, len(ends))
	}
	return fewest
}

// All the seeds go round every piece, size and level more than three times.
func TestSeededPuzzles(t *testing.T) {
	for seed := range sample(210, 37) {
		piece, level, size := board.Piece(seed%3), puzzle.Level(seed/3%3), puzzle.MinSize+seed/9%7
		t.Run(fmt.Sprint(piece, level, size, seed), func(t *testing.T) {
			t.Parallel()
			p, err := generate.Puzzle(t.Context(), piece, size, level, uint64(seed))
			if piece == board.Bishop && size < 6 && level == puzzle.Hard {
				if !errors.Is(err, generate.ErrNotFound) {
					t.Fatalf("got %v, %v", p, err)
				}
				return
			}
			if err != nil {
				t.Fatal(err)
			}
			solutions := enumerate(p)
			if len(solutions) != 1 {
				t.Fatalf("%d solutions of %+v", len(solutions), p)
			}
			if got := hinted(p); !slices.Equal(got, solutions[0]) {
				t.Errorf("hints lead to %v, want %v", got, solutions[0])
			}
			if _, got, _ := p.Solve(); got != level || p.Board.Rows() != size || p.Board.Cols() != size {
				t.Errorf("got a %v puzzle:\n%v", got, p.Board)
			}
		})
	}
}

func TestRefusals(t *testing.T) {
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	refusal := func(_ puzzle.Puzzle, err error) string { return fmt.Sprint(err) }
	for cause, got := range map[string]string{
		"knights":  refusal(generate.Puzzle(t.Context(), board.Knight, 5, puzzle.Easy, 1)),
		"not 11":   refusal(generate.Puzzle(t.Context(), board.Rook, 11, puzzle.Easy, 1)),
		"level":    refusal(generate.Puzzle(t.Context(), board.Rook, 5, 3, 1)),
		"not 12":   refusal(generate.New(t.Context(), puzzle.Queens, 12, puzzle.Easy, 1)),
		"never":    refusal(generate.New(t.Context(), puzzle.Rooks, 6, puzzle.Hard, 1)),
		"no kind":  refusal(generate.New(t.Context(), 9, 6, puzzle.Easy, 1)),
		"context":  refusal(generate.New(cancelled, puzzle.LightUp, 7, puzzle.Easy, 1)),
		"canceled": refusal(generate.Puzzle(cancelled, board.Rook, 5, puzzle.Easy, 1)),
	} {
		if !strings.Contains(got, cause) {
			t.Errorf("want an error about %q, got %s", cause, got)
		}
	}
}

// The fixture's lines are kind, size, level, seed and link, as each kind's first release made them.
func TestSeedsKeepTheirPuzzles(t *testing.T) {
	lines := fixture(t, "../testdata/seeds.txt")
	for i := range sample(len(lines), 19) {
		var size int
		var seed uint64
		var kindName, levelName, text string
		if _, err := fmt.Sscan(lines[i], &kindName, &size, &levelName, &seed, &text); err != nil {
			t.Fatal(err)
		}
		kind, _ := puzzle.ParseKind(kindName)
		level, _ := puzzle.ParseLevel(levelName)
		link, _ := notation.ParseLink(text)
		if got, err := generate.New(t.Context(), kind, size, level, seed); err != nil || got.Board != link.Board || got.K != link.K {
			t.Errorf("%sis now %v, %v", lines[i], got, err)
		}
	}
}

// The fixture's lines are size, level, seed and link.
func TestSeedsKeepTheirWalledPuzzles(t *testing.T) {
	lines := fixture(t, "testdata/walled.txt")
	for i := range sample(len(lines), 22) {
		var size int
		var seed uint64
		var name, text string
		if _, err := fmt.Sscan(lines[i], &size, &name, &seed, &text); err != nil {
			t.Fatal(err)
		}
		level, _ := puzzle.ParseLevel(name)
		link, _ := notation.ParseLink(text)
		if got, err := generate.Puzzle(t.Context(), link.Piece, size, level, seed); err != nil || got.Board != link.Board || got.K != link.K {
			t.Errorf("%sis now %v, %v", lines[i], got, err)
		}
	}
}

func fixture(t *testing.T, name string) []string {
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return slices.Collect(strings.Lines(string(text)))
}

// BenchmarkNew times each kind at its largest size over successive seeds, and Star Battle at 10×10 too.
func BenchmarkNew(b *testing.B) {
	for _, kind := range puzzle.Kinds() {
		_, size := kind.Sizes()
		benchmarkLevels(b, kind, size)
	}
	benchmarkLevels(b, puzzle.StarBattle, 10)
}

func benchmarkLevels(b *testing.B, kind puzzle.Kind, size int) {
	for level := puzzle.Easy; level <= kind.Hardest(); level++ {
		b.Run(fmt.Sprintf("%v-%d-%v", kind, size, level), func(b *testing.B) {
			var slowest time.Duration
			for seed := uint64(0); b.Loop(); seed++ {
				start := time.Now()
				if _, err := generate.New(b.Context(), kind, size, level, seed); err != nil {
					b.Fatal(err)
				}
				slowest = max(slowest, time.Since(start))
			}
			b.ReportMetric(float64(slowest.Milliseconds()), "ms-slowest")
		})
	}
}

func ExamplePuzzle() {
	p, _ := generate.Puzzle(context.Background(), board.Queen, 6, puzzle.Medium, 1)
	fmt.Println(p.K, "queens")
	fmt.Println(p.Board)
	// Output:
	// 8 queens
	// ....#.
	// ......
	// ......
	// #...#.
	// ...#..
	// #..#..
}

func ExampleNew() {
	p, _ := generate.New(context.Background(), puzzle.LightUp, 7, puzzle.Medium, 1)
	fmt.Println(p.Board)
	// Output:
	// 1......
	// .2..3..
	// .....4.
	// ...1...
	// .2.....
	// ..1..1.
	// ......#
}
