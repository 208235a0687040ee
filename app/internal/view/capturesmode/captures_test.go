package capturesmode_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

const twoRooks = "mode=captures&board=p2p-4-R2R"

func TestChooseIsInHandWhenTheAnswerAsksForIt(t *testing.T) {
	p := viewtest.Open(t, twoRooks)
	p.WantText("caption", "Choose")
	p.Tap(2, 3)
	p.WantText("caption", "takes 1 pawn: d3")
}

func TestTheRookToolReplacesOnlyALoneRook(t *testing.T) {
	for fragment, want := range map[string]int{twoRooks: 3, "mode=captures&board=p2p-4-R3": 1} {
		p := viewtest.Open(t, fragment)
		p.Click("tool-white-rook")
		p.Tap(1, 1)
		if rooks := p.Link().Board.Find(board.Rook.White()); len(rooks) != want {
			t.Errorf("%s has rooks on %v", fragment, rooks)
		}
	}
}

func TestAPieceFromThePaletteStaysInHand(t *testing.T) {
	p := viewtest.Open(t, "mode=captures&board=R2")
	p.Click("all-pieces", "tool-black-queen", "all-pieces")
	p.Tap(0, 2)
	p.WantText("caption", "takes 1 queen")
	if !p.Has("tool-black-queen") || p.Has("tool-black-king") {
		t.Error("the tools should show the queen in hand, and not the rest of the palette")
	}
}
