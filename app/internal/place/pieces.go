package place

import (
	"slices"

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

func isStarBattle(link notation.Link) bool { return Figure(link) == scene.Star }

// Slides reports whether any move of a piece repeats along a line.
func Slides(piece board.Piece) bool {
	return slices.ContainsFunc(piece.Moves(), func(m board.Move) bool { return m.Repeats })
}

// WhyKIsFixed says what decides the number of pieces, or is "" if the user does.
func WhyKIsFixed(link notation.Link) string {
	k, fixed := link.Board.FixedK()
	switch {
	case !fixed:
		return ""
	case link.Board.IsMixed():
		return "Every placement has exactly " + Pieces(link) + "."
	}
	return "With " + words.Count(link.Board.Stars(), "star") + " in each row, every placement has exactly " + words.Count(k, "piece") + "."
}

// Lots returns how many of each kind link places. A best or any K counts as one.
func Lots(link notation.Link) []board.Lot {
	if link.Board.IsMixed() {
		return link.Board.Mix().Lots()
	}
	return []board.Lot{{Piece: link.Piece, Count: max(link.Settled().K, 1)}}
}

// WithLots returns link with these pieces. A single lot is no mix, but a piece and a K.
func WithLots(link notation.Link, lots ...board.Lot) (notation.Link, error) {
	mix, err := board.NewMix(lots...)
	if err != nil {
		return link, err
	}
	b := link.Board
	if kinds := mix.Lots(); len(kinds) == 1 {
		link.Board = withoutOtherPins(b, kinds).WithMix(board.Mix{})
		link.Piece = kinds[0].Piece
		link.K = kinds[0].Count
		return link.Settled(), nil
	}
	if b.Goal() == board.Guard { // mixed pieces are always safe
		b = b.WithGoal(board.Both)
	}
	link.Board = withoutOtherPins(b, mix.Lots()).WithMix(mix)
	if !b.IsMixed() {
		link.Board = link.Board.WithPin(link.Piece, b.Find(board.Pinned)...)
	}
	return link.Settled(), nil
}

// withoutOtherPins lifts the pins whose kind is in none of the lots.
func withoutOtherPins(b board.Board, lots []board.Lot) board.Board {
	stays := func(s board.Square) bool {
		kind, named := b.Pin(s)
		return !named || slices.ContainsFunc(lots, func(lot board.Lot) bool { return lot.Piece == kind })
	}
	return b.With(board.Open, slices.DeleteFunc(b.Find(board.Pinned), stays)...)
}

// WithKindReplaced returns a link that has mixed pieces with one kind in place of another, on its pins too.
func WithKindReplaced(link notation.Link, old, kind board.Piece) (notation.Link, error) {
	lots := Lots(link)
	for i := range lots {
		if lots[i].Piece == old {
			lots[i].Piece = kind
		}
	}
	pins := slices.DeleteFunc(link.Board.Find(board.Pinned), func(s board.Square) bool {
		pinned, named := link.Board.Pin(s)
		return !named || pinned != old
	})
	link, err := WithLots(link, lots...)
	if err == nil {
		link.Board = link.Board.WithPin(kind, pins...)
	}
	return link, err
}
