package generate_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

// scribble draws a puzzle as a careless setter would: regions grown at random, or scattered walls and numbers.
func scribble(kind puzzle.Kind, size int, seed int) puzzle.Puzzle {
	random := rand.New(rand.NewPCG(uint64(seed), 7))
	b, _ := board.New(size, size)
	anywhere := func() board.Square { return board.Square{Row: random.IntN(size), Col: random.IntN(size)} }
	p := puzzle.Puzzle{Piece: kind.Piece(), K: size * max(kind.Stars(size), 1)}
	if kind == puzzle.Queens || kind == puzzle.StarBattle {
		for i, n := range random.Perm(size * size)[:size] {
			b = b.WithRegion(i+1, board.Square{Row: n / size, Col: n % size})
		}
		for blank := size*size - size; blank > 0; {
			s := anywhere()
			region := b.Region(plus(s, sides[random.IntN(4)]))
			// Large regions grow slowly, as a setter keeps them roughly even.
			if b.Region(s) == 0 && region > 0 && (len(b.Regions()[region-1]) < size*3/4 || random.IntN(20) == 0) {
				b = b.WithRegion(region, s)
				blank--
			}
		}
		p.Board = b.WithStars(kind.Stars(size))
		return p
	}
	for range size * size / 5 {
		b = b.With(board.Wall, anywhere())
	}
	if kind == puzzle.LightUp {
		b = b.WithGoal(board.Both).WithClue(random.IntN(4), anywhere(), anywhere())
		p.K = board.AnyK
	}
	p.Board = b
	return p
}

func changed(before, after board.Board) (squares int) {
	for s, cell := range after.All() {
		if cell != before.At(s) || after.Region(s) != before.Region(s) || fmt.Sprint(after.Clue(s)) != fmt.Sprint(before.Clue(s)) {
			squares++
		}
	}
	return squares
}

func count(t *testing.T, p puzzle.Puzzle) string {
	count, err := solver.Count(t.Context(), solver.Problem{Board: p.Board, Piece: p.Piece, K: p.K}, solver.Options{})
	if err != nil {
		t.Fatal(err)
	}
	return count.String()
}

func TestUniqueMendsScribbles(t *testing.T) {
	sizes := map[puzzle.Kind]int{puzzle.Queens: 7, puzzle.StarBattle: 10, puzzle.LightUp: 7, puzzle.WalledQueens: 6, puzzle.Rooks: 6}
	for kind, size := range sizes {
		t.Run(kind.String(), func(t *testing.T) {
			t.Parallel()
			var changes []int
			for seed := range sample(20, 20) {
				drawn := scribble(kind, size, 19-seed)
				p, err := generate.Unique(t.Context(), drawn)
				if errors.Is(err, generate.ErrNotFound) && *all && count(t, drawn) == "0" {
					t.Logf("seed %d has no solution, and none was found near it", seed)
					continue
				}
				if err != nil {
					t.Errorf("seed %d: %v", seed, err)
					continue
				}
				if got := count(t, p); got != "1" || !p.Is(kind) {
					t.Errorf("seed %d: %s solutions of %+v", seed, got, p)
				}
				checkRegions(t, p.Board)
				changes = append(changes, changed(drawn.Board, p.Board))
			}
			slices.Sort(changes)
			t.Logf("squares changed: %v", changes)
		})
	}
}

func TestUniqueChangesOneSquareWhereOneWillDo(t *testing.T) {
	twoWays := puzzle.Puzzle{Board: board.MustParse("... .#. ...").WithGoal(board.Both), K: board.AnyK}
	p, err := generate.Unique(t.Context(), twoWays)
	if _, _, settled := p.Solve(); err != nil || !settled || p.Board.Plain() != twoWays.Board.Plain() {
		t.Errorf("got %v\n%v", err, p.Board)
	}
	if again, err := generate.Unique(t.Context(), p); err != nil || again != p {
		t.Errorf("a unique puzzle became %v\n%v", err, again.Board)
	}
	cancelled, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := generate.Unique(cancelled, scribble(puzzle.Queens, 9, 1)); !errors.Is(err, context.Canceled) {
		t.Errorf("after a cancel: %v", err)
	}
}
