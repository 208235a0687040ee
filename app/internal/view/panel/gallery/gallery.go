// Package gallery is the panel that shows the placements a page at a time.
package gallery

import (
	"math/big"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

// An exporter is the Export dialog, which lends its buttons for the whole list.
type exporter interface{ PlacementButtons() goapp.UI }

// A gallery keeps the pictures of one page, which are slow to draw on large boards.
type gallery struct {
	panel.Base
	question protocol.Question
	pictures []string
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &gallery{Base: base} }

func (g *gallery) Refresh() {
	r := g.Report()
	if g.question != r.Page.Question || len(g.pictures) > len(r.Page.Placements) {
		g.question, g.pictures = r.Page.Question, nil
	}
	for _, placement := range r.Page.Placements[len(g.pictures):] {
		g.pictures = append(g.pictures, art.Thumbnail(r.Link.Board, r.Link.Piece, placement))
	}
}

func (g *gallery) Render() goapp.UI {
	r := g.Report()
	var cards []goapp.UI
	for i, picture := range g.pictures {
		number := place.NumberAt(r.PageStart, i)
		show := func() {
			g.Explorer().Show(new(big.Int).Add(r.PageStart, big.NewInt(int64(i))))
			g.RevealBoard()
		}
		cards = append(cards, ui.Pressed(ui.Button("gallery-"+strconv.Itoa(i), show), i == r.OnPage() && r.IsNumbered()).
			Aria("label", r.Describe(number, r.Page.Placements[i], g.Coordinates())).
			Body(goapp.Raw(picture), goapp.Span().Text(lastDigits(number))))
	}
	return ui.Stack(g.pager(), goapp.Div().Class("gallery").Body(cards...), g.Dialog("export").(exporter).PlacementButtons())
}

func (g *gallery) pager() goapp.UI {
	r, span := g.Report(), "None"
	if !r.IsNone() {
		span = words.Short(place.NumberAt(r.PageStart, 0)) + " to " + words.Short(place.NumberAt(r.PageStart, max(0, len(g.pictures)-1)))
	}
	turn := func(pages int) func() {
		return func() { g.Explorer().Step(g.Report(), pages*place.PageSize-g.Report().OnPage()) }
	}
	next, _ := r.Step(place.PageSize - r.OnPage())
	hasNextPage := new(big.Int).Sub(next, r.PageStart).Cmp(big.NewInt(place.PageSize)) >= 0
	return goapp.Div().Class("pager").Body(
		ui.Enabled(ui.IconButton("gallery-previous", art.Previous, "Previous page", turn(-1)), r.PageStart.Sign() > 0),
		ui.Remark(span),
		ui.Enabled(ui.IconButton("gallery-next", art.Next, "Next page", turn(1)), hasNextPage),
	)
}

// lastDigits keeps the end of a long number, which is what differs along a page.
func lastDigits(number string) string {
	const fits = 9
	if len(number) > fits {
		return "…" + words.Grouped(number[len(number)-6:])
	}
	return words.Grouped(number)
}
