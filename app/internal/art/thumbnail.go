package art

import (
	"fmt"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// Beyond this side a thumbnail's pieces are dots, since their shapes would be
// smaller than a few pixels.
const detailedSide = 12

// Thumbnail draws a small board with a placement, which may be nil. On a board
// with mixed pieces it must be whole; see [scene.Scene.Put].
func Thumbnail(b board.Board, piece board.Piece, placement []board.Square) string {
	sc := scene.New(b, piece)
	sc.Put(placement...)
	return SceneThumbnail(sc)
}

// SceneThumbnail draws a scene's squares and pieces small, without its marks and lines.
func SceneThumbnail(sc scene.Scene) string {
	b := sc.Board
	detailed := max(b.Rows(), b.Cols()) <= detailedSide
	var shaded, walls, holes, dots, details []byte
	for s, cell := range b.All() {
		if cell == board.Wall {
			walls = appendSquare(walls, s)
		} else if detailed && (s.Row+s.Col)%2 == 1 {
			shaded = appendSquare(shaded, s)
		}
		if cell == board.Hole {
			holes = append(moveTo(holes, s), "m.5 .12a.38 .38 0 1 0 .01 0z"...)
		}
		if clue, numbered := b.Clue(s); numbered && detailed {
			details = fmt.Appendf(details, `<text class="clue" x="%d.5" y="%d.8">%d</text>`, s.Col, s.Row, clue)
		}
		figure, class, occupied := sc.FigureAt(s)
		if occupied && detailed {
			details = fmt.Appendf(details, `<g class="%s" transform="translate(%d %d)scale(.01)">%s</g>`, class, s.Col, s.Row, Shape(figure))
		} else if occupied {
			dots = append(moveTo(dots, s), "m.5 .05a.45 .45 0 1 0 .01 0z"...)
		}
	}
	return fmt.Sprintf(`<svg class="thumbnail" viewBox="0 0 %d %d" aria-hidden="true"><rect class="light" width="%[1]d" height="%[2]d"/>`+
		`<path class="shaded" d="%s"/>%s<path class="walls" d="%s"/><path class="holes" d="%s"/>%s<path class="dot" d="%s"/>%s</svg>`,
		b.Cols(), b.Rows(), shaded, regionFills(b), walls, holes, rules(b, false), dots, details)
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
