package place

import (
	"slices"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Apply returns link after a stroke with a tool, which is the cell it paints. A right-click pins.
func Apply(link notation.Link, tool board.Cell, stroke session.Stroke) notation.Link {
	if stroke.Secondary {
		tool = board.Pinned
	}
	link.Board = stroke.Paint(link.Board, tool)
	return link
}

// Pinned returns link after a stroke that pins one kind of piece. A stroke that
// starts on a pin of that kind takes pins away.
func Pinned(link notation.Link, piece board.Piece, stroke session.Stroke) notation.Link {
	b := link.Board
	kind, named := b.Pin(stroke.Start())
	lifts := stroke.Erase || named && kind == piece
	if !b.IsMixed() || lifts {
		return Apply(link, board.Pinned, stroke)
	}
	link.Board = b.WithPin(piece, stroke.Path...)
	return link
}

// Dragged returns link with the piece that a stroke began on pinned where it
// ends. A pin that is dragged off the board is removed.
func Dragged(link notation.Link, piece board.Piece, stroke session.Stroke) notation.Link {
	lifted := link.Board.With(board.Open, stroke.Start())
	switch {
	case stroke.Outside:
		link.Board = lifted
	case stroke.End() != stroke.Start() && link.Board.At(stroke.End()) == board.Open:
		link.Board = lifted.WithPin(piece, stroke.End())
	}
	return link
}

// WithPlacementPinned returns link with a pin for each piece of a placement.
func WithPlacementPinned(link notation.Link, placement []board.Square) notation.Link {
	squares := map[board.Piece][]board.Square{}
	for _, placed := range link.Board.Placed(link.Piece, placement) {
		squares[placed.Piece] = append(squares[placed.Piece], placed.Square)
	}
	for piece := range squares {
		link.Board = link.Board.WithPin(piece, squares[piece]...)
	}
	return link
}

// Numbered returns link after a click with the Number tool, which counts a wall
// up from 0 to as many squares as are beside it, and then takes the number off.
func Numbered(link notation.Link, stroke session.Stroke) notation.Link {
	const noNumber = -1
	b, s := link.Board, stroke.Start()
	next := 0
	if n, numbered := b.Clue(s); numbered {
		next = n + 1
	}
	isClosed := func(side board.Square) bool { return b.At(side) == board.Wall || b.At(side) == board.Hole }
	room := len(slices.DeleteFunc(b.Beside(s), isClosed))
	takesOff := stroke.Erase || stroke.Secondary || next > room
	switch {
	case !takesOff:
		link.Board = b.WithClue(next, s)
	case b.At(s) == board.Wall:
		link.Board = b.WithClue(noNumber, s)
	}
	return link
}

// Brushed returns link with a stroke's squares in a region. With region 0, a
// stroke extends the region that it starts in, or else begins a new one. A
// click that would change nothing takes its square out of its region.
func Brushed(link notation.Link, region int, stroke session.Stroke) notation.Link {
	b := link.Board
	start := b.Region(stroke.Start())
	if region == 0 {
		region = start
	}
	if region == 0 {
		region = unusedRegion(b)
	}
	changesNothing := region == start && !stroke.IsDrag()
	if stroke.Erase || stroke.Secondary || changesNothing {
		region = 0
	}
	link.Board = b.WithRegion(region, stroke.Path...)
	return link
}

// unusedRegion returns the lowest number that no square of b has.
func unusedRegion(b board.Board) int {
	regions := append(b.Regions(), nil)
	return 1 + slices.IndexFunc(regions, func(squares []board.Square) bool { return len(squares) == 0 })
}
