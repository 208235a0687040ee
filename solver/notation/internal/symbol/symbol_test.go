package symbol

import (
	"strings"
	"testing"
)

func TestCanonical(t *testing.T) {
	for cell, want := range map[string]string{" ": Blank, "1.0": "1", "0,00": "0", "1e0": "1", "0.5": "0.5", "010": "010", "WAHR": "true", "Null": "null", "Ann": "Ann", "...": "..."} {
		if got := Canonical(cell); got != want {
			t.Errorf("%q: got %q, want %q", cell, got, want)
		}
	}
}

func TestWordsAreToldFromSquares(t *testing.T) {
	for _, c := range []struct {
		name    string
		is      func(string) bool
		yes, no string
	}{
		{"prose", IsProse, "Board the of naïve ACB", "..#. RNBQK xoxo AAB 0110 a"},
		{"like a cell", Key{"lava": '#'}.CellLike, "* 7 -1 12 -- none wR ♞ lava", ".. 01 123 Ann"},
		{"a name", Key{}.IsName, "Al Rob T1 Zoë", "x .#. BB 12 #REF! true"},
		{"one of a list", func(word string) bool { return OneOf(word, "rows row n") }, "row N ROWS", "ro ows"},
	} {
		for _, word := range strings.Fields(c.yes + " " + c.no) {
			if want := strings.Contains(" "+c.yes+" ", " "+word+" "); c.is(word) != want {
				t.Errorf("%q is %s: got %v", word, c.name, !want)
			}
		}
	}
}
