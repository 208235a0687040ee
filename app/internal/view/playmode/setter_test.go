package playmode_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/paper"
	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

func openSetter(t *testing.T, kind string) *viewtest.Page {
	p := viewtest.Open(t, staircase)
	p.Click("play-set")
	p.Enter("play-set-kind", kind)
	p.Click("play-set-clean")
	return p
}

func TestASetterDrawsRegionsMakesThemUniqueAndShares(t *testing.T) {
	p := openSetter(t, "queens")
	p.Enter("setter-size", "5")
	p.WantText("setter-note", "0 of 5 regions")
	for row := range 4 {
		p.Drag(board.Square{Row: row}, board.Square{Row: row, Col: 4})
	}
	p.Tap(4, 0)
	p.Click("tool-brush")
	for col := 1; col < 5; col++ {
		p.WantText("setter-note", "in none")
		p.Tap(4, col)
	}
	p.WantText("setter-verdict", "More than one solution")
	p.WantText("setter-note", "Two solutions differ on")
	rows := p.Link().Board

	p.Click("setter-unique")
	p.WantText("setter-verdict", "One solution · ")
	p.WantText("setter-note", "Undo takes it back")
	p.Click("undo")
	if p.Link().Board != rows {
		t.Errorf("Undo leads to %s", p.Link())
	}
	p.Click("redo", "setter-share")
	if p.Attr("setter-puzzlink", "aria-disabled") == "true" {
		t.Error(p.Text("setter-share-note"))
	}
	task, key, _ := strings.Cut(p.Mode().(paper.Printer).Paper(), `class="leaf key"`)
	if !strings.Contains(task, "one queen in each row") || strings.Contains(task, "<use ") || strings.Count(key, "<use ") != 5 {
		t.Errorf("the page is %s, and its key %s", task, key)
	}

	drawing := p.Link().String()
	p.Click("setter-play")
	p.WantText("play-status", "0 of 5")
	winByHints(t, p)
	later := viewtest.OpenWith(t, staircase, p.Stored)
	later.Click("play-set", "play-set-last")
	if got := later.Link().String(); got != drawing {
		t.Errorf("the last drawing is %s, want %s", got, drawing)
	}
}

func TestEachEditOfLightUpHasItsVerdict(t *testing.T) {
	p := openSetter(t, "lightup")
	p.Enter("setter-rows", "4")
	p.Enter("setter-cols", "4")
	p.Click("tool-number")
	for range 5 {
		p.Tap(1, 1)
	}
	p.WantText("setter-verdict", "One solution · easy")
	p.Tap(0, 0)
	p.WantText("setter-verdict", "No solution")
	p.Click("setter-unique")
	p.WantText("setter-verdict", "One solution")
	p.Back()
	p.WantText("play-title", "Rooks 3×3")
}

func TestMakingWallsUniqueAsksForTheMostPieces(t *testing.T) {
	p := viewtest.Open(t, "mode=play&set=rooks&k=2&board=1ww1-2w1-4-4")
	p.Click("setter-unique")
	p.WantText("setter-verdict", "One solution")
	p.WantText("setter-note", "the number of pieces, to ")
}
