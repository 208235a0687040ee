package goal_test

import (
	"fmt"
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func open(t *testing.T, b board.Board, piece board.Piece, k int) *viewtest.Page {
	return viewtest.Open(t, notation.Link{Mode: notation.Place, Board: b, Piece: piece, K: k, HasK: true}.String())
}

// marked lists the squares whose look has a class.
func marked(p *viewtest.Page, class string) string {
	var squares []board.Square
	for s := range p.Link().Board.All() {
		if strings.Contains(p.ShownScene().At(s).Class, class) {
			squares = append(squares, s)
		}
	}
	return fmt.Sprint(squares)
}

func TestTheHeadlineStatesTheGoal(t *testing.T) {
	p := viewtest.Open(t, "piece=queen&k=5&board=8-8-8-8-8-8-8-8")
	p.Click("goal-guard")
	p.WantAnswer("4860")
	p.WantText("caption", "5 queens so that every square is guarded")
	p.Click("goal-both")
	p.WantAnswer("728")
	p.WantText("caption", "safely and guard every square")
	p.Click("undo", "undo")
	p.WantAnswer("46736")
}

func TestPinsShowWhatTheyLeaveUnguarded(t *testing.T) {
	p := open(t, board.MustParse("@#. @.~ ...").WithGoal(board.Guard), board.Rook, 3)
	p.WantAnswer("1")
	p.WantText("guarding", "3 squares unguarded")
	if got := marked(p, "unguarded"); got != "[[0,2] [2,1] [2,2]]" || marked(p, "clash") != "[]" {
		t.Errorf("unguarded: %s; clashing: %s", got, marked(p, "clash"))
	}
	p.Click("tool-pin")
	p.Tap(2, 2)
	p.WantText("guarding", "guard every square")
}

func TestSettingALightUpPuzzle(t *testing.T) {
	p := viewtest.Open(t, "piece=king&k=2&board=3-3-3")
	p.Click("light-up")
	for clue, want := range []struct{ answer, verdict string }{
		{"2", "They differ on 4 squares"}, {"0", "No solution."}, {"4", "They differ on 8 squares"}, {"0", "No solution."}, {"1", "Exactly one solution."},
	} {
		p.Tap(1, 1)
		if n, _ := p.Link().Board.Clue(board.Square{Row: 1, Col: 1}); n != clue {
			t.Fatalf("the wall is numbered %d, want %d", n, clue)
		}
		p.WantAnswer(want.answer)
		p.WantText("verdict", want.verdict)
	}
	if p.Tap(1, 1); p.Link().Board.HasClues() || p.Has("verdict") {
		t.Errorf("a sixth click leaves\n%v", p.Link().Board)
	}
}

func TestRegionPuzzlesGetAVerdict(t *testing.T) {
	b := board.MustParse(".... .... .... ....")
	for s := range b.All() {
		b = b.WithRegion(s.Row+1, s)
	}
	dragon, _ := board.ParsePiece("dragon")
	p := open(t, b, dragon, 4)
	p.WantText("verdict", "They differ on 8 squares")
	if got := marked(p, "differs"); got != "[[0,1] [0,2] [1,0] [1,3] [2,0] [2,3] [3,1] [3,2]]" {
		t.Errorf("they differ on %s", got)
	}
	if p.Click("differences"); marked(p, "differs") != "[]" {
		t.Error("the stripes stay")
	}
	p.Tap(0, 2)
	p.WantText("verdict", "Exactly one solution.")
	if p.Click("k-less"); p.Has("verdict") {
		t.Error("fewer pieces than regions are no puzzle")
	}
}

func TestAClueThatCannotBeMetIsNamed(t *testing.T) {
	for rows, want := range map[string]string{"3.. ...": "The 3 on a2 has only 2 open squares beside it.", "@1@ ...": "The 1 on b2 has 2 pins beside it."} {
		p := open(t, board.MustParse(rows).WithGoal(board.Both), board.Rook, board.AnyK)
		p.WantAnswer("0")
		p.WantText("verdict", "No solution.")
		if p.WantText("reason", want); marked(p, "broken") == "[]" {
			t.Errorf("%s: no wall is marked", rows)
		}
	}
}

func TestAWrongNumberOfLampsOffersAnyNumber(t *testing.T) {
	p := open(t, board.MustParse("... .4. ...").WithGoal(board.Both), board.Rook, 3)
	p.WantText("verdict", "No solution with 3 rooks.")
	p.Click("try-any")
	p.WantAnswer("1")
}
