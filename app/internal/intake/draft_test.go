package intake

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"rookery/solver/board"
	"rookery/solver/notation"
)

func expect(t *testing.T, d Draft, rows string, ready bool) {
	t.Helper()
	link := d.Shown()
	if got := strings.ReplaceAll(link.Board.String(), "\n", " "); got != rows || d.Ready() != ready {
		t.Fatalf("got %q, ready %v (%v); want %q, ready %v", got, d.Ready(), d.Err, rows, ready)
	}
}

func TestAQuestionIsPreviewedAndThenAnswered(t *testing.T) {
	d := New([]byte("..*\n#*."), false)
	expect(t, d, "... #..", false)
	if got := fmt.Sprint(d.Asked()); got != "[[0,2] [1,1]]" {
		t.Errorf("asked about %s", got)
	}
	d.Choose("*", board.Hole)
	expect(t, d, "..~ #~.", true)
	d.Edit("*.\n.*")
	expect(t, d, "~. .~", true)
}

func TestAChoiceChangesOneSymbolAndCanBeTakenBack(t *testing.T) {
	d := New([]byte("xXRp"), false)
	d.Choose("x", board.Hole)
	d.Choose("p", board.Wall)
	expect(t, d, "~#@#", true)
	if !slices.Contains(d.Legend[3].Choices, 'p') {
		t.Fatalf("the pawn is no longer offered: %v", d.Legend[3])
	}
	d.Choose("p", 'p')
	expect(t, d, "~#Rp", true)
}

func TestABrokenFileLeavesItsTextToCorrect(t *testing.T) {
	d := New([]byte("\xff\xfe[\x00[\x000\x00,\x001\x00"), false)
	if d.Text != "[[0,1" || d.Err == nil {
		t.Fatalf("got %q, %v", d.Text, d.Err)
	}
	d.Edit(d.Text + "]]")
	expect(t, d, ".#", true)
	if d.Edit(""); d.Err != nil || d.Ready() {
		t.Errorf("an empty text gives %v", d.Err)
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
	if link := d.Shown(); link.Mode != notation.Captures {
		t.Errorf("a lone rook in Captures has the mode %s", link.Mode)
	}
	d.Step(1)
	d.Step(1)
	expect(t, d, ".#. ...", true)
	d.Edit("##")
	expect(t, d, "##", true)
}
