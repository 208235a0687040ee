// Package examples holds the boards of the examples menu. It stores no
// answers: the page computes them as for any other board.
package examples

import (
	"math/rand/v2"
	"sync"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// An Example is a board with the one thing it shows.
type Example struct {
	ID, Title, Lesson string
	Link              notation.Link
}

// A Group is a heading of the menu.
type Group struct {
	Title    string
	Examples []Example
}

// Welcome is the board of a first visit.
func Welcome() notation.Link {
	return placing(board.Rook, 10, "........ ..#..#.. ........ .#....#. ...##... ........ ..#..#.. ........")
}

// FirstPosition is where Captures starts.
func FirstPosition() notation.Link {
	return position("........ ...p.... ...R..B. ........ .......p ........ ........ ........")
}

// Groups returns the menu.
var Groups = sync.OnceValue(func() []Group {
	return []Group{
		{"The rook puzzle", rookPuzzles()},
		{"Captures", positions()},
		{"Counting", lessons()},
		{"Other pieces and boards", widerRules()},
		{"Stars and mixed pieces", starsAndMixes()},
		{"Guarding", guarding()},
	}
})

// Of returns the example that link shows unchanged, if any.
func Of(link notation.Link) (Example, bool) {
	for _, group := range Groups() {
		for _, example := range group.Examples {
			if example.isShownBy(link) {
				return example, true
			}
		}
	}
	return Example{}, false
}

func (e Example) isShownBy(link notation.Link) bool {
	samePieces := e.Link.Piece == link.Piece && e.Link.K == link.K
	return e.Link.Mode == link.Mode && samePieces && e.Link.Board == link.Board
}

func rookPuzzles() []Example {
	return []Example{
		{"two-walls", "3×3 with two walls",
			"From a coding puzzle that is published with the answer 8. That list misses five ways, and one of its own has two rooks in the middle column.",
			placing(board.Rook, 2, ".#. ... #..")},
		{"one-wall", "2×2 with one wall", "A lone rook is safe on any open square.", placing(board.Rook, 1, ".. #.")},
		{"diagonal", "2×2 diagonal",
			"From a coding puzzle that is published with the answer 0. That is wrong: rooks do not attack diagonally.",
			placing(board.Rook, 2, ".# #.")},
	}
}

func positions() []Example {
	return []Example{
		{"pawn-above", "Pawn above", "Only a pawn in the rook's row or column can be taken.", FirstPosition()},
		{"rook-alone", "Rook alone", "All four rays run to the edge.",
			position("........ ........ ...R.... ........ ........ ........ ........ ........")},
		{"bishop-in-the-way", "Bishop in the way", "The rook's own bishop shields the pawn behind it.",
			position("........ ........ ...RB.p. ........ ........ ........ ........ ........")},
	}
}

func lessons() []Example {
	const maze = "......#...... .####.#.####. .#.........#. .#.###.###.#. ...#.....#... ##.#.#.#.#.## .....#.#..... " +
		"##.#.###.#.## ...#.....#... .#.###.###.#. .#.........#. .####.#.####. ......#......"
	walled := session.Scattered(openBoard(32), board.Wall, 27, rand.New(rand.NewPCG(1, 32)))
	return []Example{
		{"derangements", "Derangements", "With holes down the diagonal, each placement is a permutation that leaves nothing in its place.",
			link(board.Rook, 8, holed(8, func(r, c int) bool { return r == c }))},
		{"menage", "Ménage", "Each placement seats the partners of eight people round a table so that no couple sits together.",
			link(board.Rook, 8, holed(8, func(r, c int) bool { return c == r || c == (r+1)%8 }))},
		{"staircase", "Staircase", "K rooks on these stairs split 9 things into 9 − K groups, so the counts are Stirling numbers of the second kind.",
			link(board.Rook, 4, holed(8, func(r, c int) bool { return c > r }))},
		{"eight-queens", "Eight queens", "The classic of backtracking; Symmetry, under Results, shows how few of its solutions really differ.",
			link(board.Queen, 8, openBoard(8))},
		{"nine-queens", "Nine queens and one wall", "One wall splits a row and a column, which makes room for a ninth queen.",
			link(board.Queen, 9, openBoard(8).With(board.Wall, board.Square{Row: 3, Col: 3}))},
		{"knights", "32 knights", "A knight only attacks the other colour, so all of one colour is safe, and nothing else fits as many.",
			link(board.Knight, 32, openBoard(8))},
		{"most-bishops", "The most bishops", "K is the most that fit, whatever that is. Build a wall, and both K and the count follow.",
			link(board.Bishop, board.MostK, openBoard(8))},
		{"maze", "A maze", "Each straight corridor holds one rook at most; under Results, find the most that fit and ask why no more.",
			placing(board.Rook, 20, maze)},
		{"reach", "32×32 with walls", "Far too many placements to list, counted exactly by merging the board's segments a few at a time.",
			link(board.Rook, 170, walled)},
	}
}

func openBoard(side int) board.Board {
	b, _ := board.New(side, side) // each example's side is within the limits
	return b
}

// holed is a square board with holes where isHole says so.
func holed(side int, isHole func(row, col int) bool) board.Board {
	return openBoard(side).Map(func(s board.Square, open board.Cell) board.Cell {
		if isHole(s.Row, s.Col) {
			return board.Hole
		}
		return open
	})
}

func link(piece board.Piece, k int, b board.Board) notation.Link {
	return notation.Link{Mode: notation.Place, Piece: piece, K: k, HasK: true, Board: b}.Settled()
}

func placing(piece board.Piece, k int, rows string) notation.Link {
	return link(piece, k, board.MustParse(rows))
}

func position(rows string) notation.Link {
	return notation.Link{Mode: notation.Captures, Board: board.MustParse(rows)}
}
