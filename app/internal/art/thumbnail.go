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
		if clue, numbered := b.Clue(s); numbered && detailed {
			fmt.Fprintf(&figures, `<text class="clue" x="%d.5" y="%d.8">%d</text>`, s.Col, s.Row, clue)
		}
		switch {
		case cell == board.Wall:
			walls = appendSquare(walls, s)
		case detailed && (s.Row+s.Col)%2 == 1:
			shaded = appendSquare(shaded, s)
		}
		switch {
		case cell == board.Hole:
			holes = append(moveTo(holes, s), "m.5 .12a.38 .38 0 1 0 .01 0z"...)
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
		`<path class="shaded" d="%s"/>%s<path class="walls" d="%s"/><path class="holes" d="%s"/>%s%s</svg>`,
		b.Cols(), b.Rows(), shaded, regionFills(b), walls, holes, rules(b, false), figures.String())
}

func regionFills(b board.Board) (markup []byte) {
	for i, squares := range b.Regions() {
		markup = append(markup, `<path class="`+RegionClass(i+1)+`" d="`...)
		for _, s := range squares {
			markup = appendSquare(markup, s)
		}
		markup = append(markup, `"/>`...)
	}
	return markup
}

func moveTo(path []byte, s board.Square) []byte {
	path = strconv.AppendInt(append(path, 'M'), int64(s.Col), 10)
	return strconv.AppendInt(append(path, ' '), int64(s.Row), 10)
}

func appendSquare(path []byte, s board.Square) []byte { return append(moveTo(path, s), "h1v1h-1z"...) }
