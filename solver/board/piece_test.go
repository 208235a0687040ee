package board

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"rookery/solver/proptest"
)

func TestPiecesThatMoveAlikeAreEqual(t *testing.T) {
	for text, want := range map[string]string{
		"WW": "rook", "RB": "queen", "WF": "king", "NRB": "amazon", "Empresses": "empress", "sRvR": "rook", "RK": "dragon",
		"Archbishops": "princess", "chancellor": "empress", "superqueen": "amazon", "FsW": "sWF", "NNQ": "QNN", "vWWN": "vRN", "AAW": "WAA", "sDvDD": "sDvDD", "KsR": "sRvWF", "BW": "BW",
	} {
		if p, err := ParsePiece(text); err != nil || p.String() != want {
			t.Errorf("ParsePiece(%q) = %v, %v; want %s", text, p, err, want)
		}
	}
}

func TestBadNotationPointsAtTheLetter(t *testing.T) {
	for text, want := range map[string]string{
		"QX": `letter 2, "X"`, "Qn": `letter 2, "n"`, "WsN": `letter 3, "N", cannot follow s`, "Rv": `letter 2, "v", needs`,
		"svW": `letter 2, "v"`, "W2": `letter 2, "2"`, "Pawn": "no piece to place", "": "no piece to place", "unicorn": "amazon",
	} {
		if _, err := ParsePiece(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("ParsePiece(%q) = %v, want %q", text, err, want)
		}
	}
}

func TestEveryPieceReadsBackFromItsNameAndItsMoves(t *testing.T) {
	proptest.Check(t, func(t *rapid.T) {
		var set moveSet
		for _, i := range rapid.SliceOfN(rapid.IntRange(0, len(leaps)-1), 1, 8).Draw(t, "leaps") {
			set |= moveSetOf(i, rapid.Bool().Draw(t, "repeats"))
		}
		p := set.piece()
		byName, _ := ParsePiece(p.String())
		byMoves, _ := PieceWith(p.Moves()...)
		if !p.Placeable() || byName != p || byMoves != p {
			t.Fatalf("%v came back as %v and %v", p, byName, byMoves)
		}
	})
}

func TestMovesGoClockwise(t *testing.T) {
	var steps []Square
	for _, move := range Knight.Moves() {
		steps = append(steps, move.Step)
	}
	if want := []Square{{-2, 1}, {-1, 2}, {1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}}; !slices.Equal(steps, want) {
		t.Errorf("got %v", steps)
	}
}

func TestANumberThatIsNoPieceHasNoMoves(t *testing.T) {
	for _, p := range []Piece{-1, Piece(len(named)), unnamed, unnamed | 2, 3 * unnamed} {
		if p.Placeable() || p.Moves() != nil || p.String() != "unknown piece" {
			t.Errorf("%d is %v with %v", int(p), p, p.Moves())
		}
	}
}
