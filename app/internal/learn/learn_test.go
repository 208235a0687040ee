package learn

import (
	"strings"
	"testing"
	"time"

	"rookery/app/internal/captures"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

func complete(t testing.TB, fragment string) (notation.Link, error) {
	t.Helper()
	link, err := notation.ParseLink("mode=learn&" + fragment)
	if err != nil {
		t.Fatal(err)
	}
	return Complete(link)
}

func open(t testing.TB, fragment string) *Lesson {
	t.Helper()
	link, err := complete(t, fragment)
	if err != nil {
		t.Fatal(err)
	}
	l := new(Lesson)
	l.Follow(link)
	return l
}

func settle(l *Lesson) {
	for l.Moving() {
		l.Tick(time.Second)
	}
}

// tell steps to the end and returns all sentences, and the lines that ran.
func tell(t *testing.T, l *Lesson) (story string, ran map[int]bool) {
	ran = map[int]bool{}
	for ; ; l.Move(1) {
		sentence := l.Sentence(words.RowColumn)
		if _, running := l.Code(); running < 0 || !strings.HasSuffix(sentence, ".") && !strings.HasSuffix(sentence, "?") {
			t.Fatalf("step %+v has line %d and says %q", l.Step(), running, sentence)
		} else {
			story, ran[running] = story+sentence+"\n", true
		}
		if l.Scene(); l.AtEnd() {
			return story, ran
		}
	}
}

func TestDefaultBoardsRunEveryLine(t *testing.T) {
	for _, method := range append(Methods(false), Methods(true)...) {
		l := open(t, "method="+string(method))
		lines, _ := l.Code()
		if _, ran := tell(t, l); len(ran) != len(lines) {
			t.Errorf("%s ran only lines %v", method, ran)
		}
	}
}

func TestSentences(t *testing.T) {
	for _, c := range []struct{ link, want string }{
		{"k=2&board=1w1-3-w2", "[1,1] is attacked by the rook on [1,0]"},
		{"k=2&board=1w1-3-w2", "Done: 12 ways to place 2 rooks."},
		{"k=2&board=1w1-3-w2&method=brute", "Record placement 1: [0,0] and [0,2]."},
		{"k=0&board=w&method=brute", "Done: 1 way to place 0 rooks."},
		{"k=2&board=x1x", "The pins on [0,0] and [0,2] attack each other"},
		{"board=x1x&method=matching", "Done: there is no placement."},
		{"board=2-1h&method=matching", "move 1 rook along it and add one on [1,0]. That makes 2."},
		{"piece=bishop&board=3-3-3&method=matching", "the most that fit is 4 bishops"},
		{"piece=knight&board=4-4-4&method=matching", "the most that fit is 6 knights"},
		{"board=pBR1p&method=each", "The bishop on [0,1] is in the way."},
		{"board=pBR1p", "Done: the rook on [0,2] has 1 capture."},
		{"board=N2-2p&from=0-0&method=scan", "Look 1 down and 2 right, starting with [1,2]."},
		{"board=N2-3-1p1&from=0-0&method=scan", "Look 2 down and 1 right, starting with [2,1]."},
		{"piece=knight&board=3-3&method=matching", "Done. The matching has 2 pairs, and one square of each stays empty, so the most that fit is 4 knights."},
		{"board=w3-whwx&method=matching", "The segment [0,1]–[0,3] holds"},
		{"v=2&wrap=cylinder&board=2w2&method=matching", "The segment [0,3]–[0,1] holds"},
		{"v=2&piece=ferz&board=3-3&method=matching", "the most that fit is 4 ferzes."},
		{"v=2&piece=empress&k=2&board=3-3", "Done: 4 ways to place 2 empresses."},
		{"v=2&piece=king&goal=guard&k=1&board=3&method=brute", "The goal demands a guard for [0,2], and it has none. Reject"},
	} {
		if story, _ := tell(t, open(t, c.link)); !strings.Contains(story, c.want) {
			t.Errorf("%s never says %q:\n%s", c.link, c.want, story)
		}
	}
}

func TestMethodThatDoesNotApplySaysWhy(t *testing.T) {
	for link, want := range map[string]string{"piece=queen&method=matching": "queens", "board=p1&method=scan": "white rook",
		"board=RpR&method=scan": "2 white rooks", "v=2&k=all&board=2": "a number for K", "v=2&goal=both&board=2&method=matching": "guarding"} {
		l := open(t, link)
		l.Play()
		l.NextSolution()
		l.Scrub(3)
		if got := l.Sentence(words.ChessNames); !strings.Contains(got, want) || l.Moving() || !l.AtEnd() {
			t.Errorf("%s says %q", link, got)
		}
	}
}

func TestBadLinksNameTheCause(t *testing.T) {
	for link, want := range map[string]string{"board=9": "1×9", "method=magic": "magic", "method=brute&board=Rp": "Captures", "method=scan&board=x": "pin"} {
		if _, err := complete(t, link); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", link, err, want)
		}
	}
}

func TestPlayKeepsItsPaceAndStopsAtTheEnd(t *testing.T) {
	l := open(t, "")
	l.Speed = 20
	l.Play()
	for range 100 {
		l.Tick(10 * time.Millisecond)
	}
	if got := l.Step().Index; got != 21 {
		t.Errorf("after one second: step %d", got)
	}
	l.Speed = 10_000
	if settle(l); !l.AtEnd() {
		t.Error("playing stopped early")
	}
	if l.Play(); l.Step().Index != 1 {
		t.Errorf("playing again began at step %d", l.Step().Index)
	}
}

const openBoard = "&board=8-8-8-8-8-8-8-8"

