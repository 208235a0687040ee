package placemode_test

import (
	"strconv"
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

func TestAStepperStartsFromWhatWasJustTyped(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
	p.Click("board-actions")
	p.Impatient = true
	p.Enter("rows", "20")
	p.Click("rows-more", "rows-more")
	p.Settle()
	p.WantAnswer("66")
}

func TestARejectedNumberChangesNothing(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=3-3-3")
	p.Enter("k", "5000")
	p.WantText("notice", `from 0 to 4096, not "5000"`)
	if p.Value("k") != "2" || p.History().CanUndo() {
		t.Errorf("K is %s", p.Value("k"))
	}
}

func TestPinningWaitsForThePlacementJustAskedFor(t *testing.T) {
	p := viewtest.Open(t, "k=4&board=4-4-4-4")
	p.Click("explore")
	p.Impatient = true
	p.Enter("number", "24")
	p.Click("keep")
	p.Settle()
	if got := p.Link().Board; got != board.MustParse("...@ ..@. .@.. @...") {
		t.Errorf("pinned\n%v", got)
	}
}

func TestOnlyWhatIsShownIsPinned(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=3-3-3")
	p.Click("heat")
	p.WantText("heat-legend", "in 22% of them")
	if p.Has("keep") {
		t.Error("the heat map shows no pieces to pin")
	}
	p.Click("gallery", "gallery-7")
	shown := p.ShownScene()
	p.Click("keep")
	for s, cell := range p.Link().Board.All() {
		if _, _, was := shown.FigureAt(s); was != (cell == board.Pinned) {
			t.Errorf("%v is %v", s, cell)
		}
	}
}

func TestNoPlacementHasAReason(t *testing.T) {
	for _, c := range []struct {
		fragment, reason string
		offer            int
	}{
		{"k=2&board=xhx", "The pinned rooks on a1 and c1 attack each other.", 0},
		{"k=1&board=xwx", "The board has 2 pins, and pins count among the pieces.", 2},
		{"k=3&board=2-2", "At most 2 rooks fit.", 2},
		{"k=2&board=2", "Only 1 rook fits.", 1},
		{"k=1&board=wh", "No square is open.", 0},
	} {
		p := viewtest.Open(t, c.fragment)
		p.Click("optimum") // whose own result must not pass for the reason
		p.WantAnswer("0")
		p.WantText("reason", c.reason)
		if p.Has("offer") != (c.offer > 0) {
			t.Fatalf("%s: want an offer of %d", c.fragment, c.offer)
		}
		if c.offer > 0 {
			p.Click("offer")
			p.WantText("caption", " "+strconv.Itoa(c.offer)+" rook")
		}
	}
}

func TestTheToolSuitsTheBoardThatArrives(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
	wantTool := func(id string) {
		t.Helper()
		if !p.Has(id) || p.Attr(id, "aria-pressed") != "true" {
			t.Errorf("#%s is not in hand at %v", id, p.Link())
		}
	}
	p.Click("examples", "example-derangements")
	wantTool("tool-hole")
	p.Click("tool-wall")
	p.Tap(0, 1)
	p.Click("undo")
	wantTool("tool-wall")
	p.Click("examples", "example-menage", "examples", "example-one-wall")
	wantTool("tool-wall")
	p.Click("set-queens", "rows-more")
	wantTool("tool-region")
	p.Click("examples", "example-two-walls")
	wantTool("tool-wall")
}

func TestADraggedPieceBecomesAPin(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-2w")
	for _, step := range []struct {
		from, to board.Square
		want     string
	}{
		{board.Square{}, board.Square{Row: 1, Col: 2}, "... ..@ ..#"},
		{board.Square{Row: 1, Col: 2}, board.Square{Row: 2, Col: 2}, "... ..@ ..#"},
		{board.Square{Row: 1, Col: 2}, board.Square{Row: 2}, "... ... @.#"},
	} {
		if p.Drag(step.from, step.to); p.Link().Board != board.MustParse(step.want) {
			t.Errorf("from %v to %v gives\n%v", step.from, step.to, p.Link().Board)
		}
	}
}
