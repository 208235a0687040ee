package placemode

import (
	"math/big"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/place"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

func (m *mode) step(by int) { m.explorer.Step(m.report, by) }

func (m *mode) showRandom() {
	if !m.report.IsNone() {
		m.explorer.ShowRandom(m.report)
	}
}

// pager says which placement is on the board, and steps to its neighbours.
func (m *mode) pager() goapp.UI {
	r := m.report
	_, hasEarlier := r.Step(-1)
	_, hasLater := r.Step(1)
	placement, shown := r.OnBoard()
	which, spoken := "", ""
	if number := place.NumberAt(r.Index, 0); r.IsNumbered() {
		if which = "Showing way " + words.Short(number); shown && r.Index.Sign() > 0 {
			spoken = r.Describe(number, placement, m.Coordinates())
		}
		if shown && len(placement) == 0 {
			which = "Way " + number + " has no piece"
		}
	} else if which = r.DrawnLabel(); which != "" {
		spoken = which
	} else if r.Overlay == place.OptimumOverlay || r.Overlay == place.ProofOverlay {
		which = "Showing " + r.Pieces(len(placement))
	} else if shown {
		which = "Showing one way"
	}
	previous := ui.Enabled(ui.IconButton("previous", art.Previous, "Previous placement", func() { m.step(-1) }), hasEarlier)
	if !hasEarlier {
		previous = previous.Class("vacant")
	}
	return goapp.Div().Class("pager").Role("group").Aria("label", "Placement on the board").Body(
		goapp.P().ID("which").Text(which),
		previous,
		ui.Enabled(ui.TextButton("next", art.Next, "Next way", func() { m.step(1) }), hasLater).Class("onward"),
		ui.Announcement(spoken),
	)
}

// browser goes to any placement.
func (m *mode) browser() goapp.UI {
	r := m.report
	total := r.Total()
	counted := total != nil && total.Sign() > 0
	_, hasEarlier := r.Step(-1)
	_, hasLater := r.Step(1)
	_, shown := r.OnBoard()
	number := ""
	if r.IsNumbered() {
		number = place.NumberAt(r.Index, 0)
	}
	field := ui.Field("number", "Go to way number", number, func(text string) error {
		index, err := m.report.ParseNumber(text)
		if err == nil {
			m.explorer.Show(index)
		}
		return err
	}).Type("text").Attr("inputmode", "numeric")
	return goapp.Div().Class("placement").Body(
		goapp.Div().Class("pager").Body(
			ui.Enabled(ui.IconButton("first", art.First, "First placement", func() { m.explorer.Show(new(big.Int)) }), hasEarlier || !r.IsNone() && !r.IsNumbered()),
			goapp.Label().Body(goapp.Span().Text("Go to way"), field),
			ui.Enabled(ui.IconButton("last", art.Last, "Last placement", func() {
				m.explorer.Show(new(big.Int).Sub(total, big.NewInt(1)))
			}), counted && hasLater),
		),
		ui.Row(
			ui.Enabled(ui.TextButton("random", art.Dice, "Random", m.showRandom), !r.IsNone()),
			ui.Enabled(ui.TextButton("keep", art.Pin, "Pin these", func() { m.pinning = true }).Title("Pin the pieces on the board"), shown || m.isComing()),
			m.mostButton(),
		).Class("spread"),
	)
}

// isComing reports whether the placement asked for is on its way, and near.
func (m *mode) isComing() bool {
	return m.report.IsNumbered() && m.report.Page.State == scheduler.Working && m.report.Index.Sign() > 0
}

// finishPinning pins the placement shown. One whose number was typed a moment ago must arrive first.
func (m *mode) finishPinning() {
	placement, shown := m.report.OnBoard()
	if m.pinning && shown {
		editor.Reshape(m)(func(b board.Board) board.Board { return b.With(board.Pinned, placement...) })
	}
	m.pinning = m.pinning && !shown && m.isComing()
}
