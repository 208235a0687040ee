package exportdialog_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
)

func TestTheListIsThatWhichPlaceShows(t *testing.T) {
	p := viewtest.Open(t, "piece=queen&k=6&board=6-6-6-6-6-6")
	p.Click("gallery")
	p.WantText("placements-size", "All 4 as JSON")
	p.Click("gallery-shows-classes", "export")
	p.WantText("export-size", "One of each symmetry class: 1 placement in all")
}

func TestEachKindOfKHasItsSize(t *testing.T) {
	for fragment, want := range map[string]string{
		"v=3&k=max&board=2-2":              "2 placements in all, 30 bytes.",
		"v=3&piece=rook&stars=1&board=2-2": "2 placements in all, 30 bytes.",
		"v=3&pieces=1king-1rook&board=3-3": "4 placements in all, 114 bytes.",
		"v=2&k=all&board=2-2":              "7 placements in all, up to 100 bytes.",
	} {
		p := viewtest.Open(t, fragment)
		p.Click("export")
		p.WantText("export-size", want)
	}
}
