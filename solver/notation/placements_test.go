package notation

import (
	"encoding/json"
	"errors"
	"io"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/board"
	"rookery/solver/proptest"
)

func written(t rapid.TB, format PlacementFormat, placements [][]board.Square) string {
	var out strings.Builder
	w := NewPlacementWriter(&out, format)
	for _, p := range placements {
		if err := w.Write(p); err != nil {
			t.Fatal(err)
		}
	}
	if err := errors.Join(w.Close(), w.Close()); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestPlacementFormats(t *testing.T) {
	two := [][]board.Square{{{Row: 0, Col: 0}, {Row: 1, Col: 63}}, {{Row: 0, Col: 1}, {Row: 10, Col: 0}}}
	for _, c := range []struct {
		format     PlacementFormat
		placements [][]board.Square
		want       string
	}{
		{JSON, nil, "[]\n"},
		{JSON, [][]board.Square{{}}, "[[]]\n"},
		{JSON, two, "[[[0,0],[1,63]],[[0,1],[10,0]]]\n"},
		{JSONLines, nil, ""},
		{JSONLines, two, "[[0,0],[1,63]]\n[[0,1],[10,0]]\n"},
		{CSV, nil, ""},
		{CSV, two, "row1,col1,row2,col2\n0,0,1,63\n0,1,10,0\n"},
	} {
		if got := written(t, c.format, c.placements); got != c.want {
			t.Errorf("format %d: got %q, want %q", c.format, got, c.want)
		}
	}
}

func TestJSONAgreesWithTheStandardLibrary(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		pairs := rapid.SliceOf(rapid.SliceOf(rapid.SliceOfN(rapid.IntRange(0, 120), 2, 2))).Draw(t, "placements")
		placements := make([][]board.Square, len(pairs))
		for i, placement := range pairs {
			for _, s := range placement {
				placements[i] = append(placements[i], board.Square{Row: s[0], Col: s[1]})
			}
		}
		want, _ := json.Marshal(pairs)
		if got := written(t, JSON, placements); got != string(want)+"\n" {
			t.Fatalf("got %s, want %s", got, want)
		}
	})
}

func TestWritingAllocatesNothing(t *testing.T) {
	placement := make([]board.Square, 8)
	for format := JSON; format <= CSV; format++ {
		w := NewPlacementWriter(io.Discard, format)
		if n := testing.AllocsPerRun(1, func() {
			for range 10_000 {
				w.Write(placement)
			}
		}); n != 0 {
			t.Errorf("format %d: %v allocations", format, n)
		}
	}
}

func TestAWriteErrorStopsTheStream(t *testing.T) {
	full := errors.New("disk full")
	r, pipe := io.Pipe()
	r.CloseWithError(full)
	w := NewPlacementWriter(pipe, JSON)
	var err error
	for i := 0; err == nil && i < flushAt; i++ {
		err = w.Write(nil)
	}
	if err != full || w.Close() != full {
		t.Errorf("Write gave %v and Close %v, want %v", err, w.Close(), full)
	}
}

func BenchmarkPlacementWriter(b *testing.B) {
	w, placement := NewPlacementWriter(io.Discard, JSON), make([]board.Square, 8)
	for b.Loop() {
		w.Write(placement)
	}
}
