package forbidden

import (
	"fmt"
	"strings"
	"testing"

	"rookery/app/internal/words"
	"rookery/solver/board"
)

func TestWhatIsSaid(t *testing.T) {
	b := board.MustParse("... ...").WithNames([]string{"welder"}, []string{"", "", "shift 3"})
	parse := func(text string) string { return fmt.Sprint(ParseNames(text, 3, "row")) }
	for _, c := range [][2]string{
		{Line(Pairs(b, words.ChessNames)([]board.Square{{Col: 2}, {Row: 1}})), "welder: shift 3; row 1: column a\n"},
		{Chance{"25", "120"}.String(), "25/120 = 5/24, or 20.8%"},
		{Chance{"0", "6"}.String(), "0/6, or 0%"},
		{Chance{"6", "6"}.String(), "6/6, or 100%"},
		{Chance{"1", "20922789888000"}.Percent(), "<0.0001%"},
		{Chance{"1", "362880"}.Percent(), "0.000276%"},
		{Chance{"9999", "10000"}.Percent(), ">99.9%"},
		{parse("Ann\n\nCy, Jr.\n"), "[Ann  Cy, Jr.] <nil>"},
		{parse("a\tb\tc\r\n"), "[a b c] <nil>"},
		{parse("a\nb\nc\nd"), "[] there are 4 names for 3 rows: remove some, or enlarge the board first"},
		{parse("a\n" + strings.Repeat("é", 61)), "[] a name has at most 60 characters, and that of row 2 has 61"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
