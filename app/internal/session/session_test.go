package session

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"strings"
	"testing"

	"rookery/solver/board"
	"rookery/solver/notation"
)

func withK(k int) notation.Link { return notation.Link{Mode: notation.Place, K: k, HasK: true} }

func TestAModesOwnHistory(t *testing.T) {
	const limit = 3
	h := NewHistory(0, limit, func(a, b int) bool { return a == b })
	if h.Edit(0) || h.CanUndo() {
		t.Error("no change became a step")
	}
	for n := range 10 {
		h.Edit(n)
	}
	h.Draft(99)
	if h.Shown() != 99 || h.Current() != 9 {
		t.Error("a draft should be shown, and not be current")
	}
	for range 5 {
		h.Undo()
	}
	h.Redo()
	if h.Shown() != 8 || !h.CanRedo() {
		t.Errorf("it shows %d", h.Shown())
	}
	h.Edit(3)
	if h.CanRedo() {
		t.Error("an edit should end redo")
	}
}

func TestTheTimelineIsBounded(t *testing.T) {
	timeline := NewTimeline(withK(0))
	for k := 1; k < 2*stepLimit; k++ {
		timeline.Edit(withK(k))
	}
	for timeline.CanUndo() {
		timeline.Undo()
	}
	if timeline.Current().K != stepLimit {
		t.Errorf("undo ends at %d", timeline.Current().K)
	}
}

func TestASavedTimelineOpensUnlessItIsDamaged(t *testing.T) {
	const version1 = `{"Version":1,"States":[` +
		`{"Serial":1,"Mode":"place","Link":"v=1&mode=place&k=1","Origin":0,"Sequel":2},` +
		`{"Serial":2,"Mode":"place","Link":"v=1&mode=place&k=2","Origin":1,"Sequel":0}],"Steps":[1,2],"At":0,"Length":2}`
	timeline, found := SavedTimeline(Memory{timelineKey: version1})
	if !found || timeline.Current().K != 1 || timeline.CanUndo() || !timeline.CanRedo() {
		t.Fatalf("got %+v", timeline)
	}
	for good, bad := range map[string]string{`"At":0`: `"At":2`, `[1,2]`: `[1,3]`, `"Origin":1`: `"Origin":-1`, `"Version":1`: `"Version":2`, `}]`: ``} {
		if _, found := SavedTimeline(Memory{timelineKey: strings.Replace(version1, good, bad, 1)}); found {
			t.Errorf("it opened with %s for %s", bad, good)
		}
	}
}

func TestStrokes(t *testing.T) {
	row := Click(board.Square{}).To(board.Square{Col: 3})
	for _, c := range []struct {
		before string
		cell   board.Cell
		after  string
	}{{".#@~", board.Wall, "####"}, {"#@~#", board.Wall, ".@~."}, {".#@~", board.Open, "...."}} {
		if got := row.Paint(board.MustParse(c.before), c.cell).String(); got != c.after {
			t.Errorf("%v over %s gives %s", c.cell, c.before, got)
		}
	}
	back := Click(board.Square{Row: 2, Col: 4}).To(board.Square{})
	if got := back.Paint(board.MustParse("..... ..... ....."), board.Wall); got != board.MustParse("#.... .##.. ...##") {
		t.Errorf("a fast stroke gives\n%v", got)
	}
}

func TestReshaping(t *testing.T) {
	resized, _ := board.MustParse("#@ ~.").Resized(1, 3)
	for got, want := range map[board.Board]string{
		resized:                             "#@.",
		Inverted(board.MustParse("#.~@")):   ".#.@",
		Inverted(board.MustParse("~..")):    ".~~",
		Cleared(board.MustParse("#@~Rp..")): ".......",
	} {
		if got.String() != want {
			t.Errorf("got %v, want %s", got, want)
		}
	}
	scattered := Scattered(board.MustParse("##### @...."), board.Wall, 30, rand.New(rand.NewPCG(1, 2)))
	if len(scattered.Find(board.Wall)) != 3 || len(scattered.Find(board.Pinned)) != 1 {
		t.Errorf("scattered:\n%v", scattered)
	}
}

func TestVersion1StorageOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/storage-v1.json")
	var storage Memory
	if err != nil || json.Unmarshal(data, &storage) != nil {
		t.Fatal("the fixture cannot be read", err)
	}
	last, _ := Last(storage)
	place, _ := LastOf(storage, notation.Place)
	if last.Board != board.MustParse("Rq #.") || last.Extra["from"] != "0-1" {
		t.Errorf("last: %+v", last)
	}
	if place.Board != board.MustParse("@#. ..~ ...") || place.Piece != board.Queen || place.K != 2 {
		t.Errorf("place: %+v", place)
	}
}

func TestUnreadableStateIsSetAside(t *testing.T) {
	storage := Memory{lastKey: "v=9&board=new"}
	if _, found := Last(storage); found {
		t.Error("a newer version was opened")
	}
	if err := Remember(storage, NewTimeline(withK(3))); err != nil {
		t.Fatal(err)
	}
	if last, _ := Last(storage); last.K != 3 || storage[lastKey+".unread"] != "v=9&board=new" {
		t.Errorf("stored: %v", storage)
	}
}