func TestEightQueensByBruteForce(t *testing.T) {
	l := open(t, "piece=queen&k=8&method=brute"+openBoard)
	if cost := l.Costs()[0]; cost.Candidates.String() != "4,426,165,368" || !strings.HasPrefix(cost.Checks.String(), "at least ") {
		t.Errorf("before measuring: %+v", cost)
	}
	l.NextSolution()
	if settle(l); l.Step().Event != trace.Solution || l.Step().Index < 1e9 {
		t.Errorf("the first solution is %+v", l.Step())
	}
	for l.Busy() {
		l.Tick(0)
	}
	if costs := l.Costs(); costs[0].Solutions.String() != "92" || costs[1].Solutions.String() != "92" || costs[2].Applies {
		t.Errorf("after measuring: %+v", costs)
	}
	for _, want := range []int{1000, 333, 1, 0} {
		l.Scrub(want)
		settle(l)
		if got, last := l.Scrubber(); got != want || last != notches {
			t.Errorf("scrubbing to %d gave %d of %d", want, got, last)
		}
	}
}

func TestEightRooksAreMeasuredExactly(t *testing.T) {
	l := open(t, "k=8"+openBoard)
	for l.Busy() {
		l.Tick(0)
	}
	if costs := l.Costs(); costs[0].Solutions.String() != "40,320" || costs[1].Solutions.String() != "40,320" {
		t.Errorf("%+v", costs)
	}
}

func TestEndlessSearchCanBeStopped(t *testing.T) {
	l := open(t, "piece=knight&k=33"+openBoard)
	l.NextSolution()
	if l.Tick(0); !l.Moving() || !strings.Contains(l.Place(), "of at least") {
		t.Fatal(l.Place())
	}
	l.Pause()
	at := l.Step().Index
	if l.Tick(time.Second); l.Step().Index != at {
		t.Error("the search went on")
	}
	for _, row := range l.Tree() {
		if len(row.Branches) > TreeWidth {
			t.Errorf("a row of the tree has %d branches", len(row.Branches))
		}
	}
}

func TestMethodsKeepTheirPlaceUntilTheBoardChanges(t *testing.T) {
	l := open(t, "")
	l.Move(5)
	l.Follow(With(l.link, BruteForce))
	if l.Follow(With(l.link, Backtracking)); l.Step().Index != 5 {
		t.Errorf("came back to step %d", l.Step().Index)
	}
	if l.Follow(Apply(l.link, board.Wall, session.Click(board.Square{}))); l.Step().Index != 0 || l.link.Board.At(board.Square{}) != board.Wall {
		t.Errorf("after an edit: step %d of\n%v", l.Step().Index, l.link.Board)
	}
}

func TestRegionsAndCluesAreNamedAsTheCause(t *testing.T) {
	b := board.MustParse("..1. ....").WithRegion(1, board.Square{}, board.Square{Row: 1, Col: 1})
	for _, method := range []Method{BruteForce, Backtracking} {
		l := new(Lesson)
		l.Follow(With(notation.Link{Board: b, K: 2, HasK: true}, method))
		story, ran := tell(t, l)
		if lines, _ := l.Code(); len(ran) != len(lines) || !strings.Contains(story, "[1,1] is in one region with the rook on [0,0]") ||
			!strings.Contains(story, "The wall on [0,2] demands exactly 1 rook beside it") {
			t.Errorf("%s ran lines %v:\n%s", method, ran, story)
		}
	}
}

func TestTheLinkKeepsTheStep(t *testing.T) {
	l := open(t, "")
	l.Move(7)
	link, moved := l.Bookmark()
	if _, again := l.Bookmark(); !moved || again {
		t.Fatalf("bookmarked %v, then %v", moved, again)
	}
	if reloaded := open(t, link.String()); reloaded.Step().Index != 7 {
		t.Errorf("%v opens at step %d", link, reloaded.Step().Index)
	}
	if l.Follow(Apply(link, board.Wall, session.Click(board.Square{}))); l.Step().Index != 0 {
		t.Errorf("an edited board starts at step %d", l.Step().Index)
	}
	if l.Follow(link); l.Step().Index != 7 {
		t.Errorf("undoing the edit gives step %d", l.Step().Index)
	}
}

func TestAClickAmongTwoRooksRemovesNeither(t *testing.T) {
	link, _ := complete(t, "method=scan&board=R1pR")
	for col, wantChosen := range []bool{true, false, true, true} {
		after := Apply(link, board.Wall, session.Click(board.Square{Col: col}))
		if from, chosen := captures.Chosen(after); after.Board != link.Board || chosen != wantChosen || chosen && from.Col != col {
			t.Errorf("a click in column %d gives %v", col, after)
		}
	}
}

func TestAnImportedBoardStaysInLearn(t *testing.T) {
	for _, c := range []struct {
		method   Method
		imported string
		want     Method
	}{
		{Matching, "mode=place&board=3", Matching}, {Matching, "mode=captures&board=Rp", Scan}, {EachEnemy, "mode=place&board=3", Backtracking},
		{Working, "mode=place&board=9", Working}, {Matching, "mode=place&board=9", ""},
	} {
		imported, _ := notation.ParseLink(c.imported)
		link, adopted := Adopt(imported, With(notation.Link{}, c.method))
		if adopted != (c.want != "") || adopted && (MethodOf(link) != c.want || link.Board != imported.Board) {
			t.Errorf("%s in %s: %v, %v", c.imported, c.method, link, adopted)
		}
	}
}

// BenchmarkTick times one slice of a search that never ends.
func BenchmarkTick(b *testing.B) {
	for _, method := range []Method{BruteForce, Backtracking} {
		b.Run(string(method), func(b *testing.B) {
			l := open(b, "piece=knight&k=20&method="+string(method)+openBoard)
			for l.GoTo(1 << 61); b.Loop(); {
				l.Tick(0)
			}
		})
	}
}
