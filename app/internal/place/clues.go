package place

import (
	"slices"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Numbered returns link after a click with the Number tool, which counts a wall
// up from 0 to as many squares as are beside it, and then takes the number off.
func Numbered(link notation.Link, stroke session.Stroke) notation.Link {
	b, s := link.Board, stroke.Start()
	next := 0
	if n, numbered := b.Clue(s); numbered {
		next = n + 1
	}
	if stroke.Erase || stroke.Secondary || next > len(standing(b, b.Beside(s))) {
		if next = -1; b.At(s) != board.Wall {
			return link
		}
	}
	link.Board = b.WithClue(next, s)
	return link
}

// standing returns those of the squares on which a piece may stand.
func standing(b board.Board, squares []board.Square) []board.Square {
	return slices.DeleteFunc(squares, func(s board.Square) bool { return b.At(s) != board.Open && b.At(s) != board.Pinned })
}

// AsLightUp returns link under the rules of Light Up.
func AsLightUp(link notation.Link) notation.Link {
	link.Piece, link.K, link.Board = board.Rook, board.AnyK, link.Board.WithGoal(board.Both)
	return link
}
