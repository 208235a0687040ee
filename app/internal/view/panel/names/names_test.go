package names_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
)

func TestTypedNamesReadThePlacementAndSurviveALink(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=h1-2")
	p.Enter("row-names", "welder\n<b>=1+1</b>")
	p.Enter("column-names", "shift 1\tshift 3")
	p.Enter("column-names", "a\nb\nc")
	p.WantText("notice", "3 names for 2 columns")
	p = viewtest.Open(t, p.Link().String())
	p.WantText("pairs", "welder: shift 3")
	p.WantText("pairs", "<b>=1+1</b>: shift 1")
}

func TestARefusedListIsAppliedOnceItHasRoom(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=2-2")
	p.Enter("row-names", "a\nb\nc\nd")
	p.Click("rows-more")
	if p.Link().Board.HasNames() || p.Value("row-names") != "a\nb\nc\nd" {
		t.Fatalf("the box holds %q at %v", p.Value("row-names"), p.Link())
	}
	p.WantText("row-names-room", "Add 1 row")
	p.Click("row-names-room", "last")
	p.WantText("pairs", "d: column b")
	if p.Click("undo"); p.Link().Board.HasNames() || p.Link().Board.Rows() != 3 {
		t.Errorf("Undo gave %v", p.Link())
	}

	p.Enter("column-names", "x\ny\nz")
	p.Click("examples", "example-eight-queens")
	if p.Link().Board.HasNames() || p.Value("column-names") != "" {
		t.Errorf("another board took the list: %v", p.Link())
	}
}
