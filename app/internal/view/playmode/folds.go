package playmode

import (
	"fmt"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/play"
	"rookery/app/internal/view/ui"
)

// listStep is how many entries a list shows at first, and adds at a time: two weeks.
const listStep = 14

type fold struct {
	toggled bool // from how it starts
	more    int  // entries beyond the first step
}

func (f *fold) draw(id, title string, startsOpen bool, body func() []goapp.UI) goapp.UI {
	return ui.Fold(id, title, f.toggled != startsOpen, func(open bool) { *f = fold{toggled: open != startsOpen} }, body)
}

func (m *mode) rulesFold() goapp.UI {
	return m.rules.draw("play-how", "How to play", m.table.IsFirst(), func() []goapp.UI {
		var rules []goapp.UI
		if !m.table.IsFirst() { // there the fold starts open, right under the same words
			rules = append(rules, ui.Remark(m.table.Game.Brief()))
		}
		for _, rule := range m.table.Game.Rules() {
			rules = append(rules, ui.Remark(rule))
		}
		return []goapp.UI{goapp.Div().ID("play-rules").Body(rules...)}
	})
}

func (m *mode) pastFold() goapp.UI {
	return m.past.draw("play-past", "Past dailies", false, func() []goapp.UI {
		entries := m.table.PastDailies(listStep + m.past.more)
		return m.list("play-past", &m.past, entries, true, func(i int) { m.table.Order(m.table.PastDailies(i + 1)[i].Order) })
	})
}

func (m *mode) gamesFold() goapp.UI {
	count := len(m.table.Games())
	return m.games.draw("play-games", fmt.Sprintf("Your games (%d)", count), false, func() []goapp.UI {
		if count == 0 {
			return []goapp.UI{ui.Remark("A game is kept here from its first move.")}
		}
		shown := listStep + m.games.more
		return m.list("play-games", &m.games, m.table.Recent(shown), count > shown, func(i int) {
			if entries := m.table.Recent(i + 1); i < len(entries) && m.OpenLink(entries[i].Link) {
				m.RevealBoard()
			}
		})
	})
}

// list draws entries as buttons. open takes an index, since a handler outlives the drawing that made it.
func (m *mode) list(id string, f *fold, entries []play.Entry, hasMore bool, open func(i int)) []goapp.UI {
	var buttons []goapp.UI
	for i, e := range entries {
		state := goapp.Span().Class("remark").Text(e.State)
		if e.Won {
			state = state.Class("play-solved")
		}
		buttons = append(buttons, ui.Once(ui.Button(id+"-"+strconv.Itoa(i), func() { open(i) })).Body(goapp.Span().Text(e.Title), state))
	}
	body := []goapp.UI{goapp.Div().Class("play-list").Body(buttons...)}
	if hasMore {
		body = append(body, ui.TextButton(id+"-more", "", "Show more", func() { f.more += listStep }))
	}
	return body
}
