package board

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestParseNamesTheCause(t *testing.T) {
	for text, want := range map[string]string{
		" \n":                     "no board",
		".. .":                    "row 2 has 1 squares",
		".. .é":                   `"é" in row 2, column 2`,
		strings.Repeat(".", 65):   "1 to 64 columns, not 65",
		strings.Repeat(".\n", 65): "1 to 64 rows, not 65",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("Parse(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestRotateAndMirror(t *testing.T) {
	b := MustParse("#.~ ..@")
	if got, want := b.Rotated(), MustParse(".# .. @~"); got != want {
		t.Errorf("rotated:\n%v\nwant\n%v", got, want)
	}
	if got, want := b.Mirrored(), MustParse("~.# @.."); got != want {
		t.Errorf("mirrored:\n%v\nwant\n%v", got, want)
	}
}

func TestNames(t *testing.T) {
	b, _ := New(8, 64)
	for s, want := range map[Square]string{{1, 3}: "d7", {7, 25}: "z1", {0, 26}: "aa8", {0, 63}: "bl8"} {
		if got := b.Name(s); got != want {
			t.Errorf("Name(%v) = %s, want %s", s, got, want)
		}
	}
}

func TestCaptures(t *testing.T) {
	for _, c := range []struct {
		name, position string
		from           Square
		want           []Square
	}{
		{"a wall stops a rook and a hole does not", "p#R~p", Square{0, 2}, []Square{{0, 4}}},
		{"a friend blocks", "RBp", Square{0, 0}, nil},
		{"a knight jumps", "N## ##q", Square{0, 0}, []Square{{1, 2}}},
		{"a white pawn attacks upward", "ppp .P. ppp", Square{1, 1}, []Square{{0, 0}, {0, 2}}},
		{"a black pawn attacks downward", "PPP .p. PPP", Square{1, 1}, []Square{{2, 0}, {2, 2}}},
		{"a king takes one step", "K.p p..", Square{0, 0}, []Square{{1, 0}}},
		{"a queen slides both ways", "Q.p ... ..p", Square{0, 0}, []Square{{0, 2}, {2, 2}}},
		{"an empty square takes nothing", ".p", Square{0, 0}, nil},
	} {
		if got := MustParse(c.position).Captures(c.from); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", c.name, got, c.want)
		}
	}
}

func TestAttacksAgreesWithRays(t *testing.T) {
	b := MustParse("..#.. .~... ...@. #.... ..#..")
	for piece := Rook; piece <= Pawn; piece++ {
		for from := range b.All() {
			var reached []Square
			for _, ray := range b.Rays(piece, from) {
				reached = append(reached, ray.Over...)
			}
			for to, cell := range b.All() {
				if cell != Wall && b.Attacks(piece, from, to) != slices.Contains(reached, to) {
					t.Errorf("%v on %v: Attacks and Rays disagree about %v", piece, from, to)
				}
			}
		}
	}
}

func ExampleBoard_Captures() {
	b := MustParse(`
		.p..
		.RBp
		....`)
	for _, s := range b.Captures(Square{Row: 1, Col: 1}) {
		fmt.Println(b.At(s), "on", b.Name(s))
	}
	// Output: black pawn on b3
}
