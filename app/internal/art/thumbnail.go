package art

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// Beyond this side a thumbnail's pieces are dots, since their shapes would be
// smaller than a few pixels.
const detailedSide = 12

// Thumbnail draws a small board, with a piece on each square of placement.
func Thumbnail(b board.Board, piece board.Piece, placement []board.Square) string {
	detailed := max(b.Rows(), b.Cols()) <= detailedSide
	var shaded, walls, holes []byte
	var figures strings.Builder
	draw := func(s board.Square, p board.Piece, class string) {
		if detailed {
			fmt.Fprintf(&figures, `<g class="%s" transform="translate(%d %d)scale(.01)">%s</g>`, class, s.Col, s.Row, Piece(p))
		} else {
			fmt.Fprintf(&figures, `<circle class="dot" cx="%d.5" cy="%d.5" r=".45"/>`, s.Col, s.Row)
		}
	}
	for s, cell := range b.All() {
		switch {
		case cell == board.Wall:
			walls = appendSquare(walls, s)
		case cell == board.Hole:
			holes = appendSquare(holes, s)
		case detailed && (s.Row+s.Col)%2 == 1:
			shaded = appendSquare(shaded, s)
		}
		switch {
		case cell == board.Pinned:
			draw(s, piece, "pinned")
		case cell.IsWhite():
			draw(s, cell.Piece(), "white")
		case cell.IsPiece():
			draw(s, cell.Piece(), "black")
		}
	}
	for _, s := range placement {
		if b.At(s) != board.Pinned {
			draw(s, piece, "white")
		}
	}
	return fmt.Sprintf(`<svg class="thumbnail" viewBox="0 0 %d %d" aria-hidden="true"><rect class="light" width="%[1]d" height="%[2]d"/>`+
		`<path class="shaded" d="%s"/><path class="walls" d="%s"/><path class="holes" d="%s"/>%s</svg>`,
		b.Cols(), b.Rows(), shaded, walls, holes, figures.String())
}

func appendSquare(path []byte, s board.Square) []byte {
	path = strconv.AppendInt(append(path, 'M'), int64(s.Col), 10)
	path = strconv.AppendInt(append(path, ' '), int64(s.Row), 10)
	return append(path, "h1v1h-1z"...)
}
