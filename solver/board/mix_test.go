package board

import (
	"fmt"
	"strings"
	"testing"
)

func TestParseMix(t *testing.T) {
	for text, want := range map[string]string{
		"2 kings, 1 queen":            "2 kings, 1 queen",
		"a Queen and 2 kings":         "2 kings, 1 queen",
		"1 king + rook, 2king, 0 sWF": "3 kings, 1 rook",
		"2 sWF; 1 archbishop":         "1 princess, 2 sWF",
		"2 pawns":                     `"pawns" is no piece`,
		"0 kings":                     "at least one piece",
		"5000 kings":                  "0 to 4096 pieces",
		"R,B,Q,K,N,W,F,C,Z":           "at most 8 kinds",
	} {
		mix, err := ParseMix(text)
		if err == nil && mix.String() != want || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v and error %v, want %s", text, mix, err, want)
		}
	}
}

func TestAPinKeepsItsKind(t *testing.T) {
	mix, _ := ParseMix("1 king, 1 queen")
	wider, _ := ParseMix("1 bishop, 1 queen")
	b := MustParse(".. ..").WithMix(mix).WithPin(Queen, Square{0, 0}).WithPin(King, Square{1, 1}).Mirrored().WithMix(wider)
	if piece, named := b.Pin(Square{0, 1}); !named || piece != Queen {
		t.Errorf("the queen became %v", piece)
	}
	if _, named := b.Pin(Square{1, 0}); named || b.At(Square{1, 0}) != Pinned {
		t.Error("the king's pin should stay, for any kind")
	}
	if b.With(Open, b.Find(Pinned)...) != MustParse(".. ..").WithMix(wider) {
		t.Error("a lifted pin left its kind behind")
	}
}

func TestAMixNamesItsPieces(t *testing.T) {
	mix, _ := ParseMix("1 queen, 2 kings")
	var got []string
	for _, p := range mix.Placed([]Square{{0, 0}, {2, 0}, {1, 2}}) {
		got = append(got, fmt.Sprint(p.Square, p.Piece))
	}
	if want := "[0,0] king, [1,2] queen, [2,0] king"; strings.Join(got, ", ") != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestOnlyLeapsCanBeDoubled(t *testing.T) {
	for _, text := range []string{"KK", "RR", "NQQ", "vRR", "WWW"} {
		if piece, err := ParsePiece(text); err == nil || !strings.Contains(err.Error(), "doubled") {
			t.Errorf("%s: got %v and error %v", text, piece, err)
		}
	}
}
