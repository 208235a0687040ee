package place

import (
	"fmt"
	"testing"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func TestEachFaultIsSaidAndMarked(t *testing.T) {
	at := func(row, col int) board.Square { return board.Square{Row: row, Col: col} }
	on := func(b board.Board, piece board.Piece, k int) notation.Link {
		return notation.Link{Board: b, Piece: piece, K: k}.Settled()
	}
	parse, none := board.MustParse, board.MustParse("... ... ...")
	mix, _ := board.ParseMix("1 king, 1 queen")
	mixed := none.WithMix(mix)
	for _, c := range []struct {
		link         notation.Link
		says, marked string
	}{
		{rooks(2, "@~@"), "The pinned rooks on a1 and c1 attack each other.", "[[0,0] [0,2]]"},
		{rooks(2, "@#@"), "", "[]"},
		{rooks(1, "@#@"), "The board has 2 pins, and pins count among the pieces.", "[]"},
		{on(parse("@.@").WithGoal(board.Guard), board.Rook, 2), "", "[]"},
		{on(parse("@..@").WithWrap(board.Cylinder), board.King, 2), "The pinned kings on a1 and d1 attack each other.", "[[0,0] [0,3]]"},
		{on(parse("@. .@").WithRegion(2, at(0, 0), at(1, 1)), board.Rook, 2), "Region B has 2 pins, and holds one piece at most.", "[[0,0] [1,1]]"},
		{on(parse("@.. .@. ...").WithStars(1), board.King, 0), "The pinned stars on a3 and b2 touch.", "[[0,0] [1,1]]"},
		{on(parse("@#@ ... ...").WithStars(1), board.King, 0), "Row 3 has 2 pins, and must hold exactly 1 piece.", "[[0,0] [0,2]]"},
		{on(parse("#.. ~.. ...").WithStars(2), board.King, 0), "Column a has only 1 open square, and must hold exactly 2 pieces.", "[]"},
		{on(parse("... ...").WithStars(1), board.King, 0), "Stars need as many rows as columns, since each holds the same number.", "[]"},
		{on(mixed.WithPin(board.King, at(0, 0)).WithPin(board.Queen, at(2, 2)), 0, 0), "The pinned queen on c1 attacks the king on a3.", "[[0,0] [2,2]]"},
		{on(mixed.WithPin(board.King, at(0, 0)).WithPin(board.Queen, at(1, 2)), 0, 0), "", "[]"},
		{on(mixed.WithPin(board.King, at(0, 0), at(2, 2)), 0, 0), "There are 2 pins for 1 king.", "[[0,0] [2,2]]"},
		{rooks(3, "3.. ..."), "The 3 on a2 has only 2 open squares beside it.", "[[0,0]]"},
		{rooks(3, "@1@ ..."), "The 1 on b2 has 2 pins beside it.", "[[0,0] [0,1] [0,2]]"},
	} {
		faults := faultsOf(c.link)
		sc := scene.New(c.link.Board, c.link.Piece)
		faults.Draw(&sc)
		marked := []board.Square{}
		for s := range sc.Board.All() {
			if sc.At(s).Class != "" {
				marked = append(marked, s)
			}
		}
		if got := faults.Sentence(words.ChessNames); got != c.says || fmt.Sprint(marked) != c.marked || faults.Any() != (got != "") {
			t.Errorf("%v: %q, marking %v", c.link, got, marked)
		}
	}
}

func TestAttacksPairNeighbours(t *testing.T) {
	var pairs [][2]int
	for _, pair := range faultsOf(rooks(4, "@@~@#@")).attacks {
		pairs = append(pairs, [2]int{pair[0].Col, pair[1].Col})
	}
	if got := fmt.Sprint(pairs); got != "[[0 1] [1 3]]" {
		t.Errorf("got %v", got)
	}
}

func TestEachKindGuardsByItsOwnMoves(t *testing.T) {
	mix, _ := board.ParseMix("1 king, 1 rook")
	b := board.MustParse(".... .... ....").WithGoal(board.Both).WithMix(mix)
	b = b.WithPin(board.King, board.Square{}).WithPin(board.Rook, board.Square{Row: 2, Col: 3})
	if got := fmt.Sprint(faultsOf(notation.Link{Board: b}.Settled()).unguarded); got != "[[0,2] [1,2]]" {
		t.Errorf("unguarded: %s", got)
	}
}
