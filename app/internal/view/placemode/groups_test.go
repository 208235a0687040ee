package placemode_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
)

func TestControlsAreAtMostTwoPressesAway(t *testing.T) {
	p := viewtest.Open(t, eightQueens)
	for presses, controls := range map[string]string{
		"":                   "k piece add-kind next undo",
		"board-actions":      "rows cols clear rotate mirror invert density random-walls row-names",
		"more-pieces":        "any-k most-k fewest-k piece-amazon move-1-4 betza",
		"change":             "set-queens set-stars light-up regions stars goal-guard number-walls wrap-torus",
		"onward":             "check-this show-working watch-this play-this share-this",
		"explore":            "number first last random keep gallery-0 gallery-shows-classes copy-placements heat symmetry unique hits sequence",
		"explore optimum":    "aim-fewest most optimum-why",
		"explore polynomial": "chart polynomial-of-classes polynomial-table copy-latex",
	} {
		p.Click(strings.Fields(presses)...)
		for _, id := range strings.Fields(controls) {
			if !p.Has(id) {
				t.Errorf("#%s is not there after %q", id, presses)
			}
		}
		p.Click("gallery", "explore") // back to the first screen
		if p.Text("sheet") != "" {
			t.Fatal("the group stays open")
		}
	}
}

func TestOnlyTheOpenPanelHasTheBoard(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=2-2")
	for _, step := range [][2]string{
		{"heat", "Showing the heat map"},
		{"next", "Showing way 2"},
		{"show-heat", "Showing the heat map"},
		{"optimum", "Showing 2 rooks"},
		{"unique", "Showing where they differ"},
		{"explore", "Showing way 2"},
	} {
		p.Click(step[0])
		p.WantText("which", step[1])
	}
}

func TestAPanelsPartOfTheLinkOpensIt(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=2-2")
	p.Click("sequence")
	p.Enter("sequence-last", "3")
	p = viewtest.Open(t, p.Link().String()+"&other=key")
	if !p.Has("sequence-body") || p.Value("sequence-last") != "3" || p.Link().Extra["other"] != "" {
		t.Errorf("the page is at %v", p.Link())
	}
}
