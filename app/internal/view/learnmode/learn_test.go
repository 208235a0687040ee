package learnmode_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const twoWalls = "mode=learn&k=2&board=1w1-3-w2"

func TestAReloadKeepsTheStepAndAnEditDoesNot(t *testing.T) {
	p := viewtest.Open(t, twoWalls)
	p.Click("learn-forward", "learn-forward", "learn-forward")
	if p.History().CanUndo() {
		t.Error("stepping is an edit")
	}
	p = viewtest.OpenWith(t, "", p.Stored)
	p.WantText("learn-place", "Step 3 of")
	p.Click("k-more")
	p.WantText("learn-place", "Step 0 of")
	p.Click("undo")
	p.WantText("learn-place", "Step 3 of")
	p.Enter("k", "2") // no change
	p.WantText("learn-place", "Step 3 of")
}

func TestTheProblemMenuKeepsEachBoard(t *testing.T) {
	p := viewtest.Open(t, twoWalls+"&method=matching")
	place := p.Link().String()
	p.Enter("learn-problem", "scan")
	p.Tap(7, 7)
	position := p.Link().String()
	p = viewtest.OpenWith(t, "", p.Stored)
	if p.Enter("learn-problem", "backtrack"); p.Link().String() != place {
		t.Errorf("came back to %v, not %v", p.Link(), place)
	}
	if p.Enter("learn-problem", "scan"); p.Link().String() != position {
		t.Errorf("came back to %v, not %v", p.Link(), position)
	}
}

func TestImportingStaysInLearn(t *testing.T) {
	p := viewtest.Open(t, twoWalls+"&method=brute")
	p.Click("import")
	p.Enter("import-text", "..#\n...")
	p.Click("import-use")
	if link := p.Link(); link.Mode != notation.Learn || link.Extra["method"] != "brute" || link.Board != board.MustParse("..# ...") {
		t.Errorf("imported as %v", link)
	}
}

func TestMatchingHasCountersOfItsOwn(t *testing.T) {
	p := viewtest.Open(t, twoWalls+"&method=matching")
	table := p.Text("learn-costs")
	order := []string{"Solutions", "Backtracking", "Paths", "Up to this step", "Matching"}
	for i := 1; i < len(order); i++ {
		if strings.Index(table, order[i-1]) >= strings.Index(table, order[i]) {
			t.Errorf("%s is not before %s in %q", order[i-1], order[i], table)
		}
	}
}

func TestPlaceLeadsToTheWorking(t *testing.T) {
	p := viewtest.Open(t, "k=4&board=hh3-1h3-2hh1-3hh")
	p.Click("show-working")
	if got := p.Attr("working", "data-value"); got != "25" {
		t.Errorf("the working ends in %q", got)
	}
	p.Tap(0, 0) // one forbidden square fewer
	if got := p.Attr("working", "data-value"); got != "30" || p.Link().Board.At(board.Square{}) != board.Open {
		t.Errorf("after a tap the working ends in %q", got)
	}
	p.Enter("piece", "queen")
	p.WantText("working", "queens attack in other ways")
	if p.Attr("working-latex", "aria-disabled") != "true" {
		t.Error("there is no working to copy")
	}
}

func TestLearnSaysWhatItCannotShow(t *testing.T) {
	for rule, says := range map[string]string{
		"stars=1":            "cannot show stars",
		"pieces=1king-1rook": "cannot show mixed pieces",
		"k=max":              "cannot find the most or the fewest",
	} {
		for method, where := range map[string]string{"brute": "learn-sentence", "backtrack": "learn-sentence", "working": "working"} {
			p := viewtest.Open(t, "v=3&mode=learn&board=4-4-4-4&"+rule+"&method="+method)
			p.WantText(where, says)
			p.Click("learn-simplify")
			if p.Has("learn-simplify") || p.Link().Version() == 3 {
				t.Errorf("without %s the lesson is %v", rule, p.Link())
			}
			p.Press("ctrl+z")
			p.Click("learn-in-place")
			if p.Answer() == "" || !strings.Contains(p.Link().String(), rule) {
				t.Errorf("Place shows %v", p.Link())
			}
		}
	}
	p := viewtest.Open(t, "v=3&mode=learn&k=max&method=matching&board=1w1-3-w2")
	p.Press("n")
	p.WantText("learn-sentence", "Place rook 1")
}
