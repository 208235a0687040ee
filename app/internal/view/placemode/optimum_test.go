package placemode_test

import (
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

func figures(p *viewtest.Page) (n int) {
	shown := p.ShownScene()
	for s := range shown.Board.All() {
		if _, _, found := shown.FigureAt(s); found {
			n++
		}
	}
	return n
}

func TestThePanelFindsBothEnds(t *testing.T) {
	p := viewtest.Open(t, "piece=queen&k=2&board=5-5-5-5-5")
	p.Click("heat") // which must give up the board
	for _, step := range []struct {
		click, want string
		pieces      int
	}{{"optimum", "5", 5}, {"aim-fewest", "3", 3}, {"next", "3", 2}, {"aim-most", "5", 5}, {"aim-fewest", "3", 3}} {
		if p.Click(step.click); p.Attr("optimum-figure", "data-value") != step.want || figures(p) != step.pieces {
			t.Fatalf("after %s: %q, with %d pieces shown", step.click, p.Text("optimum-figure"), figures(p))
		}
	}
	p.WantText("optimum-body", "The fewest queens that guard every square: 3")
	p.Click("optimum-why")
	p.WantText("proof", "fewer than 3 queens")
	p.WantAnswer("140") // the headline is still about the user's own question
	if p.Click("most"); p.Link().K != board.FewestK || p.Link().Board.Goal() != board.Guard {
		t.Errorf("the offer gave %v", p.Link())
	}
	p.WantAnswer("186")
	p.Enter("rows", "1") // an open panel follows the edits
	p.WantText("optimum-figure", "1")
	p.WantAnswer("5") // and so does K
}

func TestTheReasonForNoPlacement(t *testing.T) {
	wazir, _ := board.ParsePiece("wazir")
	guarded := func(cells string, goal board.Goal, piece board.Piece, k int) *viewtest.Page {
		p := viewtest.Open(t, "k=1&board=1")
		link := p.Link()
		link.Board, link.Piece, link.K = board.MustParse(cells).WithGoal(goal), piece, k
		return viewtest.Open(t, link.String())
	}
	for _, c := range []struct {
		page          *viewtest.Page
		reason, proof string
		offer         int
	}{
		{guarded("... ... ...", board.Guard, board.Rook, 2), "At least 3 rooks are needed.", "Each of the 3 lines", 3},
		{guarded("....... .......", board.Guard, board.King, 1), "At least 3 kings are needed.", "two of the 3 marked squares", 3},
		{guarded(".... .... .... ....", board.Guard, board.Queen, 1), "At least 2 queens are needed.", "fewer than 2 queens fails", 2},
		{guarded("... ... ...", board.Both, board.King, 5), "At most 4 kings fit.", "one of the 4 blocks", 4},
		{guarded("#.# ... #.#", board.Both, wazir, 2), "The most is 4, but no placement has 2.", "", 4},
		{guarded("@. .@", board.Safe, board.Rook, 3), "At most 2 rooks fit.", "The pins leave no square free", 2},
		{guarded("@. ..", board.Safe, board.Rook, 3), "At most 2 rooks fit.", "the one line drawn", 2},
		{guarded("... ... ...", board.Safe, board.Knight, 6), "At most 5 knights fit.", "5 links", 5},
	} {
		c.page.WantText("reason", c.reason)
		c.page.Click("why")
		c.page.WantText("proof", c.proof)
		if c.page.Click("offer"); c.page.Link().K != c.offer || c.page.Answer() == "0" {
			t.Errorf("%s The offer gave K = %d and %s ways.", c.reason, c.page.Link().K, c.page.Answer())
		}
	}
}

func TestABestKIsOneQuestion(t *testing.T) {
	p := viewtest.Open(t, "piece=king&k=1&board=4-4-4-4")
	p.Press("m")
	p.WantAnswer("79")
	p.WantText("caption", "ways to place the most kings (4) so that")
	p.WantText("reason", "That is the most that fit.")
	p.Click("symmetry")
	p.WantText("classes", "14 classes")
	p.Click("heat")
	p.WantText("heat-legend", "%")
	p.Click("gallery", "last")
	p.WantText("which", "Showing way 79")
	if p.Click("random"); figures(p) != 4 || p.Link().K != board.MostK {
		t.Errorf("%d kings are shown at %v", figures(p), p.Link())
	}
	p.Click("k-less")
	p.WantAnswer("140")

	p.Enter("piece", "queen")
	p.Click("fewest-k")
	p.WantText("caption", "the fewest queens (2) so that every square is guarded")
	p.WantText("reason", "That is the fewest that guard every square.")
	p.WantAnswer("12")
	if p.Click("exact-k"); p.Link().K != 2 {
		t.Errorf("K is %d, want 2", p.Link().K)
	}
	viewtest.Open(t, "k=max&board=xx").WantAnswer("0")
}

func TestBoundsStayWhenTheBudgetEnds(t *testing.T) {
	link := viewtest.Open(t, "piece=queen&k=1&board=1").Link()
	open, _ := board.New(22, 22)
	link.Board = open.WithGoal(board.Guard)
	p := viewtest.Open(t, link.String())
	p.WantAnswer("0")
	p.WantText("reason", "The fewest that guard every square is between")
	if !p.Has("offer") || !p.Has("most-retry") || p.Has("why") {
		t.Errorf("the controls beside %q are wrong", p.Text("reason"))
	}
}
