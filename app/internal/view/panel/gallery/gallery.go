// Package gallery is the panel that goes to any placement, and shows them a
// page at a time: all of them, or one of each symmetry class.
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

// classes is the list of the first placement of each symmetry class.
var classes = place.List{Items: protocol.Representatives, Total: protocol.Classes, Noun: "class"}

// One task draws thumbnails of about this many squares in all, which keeps it to a few frames.
const squaresInTask = 8192

// An exporter is the Export dialog, which lends its buttons for the whole list.
type exporter interface{ PlacementButtons() goapp.UI }

type gallery struct {
	panel.Base
	page       protocol.Question // that the pictures are of
	pictures   []string
	drawingDue bool // the rest of the pictures wait for a later task
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &gallery{Base: base} }

// Toggled keeps the choice of list across edits only while it can be seen.
func (g *gallery) Toggled(open bool) {
	if open {
		g.Ways().Walk(g.Ways().List())
	} else {
		g.Ways().Release()
	}
}

// Refresh draws the pictures that the page lacks.
func (g *gallery) Refresh() {
	page, link := g.Ways().Page(), g.Link()
	if page.Question != g.page || len(g.pictures) > len(page.Placements) {
		g.page = page.Question
		g.pictures = nil
	}
	if g.drawingDue {
		return
	}
	missing := page.Placements[len(g.pictures):]
	inTask := max(1, squaresInTask/(link.Board.Rows()*link.Board.Cols()))
	for _, placement := range missing[:min(len(missing), inTask)] {
		g.pictures = append(g.pictures, art.Thumbnail(link.Board, link.Piece, placement))
	}
	if len(missing) > inTask {
		g.drawingDue = true
		g.After(0, func() { g.drawingDue = false })
	}
}

func (g *gallery) Render() goapp.UI {
	ways := g.Ways()
	var cards []goapp.UI
	for i, picture := range g.pictures {
		cards = append(cards, g.card(i, picture))
	}
	return ui.Stack(
		g.pager(),
		g.actions(),
		ui.Work(g, "gallery", ways.Task(), ways.Search()),
		goapp.Div().Class("gallery").Body(cards...),
		ui.Remark(g.span()).ID("gallery-span"),
		g.classWork(),
		g.Dialog("export").(exporter).PlacementButtons(),
	)
}

// pager goes to either end, by pages, or to a number.
func (g *gallery) pager() goapp.UI {
	ways := g.Ways()
	noun := ways.List().Noun
	back := func() int { return -ways.OnPage() - place.PageSize }
	onward := func() int { return place.PageSize - ways.OnPage() }
	atFirst := ways.Number() == "1" || ways.Total().IsNone()
	atLast := ways.Total().Digits() == "" || ways.Total().IsNone() || ways.Number() == ways.Total().Digits()
	field := ui.Field("number", "Go to "+noun+" number", ways.Number(), ways.ShowNumber).Type("text").Attr("inputmode", "numeric")
	return goapp.Div().Class("pager").Body(
		ui.Enabled(ui.IconButton("first", art.First, "First "+noun, func() { ways.Show(new(big.Int)) }), !atFirst),
		ui.Enabled(ui.IconButton("gallery-previous", art.Back, "Previous page", func() { ways.Step(back()) }), ways.CanStep(back())),
		goapp.Label().Body(goapp.Span().Text(words.Capital(noun)), field),
		ui.Enabled(ui.IconButton("gallery-next", art.Onward, "Next page", func() { ways.Step(onward()) }), ways.CanStep(onward())),
		ui.Enabled(ui.IconButton("last", art.Last, "Last "+noun, ways.ShowLast), !atLast),
	)
}

func (g *gallery) actions() goapp.UI {
	ways := g.Ways()
	_, shown := ways.Placement()
	return ui.Row(
		ui.Enabled(ui.TextButton("random", art.Dice, "Random", ways.ShowRandom), !ways.Total().IsNone()),
		ui.Enabled(ui.TextButton("keep", art.Pin, "Pin these", ways.Pin).Title("Pin the pieces on the board"), shown || ways.IsComing()),
		g.listChoice(),
	).Class("spread")
}

func (g *gallery) listChoice() goapp.UI {
	choice := func(id, label string, list place.List) goapp.UI {
		return ui.Pressed(ui.TextButton(id, "", label, func() { g.Ways().Walk(list) }), g.Ways().List() == list)
	}
	return ui.SegmentsOf("gallery-shows", "Which placements",
		choice("gallery-shows-all", "Every one", place.EveryWay),
		choice("gallery-shows-classes", "One per symmetry class", classes),
	)
}

func (g *gallery) card(position int, picture string) goapp.UI {
	ways := g.Ways()
	number := ways.NumberOnPage(position)
	button := ui.Button("gallery-"+strconv.Itoa(position), func() { ways.ShowOnPage(position) })
	return ui.Pressed(button, number == ways.Number()).
		Aria("label", ways.Describe(number, ways.Page().Placements[position], g.Coordinates())).
		Body(goapp.Raw(picture), goapp.Span().Text(lastDigits(number)))
}

// span says which part of the list the page is: "1 to 12 of 92 ways".
func (g *gallery) span() string {
	ways := g.Ways()
	onPage := len(ways.Page().Placements)
	if ways.Total().IsNone() {
		return "There is no placement."
	}
	if onPage == 0 {
		return ""
	}
	span := words.Short(ways.NumberOnPage(0)) + " to " + words.Short(ways.NumberOnPage(onPage-1))
	if total := ways.Total().Digits(); total != "" {
		span += " of " + words.BigCount(total, ways.List().Noun)
	}
	return span
}

// classWork shows the progress of counting the classes. That of the count itself is under the answer.
func (g *gallery) classWork() goapp.UI {
	var total place.Count
	if g.Ways().List() == classes {
		total = g.Ways().Total()
	}
	return ui.Work(g, "classes", "Counting the classes", total.Result)
}

// lastDigits keeps the end of a long number, which is what differs along a page.
func lastDigits(number string) string {
	const fits, kept = 9, 6
	if len(number) > fits {
		return "…" + words.Grouped(number[len(number)-kept:])
	}
	return words.Grouped(number)
}
