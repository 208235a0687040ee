package model

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/proptest"
)

func TestGroupsHoldExactlyTheConflicts(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		b, _ := board.New(rapid.IntRange(1, 5).Draw(t, "rows"), rapid.IntRange(1, 5).Draw(t, "cols"))
		for s := range b.All() {
			b = b.With(board.Cell(rapid.SampledFrom([]byte("....#~@")).Draw(t, "cell")), s).WithRegion(rapid.IntRange(-9, 3).Draw(t, "region"), s)
		}
		b = b.WithWrap(board.Wrap(rapid.IntRange(0, 2).Draw(t, "wrap"))).WithGoal(board.Goal(rapid.IntRange(0, 2).Draw(t, "goal")))
		piece, _ := board.ParsePiece(rapid.StringMatching(`([sv]?[WR]|[QK])?(F|B)?([sv]?[DH]|DD)?(NN|[NACZG])?`).Filter(func(s string) bool { return s != "" }).Draw(t, "piece"))
		m := New(b, piece)
		groups, attacks, conflicts := m.Exclusions(), m.Attackers(), m.Conflicts()
		for v, from := range m.Squares {
			for u, to := range m.Squares {
				attacked := b.Attacks(piece, from, to)
				want := u != v && (attacked && b.Goal().IsSafe() || b.Region(from) > 0 && b.Region(from) == b.Region(to))
				grouped := u != v && slices.ContainsFunc(groups, func(g Group) bool { return slices.Contains(g.Members, u) && slices.Contains(g.Members, v) })
				if attacks[v].Has(u) != attacked || conflicts[v].Has(u) != want || grouped != want {
					t.Fatalf("%v and %v: attack %v, conflict %v, grouped %v", from, to, attacks[v].Has(u), conflicts[v].Has(u), grouped)
				}
			}
		}
	})
}

func TestSymmetriesKeepTheRules(t *testing.T) {
	open := board.MustParse(".. ..")
	sideways, _ := board.ParsePiece("sW")
	halves := open.WithRegion(1, board.Square{}, board.Square{Col: 1}).WithRegion(2, board.Square{Row: 1}, board.Square{Row: 1, Col: 1})
	for name, c := range map[string]struct {
		*Model
		want int
	}{
		"torus":              {New(open.WithWrap(board.Torus), board.Rook), 8},
		"cylinder":           {New(open.WithWrap(board.Cylinder), board.Rook), 4},
		"sideways moves":     {New(open, sideways), 4},
		"exchanged regions":  {New(halves, board.King), 4},
		"one square painted": {New(open.WithRegion(1, board.Square{}), board.King), 2},
		"different clues":    {New(board.MustParse("1. .#"), board.Rook), 2},
	} {
		if got := c.Symmetries(); len(got) != c.want {
			t.Errorf("%s: %v, want %d", name, got, c.want)
		}
	}
}
