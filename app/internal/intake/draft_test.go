package intake

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// read has the real worker read the draft.
func read(t *testing.T, d *Draft) {
	t.Helper()
	if q, some := d.Question(); some {
		preview, ok := protocol.Read.Result(schedulertest.NewInstant().Ask(q).Answer)
		if !ok {
			t.Fatal("the worker gave no preview")
		}
		d.Take(preview)
	}
}

func expect(t *testing.T, d *Draft, rows string, ready bool) {
	t.Helper()
	read(t, d)
	if got := strings.ReplaceAll(d.Link.Board.String(), "\n", " "); got != rows || d.Ready() != ready || !d.Fresh() {
		t.Fatalf("got %q, ready %v (%v); want %q, ready %v", got, d.Ready(), d.Problem, rows, ready)
	}
}

func TestAQuestionIsPreviewedAndThenAnswered(t *testing.T) {
	d := New([]byte("..*\n#*."), false)
	expect(t, &d, "... #..", false)
	if got := fmt.Sprint(d.Asked); got != "[[0,2] [1,1]]" {
		t.Errorf("asked about %s", got)
	}
	if d.Choose("*", board.Hole); d.Fresh() {
		t.Error("the preview passes for one of the new choice")
	}
	expect(t, &d, "..~ #~.", true)
	d.Edit("..*\n#**")
	expect(t, &d, "..~ #~~", true)
}

func TestAnotherTextStartsWithoutTheChoices(t *testing.T) {
	d := New([]byte("[[0,0]]\n[[0,1,0],[0,0,0],[1,0,1]]"), false)
	read(t, &d)
	d.Step(1)
	d.Choose("0", board.Wall)
	d.SetK(5)
	expect(t, &d, "### ### ###", true)
	d.Edit("[[0,1,0],[0,0,0],[1,0,0]], k = 2\n[[0]]")
	expect(t, &d, ".#. ... #..", true)
	if k := d.WithK(d.Link).K; k != 2 {
		t.Errorf("K is %d", k)
	}
}

func TestAChoiceChangesOneSymbolAndCanBeTakenBack(t *testing.T) {
	d := New([]byte("xXRp"), false)
	read(t, &d)
	d.Choose("x", board.Hole)
	d.Choose("p", board.Wall)
	expect(t, &d, "~#@#", true)
	if !slices.Contains(d.Choices("p"), 'p') {
		t.Fatalf("the pawn is no longer offered: %v", d.Choices("p"))
	}
	d.Choose("p", 'p')
	expect(t, &d, "~#Rp", true)
}

func TestEachRivalHasItsBoard(t *testing.T) {
	d := New([]byte("1 1\n1 0"), false)
	expect(t, &d, "## #.", true)
	var boards []string
	for _, link := range d.Rivals[0] {
		boards = append(boards, strings.ReplaceAll(link.Board.String(), "\n", ""))
	}
	if want := []string{"###.", "~~~.", "...~", "...#"}; !slices.Equal(boards, want) {
		t.Errorf("got %v, want %v", boards, want)
	}
	d.Choose("1", board.Pinned)
	expect(t, &d, "@@ @.", true)
	d.Prefer(d.Doubts[0], 2)
	expect(t, &d, ".. .~", true)
}

func TestABrokenFileLeavesItsTextToCorrect(t *testing.T) {
	d := New([]byte("\xff\xfe[\x00[\x000\x00,\x001\x00"), false)
	read(t, &d)
	text, known := d.Text()
	if text != "[[0,1" || !known || d.Problem == "" {
		t.Fatalf("got %q, %v", text, d.Problem)
	}
	d.Edit(text + "]]")
	expect(t, &d, ".#", true)
	if d.Edit(""); d.Problem != "" || d.Ready() {
		t.Errorf("an empty text gives %v", d.Problem)
	}
}

func TestWhatIsClearlyABoard(t *testing.T) {
	for text, want := range map[string]bool{
		"[[0,1]]": true, ".#\n*.": true, "#v=1&board=3": true, "8/8/8/8/8/8/8/R7": true,
		"101\n": false, "1,000": false, "1/1/1": false, "My board": false, "two\nlines": false,
	} {
		if IsClearlyABoard(text) != want {
			t.Errorf("%q: got %v", text, !want)
		}
	}
}

func TestSeveralBoards(t *testing.T) {
	d := New([]byte("R.\n..\n\n.#.\n..."), true)
	if read(t, &d); d.Link.Mode != notation.Captures {
		t.Errorf("a lone rook in Captures has the mode %s", d.Link.Mode)
	}
	d.Step(1)
	d.Step(1)
	expect(t, &d, ".#. ...", true)
	d.Edit("##")
	expect(t, &d, "##", true)
}

func marked(d *Draft) (text string) {
	whole, _ := d.Text()
	for _, stretch := range d.Stretches(len(whole)) {
		brackets := [...]string{Plain: "", AsBoard: "<>", Skipped: "()", Unselected: "{}"}[stretch.Use]
		text += brackets[:len(brackets)/2] + stretch.Text + brackets[len(brackets)/2:]
	}
	return text
}

func TestTheUserSelectsTheBoard(t *testing.T) {
	d := New([]byte("💡 Café\n[[0,1],[0,0]]\nk = 1\nOutput:\n#..\n..."), false)
	expect(t, &d, ".# ..", true)
	if got := marked(&d); got != "(💡 Café)\n<[[0,1],[0,0]]>\nk = 1\nOutput:\n#..\n..." || d.Whence() != "The board is marked in line 2." {
		t.Errorf("got %q, %q", got, d.Whence())
	}
	d.Select(36, 43)
	expect(t, &d, "#.. ...", true)
	if got := marked(&d); got != "{💡 Café\n[[0,1],[0,0]]\nk = 1\nOutput:\n}<#..>\n<...>" || d.Link.K != 1 {
		t.Errorf("got %q with K = %d", got, d.Link.K)
	}
	d.Edit("💡 Cafés\n[[0,1],[0,0]]\nk = 1\nOutput:\n#..\n...")
	expect(t, &d, "#.. ...", true)
	d.Select(0, 0)
	expect(t, &d, ".# ..", true)
}
