package placemode

import (
	"iter"
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

// A group is a row of the table, with its panels made.
type group struct {
	groupRow
	slots []*slot
	tab   *slot // the one on show, if it is tabbed
}

// A slot holds a panel.
type slot struct {
	row
	panel  panel.Panel
	open   bool   // as the panel was last told
	linked string // what the link last had under its key, if it is a Linker
}

func (m *mode) makeGroups() {
	for _, groupRow := range table {
		g := &group{groupRow: groupRow}
		for _, row := range g.rows {
			base := panel.Base{Component: ui.On(m.Page), Place: m, ID: row.id}
			g.slots = append(g.slots, &slot{row: row, panel: row.new(base)})
		}
		g.tab = g.slots[0]
		m.groups = append(m.groups, g)
	}
}

func (m *mode) slots() iter.Seq2[*group, *slot] {
	return func(yield func(*group, *slot) bool) {
		for _, g := range m.groups {
			for _, s := range g.slots {
				if !yield(g, s) {
					return
				}
			}
		}
	}
}

// allPanels returns the panels that are a T.
func allPanels[T any](m *mode) (found []T) {
	for _, s := range m.slots() {
		if t, is := s.panel.(T); is {
			found = append(found, t)
		}
	}
	return found
}

// openPanels returns the open panels that are a T.
func openPanels[T any](m *mode) (found []T) {
	for _, s := range m.slots() {
		if t, is := s.panel.(T); is && s.open {
			found = append(found, t)
		}
	}
	return found
}

// followSheet tells the panels that have come into sight or left it.
func (m *mode) followSheet() {
	for g, s := range m.slots() {
		open := m.sheet.Opened() == g.id && (!g.tabbed || g.tab == s)
		if open == s.open {
			continue
		}
		s.open = open
		if _, overlays := s.panel.(panel.Overlayer); overlays && open {
			m.ways.StopBrowsing()
		}
		if toggler, is := s.panel.(panel.Toggler); is {
			toggler.Toggled(open)
		}
	}
}

// followLink opens a panel when its part of the link changes behind its back.
func (m *mode) followLink() {
	for _, s := range m.slots() {
		linker, is := s.panel.(panel.Linker)
		if !is {
			continue
		}
		value := m.Current().Extra[linker.LinkKey()]
		if value != s.linked && value != "" && !s.open {
			m.OpenPanel(s.id)
		}
		s.linked = value
	}
}

// isPanelsKey reports whether a panel keeps something under that key of the link.
func (m *mode) isPanelsKey(key string) bool {
	first, _, _ := strings.Cut(key, "-")
	return slices.ContainsFunc(allPanels[panel.Linker](m), func(l panel.Linker) bool { return l.LinkKey() == first })
}

// OpenPanel shows the panel with that id.
func (m *mode) OpenPanel(id string) {
	for g, s := range m.slots() {
		if s.id == id {
			g.tab = s
			m.sheet.Open(m, g.id)
		}
	}
	m.followSheet()
}

func (m *mode) groupBar() goapp.UI {
	var groups []ui.Group
	for _, g := range m.groups {
		body := g.sections
		if g.tabbed {
			body = g.tabs
		}
		groups = append(groups, ui.Group{ID: g.id, Title: g.title, Icon: g.icon, Body: body})
	}
	return m.sheet.Render(m, groups...)
}

// sections shows every panel, one under the other.
func (g *group) sections() (sections []goapp.UI) {
	for _, s := range g.slots {
		if s.title == "" {
			sections = append(sections, s.body())
		} else {
			sections = append(sections, ui.Section(s.id, s.title, s.body()))
		}
	}
	return sections
}

// tabs shows a button for each panel, above the chosen one.
func (g *group) tabs() []goapp.UI {
	var buttons []goapp.UI
	for _, s := range g.slots {
		buttons = append(buttons, ui.Pressed(ui.TextButton(s.id, "", s.title, func() { g.tab = s }), s == g.tab))
	}
	return []goapp.UI{goapp.Div().Class("tabs").Role("group").Aria("label", g.title).Body(buttons...), g.tab.body()}
}

func (s *slot) body() goapp.UI { return goapp.Div().ID(s.id + "-body").Body(s.panel) }
