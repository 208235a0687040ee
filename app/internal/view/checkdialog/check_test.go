package checkdialog_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
)

func paste(p *viewtest.Page, text string) {
	p.Fire("check-text", "input", map[string]any{"target": map[string]any{"value": text}})
}

func wantVerdict(t *testing.T, p *viewtest.Page, want string) {
	t.Helper()
	if got := p.Attr("check-verdict", "data-verdict"); got != want {
		t.Errorf("the verdict is %q, want %q: %s", got, want, p.Text("check-outcome"))
	}
}

func TestTheVerdictFollowsTheTextTheOrderAndTheBoard(t *testing.T) {
	p := viewtest.Open(t, "v=1&mode=place&piece=rook&k=2&board=2-2")
	p.Act(func() { p.OpenDialog("check", nil) })
	paste(p, "[[[0,1],[1,0]],[[0,0],[1,1]]]")
	wantVerdict(t, p, "right")
	p.Click("check-ordered")
	p.WantText("check-outcome", "1 placement is out of order")
	p.Click("check-ordered", "dialog-close")
	p.Tap(0, 0)
	p.Act(func() { p.OpenDialog("check", nil) })
	p.WantText("check-outcome", "[0,0] is a wall")

	p.Click("check-tab-program")
	wantVerdict(t, p, "")
	paste(p, "12")
	p.WantText("check-verdict", "This is not what a test file prints")
	p.Click("check-tab-answer")
	wantVerdict(t, p, "wrong")
	paste(p, " ")
	wantVerdict(t, p, "")
}

func TestCapturesAreThoseOfTheChosenPiece(t *testing.T) {
	p := viewtest.Open(t, "v=1&mode=captures&from=0-1&board=RB1-p1p")
	p.Click("check-this", "check-tab-answer")
	paste(p, "2")
	p.WantText("check-verdict", "Right. The bishop on [0,1] has 2 captures")

	paste(p, "Input: board = [[\"R\",\"B\",\"p\"]]\nOutput: 1")
	p.WantText("check-outcome", "its own pieces do not block it")
	p.Click("check-watch")
	if link := p.Link().String(); !strings.Contains(link, "mode=learn") || !strings.HasSuffix(link, "board=RBp") {
		t.Errorf("it opens %s", link)
	}
}

func TestChoicesMadeInImportHold(t *testing.T) {
	p := viewtest.Open(t, "v=1&mode=place&piece=rook&k=1&board=1")
	p.Click("import")
	p.Fire("import-text", "input", map[string]any{"target": map[string]any{"value": "[[0,1,0],[0,0,0],[1,0,0]], k = 1\nOutput: 11"}})
	p.Click("legend-1-hole", "import-k-more", "import-check")
	p.WantText("check-verdict", "Right. The count is 11.")
}
