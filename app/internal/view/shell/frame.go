package shell

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
)

// Render describes the page.
func (s *Shell) Render() goapp.UI {
	if s.embedded {
		return s.root(s.embeddedBody()...)
	}
	m := s.Mode()
	caption := goapp.Div().Class("under-board")
	if captioner, ok := m.(ui.Captioner); ok {
		caption = caption.Body(captioner.Caption())
	}
	return s.root(
		s.header(),
		goapp.Main().Body(
			goapp.Section().Class("stage").Aria("label", "Board").Body(
				goapp.Div().Class("toolbar").Body(m.Toolbar()...),
				s.stage,
				caption,
			),
			goapp.Section().Class("panel").Aria("label", "Answer").Body(m),
		),
		s.footer(),
		s.dialogElement(),
		s.noticeArea(s.opened == nil),
	)
}

func (s *Shell) root(body ...goapp.UI) goapp.UI {
	root := goapp.Div().ID("app").DataSet("mode", string(s.Link().Mode)).Body(body...)
	if s.mounted {
		root = root.DataSet("ready", "true")
	}
	return root
}

func (s *Shell) header() goapp.UI {
	return goapp.Header().Body(
		goapp.H1().Body(goapp.Raw(art.Figure(board.Rook, "brand")), goapp.Span().Text("Rookery")),
		goapp.Nav().Aria("label", "Modes").Body(s.modeTabs()...),
		goapp.Div().Class("actions").Body(s.dialogButtons()...),
		s.updateOffer(),
	)
}

func (s *Shell) modeTabs() (tabs []goapp.UI) {
	for _, m := range s.modes {
		tab := ui.TextButton("mode-"+string(m.row.Name), "", m.row.Title, func() { s.switchMode(m.row.Name) })
		if m.row.Name == s.Link().Mode {
			tab = tab.Class("on").Aria("current", "page")
		}
		tabs = append(tabs, tab)
	}
	return tabs
}

// dialogButtons has one for each dialog with a label. A dialog that is at work says so there.
func (s *Shell) dialogButtons() (buttons []goapp.UI) {
	for _, d := range s.sheets {
		if d.row.Label == "" {
			continue
		}
		label, class := d.row.Label, ""
		if worker, ok := d.Dialog.(ui.Worker); ok && worker.Busy() != "" {
			label, class = worker.Busy(), "on"
		}
		open := func() { s.OpenDialog(d.row.Name, nil) }
		buttons = append(buttons, ui.TextButton(d.row.Name, d.row.Icon, label, open).Class(class))
	}
	return buttons
}

// ShownScene returns what the board shows.
func (s *Shell) ShownScene() scene.Scene { return s.stage.Scene() }

// Pointed returns the square under the pointer or the focus, or nil.
func (s *Shell) Pointed() *board.Square { return s.stage.PointedSquare() }

// Drawing reports whether a stroke is under way.
func (s *Shell) Drawing() bool { return s.stage.IsDrawing() }

// Looking reports whether the board only scrolls and inspects.
func (s *Shell) Looking() bool { return s.stage.IsLooking() }

// StopLooking lets the board be edited again.
func (s *Shell) StopLooking() { s.stage.SetLooking(false) }

// RevealBoard scrolls up to the board once it is drawn, unless it is in view.
func (s *Shell) RevealBoard() {
	s.AfterDrawing(func() {
		const margin = 8
		if above := top(browser.Element("viewport")); above < 0 {
			s.guard.release()
			goapp.Window().Call("scrollBy", 0, above-margin)
		}
	})
}
