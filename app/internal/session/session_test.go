package session

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/notation"
)

func withK(k int) notation.Link { return notation.Link{Mode: notation.Place, K: k, HasK: true} }

func TestUndoAndRedo(t *testing.T) {
	s := New(withK(0))
	if s.Edit(withK(0)) || s.CanUndo() {
		t.Error("no change became a step")
	}
	s.Edit(withK(1))
	s.Edit(withK(2))
	s.Draft(withK(9))
	if s.Shown().K != 9 || s.Current().K != 2 {
		t.Error("a draft should be shown, and not be current")
	}
	s.Undo()
	s.Undo()
	s.Undo()
	s.Redo()
	if s.Shown().K != 1 || !s.CanRedo() {
		t.Errorf("K is %d", s.Shown().K)
	}
	if s.Edit(withK(3)); s.CanRedo() {
		t.Error("an edit should end redo")
	}
}

func TestHistoryIsBounded(t *testing.T) {
	s := New(withK(0))
	for k := 1; k < 2*undoLimit; k++ {
		s.Edit(withK(k))
	}
	for s.CanUndo() {
		s.Undo()
	}
	if s.Current().K != undoLimit {
		t.Errorf("undo ends at %d", s.Current().K)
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

type mapStorage map[string]string

func (m mapStorage) Set(key, value string) error { m[key] = value; return nil }

func (m mapStorage) Get(key string) (string, bool, error) {
	value, found := m[key]
	return value, found, nil
}

func TestVersion1StorageOpens(t *testing.T) {
	data, err := os.ReadFile("testdata/storage-v1.json")
	var storage mapStorage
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
	storage := mapStorage{lastKey: "v=9&board=new"}
	if _, found := Last(storage); found {
		t.Error("a newer version was opened")
	}
	if err := Remember(storage, withK(3)); err != nil {
		t.Fatal(err)
	}
	if last, _ := Last(storage); last.K != 3 || storage[lastKey+".unread"] != "v=9&board=new" {
		t.Errorf("stored: %v", storage)
	}
}

func TestPacerStaysUnderTheBrowsersLimit(t *testing.T) {
	var pacer Pacer
	var waits []time.Duration
	for ms := range int64(10_000) {
		waits = append(waits, pacer.Wait(time.UnixMilli(ms)))
	}
	firstWait := slices.IndexFunc(waits, func(d time.Duration) bool { return d > 0 })
	writes := len(slices.DeleteFunc(waits, func(d time.Duration) bool { return d > 0 }))
	if firstWait < addressBurst || writes >= 100 {
		t.Errorf("a burst of %d, and %d writes in ten seconds", firstWait, writes)
	}
}
