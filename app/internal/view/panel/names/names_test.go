package names_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
)

func TestTypedNamesReadThePlacementAndSurviveALink(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=h1-2")
	p.Click("names")
	p.Enter("row-names", "welder\n<b>=1+1</b>")
	p.Enter("column-names", "shift 1\tshift 3")
	p.Enter("column-names", "a\nb\nc")
	p.WantText("notice", "3 names for 2 columns")
	p = viewtest.Open(t, p.Link().String())
	p.WantText("pairs", "welder: shift 3")
	p.WantText("pairs", "<b>=1+1</b>: shift 1")
}
