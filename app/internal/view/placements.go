package view

import (
	"crypto/rand"
	"math/big"
	"strconv"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// numberAt writes the number, counted from 1, of the placement so far after index.
func numberAt(index *big.Int, after int) string {
	return new(big.Int).Add(index, big.NewInt(int64(after)+1)).String()
}

func (m *placeMode) step(by int) {
	if index, moves := m.report.Step(by); moves {
		m.explorer.Show(index)
	}
}

// showRandom draws an index, so the placement is uniform and has its number.
func (m *placeMode) showRandom() {
	if total := m.report.Total(); total != nil && total.Sign() > 0 {
		index, _ := rand.Int(rand.Reader, total) // the browser's generator does not fail
		m.explorer.Show(index)
	}
}

// pager chooses the placement on the board.
func (m *placeMode) pager() goapp.UI {
	r := m.report
	total := r.Total()
	counted := total != nil && total.Sign() > 0
	_, hasEarlier := r.Step(-1)
	_, hasLater := r.Step(1)
	placement, shown := r.Placement()
	number := m.field("number", "Go to placement number", numberAt(r.Index, 0), func(text string) error {
		index, err := r.ParseNumber(text)
		if err == nil {
			m.explorer.Show(index)
		}
		return err
	}).Type("text").Attr("inputmode", "numeric")
	if r.IsNone() {
		number = number.Value("–").Disabled(true)
	}
	browse := goapp.Div().Class("pager").Role("group").Aria("label", "Placement on the board").Body(
		enabled(m.iconButton("first", art.First, "First placement", func() { m.explorer.Show(new(big.Int)) }), hasEarlier),
		enabled(m.iconButton("previous", art.Previous, "Previous placement", func() { m.step(-1) }), hasEarlier),
		goapp.Label().Body(goapp.Span().Text("No."), number),
		enabled(m.iconButton("next", art.Next, "Next placement", func() { m.step(1) }), hasLater),
		enabled(m.iconButton("last", art.Last, "Last placement", func() {
			m.explorer.Show(new(big.Int).Sub(total, big.NewInt(1)))
		}), counted && hasLater),
	)
	spoken := ""
	if shown && r.Index.Sign() > 0 {
		spoken = m.describePlacement(numberAt(r.Index, 0), placement)
	}
	return goapp.Div().Class("placement").Body(
		browse,
		row(
			enabled(m.textButton("random", art.Dice, "Random", m.showRandom), counted),
			enabled(m.textButton("keep", art.Pin, "Keep", func() {
				m.reshapeBoard(func(b board.Board) board.Board { return b.With(board.Pinned, placement...) })
			}).Title("Keep this placement: pin its pieces"), shown),
			enabled(m.textButton("most", art.Most, "Most that fit", m.explorer.SeekMost), len(r.Conflicts) == 0),
		).Class("spread"),
		announcement(spoken),
	)
}

func (m *placeMode) describePlacement(number string, placement []board.Square) string {
	const listed = 16 // more than this is no longer worth hearing
	text := "Placement " + words.Short(number)
	if len(placement) > 0 && len(placement) <= listed {
		text += ": " + strings.Join(m.coordinates.Names(m.report.Link.Board, placement), " ")
	}
	return text
}

// A gallery keeps the pictures of one page, which are slow to draw on large boards.
type gallery struct {
	open     bool
	question protocol.Question
	pictures []string
}

func (g *gallery) picturesOf(r place.Report) []string {
	if g.question != r.Page.Question || len(g.pictures) > len(r.Page.Placements) {
		g.question, g.pictures = r.Page.Question, nil
	}
	for _, placement := range r.Page.Placements[len(g.pictures):] {
		g.pictures = append(g.pictures, art.Thumbnail(r.Link.Board, r.Link.Piece, placement))
	}
	return g.pictures
}

func (m *placeMode) galleryFold() goapp.UI {
	return m.fold("gallery", "All placements", m.gallery.open, func(open bool) { m.gallery.open = open }, func() []goapp.UI {
		r := m.report
		var cards []goapp.UI
		for i, picture := range m.gallery.picturesOf(r) {
			number := numberAt(r.PageStart, i)
			show := func() { m.explorer.Show(new(big.Int).Add(r.PageStart, big.NewInt(int64(i)))) }
			cards = append(cards, pressed(m.button("gallery-"+strconv.Itoa(i), show), i == r.OnPage()).
				Aria("label", m.describePlacement(number, r.Page.Placements[i])).
				Body(goapp.Raw(picture), goapp.Span().Text(lastDigits(number))))
		}
		span := "None"
		if !r.IsNone() {
			span = words.Short(numberAt(r.PageStart, 0)) + " to " + words.Short(numberAt(r.PageStart, max(0, len(cards)-1)))
		}
		toNextPage := place.PageSize - r.OnPage()
		next, _ := r.Step(toNextPage)
		hasNextPage := new(big.Int).Sub(next, r.PageStart).Cmp(big.NewInt(place.PageSize)) >= 0
		return []goapp.UI{
			goapp.Div().Class("pager").Body(
				enabled(m.iconButton("gallery-previous", art.Previous, "Previous page", func() { m.step(-r.OnPage() - place.PageSize) }), r.PageStart.Sign() > 0),
				remark(span),
				enabled(m.iconButton("gallery-next", art.Next, "Next page", func() { m.step(toNextPage) }), hasNextPage),
			),
			m.placementExports(),
			goapp.Div().Class("gallery").Body(cards...),
		}
	})
}

// lastDigits keeps the end of a long number, which is what differs along a page.
func lastDigits(number string) string {
	const fits = 9
	if len(number) > fits {
		return "…" + words.Grouped(number[len(number)-6:])
	}
	return words.Grouped(number)
}
