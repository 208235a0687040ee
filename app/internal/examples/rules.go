package examples

import (
	"strings"

	"rookery/solver/board"
)

func widerRules() []Example {
	piece := func(name string) board.Piece {
		p, _ := board.ParsePiece(name)
		return p
	}
	return []Example{
		{"amazons", "Ten amazons", "An amazon moves as a queen and as a knight. This is the first board after 1×1 that holds one in every row.",
			link(piece("amazon"), 10, holed(10, nil))},
		{"nightriders", "Nightriders", "A nightrider repeats a knight's leap in a straight line. Point at one to see its lines.",
			link(piece("nightrider"), 6, holed(6, nil))},
		{"torus", "Queens on a torus", "With opposite edges joined the diagonals go round. Seven queens fit on 7×7, but eight do not on 8×8.",
			link(board.Queen, 7, holed(7, nil).WithWrap(board.Torus))},
		{"round-table", "A round table", "A cylinder one row high is a ring of seats, and kings are guests who will not sit side by side.",
			link(board.King, 3, board.MustParse("........").WithWrap(board.Cylinder))},
		{"exam", "Exam seating", "A piece drawn for the job: nobody sits beside another or diagonally next to one. Holes are broken desks.",
			link(piece("sWF"), 10, board.MustParse(".~..... ....~.. ....... ..~...."))},
		{"queens-puzzle", "The puzzle Queens", "One piece in each row, column and coloured region, none touching. A good puzzle has just one way.",
			link(piece("dragon"), 7, regions("ABBBCCD AABBCDD AAAEEDD FFAEEEE FFAEEEE FFEEEEE FFFEGGG"))},
		{"any-kings", "Any number of kings", "In one row, the ways for every K together make a Fibonacci number. Add a column to get the next.",
			link(board.King, board.AnyK, board.MustParse("........"))},
	}
}

// regions is an open square board, with a capital for the region of each square.
func regions(letters string) board.Board {
	rows := strings.Fields(letters)
	b := holed(len(rows), nil)
	for s := range b.All() {
		b = b.WithRegion(int(rows[s.Row][s.Col]-'A')+1, s)
	}
	return b
}
