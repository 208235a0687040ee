package board

import (
	"slices"
	"testing"
)

func TestAttacksGoRoundJoinedEdges(t *testing.T) {
	b, left, right, bottom := MustParse(".#. #.. ..."), Square{0, 0}, Square{0, 2}, Square{2, 0}
	for wrap, want := range map[Wrap][2]bool{Flat: {false, false}, Cylinder: {true, false}, Torus: {true, true}} {
		b := b.WithWrap(wrap)
		if got := [2]bool{b.Attacks(Rook, left, right), b.Attacks(Rook, left, bottom)}; got != want || b.Attacks(Rook, bottom, bottom) {
			t.Errorf("%v: got %v", wrap, got)
		}
	}
	if got := MustParse("R.p").WithWrap(Cylinder).Captures(left); len(got) != 1 {
		t.Errorf("a pawn seen from both sides is taken once, not as %v", got)
	}
}

func TestRulesMoveWithTheirSquares(t *testing.T) {
	b := MustParse("2.. ..#").WithRegion(3, Square{0, 1}).WithWrap(Torus).WithGoal(Both).WithNames([]string{" a\tb", "c"}, []string{"x"})
	turned := b.Rotated()
	rows, cols := turned.Names()
	if turned.String() != ".2\n..\n#." || turned.Region(Square{1, 1}) != 3 || !slices.Equal(rows, []string{"x", "", ""}) || !slices.Equal(cols, []string{"c", "a b"}) {
		t.Errorf("turned: %#v", turned)
	}
	grown, _ := b.Resized(5, 5)
	if back, _ := grown.Resized(2, 3); back != b || turned.Rotated().Rotated().Rotated() != b || b.Mirrored().Mirrored() != b {
		t.Error("a round trip changed the board")
	}
}

func TestARemovedRuleLeavesNoTrace(t *testing.T) {
	b, corner := MustParse("#. .."), Square{}
	opened := b.WithClue(2, corner).Map(func(Square, Cell) Cell { return Open })
	if b.WithClue(0, corner).With(Wall, corner) != b || b.WithRegion(1, corner).WithRegion(0, corner) != b || opened != MustParse(".. ..") {
		t.Error("boards that look alike differ")
	}
}
