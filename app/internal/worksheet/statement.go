package worksheet

import (
	"fmt"
	"strings"

	"rookery/app/internal/captures"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// statement sets the task, with every rule that its picture cannot say.
func statement(link notation.Link, c words.Coordinates) string {
	b := link.Board
	if isPosition(link) {
		attacker := "the white rook"
		if from, found := captures.Chosen(link); found {
			attacker = "the " + b.At(from).String() + " on " + c.Name(b, from)
		}
		return "How many enemy pieces does " + attacker + " attack?" + key(b)
	}
	switch kind, known := (puzzle.Puzzle{Board: b, Piece: link.Piece, K: link.K}).Kind(); {
	case known && kind == puzzle.Queens && link.Mode == notation.Play:
		return "Put one queen in each row, column and region, so that no two touch, not even at a corner."
	case known && kind == puzzle.LightUp && link.Mode == notation.Play:
		return "Place lamps, which shine along their row and column up to a black square, so that every white square is lit and no lamp shines on another. A number counts the lamps beside it."
	}
	goal := words.Goal(b.Goal())
	text := fmt.Sprintf("In how many ways can you place %s so that %s?", words.Pieces(link.K, link.Piece), goal)
	if link.Mode == notation.Play {
		text = fmt.Sprintf("Place %s so that %s.", words.Pieces(link.K, link.Piece), goal)
	}
	if !link.Piece.IsChess() {
		text += " In Betza's notation they move as " + link.Piece.Betza() + "."
	}
	return text + key(b)
}

// key explains what the board has beyond open squares.
func key(b board.Board) string {
	has := func(cell board.Cell) bool { return strings.ContainsRune(b.Plain().String(), rune(cell)) }
	text := ""
	for _, entry := range []struct {
		applies bool
		meaning string
	}{
		{has(board.Wall), "A black square takes no piece, and stops a line of attack."},
		{b.HasClues(), "A number counts the pieces beside it."},
		{has(board.Hole), "A square with × is forbidden, but attacks pass over it."},
		{has(board.Pinned), "The pieces shown stay, and count."},
		{b.HasRegions(), "A region holds at most one piece."},
		{b.Wrap() == board.Cylinder, "The left and right edges are joined."},
		{b.Wrap() == board.Torus, "Opposite edges are joined."},
	} {
		if entry.applies {
			text += " " + entry.meaning
		}
	}
	return text
}
