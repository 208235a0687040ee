package placemode_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
)

func TestARefusedCountIsEstimated(t *testing.T) {
	p := viewtest.Open(t, "piece=knight&k=24&board=20"+strings.Repeat("-20", 19))
	p.WantText("answer", "about ")
	p.WantText("answer", "±")
	p.WantText("count-work", "Counting exactly is beyond the budget")
	p.WantAnswer("")
	p.Click("explore", "random")
	p.WantText("which", "Showing a random way")
	p.Click("heat")
	p.WantText("heat-estimate", "An estimate by sampling")
}
