// Package pieces is the panel with the fairy pieces, a diagram to draw one's own, and any number for K.
package pieces

import (
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type pieces struct {
	panel.Base
	lastK int // to go back to from any number
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &pieces{Base: base, lastK: 1} }

func (p *pieces) Render() goapp.UI {
	inUse := p.Link().Piece
	var named []goapp.UI
	for _, piece := range board.Pieces() {
		named = append(named, ui.ToolButton("piece-"+piece.String(), art.Figure(piece, "white"), words.Capital(piece.String()),
			piece == inUse, func() { editor.SetPiece(p, piece) }))
	}
	return ui.Stack(
		goapp.Div().Class("named-pieces").Role("group").Aria("label", "Named pieces").Body(named...),
		p.diagram(),
		ui.Remark("Draw your own: click a square once for a leap, again to make it repeat like a rook's move, and again to take it away."),
		goapp.Div().Class("settings").Body(
			ui.Labelled("Betza's notation", ui.Field("betza", "Moves in Betza's notation", inUse.Betza(), p.accept).
				Attr("spellcheck", "false").Attr("autocapitalize", "off")),
			ui.Labelled("How many (K)", ui.Pressed(ui.TextButton("any-k", "", "Any number", p.toggleAnyK), p.Link().K == board.AnyK)),
		),
	)
}

func (p *pieces) accept(text string) error {
	piece, err := board.ParsePiece(strings.TrimSpace(text))
	if err == nil {
		editor.SetPiece(p, piece)
	}
	return err
}

func (p *pieces) toggleAnyK() {
	if k := p.Link().K; k == board.AnyK {
		editor.SetK(p, p.lastK)
	} else {
		p.lastK = k
		editor.SetK(p, board.AnyK)
	}
}
