package place

import (
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// IsQueens reports whether link has the pieces of the puzzle Queens: dragons
// among regions, or one for each row of a square board that has no regions yet.
func IsQueens(link notation.Link) bool {
	b := link.Board
	if link.Piece != scene.Dragon || b.IsMixed() {
		return false
	}
	return b.HasRegions() || isOneInEachLine(link)
}

// isOneInEachLine reports whether pieces that move as rooks must fill each row and each column.
func isOneInEachLine(link notation.Link) bool {
	b := link.Board
	fills := link.K == b.Rows() && link.K == b.Cols()
	return fills && b.Goal().IsSafe() && b.Find(board.Wall) == nil
}

// Figure returns what link's piece is called. Mixed pieces are just "pieces".
func Figure(link notation.Link) scene.Figure {
	switch {
	case link.Board.IsMixed():
		return scene.AnyKind
	case IsQueens(link):
		return scene.Figure{Piece: board.Queen}
	}
	return scene.FigureOf(link.Board, link.Piece)
}

// Pieces writes what link places: "8 rooks", "18 stars", "the most kings" or "2 kings and 1 queen".
func Pieces(link notation.Link) string {
	if !link.Board.IsMixed() {
		return Figure(link).Count(link.Settled().K)
	}
	var lots []string
	for _, lot := range link.Board.Mix().Lots() {
		lots = append(lots, scene.Figure{Piece: lot.Piece}.Count(lot.Count))
	}
	return words.List(lots)
}
