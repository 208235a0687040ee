// Package pieces is the panel with the fairy pieces, and a diagram to draw one's own.
package pieces

import (
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type pieces struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &pieces{base} }

func (p *pieces) Render() goapp.UI {
	if p.Link().Board.IsMixed() {
		return ui.Stack(
			p.named(),
			ui.Instruction("Click a piece to add that kind, or to take it away."),
			p.betza("Add a kind in Betza's notation", ""),
		)
	}
	return ui.Stack(
		p.named(),
		ui.Instruction("Or draw your own: click a square once for a leap, again to make it repeat like a rook's move, and again to take it away."),
		p.diagram(),
		p.betza("Its moves in Betza's notation", p.Link().Piece.Betza()),
	)
}

func (p *pieces) named() goapp.UI {
	lots := place.Lots(p.Link())
	var buttons []goapp.UI
	for _, piece := range board.Pieces() {
		inUse := slices.ContainsFunc(lots, func(lot board.Lot) bool { return lot.Piece == piece })
		buttons = append(buttons, ui.ToolButton("piece-"+piece.String(), art.Figure(piece, "white"), words.Capital(piece.String()), inUse, func() {
			if err := p.choose(piece); err != nil {
				p.Complain(err)
			}
		}))
	}
	return goapp.Div().Class("named-pieces").Role("group").Aria("label", "Named pieces").Body(buttons...)
}

func (p *pieces) betza(label, moves string) goapp.UI {
	field := ui.Field("betza", label, moves, func(text string) error {
		piece, err := board.ParsePiece(strings.TrimSpace(text))
		if err != nil {
			return err
		}
		return p.choose(piece)
	})
	return ui.Labelled(label, field.Attr("spellcheck", "false").Attr("autocapitalize", "off"))
}

// choose makes piece the one in use. Among mixed pieces it adds that kind, or takes it away.
func (p *pieces) choose(piece board.Piece) error {
	link := p.Current()
	if !link.Board.IsMixed() {
		editor.SetPiece(p, piece)
		return nil
	}
	lots := place.Lots(link)
	others := slices.DeleteFunc(slices.Clone(lots), func(lot board.Lot) bool { return lot.Piece == piece })
	if len(others) == len(lots) {
		others = append(others, board.Lot{Piece: piece, Count: 1})
	}
	link, err := place.WithLots(link, others...)
	if err == nil {
		p.Edit(link)
	}
	return err
}
