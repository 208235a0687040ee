package shell_test

import (
	"strings"
	"testing"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/notation"
)

func TestBackAfterUndoRedoesNothing(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
	p.Click("k-more", "k-more", "undo", "undo")
	p.Back()
	if p.Link().K != 1 {
		t.Errorf("Back gave K = %d", p.Link().K)
	}
	if p.Click("redo", "redo"); p.Link().K != 3 {
		t.Errorf("Redo gave K = %d", p.Link().K)
	}
}

func TestBackAndForwardWalkTheEdits(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
	p.Click("k-more", "k-less", "k-more", "mode-captures")
	for _, want := range []int{2, 1, 2, 1} {
		if p.Back(); p.Link().K != want {
			t.Fatalf("Back gave %v, want K = %d", p.Link(), want)
		}
	}
	p.Forward()
	p.WantAnswer("18")
}

func TestUndoStaysInItsMode(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
	p.Click("k-more", "mode-captures")
	if p.Press("ctrl+z"); p.Link().Mode != notation.Captures {
		t.Fatalf("Undo led to %v", p.Link())
	}
	p.Click("mode-place", "undo")
	p.WantAnswer("9")
}

func TestDrawingChangesNothing(t *testing.T) {
	p := viewtest.Open(t, "")
	for _, id := range []string{"mode-captures", "mode-learn", "mode-place", "gallery", "examples", "import", "export", "library", "help"} {
		p.Click(id)
		link, text := p.Link().String(), p.Text("app")
		for _, part := range []goapp.Composer{p.Shell, p.Mode()} {
			part.Render()
		}
		if p.Act(func() {}); p.Link().String() != link || p.Text("app") != text {
			t.Errorf("after %s, a drawing changed the page", id)
		}
	}
}

func TestAnEmbeddedPageAnswersAndStoresNothing(t *testing.T) {
	for fragment, want := range map[string]string{
		"k=2&board=1w1-3-w2&embed=1":                      "12",
		"embed=1&mode=learn&k=2&board=1w1-3-w2":           "12",
		"mode=learn&method=scan&board=R1p-3&embed=1":      "1",
		"mode=captures&from=0-2&board=R1q-2P&embed=1&x=y": "2",
	} {
		p := viewtest.Open(t, fragment)
		p.WantAnswer(want)
		p.Tap(1, 1)
		p.Press("2")
		if len(p.Stored) > 0 || p.Address.Fragment() != fragment || p.Has("library") || p.Has("undo") {
			t.Errorf("%s stored %v, and its address is now %s", fragment, p.Stored, p.Address.Fragment())
		}
		if open := p.Attr("open-in-rookery", "href"); !strings.HasSuffix(open, "#"+p.Link().String()) || strings.Contains(open, "embed") {
			t.Errorf("%s leads to %s", fragment, open)
		}
	}
}
