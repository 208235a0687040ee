package place

import (
	"math/big"
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func rooks(k int, rows string) notation.Link {
	return notation.Link{Mode: notation.Place, K: k, HasK: true, Board: board.MustParse(rows)}
}

func parse(t *testing.T, fragment string) notation.Link {
	t.Helper()
	link, err := notation.ParseLink(fragment)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

// A screen refreshes as the mode does.
type screen struct {
	Counter
	*Ways
	asker Asker
}

func newScreen(asker Asker) *screen { return &screen{Ways: NewWays(), asker: asker} }

func (s *screen) look(link notation.Link) Answer {
	a := s.Ask(link, s.asker)
	s.Refresh(a, s.asker)
	return a
}

func TestTheCountIsAskedFirst(t *testing.T) {
	asker := schedulertest.NewInstant()
	newScreen(asker).look(rooks(2, "..1 ... ..."))
	if want := []protocol.Ask{protocol.Count, protocol.Survey.Ask, protocol.List}; !slices.Equal(asker.Asked, want) {
		t.Errorf("asked %v, want %v", asker.Asked, want)
	}
}

func TestThePolynomialAnswersEveryK(t *testing.T) {
	asker := schedulertest.NewInstant()
	asker.Ask(protocol.Polynomial.Of(rooks(1, "... ...")))
	for k, want := range []string{"1", "6", "6", "0"} {
		if got := newScreen(asker).look(rooks(k, "... ...")).Count.Digits(); got != want || slices.Contains(asker.Asked, protocol.Count) {
			t.Errorf("the count for %d is %s after asking %v", k, got, asker.Asked)
		}
	}
}

func TestNearAndFarPagesJoinUp(t *testing.T) {
	s, link := newScreen(schedulertest.NewInstant()), rooks(8, strings.Repeat("........ ", 8))
	s.look(link)
	for index := int64(980); index < 1030; index++ { // across the switch from walking to counting
		s.Show(big.NewInt(index))
		s.look(link)
		placement, found := s.Placement()
		rank := int64(0) // of the permutation, by its Lehmer code
		for i, s := range placement {
			smaller := slices.DeleteFunc(slices.Clone(placement[i:]), func(later board.Square) bool { return later.Col >= s.Col })
			rank = rank*int64(8-i) + int64(len(smaller))
		}
		if !found || rank != index {
			t.Fatalf("placement %d is %v", index, placement)
		}
	}
	s.look(rooks(7, link.Board.String()))
	if s.Number() != "1" {
		t.Error("a new problem should start at its first placement")
	}
}

func TestShowNumber(t *testing.T) {
	s, link := newScreen(schedulertest.NewInstant()), rooks(8, strings.Repeat("........ ", 8))
	s.look(link)
	if err := s.ShowNumber(" 40,320"); err != nil || s.Number() != "40320" {
		t.Errorf("got %v, %v", s.Number(), err)
	}
	for text, want := range map[string]string{"0": "from 1 up", "1.5": `not "1.5"`, "40321": "the last is 40,320"} {
		if err := s.ShowNumber(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", text, err)
		}
	}
}

func TestComplete(t *testing.T) {
	link, err := Complete(notation.Link{Mode: notation.Place, Board: board.MustParse("Q.. ..Q")}, rooks(1, "."))
	if want := "v=1&mode=place&piece=queen&k=2&board=x2-2x"; err != nil || link.String() != want {
		t.Errorf("got %v, %v", link, err)
	}
}

func TestCaptionsUseThePuzzlesOwnWords(t *testing.T) {
	six := rooks(3, strings.Repeat("...... ", 6))
	queens := AsQueens(six)
	painted := queens
	for s := range six.Board.All() {
		painted.Board = painted.Board.WithRegion(s.Row+1, s)
	}
	for want, link := range map[string]notation.Link{
		"6 queens, one in each row and column, none touching":         queens,
		"6 queens, one in each row, column and region, none touching": painted,
		"6 stars, 1 in each row, column and region, none touching":    AsStarBattle(painted),
		"3 dragons so that none attacks another":                      parse(t, "piece=dragon&k=3&board=4-4-4-4"),
		"2 kings and 1 queen so that none attacks another":            parse(t, "pieces=2king-1queen&board=3-3-3"),
	} {
		if got := (Answer{Link: link}).Caption(); got != "ways to place "+want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAPuzzleKeepsNoRuleOfAnother(t *testing.T) {
	mix, _ := board.ParseMix("1 king, 1 queen")
	cluttered := rooks(2, "#1~. @... ....")
	cluttered.Board = cluttered.Board.WithWrap(board.Torus).WithGoal(board.Both).WithStars(2).WithMix(mix).WithRegion(1, board.Square{Row: 2})
	regions := board.MustParse("... ... ...").WithRegion(1, board.Square{Row: 2})
	for _, c := range []struct {
		got   notation.Link
		want  board.Board
		piece string
		k     int
	}{
		{AsQueens(cluttered), regions, "dragon", 3},
		{AsStarBattle(cluttered), regions.WithStars(2), "king", 6},
		{AsLightUp(cluttered), board.MustParse("#1.. .... ....").WithGoal(board.Both), "rook", board.AnyK},
	} {
		if c.got.Board != c.want || c.got.Piece.String() != c.piece || c.got.K != c.k {
			t.Errorf("got %v", c.got)
		}
	}
}
