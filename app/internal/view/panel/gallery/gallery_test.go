package gallery_test

import (
	"strings"
	"testing"
	"time"

	"rookery/app/internal/view/viewtest"
)

func TestPagingThroughMillions(t *testing.T) {
	p := viewtest.Open(t, "k=10&board=10"+strings.Repeat("-10", 9))
	p.WantAnswer("3628800")
	p.Click("gallery-next")
	p.WantText("gallery-span", "13 to 24 of 3,628,800 ways")
	p.Click("last")
	p.WantText("gallery-11", "3,628,800")
	if got := p.Attr("gallery-11", "aria-label"); got != "Way 3,628,800: j10 i9 h8 g7 f6 e5 d4 c3 b2 a1" || p.Attr("gallery-next", "aria-disabled") != "true" {
		t.Errorf("the last page ends in %q, or offers another", got)
	}
	p.Click("gallery-10")
	p.WantText("which", "Showing way 3,628,799")
	p.WantText("app", "Way 3,628,799: j10 i9 h8 g7 f6 e5 d4 c3 a2 b1")
	p.Click("gallery-previous")
	p.WantText("which", "Showing way 3,628,777")
	if !p.Has("gallery-11") || p.Has("gallery-12") {
		t.Error("a page has twelve pictures")
	}
}

func TestLargePicturesComeAFewAtATime(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=64"+strings.Repeat("-64", 63))
	p.Click("explore")
	if !p.Has("gallery-0") || p.Has("gallery-11") {
		t.Error("the first task should draw some of the pictures")
	}
	p.Wait(time.Millisecond)
	if !p.Has("gallery-11") {
		t.Error("the rest never come")
	}
}
