package examples

import (
	"strings"

	"rookery/app/internal/scene"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func widerRules() []Example {
	piece := func(name string) board.Piece {
		p, _ := board.ParsePiece(name)
		return p
	}
	return []Example{
		{"amazons", "Ten amazons", "An amazon moves as a queen and as a knight. This is the first board after 1×1 that holds one in every row.",
			link(piece("amazon"), 10, openBoard(10))},
		{"nightriders", "Nightriders", "A nightrider repeats a knight's leap in a straight line. Point at one to see its lines.",
			link(piece("nightrider"), 6, openBoard(6))},
		{"torus", "Queens on a torus", "With opposite edges joined the diagonals go round. Seven queens fit on 7×7, but eight do not on 8×8.",
			link(board.Queen, 7, openBoard(7).WithWrap(board.Torus))},
		{"round-table", "A round table", "A cylinder one row high is a ring of seats, and kings are guests who will not sit side by side.",
			link(board.King, 3, board.MustParse("........").WithWrap(board.Cylinder))},
		{"exam", "Exam seating", "A piece drawn for the job: nobody sits beside another or diagonally next to one. Holes are broken desks.",
			link(piece("sWF"), 10, board.MustParse(".~..... ....~.. ....... ..~...."))},
		{"queens-puzzle", "The puzzle Queens", "One piece in each row, column and coloured region, none touching. A good puzzle has just one way.",
			link(scene.Dragon, 7, regions("ABBBCCD AABBCDD AAAEEDD FFAEEEE FFAEEEE FFEEEEE FFFEGGG"))},
		{"any-kings", "Any number of kings", "In one row, the ways for every K together make a Fibonacci number. Add a column to get the next.",
			link(board.King, board.AnyK, board.MustParse("........"))},
	}
}

func starsAndMixes() []Example {
	mixed := func(side int, pieces string) notation.Link {
		mix, _ := board.ParseMix(pieces)
		return link(board.Rook, 0, openBoard(side).WithMix(mix))
	}
	starBattle := regions("AAAABBCCC AAAABCCCC AAAABBDDC EEAFFDDDD EEEFFFFFD EEEEFFFDD GGGHFHHHI GGGHHHHHI GGGHHHIII")
	return []Example{
		{"star-battle", "Star Battle", "Two stars in each row, column and region, none touching. Repaint a square, and see whether one solution is left.",
			link(board.King, 0, starBattle.WithStars(2))},
		{"two-stars", "Two stars, no regions", "The smallest board with two stars in each row and column holds one pattern and its mirror image.",
			link(board.King, 0, openBoard(8).WithStars(2))},
		{"kings-and-rook", "Two kings and a rook", "Pieces of several kinds, of which none attacks another. Each kind has a Pin tool of its own.",
			mixed(3, "2 kings, 1 rook")},
		{"seven-pieces", "Seven mixed pieces", "A well-known programming exercise: two kings, two queens, two bishops and a knight on 7×7.",
			mixed(7, "2 kings, 2 queens, 2 bishops, 1 knight")},
	}
}

// regions is an open square board, with a capital for the region of each square.
func regions(letters string) board.Board {
	rows := strings.Fields(letters)
	b := openBoard(len(rows))
	for s := range b.All() {
		b = b.WithRegion(int(rows[s.Row][s.Col]-'A')+1, s)
	}
	return b
}
