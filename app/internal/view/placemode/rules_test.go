package placemode_test

import (
	"strconv"
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

const eightQueens = "piece=queen&k=8&board=8-8-8-8-8-8-8-8"

func TestDrawingAPiece(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=3-3-3")
	p.Enter("piece", "more")
	for _, step := range []struct{ square, want string }{
		{"move-1-4", "empress"}, // a knight's leap
		{"move-1-4", "RNN"},
		{"move-5-2", "rook"}, // its mirror image takes it away
		{"move-2-3", "sR"},
		{"move-3-4", "sW"}, // the last move stays
		{"move-2-2", "sWF"},
	} {
		want, _ := board.ParsePiece(step.want)
		if p.Click(step.square); p.Link().Piece != want || p.Value("betza") != want.Betza() {
			t.Fatalf("%s gave %v, want %v", step.square, p.Link().Piece, want)
		}
	}
	p.WantAnswer("22") // 36 pairs, less 6 side by side and 8 diagonal
	p.Enter("betza", "WJ")
	p.WantText("notice", "J")
	p.Click("piece-wazir")
	p.WantText("caption", "2 wazirs")
	p.WantAnswer("24")
}

func TestAnyNumberAndBack(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=3-3-3")
	p.Click("more-pieces", "any-k", "polynomial", "heat", "gallery", "symmetry", "unique")
	p.WantAnswer("34") // 1 + 9 + 18 + 6
	p.WantText("caption", "any number of rooks")
	p.Click("exact-k")
	p.WantAnswer("18")
}

func TestJoiningTheEdges(t *testing.T) {
	p := viewtest.Open(t, "piece=king&k=2&board=4-4-4-4")
	p.WantAnswer("78")
	p.Click("wrap-cylinder")
	p.WantAnswer("68")
	p.Click("wrap-torus")
	p.WantAnswer("56")
}

func TestTheRegionBrush(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=2-2")
	p.Click("regions")
	p.Drag(board.Square{}, board.Square{Row: 1, Col: 1}) // from under a rook, which stays
	p.WantAnswer("1")
	p.Tap(0, 1)
	p.Drag(board.Square{Col: 1}, board.Square{Row: 1})
	p.WantAnswer("0")
	p.Tap(1, 0)
	p.Enter("brush", "1")
	p.Tap(0, 1)
	if b := p.Link().Board; len(b.Regions()) != 1 || len(b.Regions()[0]) != 3 {
		t.Errorf("the regions are %v", b.Regions())
	}
	p.Click("clear-regions")
	p.WantAnswer("2")
}

func TestTwelveClassesAreTwelvePictures(t *testing.T) {
	p := viewtest.Open(t, eightQueens)
	p.Click("gallery", "gallery-shows-classes")
	p.WantText("gallery-span", "1 to 12 of 12 classes")
	if p.Attr("gallery-next", "aria-disabled") != "true" {
		t.Error("a second page is offered")
	}
	seen := map[board.Board]bool{}
	for i := range 12 {
		p.Click("gallery-" + strconv.Itoa(i))
		p.WantText("which", "Showing class "+strconv.Itoa(i+1))
		if last := i == 11; last != (p.Attr("next", "aria-disabled") == "true") {
			t.Errorf("Next is wrong after class %d", i+1)
		}
		p.Click("keep")
		b := p.Link().Board
		for range 4 {
			b = b.Rotated()
			seen[b], seen[b.Mirrored()] = true, true
		}
		p.Click("undo")
	}
	if len(seen) != 92 {
		t.Errorf("the pictures turn into %d placements", len(seen))
	}
}

func TestAPaintedPuzzleIsJudgedAtOnce(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=1w2-4-3h-4")
	p.Click("set-queens")
	for row := range 4 {
		p.Drag(board.Square{Row: row}, board.Square{Row: row, Col: 3})
	}
	p.WantAnswer("2")
	p.Drag(board.Square{Row: 1, Col: 1}, board.Square{Col: 1})
	p.WantAnswer("1")
}
