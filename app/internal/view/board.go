package view

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// board draws a scene as an ARIA grid under one SVG overlay.
func (p *page) board(sc scene.Scene) goapp.UI {
	b := sc.Board
	p.stage.fitTo(b)
	rows, written := make([]goapp.UI, b.Rows()), false
	var packed []byte
	for r := range rows {
		packed = packed[:0]
		for c := range b.Cols() {
			s := board.Square{Row: r, Col: c}
			square := squareState{s, b.Rows(), p.coordinates, sc.Piece, s == p.stage.cursor, b.At(s), *sc.At(s)}
			packed, written = square.pack(packed), written || square.look.Text != ""
		}
		rows[r] = &boardRow{Packed: string(packed)}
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
	if written {
		viewport = viewport.Class("written")
	}
	return viewport.Body(goapp.Div().Class("frame").Body(
		&ruler{Rows: b.Rows(), Cols: b.Cols(), Coordinates: p.coordinates, Step: p.stage.labelStep(), Side: true},
		goapp.Div().Class("surface").Body(p.withBoardInput(grid), goapp.Raw(overlay(sc))),
		&ruler{Rows: b.Rows(), Cols: b.Cols(), Coordinates: p.coordinates, Step: p.stage.labelStep()},
	))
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
		case r.Side:
			label = r.Coordinates.Row(b, i)
		default:
			label = r.Coordinates.Column(b, i)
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
