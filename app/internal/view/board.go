package view

import (
	"fmt"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// go-app skips a component whose fields are equal, and compares strings far
// faster than slices. So rows and squares carry their looks packed in strings.
const betweenSquares, betweenFields = "\x1e", "\x1f"

// board draws a scene as an ARIA grid under one SVG overlay.
func (p *page) board(sc scene.Scene) goapp.UI {
	b := sc.Board
	p.stage.fitTo(b)
	naming := naming{b.Rows(), p.coordinates, sc.Piece}
	rows := make([]goapp.UI, b.Rows())
	var packed []byte
	for r := range rows {
		packed = packed[:0]
		for c := range b.Cols() {
			s := board.Square{Row: r, Col: c}
			packed = append(pack(packed, b.At(s), sc.At(s)), betweenSquares...)
		}
		line := &boardRow{Row: r, Naming: naming, Packed: string(packed), TabStop: -1}
		if r == p.stage.cursor.Row {
			line.TabStop = p.stage.cursor.Col
		}
		rows[r] = line
	}
	grid := goapp.Div().ID("board").Class("board").Role("grid").
		Aria("label", fmt.Sprintf("Board, %s by %s", words.Count(b.Rows(), "row"), words.Count(b.Cols(), "column"))).
		Body(rows...)
	viewport := goapp.Div().ID("viewport").Class("viewport")
	if p.stage.looking {
		viewport = viewport.Class("looking")
	}
	if p.stage.isDense() {
		viewport = viewport.Class("dense")
	}
	return viewport.Body(goapp.Div().Class("frame").Body(
		&ruler{Rows: b.Rows(), Cols: b.Cols(), Coordinates: p.coordinates, Step: p.stage.labelStep(), Side: true},
		goapp.Div().Class("surface").Body(p.withBoardInput(grid), goapp.Raw(overlay(sc))),
		&ruler{Rows: b.Rows(), Cols: b.Cols(), Coordinates: p.coordinates, Step: p.stage.labelStep()},
	))
}

func pack(packed []byte, cell board.Cell, look *scene.Look) []byte {
	packed = append(packed, byte(cell))
	if *look == (scene.Look{}) {
		return packed
	}
	packed = append(append(packed, byte(look.Figure)), look.Class...)
	packed = append(append(packed, betweenFields...), look.Text...)
	return append(append(packed, betweenFields...), look.Note...)
}

func unpack(packed string) (cell board.Cell, look scene.Look) {
	if len(packed) > 1 {
		fields := strings.SplitN(packed[2:], betweenFields, 3)
		look = scene.Look{Figure: board.Cell(packed[1]), Class: fields[0], Text: fields[1], Note: fields[2]}
	}
	return board.Cell(packed[0]), look
}

// naming is what a square needs to know of the board to say its name.
type naming struct {
	rows        int
	coordinates words.Coordinates
	pins        board.Piece
}

type boardRow struct {
	goapp.Compo
	Row, TabStop int
	Naming       naming
	Packed       string
}

func (r *boardRow) Render() goapp.UI {
	var squares []goapp.UI
	for packed := range strings.SplitSeq(strings.TrimSuffix(r.Packed, betweenSquares), betweenSquares) {
		col := len(squares)
		squares = append(squares, &boardSquare{Row: r.Row, Col: col, TabStop: col == r.TabStop, Packed: packed,
			Rows: r.Naming.rows, Coordinates: r.Naming.coordinates, Pins: r.Naming.pins})
	}
	return goapp.Div().Role("row").Body(squares...)
}

type boardSquare struct {
	goapp.Compo
	Row, Col, Rows int
	Coordinates    words.Coordinates
	Pins           board.Piece
	TabStop        bool
	Packed         string
}

func (s *boardSquare) Render() goapp.UI {
	cell, look := unpack(s.Packed)
	column, _ := board.New(s.Rows, 1) // a square's name depends on the number of rows alone
	name := s.Coordinates.Name(column, board.Square{Row: s.Row, Col: s.Col})
	tabIndex := "-1"
	if s.TabStop {
		tabIndex = "0"
	}
	var content []goapp.UI
	switch {
	case cell == board.Wall || cell == board.Hole:
		look.Class += " " + cell.String()
	case cell == board.Pinned:
		content = append(content, goapp.Raw(art.Figure(s.Pins, "pinned")))
	case cell.IsPiece():
		content = append(content, goapp.Raw(art.CellFigure(cell)))
	case look.Figure != 0:
		content = append(content, goapp.Raw(art.CellFigure(look.Figure)))
	}
	if look.Text != "" {
		content = append(content, goapp.Span().Class("text").Text(look.Text))
	}
	return goapp.Div().Attr("role", "gridcell").Attr("data-r", strconv.Itoa(s.Row)).Attr("data-c", strconv.Itoa(s.Col)).
		Attr("tabindex", tabIndex).Attr("aria-label", name+", "+look.Describe(cell, s.Pins)).Attr("class", look.Class).
		Body(content...)
}

// A ruler names the rows down the side, or the columns along the bottom.
type ruler struct {
	goapp.Compo
	Rows, Cols, Step int
	Coordinates      words.Coordinates
	Side             bool
}

func (r *ruler) Render() goapp.UI {
	b, _ := board.New(r.Rows, r.Cols)
	class, labels := "ruler files", make([]goapp.UI, r.Cols)
	if r.Side {
		class, labels = "ruler ranks", make([]goapp.UI, r.Rows)
	}
	for i := range labels {
		var label string
		switch {
		case i%r.Step != 0:
		case r.Coordinates == words.RowColumn:
			label = strconv.Itoa(i)
		case r.Side:
			label = strconv.Itoa(r.Rows - i)
		default:
			label = strings.TrimRight(b.Name(board.Square{Col: i}), "0123456789")
		}
		labels[i] = goapp.Span().Text(label)
	}
	return goapp.Div().Class(class).Aria("hidden", "true").Body(labels...)
}

func overlay(sc scene.Scene) string {
	markup := fmt.Appendf(nil, `<svg class="overlay" viewBox="0 0 %d %d" aria-hidden="true">`, sc.Board.Cols(), sc.Board.Rows())
	for _, line := range sc.Lines {
		markup = append(append(append(markup, `<polyline class="`...), line.Class...), `" points="`...)
		for _, point := range line.Points() {
			markup = append(strconv.AppendFloat(markup, point.X, 'f', 2, 64), ',')
			markup = append(strconv.AppendFloat(markup, point.Y, 'f', 2, 64), ' ')
		}
		markup = append(markup, `"/>`...)
	}
	return string(markup) + "</svg>"
}
