// Package regions is the panel with the brush that paints regions, and the stars that they hold.
package regions

import (
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type regions struct {
	panel.Base
	chosen int // the region that the brush paints; 0 follows the stroke's first square
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &regions{Base: base} }

// offered is the highest region to choose: one more than the board has.
func (p *regions) offered() int { return min(len(p.Current().Board.Regions())+1, board.MaxRegion) }

// region is the chosen one, unless the board no longer offers that.
func (p *regions) region() int {
	if p.chosen > 0 && p.chosen <= p.offered() {
		return p.chosen
	}
	return 0
}

// Tools keeps the brush at hand on a board that has regions.
func (p *regions) Tools() []editor.Tool {
	brush := editor.RegionBrush(p.region())
	brush.Spare = !p.Link().Board.HasRegions()
	return []editor.Tool{brush}
}

func (p *regions) Render() goapp.UI {
	b := p.Current().Board
	rule := "A region holds one piece at most. With stars, each row, column and region holds exactly that many."
	if b.Stars() > 0 {
		rule = "Each row, column and region holds exactly " + words.Count(b.Stars(), "piece") + ". Here a row runs across walls."
	}
	return ui.Stack(
		ui.Row(
			ui.TextButton("regions", "", "Paint regions", p.takeBrush),
			ui.Enabled(ui.TextButton("clear-regions", art.Clear, "Clear regions", p.clear), b.HasRegions()),
		).Class("spread"),
		ui.Settings(editor.Stars(p), p.brushChoice()),
		ui.Remark(rule).ID("regions-rule").Class("two-lines"),
	)
}

func (p *regions) brushChoice() goapp.UI {
	const label = "Region to paint"
	options := []ui.Option{{Value: "0", Label: "Automatic"}}
	for n := range p.offered() {
		options = append(options, ui.Option{Value: strconv.Itoa(n + 1), Label: "Region " + board.RegionLabel(n+1)})
	}
	return ui.Labelled(label, ui.Choice("brush", label, strconv.Itoa(p.region()), options, func(value string) {
		p.chosen, _ = strconv.Atoi(value)
		p.takeBrush()
	}))
}

func (p *regions) takeBrush() { p.PickTool(editor.RegionBrush(0).ID) }

func (p *regions) clear() {
	editor.Reshape(p)(func(b board.Board) board.Board { return b.WithRegion(0, slices.Concat(b.Regions()...)...) })
	p.takeBrush()
}
