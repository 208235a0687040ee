package captures

import (
	"testing"

	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func position(t *testing.T, keys string) notation.Link {
	t.Helper()
	link, err := notation.ParseLink("mode=captures&" + keys)
	if err != nil {
		t.Fatal(err)
	}
	return link
}

func TestStrokes(t *testing.T) {
	click := func(col int) session.Stroke { return session.Click(board.Square{Col: col}) }
	drag := func(from, to int) session.Stroke { return click(from).To(board.Square{Col: to}) }
	off := click(0)
	off.Outside = true
	for _, c := range []struct {
		name, before string
		tool         board.Cell
		stroke       session.Stroke
		oneRook      bool
		after        string
	}{
		{"a click puts down", "board=R2", 'p', click(2), true, "board=R1p"},
		{"a second click removes", "board=R1p", 'p', click(2), true, "board=R2"},
		{"a drag from an empty square paints", "board=R2", 'p', drag(1, 2), true, "board=Rpp"},
		{"a drag from a piece moves it", "board=RBp", 'p', drag(0, 2), true, "board=1BR"},
		{"a drag off the board removes", "board=RB1", 'p', off, true, "board=1B1"},
		{"the one rook moves", "board=R2", 'R', click(1), true, "board=1R1"},
		{"a second rook leaves the first chosen", "board=R2", 'R', click(1), false, "from=0-0&board=RR1"},
		{"choosing", "board=Rq1", Choose, click(1), false, "from=0-1&board=Rq1"},
		{"choosing the default", "from=0-1&board=Rq1", Choose, click(0), false, "board=Rq1"},
		{"the choice follows a drag", "from=0-1&board=Rq1", 'p', drag(1, 2), false, "from=0-2&board=R1q"},
		{"the choice ends with its piece", "from=0-1&board=Rq1", 'p', click(1), false, "board=Rp1"},
	} {
		got := Apply(position(t, c.before), c.tool, c.stroke, c.oneRook)
		if got.String() != position(t, c.after).String() {
			t.Errorf("%s: got %v", c.name, got)
		}
	}
}

func TestTheChoiceFollowsAReshape(t *testing.T) {
	link := position(t, "from=0-0&board=qR1")
	if got := Reshaped(link, board.Board.Rotated).Board; got != board.MustParse("q R .") {
		t.Errorf("rotated: %v", got)
	}
	if got := Reshaped(link, board.Board.Mirrored).Extra[fromKey]; got != "0-2" {
		t.Errorf("mirrored: from=%s", got)
	}
	if got := Reshaped(link, session.Cleared).String(); got != "v=1&mode=captures&board=3" {
		t.Errorf("cleared: %s", got)
	}
}

func TestSentences(t *testing.T) {
	for keys, want := range map[string]string{
		"board=pRp": "The rook takes 2 pawns: c1 and a1",
		"board=pRq": "The rook takes 2 pieces: c1 and a1",
		"board=RBp": "The rook takes nothing",
		"board=Bp":  "There is no rook. Pick the Rook tool, then a square to put it on.",
		"board=RR":  "There are several white rooks. Pick the Choose tool, then the one that attacks.",
	} {
		if got := Look(position(t, keys)).Sentence(words.ChessNames); got != want {
			t.Errorf("%s: %s", keys, got)
		}
	}
}

func TestReachLiftsThePieceFirst(t *testing.T) {
	r := Look(position(t, "board=pR1p-4"))
	var reach Reach
	sc := r.Scene()
	reach.Draw(r, sc)
	for s, want := range map[board.Square]string{{Col: 2}: "2", {Row: 1}: "1", {Row: 1, Col: 1}: ""} {
		if got := sc.At(s).Text; got != want {
			t.Errorf("%v shows %q, want %q", s, got, want)
		}
	}
}

func TestReachAgreesWithTryingEachSquare(t *testing.T) {
	for _, wrap := range []board.Wrap{board.Flat, board.Torus} {
		b := board.MustParse("Rp.#.n .~.Pq. b..K.. ..Q~.p N.k..B .r.#..").WithWrap(wrap)
		for from, cell := range b.All() {
			if !cell.IsPiece() {
				continue
			}
			var reach Reach
			reach.update(Report{Board: b, From: from})
			for _, s := range b.Find(board.Open) {
				want := len(b.With(board.Open, from).With(cell, s).Captures(s))
				if got := reach.counts[s.Row*b.Cols()+s.Col]; got != want {
					t.Errorf("%v: the %v has %d captures from %v, want %d", wrap, cell, got, s, want)
				}
			}
		}
	}
}
