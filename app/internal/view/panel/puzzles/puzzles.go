// Package puzzles is the panel that sets the rules of a known puzzle in one press.
package puzzles

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

type puzzles struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &puzzles{base} }

func (p *puzzles) Render() goapp.UI {
	brush := editor.RegionBrush(0)
	return ui.Stack(ui.Row(
		p.button("set-queens", "Queens", "One piece in each row, column and region, none touching", place.AsQueens, brush),
		p.button("set-stars", "Star Battle", "So many stars in each row, column and region, none touching", place.AsStarBattle, brush),
		p.button("light-up", "Light Up", "Lamps light every square, as the numbered walls ask (Akari)", place.AsLightUp, editor.Number),
	).Class("spread"))
}

// button sets a puzzle's rules, and hands over the tool that it is drawn with.
func (p *puzzles) button(id, name, rules string, set func(notation.Link) notation.Link, tool editor.Tool) goapp.UI {
	return ui.TextButton(id, "", name, func() {
		p.Edit(set(p.Current()))
		p.PickTool(tool.ID)
	}).Title(rules)
}
