package place

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func newAsker() *schedulertest.Instant { return schedulertest.NewInstant() }

func rooks(k int, rows string) notation.Link {
	return notation.Link{Mode: notation.Place, K: k, HasK: true, Board: board.MustParse(rows)}
}

func TestNoPlacementHasAReason(t *testing.T) {
	for _, c := range []struct {
		link   notation.Link
		reason string
		offer  int
	}{
		{rooks(2, "@~@"), "The pinned rooks on a1 and c1 attack each other.", 0},
		{rooks(1, "@#@"), "The board has 2 pins, and pins count among the pieces.", 2},
		{rooks(3, ".. .."), "At most 2 rooks fit.", 2},
		{rooks(2, ".."), "Only 1 rook fits.", 1},
		{rooks(1, "#~"), "No square is open.", 0},
	} {
		r := new(Explorer).Look(c.link, newAsker())
		offer, offered := r.Offer()
		if got := r.Reason(words.ChessNames); !r.IsNone() || got != c.reason || offered != (c.offer > 0) || offered && offer.K != c.offer {
			t.Errorf("%v: %q, offering %d", c.link, got, offer.K)
		}
	}
}

func TestThePolynomialAnswersEveryK(t *testing.T) {
	asker, e := newAsker(), Explorer{Polynomial: true}
	e.Look(rooks(1, "... ..."), asker)
	asker.Asked = nil
	if r := e.Look(rooks(2, "... ..."), asker); r.Digits() != "6" || slices.Contains(asker.Asked, protocol.Count) {
		t.Errorf("the count is %s after asking %v", r.Digits(), asker.Asked)
	}
}

func TestNearAndFarPagesJoinUp(t *testing.T) {
	asker, link := newAsker(), rooks(8, strings.Repeat("........ ", 8))
	var e Explorer
	e.Look(link, asker)
	var previous []board.Square
	for index := int64(980); index < 1030; index++ { // across the switch from walking to counting
		e.Show(big.NewInt(index))
		placement, found := e.Look(link, asker).Placement()
		rank := int64(0) // of the permutation, by its Lehmer code
		for i, s := range placement {
			smaller := slices.DeleteFunc(slices.Clone(placement[i:]), func(later board.Square) bool { return later.Col >= s.Col })
			rank = rank*int64(8-i) + int64(len(smaller))
		}
		if !found || rank != index {
			t.Fatalf("placement %d is %v, after %v", index, placement, previous)
		}
		previous = placement
	}
	if r := e.Look(rooks(7, link.Board.String()), asker); r.Index.Sign() != 0 {
		t.Error("a new problem should start at its first placement")
	}
}

func TestParseNumber(t *testing.T) {
	r := new(Explorer).Look(rooks(8, strings.Repeat("........ ", 8)), newAsker())
	if index, err := r.ParseNumber(" 40,320"); err != nil || index.Int64() != 40319 {
		t.Errorf("got %v, %v", index, err)
	}
	for text, want := range map[string]string{"0": "from 1 up", "1.5": `not "1.5"`, "40321": "the last is 40,320"} {
		if _, err := r.ParseNumber(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestConflictsPairNeighbours(t *testing.T) {
	b := board.MustParse("@@~@#@")
	want := [][2]board.Square{{{}, {Col: 1}}, {{Col: 1}, {Col: 3}}}
	if got := Conflicts(b, board.Rook, b.Find(board.Pinned)); !slices.Equal(got, want) {
		t.Errorf("got %v", got)
	}
}

func TestComplete(t *testing.T) {
	link, err := Complete(notation.Link{Mode: notation.Place, Board: board.MustParse("Q.. ..Q")}, rooks(1, "."))
	if want := "v=1&mode=place&piece=queen&k=2&board=x2-2x"; err != nil || link.String() != want {
		t.Errorf("got %v, %v", link, err)
	}
}

func TestTypesetAndPercent(t *testing.T) {
	want := "<span><i>x</i></span> <span>+ 1,200<i>x</i><sup>2</sup></span>"
	if got := Typeset([]string{"0", "1", "1200"}); !strings.Contains(got, want) {
		t.Errorf("got %s", got)
	}
	if got := Percent(0.001) + Percent(0.5) + Percent(0.999); got != "<1%50%>99%" {
		t.Errorf("got %s", got)
	}
}
