package placemode

import (
	"iter"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

// A group that the user has opened is open on the next visit too.
const unfoldedKey = "rookery.unfolded."

// A group is one of the two headings under which the folds hide at first.
type group struct {
	id, title, summary string
	open               bool
	above, below       func() goapp.UI // its own controls
	folds              []*fold
}

type fold struct {
	row
	panel panel.Panel
	open  bool
}

func (m *mode) newGroup(id, title, summary string, rows []row, above, below func() goapp.UI) *group {
	g := &group{id: id, title: title, summary: summary, above: above, below: below}
	_, g.open, _ = m.Storage().Get(unfoldedKey + id)
	for _, r := range rows {
		g.folds = append(g.folds, &fold{row: r, panel: r.new(panel.Base{Component: ui.On(m.Page), Place: m})})
	}
	return g
}

// openPanels visits the open panels that are a T.
func openPanels[T any](m *mode) iter.Seq[T] {
	return func(yield func(T) bool) {
		for _, g := range m.groups {
			for _, f := range g.folds {
				if t, ok := f.panel.(T); ok && f.open && !yield(t) {
					return
				}
			}
		}
	}
}

func (f *fold) toggle(open bool) {
	toggler, ok := f.panel.(panel.Toggler)
	if changed := f.open != open; changed && ok {
		toggler.Toggled(open)
	}
	f.open = open
}

// toggleGroup closes a group's folds with it, so that nothing unseen computes or draws.
func (m *mode) toggleGroup(g *group, open bool) {
	if g.open = open; open {
		m.Storage().Set(unfoldedKey+g.id, "open")
		return
	}
	m.Storage().Remove(unfoldedKey + g.id)
	for _, f := range g.folds {
		f.toggle(false)
	}
}

// OpenPanel unfolds the panel with that id, and brings it into view.
func (m *mode) OpenPanel(id string) {
	for _, g := range m.groups {
		for _, f := range g.folds {
			if f.id == id {
				g.open = true
				f.toggle(true)
				ui.WithElement(m, id, func(head goapp.Value) {
					head.Call("focus", map[string]any{"preventScroll": true})
					head.Call("closest", ".fold").Call("scrollIntoView", map[string]any{"block": "nearest"})
				})
			}
		}
	}
}

func (m *mode) folds() goapp.UI {
	var groups []goapp.UI
	for _, g := range m.groups {
		var folds []goapp.UI
		for _, f := range g.folds {
			folds = append(folds, ui.Fold(f.id, f.title, f.open, f.toggle, func() []goapp.UI { return []goapp.UI{f.panel} }))
		}
		groups = append(groups, ui.OldGroup(g.id, g.title, g.summary, g.open, func(open bool) { m.toggleGroup(g, open) },
			g.above(), goapp.Div().Body(folds...), g.below()))
	}
	return goapp.Div().Body(groups...)
}
