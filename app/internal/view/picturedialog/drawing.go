package picturedialog

// The layers over the picture and of the board, as SVG in which a square is one unit.

import (
	"fmt"
	"image"
	"strings"

	"rookery/app/internal/art"
	"rookery/app/internal/scene"
	"rookery/app/internal/screenshot"
	"rookery/solver/board"
)

// ground draws the squares. A thumbnail has no room for the figures of a large board, so marks draws them all.
func ground(b board.Board) string {
	bare := b.With(board.Wall, b.Find(board.Wall)...).Map(func(_ board.Square, cell board.Cell) board.Cell {
		if cell.IsPiece() || cell == board.Pinned {
			return board.Open
		}
		return cell
	})
	return art.Thumbnail(bare, board.Rook, nil)
}

// marks frames the doubts and the selected square. Over the board it also has the figures, and the unread marks.
func (d *dialog) marks(overBoard bool) string {
	b := d.draft.Board
	var svg strings.Builder
	frame := func(class string, s board.Square) {
		fmt.Fprintf(&svg, `<rect class="%s" x="%d.07" y="%d.07" width=".86" height=".86"/>`, class, s.Col, s.Row)
	}
	fmt.Fprintf(&svg, `<svg class="picture-marks" viewBox="0 0 %d %d" aria-hidden="true">`, b.Cols(), b.Rows())
	if overBoard && !b.HasRegions() { // the thumbnail rules only a board with regions
		svg.WriteString(`<path class="gridlines" d="` + ruling(b, image.Rect(0, 0, b.Cols(), b.Rows())) + `"/>`)
	}
	if overBoard {
		for s := range b.All() {
			svg.WriteString(figureAt(s, d.draft.ChoiceAt(s)))
		}
		for _, s := range d.draft.Unread() {
			frame("picture-unread", s)
			svg.WriteString(textAt(s, "picture-question", "?"))
		}
	}
	for _, s := range d.draft.Doubted() {
		frame("picture-halo", s)
		frame("picture-doubt", s)
	}
	if d.isSelected {
		frame("picture-halo", d.selected)
		frame("picture-cursor", d.selected)
	}
	return svg.String() + "</svg>"
}

// figureAt draws what stands on a square, if anything does.
func figureAt(s board.Square, c screenshot.Choice) string {
	piece := func(class string, piece board.Piece) string {
		return fmt.Sprintf(`<g class="%s" transform="translate(%d %d)scale(.01)">%s</g>`,
			class, s.Col, s.Row, art.Shape(scene.FigureOf(board.Board{}, piece)))
	}
	switch {
	case c.Numbered:
		return textAt(s, "picture-clue", fmt.Sprint(c.Clue))
	case c.Region > 0:
		return textAt(s, "picture-region", board.RegionLabel(c.Region))
	case c.Cell == board.Pinned:
		return piece("pinned", board.Rook)
	case c.Cell.IsWhite():
		return piece("white", c.Cell.Piece())
	case c.Cell.IsPiece():
		return piece("black", c.Cell.Piece())
	}
	return ""
}

// textAt writes at a hundred units to the square, since WebKit misplaces a font of less than one.
func textAt(s board.Square, class, text string) string {
	return fmt.Sprintf(`<text class="%s" transform="translate(%d.5 %d.5)scale(.01)">%s</text>`, class, s.Col, s.Row, text)
}

// keyFace draws a choice as one square.
func keyFace(c screenshot.Choice) string {
	class, hole := "light", ""
	switch {
	case c.Cell == board.Wall:
		class = "walls"
	case c.Cell == board.Hole:
		hole = `<circle class="holes" cx=".5" cy=".5" r=".38"/>`
	case c.Region > 0:
		class = art.RegionClass(c.Region)
	}
	square := `<rect class="` + class + `" width="1" height="1"/>` + hole + figureAt(board.Square{}, c)
	return `<svg class="thumbnail picture-marks" viewBox="0 0 1 1" aria-hidden="true">` + square + `</svg>`
}

// ruling is the path of a board's lines over an area.
func ruling(b board.Board, area image.Rectangle) string {
	var path strings.Builder
	for row := range b.Rows() + 1 {
		fmt.Fprintf(&path, "M%d %dh%d", area.Min.X, area.Min.Y+row*area.Dy()/b.Rows(), area.Dx())
	}
	for col := range b.Cols() + 1 {
		fmt.Fprintf(&path, "M%d %dv%d", area.Min.X+col*area.Dx()/b.Cols(), area.Min.Y, area.Dy())
	}
	return path.String()
}

// cropMarks dims what lies outside a crop, and rules the grid that was found.
func (d *dialog) cropMarks(crop image.Rectangle) string {
	outline := func(r image.Rectangle) string {
		return fmt.Sprintf("M%d %dH%dV%dH%[1]dz", r.Min.X, r.Min.Y, r.Max.X, r.Max.Y)
	}
	var grid string
	if d.draft.HasBoard() && d.draft.IsFresh() {
		grid = ruling(d.draft.Board, d.draft.Bounds)
	}
	const paths = `<path class="picture-outside" d="%s%s"/><path class="picture-box" d="%[2]s"/><path class="picture-grid" d="%s"/>`
	markup := fmt.Sprintf(paths, outline(d.draft.Whole), outline(crop), grid)
	size := d.draft.Whole.Size()
	return fmt.Sprintf(`<svg viewBox="0 0 %d %d" aria-hidden="true">%s</svg>`, size.X, size.Y, markup)
}
