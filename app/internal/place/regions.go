package place

import (
	"slices"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// NextRegion returns the lowest number that no square of b has, or 0 if all are taken.
func NextRegion(b board.Board) int {
	regions := append(b.Regions(), nil)
	return (slices.IndexFunc(regions, func(squares []board.Square) bool { return len(squares) == 0 }) + 1) % (board.MaxRegion + 1)
}

// Brushed returns link with a stroke's squares in a region. With region 0, a
// stroke extends the region that it starts in, or else begins a new one. A
// click that would change nothing takes its square out of its region.
func Brushed(link notation.Link, region int, stroke session.Stroke) notation.Link {
	b := link.Board
	start := b.Region(stroke.Start())
	if region == 0 {
		if region = start; start == 0 {
			region = NextRegion(b)
		}
	}
	if stroke.Erase || stroke.Secondary || region == start && !stroke.IsDrag() {
		region = 0
	}
	link.Board = b.WithRegion(region, stroke.Path...)
	return link
}

// AsQueens returns link as the puzzle Queens: a piece in each row, column and
// region, no two of which touch. A rook that also steps diagonally says that.
func AsQueens(link notation.Link) notation.Link {
	side := link.Board.Rows()
	link.Piece, _ = board.ParsePiece("dragon")
	link.Board, _ = link.Board.WithGoal(board.Safe).Resized(side, side)
	link.K = side
	return link
}
