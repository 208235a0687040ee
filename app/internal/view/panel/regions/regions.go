// Package regions is the panel with the brush that paints regions.
package regions

import (
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/session"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/notation"
)

const toolID = "region"

type regions struct {
	panel.Base
	region int // that the brush paints; 0 follows the stroke's first square
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &regions{Base: base} }

func (p *regions) Toggled(open bool) {
	if open {
		p.PickTool(toolID)
	}
}

// Refresh lets go of a region that the board no longer offers.
func (p *regions) Refresh() {
	if p.region > len(p.Current().Board.Regions())+1 {
		p.region = 0
	}
}

func (p *regions) Tools() []editor.Tool {
	shown, hint := 1, "Drag from an empty square to begin a region, or from a region to extend it. Click a square to take it out."
	if p.region > 0 {
		shown, hint = p.region, "Click or drag to put squares in region "+board.RegionLabel(p.region)+"."
	}
	return []editor.Tool{{
		ID: toolID, Key: "g", Label: "Region", Hint: hint,
		Picture: `<span class="swatch brush ` + art.RegionClass(shown) + `">` + board.RegionLabel(shown) + `</span>`,
		Apply:   func(link notation.Link, s session.Stroke) notation.Link { return place.Brushed(link, p.region, s) },
	}}
}

func (p *regions) Render() goapp.UI {
	b := p.Current().Board
	options := []ui.Option{{Value: "0", Label: "The region that a drag starts in"}}
	for n := 1; n <= min(len(b.Regions())+1, board.MaxRegion); n++ {
		options = append(options, ui.Option{Value: strconv.Itoa(n), Label: "Region " + board.RegionLabel(n)})
	}
	return ui.Stack(
		ui.Remark("A region holds one piece at most. Paint them with the Region tool, or paste a grid of letters."),
		ui.Labelled("The brush paints", ui.Choice("brush", "The brush paints", strconv.Itoa(p.region), options, func(value string) {
			p.region, _ = strconv.Atoi(value)
			p.paint()
		})),
		ui.Row(
			ui.TextButton("set-queens", "", "Set a Queens puzzle", func() {
				p.Edit(place.AsQueens(p.Current()))
				p.paint()
			}),
			ui.Enabled(ui.TextButton("clear-regions", art.Clear, "Clear regions", p.clear), b.HasRegions()),
		).Class("spread"),
		ui.Remark("Queens has one piece in each row, column and region, none touching. With as many regions as pieces, the page says whether there is just one solution."),
	)
}

func (p *regions) paint() {
	p.PickTool(toolID)
	p.RevealBoard()
}

func (p *regions) clear() {
	editor.Reshape(p)(func(b board.Board) board.Board { return b.WithRegion(0, slices.Concat(b.Regions()...)...) })
}
