package placemode_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

func TestAStepperStartsFromWhatWasJustTyped(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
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
	p.Impatient = true
	p.Enter("number", "24")
	p.Click("keep")
	p.Settle()
	if got := p.Link().Board; got != board.MustParse("...@ ..@. .@.. @...") {
		t.Errorf("pinned\n%v", got)
	}
}

func TestOnlyWhatIsShownIsPinned(t *testing.T) {
	p := viewtest.Open(t, "k=4&board=3-3-3")
	p.Click("why")
	shown := p.ShownScene()
	p.Click("keep")
	for s, cell := range p.Link().Board.All() {
		if _, _, was := shown.FigureAt(s); was != (cell == board.Pinned) {
			t.Errorf("%v is %v", s, cell)
		}
	}

	p = viewtest.Open(t, "k=2&board=3-3-3")
	p.Click("heat", "keep")
	if pins := p.Link().Board.Find(board.Pinned); len(pins) > 0 || p.Value("number") != "" {
		t.Errorf("under the heat map, way %q was pinned on %v", p.Value("number"), pins)
	}
	p.WantText("heat-legend", "in 22% of them")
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
