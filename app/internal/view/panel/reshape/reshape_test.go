package reshape_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

func TestBoardActions(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=w4-1h3")
	for _, step := range [][2]string{{"mirror", "4w-3h1"}, {"rotate", "2-2-2-h1-1w"}, {"invert", "ww-ww-ww-1w-w1"}, {"clear", "2-2-2-2-2"}} {
		p.Click(step[0])
		if got := p.Link().String(); !strings.HasSuffix(got, "board="+step[1]) {
			t.Fatalf("%s gave %s", step[0], got)
		}
	}
	p.Enter("density", "30")
	p.Click("random-walls", "random-holes")
	if b := p.Link().Board; len(b.Find(board.Wall)) != 3 || len(b.Find(board.Hole)) != 3 {
		t.Errorf("scattered\n%v", b)
	}
	p.WantAnswer("4")
}
