package view

import (
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// go-app skips a component whose fields are unchanged, but allocates to compare
// each field. So a row or a square has just one: its state, packed in a string.
type (
	boardRow struct {
		goapp.Compo
		Packed string
	}
	boardSquare struct {
		goapp.Compo
		Packed string
	}
)

// squareState is all that one square is drawn from.
type squareState struct {
	at          board.Square
	rows        int
	coordinates words.Coordinates
	pins        board.Piece
	tabStop     bool
	cell        board.Cell
	look        scene.Look
}

// The packed numbers are at most 127, and UTF-8 never holds these bytes.
const (
	endOfSquare, betweenFields = "\xff", "\xfe"
	packedHeader               = 8
)

func (s *squareState) pack(packed []byte) []byte {
	packed = append(packed, byte(s.at.Row), byte(s.at.Col), byte(s.rows), bit(bool(s.coordinates)),
		byte(s.pins), bit(s.tabStop), byte(s.cell), byte(s.look.Figure))
	packed = append(append(packed, s.look.Class...), betweenFields...)
	packed = append(append(packed, s.look.Text...), betweenFields...)
	return append(append(packed, s.look.Note...), endOfSquare...)
}

func unpackSquare(p string) squareState {
	texts := strings.SplitN(p[packedHeader:], betweenFields, 3)
	return squareState{
		board.Square{Row: int(p[0]), Col: int(p[1])}, int(p[2]), p[3] == 1, board.Piece(p[4]), p[5] == 1, board.Cell(p[6]),
		scene.Look{Figure: board.Cell(p[7]), Class: texts[0], Text: texts[1], Note: texts[2]},
	}
}

func bit(set bool) byte {
	if set {
		return 1
	}
	return 0
}

func (r *boardRow) Render() goapp.UI {
	squares := make([]goapp.UI, 0, board.MaxSide)
	for packed := range strings.SplitSeq(strings.TrimSuffix(r.Packed, endOfSquare), endOfSquare) {
		squares = append(squares, &boardSquare{Packed: packed})
	}
	return goapp.Div().Attr("role", "row").Body(squares...)
}

func (square *boardSquare) Render() goapp.UI {
	s := unpackSquare(square.Packed)
	column, _ := board.New(s.rows, 1) // a square's name depends on the number of rows alone
	name := s.coordinates.Name(column, s.at) + ", " + s.look.Describe(s.cell, s.pins)
	class := s.look.Class
	var content []goapp.UI
	switch {
	case s.cell == board.Wall || s.cell == board.Hole:
		class += " " + s.cell.String()
	case s.cell == board.Pinned:
		content = append(content, goapp.Raw(art.Figure(s.pins, "pinned")))
	case s.cell.IsPiece():
		content = append(content, goapp.Raw(art.CellFigure(s.cell)))
	case s.look.Figure != 0:
		content = append(content, goapp.Raw(art.CellFigure(s.look.Figure)))
	}
	if s.look.Text != "" {
		content = append(content, goapp.Span().Class("text").Text(s.look.Text))
	}
	return goapp.Div().Attr("role", "gridcell").Attr("data-r", strconv.Itoa(s.at.Row)).Attr("data-c", strconv.Itoa(s.at.Col)).
		Attr("tabindex", strconv.Itoa(int(bit(s.tabStop))-1)).Attr("aria-label", name).Attr("class", class).
		Body(content...)
}
