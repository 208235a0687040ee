package puzzle_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/model"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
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

// randomStars has one star or two, with any piece, and regions that may leave squares out.
func randomStars(seed uint64) puzzle.Puzzle {
	random := rand.New(rand.NewPCG(seed, 4))
	size, stars := 4+random.IntN(2), 1
	piece := []board.Piece{board.King, board.Knight, board.Bishop}[random.IntN(3)]
	if piece != board.King {
		size, stars = 4, 1+random.IntN(2)
	}
	b := naive.Scatter(size, size, random.IntN(2), random.IntN(2), seed)
	for s := range b.All() {
		b = b.WithRegion(1+min(max(s.Row+random.IntN(3)-1, 0), size-1), s)
	}
	if random.IntN(3) == 0 {
		b = b.WithRegion(0, board.Square{Row: random.IntN(size), Col: random.IntN(size)})
	}
	return puzzle.Puzzle{Board: b.WithStars(stars), Piece: piece, K: size * stars}
}

func TestReasoningIsSoundOnAnyBoard(t *testing.T) {
	cited, solved := map[model.Kind]int{}, 0
	for seed := range uint64(3000) {
		p := randomPuzzle(seed)
		switch seed % 40 {
		case 0:
			p = randomRegions(seed)
		case 2, 4:
			p = randomStars(seed)
		}
		solutions := naive.All(p.Board, p.Piece, p.K)
		if solution, _, ok := p.Solve(); ok {
			solved++
			if len(solutions) != 1 || !slices.Equal(solution, solutions[0]) {
				t.Fatalf("seed %d: reasoning gives %v, enumeration %v", seed, solution, solutions)
			}
		}
		if len(solutions) > 0 && len(solutions[0]) > 0 {
			if refuted := p.RefutePiece(nil, nil, solutions[0][0]); refuted != nil {
				t.Fatalf("seed %d: %+v is untrue of %v", seed, refuted, solutions[0])
			}
		}
		followHints(t, p, func(d proof.Deduction, _ *player) {
			for _, step := range d.Steps {
				for _, g := range slices.Concat(step.Needs, step.Limits) {
					cited[g.Kind]++
				}
			}
			for _, solution := range solutions {
				holds := func(s board.Square) bool { return slices.Contains(solution, s) }
				if slices.ContainsFunc(d.Empty, holds) || len(slices.DeleteFunc(slices.Clone(d.Pieces), holds)) > 0 {
					t.Fatalf("seed %d: %+v is untrue of %v", seed, d, solution)
				}
			}
		})
	}
	if len(cited) != 9 || solved < 100 {
		t.Errorf("too little was tested: kinds of group %v, %d solved", cited, solved)
	}
}

func TestReviewAcceptsExactlyThePlacements(t *testing.T) {
	random, won := rand.New(rand.NewPCG(3, 3)), 0
	for seed := range uint64(3000) {
		p := randomPuzzle(seed)
		pieces := slices.DeleteFunc(p.Board.Find(board.Open), func(board.Square) bool { return random.IntN(3) > 0 })
		standing := p.Board.With(board.Pinned, pieces...).Find(board.Pinned)
		want := naive.Valid(p.Board, p.Piece, standing) && (p.K == board.AnyK || p.K == len(standing))
		if got := p.Referee().Review(pieces); got.Solved() != want {
			t.Fatalf("seed %d with %v: %+v", seed, pieces, got)
		}
		if want {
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
	if got := fmt.Sprint(d.Pieces, d.Steps[0].Needs[0].Squares); got != "[[0,2]] [[0,1] [0,2] [0,3] [0,4]]" {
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

func TestOnlyQueensAmongWallsAreWalledQueens(t *testing.T) {
	for text, want := range map[string]bool{"... .#. ...": true, "... .~. ...": false} {
		if got := (puzzle.Puzzle{Board: board.MustParse(text), Piece: board.Queen, K: 2}).Is(puzzle.WalledQueens); got != want {
			t.Errorf("%s: %v", text, got)
		}
	}
}
