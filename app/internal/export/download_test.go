package export

import (
	"bytes"
	"fmt"
	"math"
	"strings"
	"testing"

	"rookery/solver/board"
	"rookery/solver/notation"
)

func TestSizeAgreesWithTheFile(t *testing.T) {
	for _, side := range []int{3, 10, 11, 30} {
		b, _ := board.New(side, side)
		pin := board.Square{Row: side - 1, Col: side - 1}
		link := notation.Link{Board: b.With(board.Pinned, pin), K: 2}
		for format := notation.JSON; format <= notation.CSV; format++ {
			var file bytes.Buffer
			w, count := notation.NewPlacementWriter(&file, format), 0
			for s := range b.All() {
				if s != pin && !b.Attacks(board.Rook, pin, s) {
					w.Write([]board.Square{s, pin})
					count++
				}
			}
			w.Close()
			d := Download{Link: link, Format: format, Total: fmt.Sprint(count)}
			whole, fits := d.Whole()
			size := d.Size(float64(whole.Count))
			off := math.Abs(size.Bytes/float64(file.Len()) - 1)
			if !fits || size.Exact != (side <= 10) || size.Exact && off != 0 || off > 0.03 {
				t.Errorf("side %d, format %d: %+v for %d bytes", side, format, size, file.Len())
			}
		}
	}
}

func TestTheSizeOfMixedPlacementsHasTheirNames(t *testing.T) {
	mix, _ := board.ParseMix("1 king, 1 rook")
	d := Download{Link: notation.Link{Board: board.MustParse("... ...").WithMix(mix)}, Format: notation.JSONLines}
	if got, want := d.Size(2).Bytes, 2*len(`[[0,0,"king"],[1,2,"rook"]]`+"\n"); got != float64(want) {
		t.Errorf("got %v bytes, want %d", got, want)
	}
}

func TestSizesInWords(t *testing.T) {
	for size, want := range map[Size]string{
		{312, true, false}: "312 bytes", {1234, true, false}: "1.2 kB", {999_600, false, false}: "about 1.0 MB", {250e6, true, false}: "250 MB", {math.Inf(1), false, false}: "more than 1,000 TB",
	} {
		if size.String() != want {
			t.Errorf("%v bytes: got %q, want %q", size.Bytes, size, want)
		}
	}
}

func TestRanges(t *testing.T) {
	b, _ := board.New(8, 8)
	huge := "1" + strings.Repeat("0", 400)
	for _, c := range []struct{ total, first, count, want string }{
		{"12", "1", "12", "{0 12}"},
		{"12", "11", "1,000", "{10 2}"},
		{"", "5", "10", "{4 10}"},
		{huge, "100 000 000 000 000 000 001", "3", "{100000000000000000000 3}"},
		{"12", "13", "1", "ends at placement 12"},
		{"12", "0", "1", "first placement must be"},
		{"12", "1", "1.5", "number of placements must be"},
		{huge, "1", "20000000", "up to 9,999,998 placements, which is 500 MB"},
	} {
		d := Download{Link: notation.Link{Board: b, K: 8}, Total: c.total}
		r, err := d.ParseRange(c.first, c.count)
		if got := fmt.Sprint(r, err); !strings.Contains(got, c.want) {
			t.Errorf("%s from %s: got %s, want %s", c.count, c.first, got, c.want)
		}
		if _, fits := d.Whole(); fits != (c.total == "12") {
			t.Errorf("a total of %.20q fits: %v", c.total, fits)
		}
	}
}

func TestSizesForAnyKAndForNames(t *testing.T) {
	b := board.MustParse(".. ..").WithNames([]string{"Ann", "Bob"}, []string{"am", "pm"})
	for want, d := range map[string]Download{
		"7 placements in all, up to 100 bytes.": {Link: notation.Link{Board: b, K: board.AnyK}, Total: "7", Largest: 2},
		"2 placements in all, about 35 bytes.":  {Link: notation.Link{Board: b, K: 2}, Total: "2", Named: true},
	} {
		if got := d.Describe(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
