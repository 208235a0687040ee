package model

import (
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

// Each placement, and each set that is one slip from one, is judged as the naive rules judge it.
func TestViolationsAgreeWithTheNaiveRules(t *testing.T) {
	right := map[[2]bool]int{}
	for seed := range uint64(600) {
		random, piece := rand.New(rand.NewPCG(seed, 9)), naive.Piece(seed)
		b := naive.Numbered(naive.Wider(3, 3+int(seed%2), board.Goal(seed%3), seed), piece, 0.2, seed)
		if seed%5 < 2 {
			b = naive.Mixed(b, seed)
		} else if seed%5 == 2 {
			b = b.WithStars(1 + random.IntN(2))
		}
		k := 1 + random.IntN(4)
		if fixedK, fixed := b.FixedK(); fixed {
			k = fixedK
		}
		judge := New(b, piece).Judge(k)
		naive.Visit(b, piece, k, func(squares []board.Square) {
			pieces := b.Placed(piece, squares)
			if found := judge.Violations(pieces); found != nil {
				t.Fatalf("seed %d: %v violates %+v", seed, pieces, found)
			}
			right[[2]bool{b.IsMixed(), b.Stars() > 0}]++
			pieces[random.IntN(k)].Square = board.Square{Row: random.IntN(4), Col: random.IntN(4)}
			slices.SortFunc(pieces, func(p, q board.Placed) int { return p.Compare(q.Square) })
			squares = slices.Clone(squares)
			for i, p := range pieces {
				squares[i] = p.Square
			}
			want := b.IsMixed() && naive.ValidMixed(b, pieces) || !b.IsMixed() && naive.Valid(b, piece, squares)
			if found := judge.Violations(pieces); (found == nil) != want {
				t.Fatalf("seed %d: %v violates %+v", seed, pieces, found)
			}
		})
	}
	if len(right) != 3 {
		t.Errorf("some kind of board had no placement: %v", right)
	}
}

func TestAViolationNamesItsGroupAndPieces(t *testing.T) {
	b := board.MustParse("..# ... ..1")
	pieces := b.Placed(board.Rook, []board.Square{{Row: 0, Col: 0}, {Row: 0, Col: 1}, {Row: 0, Col: 2}})
	var kinds []Kind
	found := New(b, board.Rook).Judge(3).Violations(pieces)
	for _, violation := range found {
		kinds = append(kinds, violation.Kind)
	}
	if !slices.Equal(kinds, []Kind{Unusable, Line, Clue, Total}) || !slices.Equal(found[1].Pieces, pieces[:2]) || !found[1].TooMany() || found[2].TooMany() {
		t.Errorf("got %+v", found)
	}
}

func TestMixedExclusionsHoldExactlyTheConflicts(t *testing.T) {
	for seed := range uint64(60) {
		m := New(naive.Mixed(naive.Wider(3, 4, board.Safe, seed), seed), board.Rook)
		grouped := map[[2]int]bool{}
		for _, group := range m.Exclusions() {
			for _, u := range group.Members {
				for _, v := range group.Members {
					grouped[[2]int{u, v}] = u != v
				}
			}
		}
		for v, conflicts := range m.Conflicts() {
			for u := range m.Len() {
				if conflicts.Has(u) != grouped[[2]int{u, v}] {
					t.Fatalf("seed %d: %v and %v conflict: %v", seed, m.Placed(u), m.Placed(v), conflicts.Has(u))
				}
			}
		}
	}
}
