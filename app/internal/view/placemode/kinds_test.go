package placemode_test

import (
	"strings"
	"testing"

	"rookery/app/internal/view/viewtest"
	"rookery/solver/board"
)

// drawn writes the board as it is shown: the letter of each figure, small if it is pinned.
func drawn(p *viewtest.Page) string {
	sc := p.ShownScene()
	var text strings.Builder
	for s := range sc.Board.All() {
		if s.Col == 0 && s.Row > 0 {
			text.WriteString(" ")
		}
		switch figure, class, found := sc.FigureAt(s); {
		case !found:
			text.WriteString(".")
		case class == "pinned":
			text.WriteString(strings.ToLower(figure.Letter()))
		default:
			text.WriteString(figure.Letter())
		}
	}
	return text.String()
}

func wantDrawn(t *testing.T, p *viewtest.Page, want string) {
	t.Helper()
	if got := drawn(p); got != want {
		t.Errorf("the board shows %q, want %q, at %v", got, want, p.Link())
	}
}

func TestMixedPiecesAreAddedPinnedAndRemoved(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
	p.Click("add-kind", "k-2-more")
	p.WantText("caption", "2 kings and 1 rook")
	p.WantAnswer("4")
	wantDrawn(t, p, "K.K ... .R.")

	p.Drag(board.Square{Row: 2, Col: 1}, board.Square{Row: 1}) // the rook stays a rook
	p.WantAnswer("1")
	wantDrawn(t, p, "..K r.. ..K")
	p.Click("keep")
	wantDrawn(t, p, "..k r.. ..k")

	p.Click("undo", "tool-pin-king")
	p.Tap(1, 0)
	wantDrawn(t, p, "... k.. ...")
	p.Tap(1, 0)
	p.WantAnswer("4")
	p.Tap(0, 0)
	p.Enter("piece-2", "bishop") // its pins change with it, and its row stays the second
	if p.Value("piece") != "rook" || p.Value("k-2") != "2" || !strings.HasPrefix(drawn(p), "b") {
		t.Errorf("the board shows %q at %v", drawn(p), p.Link())
	}
	p.Click("remove-kind-2")
	if got := p.Link().String(); got != "v=1&mode=place&piece=rook&k=1&board=3-3-3" {
		t.Errorf("without the bishops the link is %s", got)
	}
}

func TestAPinKeepsItsPieceWhenAKindIsAdded(t *testing.T) {
	p := viewtest.Open(t, "v=2&piece=queen&k=1&goal=guard&board=x2-3-3")
	p.Click("add-kind")
	wantDrawn(t, p, "q.. ..K ...")
	p.WantAnswer("2")
	p.Click("goal-guard")
	p.WantText("notice", "choose Both")
}

func TestEveryQuestionTakesStarsAndMixedPieces(t *testing.T) {
	for _, c := range []struct{ example, count, classes, figures, fixed string }{
		{"kings-and-rook", "4", "1 class", "KKR", "exactly 2 kings and 1 rook"},
		{"two-stars", "2", "1 class", strings.Repeat("S", 16), "exactly 16 pieces"},
	} {
		p := viewtest.Open(t, "k=1&board=1")
		p.Click("examples", "example-"+c.example)
		p.WantAnswer(c.count)
		for _, id := range []string{"last", "random", "gallery-shows-classes"} {
			p.Click(id)
			for _, letter := range c.figures {
				if strings.Count(drawn(p), string(letter)) != strings.Count(c.figures, string(letter)) {
					t.Fatalf("after %s the board shows %q", id, drawn(p))
				}
			}
		}
		for _, tab := range [][3]string{
			{"heat", "heat-legend", "%"},
			{"symmetry", "classes", c.classes},
			{"unique", "unique-verdict", "More than one solution"},
			{"polynomial", "polynomial-refusal", c.fixed},
			{"optimum", "optimum-refusal", c.fixed},
			{"hits", "hits-refusal", "no stars and no mixed pieces"},
			{"more-pieces", "k-fixed", c.fixed},
		} {
			p.Click(tab[0])
			p.WantText(tab[1], tab[2])
		}
	}
}

func TestSettingStars(t *testing.T) {
	p := viewtest.Open(t, "k=2&board=5-5-5-5-5")
	p.Click("stars-more")
	p.WantAnswer("14") // the permutations of 5 with no two neighbours adjacent
	p.WantText("caption", "5 stars, 1 in each row and column, none touching")
	p.Click("rows-more")
	p.WantText("reason", "as many rows as columns")
	p.Click("cols-more")
	p.WantAnswer("90")
	p.Click("k-more")
	p.WantText("verdict", "No solution.")
	p.Enter("stars", "0")
	p.WantText("caption", "12 kings so that")

	p.Click("examples", "example-star-battle")
	p.WantText("verdict", "Exactly one solution.")
	p.WantAnswer("1")
}

func TestTheClassesForEveryK(t *testing.T) {
	p := viewtest.Open(t, "k=1&board=3-3-3")
	p.Click("polynomial")
	p.WantText("polynomial-body", "+ 9<i>x</i></span> <span>+ 18<i>x</i>")
	p.Click("polynomial-of-classes")
	p.WantText("polynomial-body", "+ 3<i>x</i></span> <span>+ 4<i>x</i><sup>2</sup></span> <span>+ 2<i>x</i>")
}
