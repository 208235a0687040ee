package stage

import (
	"html"
	"strconv"
	"strings"
	"unicode/utf8"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// The squares are painted here and not by go-app, which takes a dozen calls
// into JavaScript for each: seconds, on 64x64. A few changed squares are
// patched, and a long row with many is written as one piece of markup.
const mostPatchesInRow = 16

// A large change of the squares is spread over frames, so that clicks are taken
// between. A drawing has other work to do, and so paints fewer than the frames that follow it.
const squaresInDrawing, squaresInFrame = 320, 768

// A picture is all that the squares are drawn from.
type picture struct {
	scene.Scene
	coordinates words.Coordinates
	cursor      board.Square
	tiny        bool // the squares have room for a symbol at most
}

// A square is comparable, so that an unchanged one costs nothing.
type square struct {
	scene.Look
	cell         board.Cell
	figure       scene.Figure
	region, clue int // clue is -1 on a square without one
	tabStop      bool
}

func (p picture) at(s board.Square) square {
	sq := square{Look: *p.At(s), cell: p.Board.At(s), region: p.Board.Region(s), clue: -1, tabStop: s == p.cursor}
	sq.figure, _, _ = p.FigureAt(s)
	sq.Text = p.text(s)
	if clue, numbered := p.Board.Clue(s); numbered {
		sq.clue = clue
	}
	return sq
}

func (p picture) class(s board.Square) string {
	class := p.At(s).Class
	cell := p.Board.At(s)
	region := p.Board.Region(s)
	if cell == board.Wall || cell == board.Hole {
		class += " " + cell.String()
	} else if region > 0 {
		class += " " + art.RegionClass(region)
	}
	return strings.TrimSpace(class)
}

func (p picture) label(s board.Square) string {
	return p.coordinates.Name(p.Board, s) + ", " + p.Describe(s)
}

func (p picture) text(s board.Square) string {
	text := p.At(s).Text
	// A digit is too small to show there, and laying out thousands of them is slow.
	isSymbol := utf8.RuneCountInString(text) == 1 && !strings.ContainsAny(text, "0123456789")
	if p.tiny && !isSymbol {
		return ""
	}
	return text
}

func (p picture) content(s board.Square) (markup string) {
	if figure, class, found := p.FigureAt(s); found {
		markup = art.Standing(figure, class)
	}
	if clue, numbered := p.Board.Clue(s); numbered {
		return `<span class="clue">` + strconv.Itoa(clue) + `</span>`
	}
	if text := p.text(s); text != "" {
		markup += `<span class="text">` + html.EscapeString(text) + `</span>`
	}
	return markup
}

func (p picture) tabIndex(s board.Square) string {
	if s == p.cursor {
		return "0"
	}
	return "-1"
}

// row returns the markup of a row's squares.
func (p picture) row(row int) string {
	var markup strings.Builder
	for col := range p.Board.Cols() {
		s := board.Square{Row: row, Col: col}
		for _, part := range [...]string{
			`<div role="gridcell" data-r="`, strconv.Itoa(row), `" data-c="`, strconv.Itoa(col), `" tabindex="`, p.tabIndex(s),
			`" aria-label="`, html.EscapeString(p.label(s)), `" class="`, p.class(s), `">`, p.content(s), `</div>`,
		} {
			markup.WriteString(part)
		}
	}
	return markup.String()
}

func (p picture) prerendered() (rows []goapp.UI) {
	for row := range p.Board.Rows() {
		rows = append(rows, goapp.Raw(`<div role="row">`+p.row(row)+`</div>`))
	}
	return rows
}

// naming differs between two pictures whose squares have different names.
func (p picture) naming() string {
	rows, cols := p.Board.Names()
	return p.coordinates.Name(p.Board, board.Square{}) + strings.Join(append(rows, cols...), "\n")
}

// A grid remembers what the DOM shows.
type grid struct {
	rows, cols int
	naming     string     // of the rows and columns, on which every label depends
	squares    [][]square // nil for a row that is yet to be written
}

// paint writes about so many squares of p, and reports whether it now shows all of it.
func (g *grid) paint(p picture, budget int) (whole bool) {
	b := p.Board
	element := browser.Element("board")
	focused := element.Call("contains", browser.Document().Get("activeElement")).Bool()
	if g.rows != b.Rows() || g.cols != b.Cols() {
		*g = grid{rows: b.Rows(), cols: b.Cols()}
		element.Set("innerHTML", strings.Repeat(`<div role="row"></div>`, b.Rows()))
	}
	if naming := p.naming(); naming != g.naming {
		g.naming = naming
		g.squares = make([][]square, g.rows)
	}
	// The row that was last pressed or focused comes first, so that it is never left for later.
	painted, done := 0, 0
	for ; done < g.rows && painted < budget; done++ {
		painted += g.paintRow(element, p, (p.cursor.Row+done)%g.rows)
	}
	if focused && !element.Call("contains", browser.Document().Get("activeElement")).Bool() {
		cellElement(element, p.cursor).Call("focus", map[string]any{"preventScroll": true})
	}
	return done == g.rows
}

// paintRow returns what it cost, in squares written.
func (g *grid) paintRow(element goapp.Value, p picture, row int) int {
	unwritten := g.squares[row] == nil
	if unwritten {
		g.squares[row] = make([]square, g.cols)
	}
	var changed []board.Square
	var before []square
	for col := range g.cols {
		s := board.Square{Row: row, Col: col}
		now, was := p.at(s), g.squares[row][col]
		if now != was {
			changed = append(changed, s)
			before = append(before, was)
			g.squares[row][col] = now
		}
	}
	if unwritten || len(changed) > mostPatchesInRow {
		element.Get("children").Index(row).Set("innerHTML", p.row(row))
		return g.cols
	}
	if changed != nil {
		cells := element.Get("children").Index(row).Get("children")
		for i, s := range changed {
			p.patch(cells.Index(s.Col), s, before[i])
		}
	}
	return len(changed) * g.cols / mostPatchesInRow
}

// patch writes only what differs from the square that was, since each write costs the browser a style.
func (p picture) patch(cell goapp.Value, s board.Square, was square) {
	now := p.at(s)
	if now.tabStop != was.tabStop {
		cell.Call("setAttribute", "tabindex", p.tabIndex(s))
	}
	was.tabStop = now.tabStop
	if now == was {
		return
	}
	if now.Class != was.Class || now.cell != was.cell || now.region != was.region {
		cell.Set("className", p.class(s))
	}
	cell.Set("innerHTML", p.content(s))
	cell.Call("setAttribute", "aria-label", p.label(s))
}

func cellElement(grid goapp.Value, s board.Square) goapp.Value {
	return grid.Get("children").Index(s.Row).Get("children").Index(s.Col)
}
