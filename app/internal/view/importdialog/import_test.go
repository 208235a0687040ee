package importdialog_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
)

const openThree = "v=1&mode=place&piece=rook&k=3&board=3-3-3"

func paste(p *viewtest.Page, text string) { p.Act(func() { p.OpenDialog("import", []byte(text)) }) }

func typeIn(p *viewtest.Page, text string) {
	p.Fire("import-text", "input", map[string]any{"target": map[string]any{"value": text}})
}

func TestALoneRookIsOfferedBothWays(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, "8/8/8/3R4/8/8/8/8")
	p.WantText("import-as-pins", "Place")
	p.Click("import-as-position", "import-use")
	p.WantAnswer("0")
	paste(p, "R.\n..")
	if p.Attr("import-as-position", "aria-pressed") != "true" {
		t.Error("in Captures, a lone rook is not first a position")
	}
	p.Click("import-as-pins", "import-use")
	p.WantAnswer("1")
}

func TestATableOfNamesHasHoles(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, ",T1,T2,T3,T4,T5\nAda,X,X,,,\nBob,,X,,,\nCyd,,,X,X,\nDee,,,,X,X")
	p.WantText("import-as-holes", "only forbidden")
	p.WantText("import-as-walls", "stops attacks")
	p.Click("import-use")
	p.WantAnswer("25")
	if rows, cols := p.Link().Board.Names(); rows[3] != "Dee" || cols[0] != "T1" {
		t.Errorf("the names are %q and %q", rows, cols)
	}
}

func TestKIsAskedForAndChoicesEndWithTheirText(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, ".#.\n...\n#..\nk = two")
	p.WantText("import-k-note", "gives no number")
	p.Enter("import-k", "1")
	p.Click("legend-1-open", "import-use")
	p.WantAnswer("9")
	p.Click("import")
	typeIn(p, "Input: board = [\".#.\",\"...\",\"#..\"], k = 2")
	p.Click("import-use")
	p.WantAnswer("12")
}

func TestColoursCanBeChanged(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, "..P..\n.....\nP.R.P\n..B..\n..P..")
	p.WantText("import-notices", "no enemy")
	p.Click("legend-1-black-pawn", "import-use")
	p.WantAnswer("3")
}

func TestCheckIsOfferedForAnAnswer(t *testing.T) {
	p := viewtest.Open(t, openThree)
	if paste(p, "[[0,1],[1,0]], k = 2"); p.Has("import-check") {
		t.Error("Check is offered with nothing to check")
	}
	for _, text := range []string{"[[0,1],[1,0]], k = 2\nOutput: []", "[[[0,0],[1,1],[2,2]]]"} {
		paste(p, text)
		if p.Click("import-check"); p.OpenedDialog() != "check" {
			t.Errorf("%q leads to the dialog %q", text, p.OpenedDialog())
		}
	}
}

func TestALongTextIsReadWholeAndShownInPart(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, strings.Repeat(".#\n..\n\n", 1000))
	p.WantText("import-which", "of 1000")
	p.WantText("import-notices", "only its start")
}

func TestAPuzzlesStarsCanBeSet(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, "BBBAAACCC\nBBBAADDCC\nBBDDDDCCC\nBFDDECCCG\nFFEEEECCG\nFFFEEEEEG\nFIFIIIHGG\nIIIIIIHHG\nIIIIIIHGG")
	p.WantText("import-notices", "no number of stars")
	p.Enter("import-stars", "2")
	p.Click("import-use")
	p.WantAnswer("1")
}

func TestCorrectingOneSymbolLeavesTheRest(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, "[[0,1,0],[0,O,0],[1,0,0]], k = 2")
	p.Click("legend-2-open", "import-use")
	p.WantAnswer("12")
	paste(p, ".c.\n..#")
	p.Click("legend-1-clue-1", "import-use")
	if b := p.Link().Board; b.String() != ".1.\n..#" {
		t.Errorf("a symbol made a clue gives %q", b)
	}
}

func TestTheSecondProblemsExampleOpensInCaptures(t *testing.T) {
	p := viewtest.Open(t, openThree)
	paste(p, "Input: board = [[\".\",\".\"],[\"R\",\".\"]]\nOutput: 0")
	p.WantText("import-whence", "line 1")
	p.Click("import-select")
	p.WantText("import-whence", "First select")
	p.Click("import-use")
	p.WantAnswer("0")
}
