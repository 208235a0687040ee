// Package art draws the pieces, icons, overlays and thumbnails as SVG markup.
package art

import (
	"rookery/app/internal/scene"
	"rookery/solver/board"
)

const (
	pedestal = "M25 88v-5q0-6 7-6h36q7 0 7 6v5z"
	star     = "M50 11l11.5 26.2 28.4 2.8-21.4 19 6.2 28L50 72.5 25.3 87l6.2-28-21.4-19 28.4-2.8z"
)

// pieceShapes holds the pictures by name. A piece without one shows its letter.
var pieceShapes = map[string]struct{ body, detail string }{
	"rook": {
		"M32 77l3-36-7-7V15h11v8h6v-8h10v8h6v-8h11v19l-7 7 3 36z",
		"M39 41h22",
	},
	"bishop": {
		"M50 10a5.5 5.5 0 1 0 .01 0zM36 77l5-13q-10-6-10-17 0-13 19-26 19 13 19 26 0 11-10 17l5 13z",
		"M45 64h10M50 36v16M43 43h14",
	},
	"queen": {
		"M32 77L18 33l17 19 1-29 11 26 3-31 3 31 11-26 1 29 17-19-14 44z" +
			"M17 26a4.5 4.5 0 1 0 .01 0zM35 16a4.5 4.5 0 1 0 .01 0zM50 10a4.5 4.5 0 1 0 .01 0z" +
			"M65 16a4.5 4.5 0 1 0 .01 0zM83 26a4.5 4.5 0 1 0 .01 0z",
		"M35 66q15-5 30 0",
	},
	"king": {
		"M46 42V26h-8v-8h8v-8h8v8h8v8h-8v16zM33 77q-15-14-15-27 0-14 15-14 11 0 17 9 6-9 17-9 15 0 15 14 0 13-15 27z",
		"M50 49v11M34 68q16-6 32 0",
	},
	"knight": {
		"M33 77q0-11 9-18 7-6 7-13-5 5-12 6l-8 7q-11 0-11-10l15-23 1-14 10 8 6-8 3 9q23 7 19 56z",
		"M38 33l-1 2M58 33q7 12 6 34",
	},
	"pawn": {
		"M34 77q9-9 10-24h-7v-6l7-3a13 13 0 1 1 12 0l7 3v6h-7q1 15 10 24z",
		"",
	},
	// A crowned rook, as in shogi.
	"dragon": {
		"M32 77l3-34-9-25 14 11 10-17 10 17 14-11-9 25 3 34z",
		"M39 43h22M44 54l12 13M56 54L44 67",
	},
}

// Shape draws a figure in a 100x100 box. The body takes the surrounding fill
// and stroke, and the details take currentColor.
func Shape(figure scene.Figure) string {
	const group = `<g stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">`
	switch figure {
	case scene.Star:
		return group + `<path d="` + star + `"/></g>`
	case scene.AnyKind:
		return lettered("?")
	}
	shape, drawn := pieceShapes[figure.Name()]
	if !drawn {
		return lettered(figure.Letter())
	}
	markup := group + `<path d="` + shape.body + pedestal + `"/>`
	if shape.detail != "" {
		markup += `<path d="` + shape.detail + `" fill="none" stroke="currentColor"/>`
	}
	return markup + `</g>`
}

// lettered is the picture of a fairy piece: a shield with its letters.
func lettered(letters string) string {
	const shield = "M34 77q-16-12-16-34V20l32-9 32 9v23q0 22-16 34z"
	size := "46"
	if len(letters) > 1 {
		size = "36"
	}
	return `<g stroke-width="3.5" stroke-linejoin="round"><path d="` + shield + pedestal + `"/>` +
		`<text x="50" y="59" font-size="` + size + `" font-weight="700" text-anchor="middle" fill="currentColor" stroke="none">` + letters + `</text></g>`
}

// Figure is Standing for a piece that is drawn as itself.
func Figure(p board.Piece, class string) string { return Standing(scene.Figure{Piece: p}, class) }

// Standing is a whole svg element that shows a figure, styled by class:
// "white", "black" or "pinned". A pinned one also wears a badge.
func Standing(figure scene.Figure, class string) string {
	badge := ""
	if class == "pinned" {
		badge = `<path class="badge" d="M84 34L73 18a13 13 0 1 1 22 0z"/><circle class="badge-dot" cx="84" cy="11" r="4.5"/>`
	}
	return `<svg class="figure ` + class + `" viewBox="0 -3 100 103" aria-hidden="true">` + Shape(figure) + badge + `</svg>`
}

// CellFigure is the Figure for a FEN letter.
func CellFigure(cell board.Cell) string {
	if cell.IsWhite() {
		return Figure(cell.Piece(), "white")
	}
	return Figure(cell.Piece(), "black")
}
