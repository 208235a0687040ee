// Package gallery is the panel that shows the placements a page at a time:
// all of them, or one of each symmetry class.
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
	"rookery/solver/board"
)

// An exporter is the Export dialog, which lends its buttons for the whole list.
type exporter interface{ PlacementButtons() goapp.UI }

// A sheet is one page of a list.
type sheet struct {
	question   protocol.Question
	start      *big.Int
	placements []protocol.Squares
	hasMore    bool
	chosen     int // the placement on the board, or -1
	show       func(i int)
	turn       func(pages int)
}

type gallery struct {
	panel.Base
	classes  classes
	sheet    sheet
	pictures []string // of the sheet; they are slow to draw on large boards
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &gallery{Base: base} }

func (g *gallery) Refresh() {
	list := g.everyPlacement
	if g.classes.on {
		list = g.oneOfEachClass
	}
	next := list()
	if next.question != g.sheet.question || len(g.pictures) > len(next.placements) {
		g.pictures = nil
	}
	g.sheet = next
	for _, placement := range next.placements[len(g.pictures):] {
		g.pictures = append(g.pictures, art.Thumbnail(g.Link().Board, g.Link().Piece, placement))
	}
}

func (g *gallery) everyPlacement() sheet {
	r := g.Report()
	next, _ := r.Step(place.PageSize - r.OnPage())
	s := sheet{
		question: r.Page.Question, start: r.PageStart, placements: r.Page.Placements, chosen: -1,
		hasMore: new(big.Int).Sub(next, r.PageStart).Cmp(big.NewInt(place.PageSize)) >= 0,
		show:    func(i int) { g.Explorer().Show(new(big.Int).Add(r.PageStart, big.NewInt(int64(i)))) },
		turn:    func(pages int) { g.Explorer().Step(r, pages*place.PageSize-r.OnPage()) },
	}
	if r.IsNumbered() {
		s.chosen = r.OnPage()
	}
	return s
}

func (g *gallery) Render() goapp.UI {
	cards := make([]goapp.UI, len(g.pictures))
	for i, picture := range g.pictures {
		cards[i] = g.card(i, picture, g.sheet.placements[i])
	}
	return ui.Stack(
		g.classSwitch(),
		g.pager(),
		goapp.Div().Class("gallery").Body(cards...),
		g.classWork(),
		g.Dialog("export").(exporter).PlacementButtons(),
	)
}

func (g *gallery) card(i int, picture string, placement []board.Square) goapp.UI {
	number := place.NumberAt(g.sheet.start, i)
	return ui.Pressed(ui.Button("gallery-"+strconv.Itoa(i), func() {
		g.sheet.show(i)
		g.RevealBoard()
	}), i == g.sheet.chosen).
		Aria("label", g.Report().Describe(number, placement, g.Coordinates())).
		Body(goapp.Raw(picture), goapp.Span().Text(lastDigits(number)))
}

func (g *gallery) pager() goapp.UI {
	s, span := g.sheet, "None"
	if !g.Report().IsNone() {
		span = words.Short(place.NumberAt(s.start, 0)) + " to " + words.Short(place.NumberAt(s.start, max(0, len(s.placements)-1))) + g.classTotal()
	}
	return goapp.Div().Class("pager").Body(
		ui.Enabled(ui.IconButton("gallery-previous", art.Previous, "Previous page", func() { g.sheet.turn(-1) }), s.start.Sign() > 0),
		ui.Remark(span).ID("gallery-span"),
		ui.Enabled(ui.IconButton("gallery-next", art.Next, "Next page", func() { g.sheet.turn(1) }), s.hasMore),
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
