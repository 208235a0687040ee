// Package view draws the page with go-app. It is a thin layer: each event
// changes plain Go state, and the whole page is then described again from it.
package view

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/browser"
	"rookery/app/internal/desk"
	"rookery/app/internal/examples"
	"rookery/app/internal/scene"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// A mode is one of the page's four views of the board.
type mode interface {
	// open checks a link of this mode, and fills in what it leaves out.
	open(notation.Link) (notation.Link, error)
	// refresh runs after each event and before each drawing. It asks the desk
	// for what will be shown, so that work starts a frame early.
	refresh()
	scene() scene.Scene
	tools() []goapp.UI // above the board
	panel() goapp.UI   // beside or below it
	// stroke takes a gesture on the board: as it grows, and then once done.
	stroke(s session.Stroke, done bool)
	shortcuts() []shortcut
}

// A page is the root component, and owns all state.
type page struct {
	goapp.Compo
	ctx      goapp.Context
	frameDue bool
	live     bool // false while prerendering, and until mounted

	session *session.Session
	desk    *desk.Desk
	modes   map[notation.Mode]mode
	address address
	stage   stage
	dialog  dialogState
	notice  notice
	// handlers holds this drawing's event handlers, by element id and event.
	handlers   map[string]func(goapp.Event) bool
	afterwards []func() // to run after the next drawing

	coordinates words.Coordinates
	theme       string
	transfer    transfer
}

// New returns the page, showing the board of a first visit.
func New() goapp.Composer {
	p := &page{session: session.New(examples.Welcome()), desk: desk.New(desk.IdleHost{}, 1)}
	p.stage.zoom = 1
	p.modes = map[notation.Mode]mode{
		notation.Place:    newPlaceMode(p),
		notation.Captures: newCapturesMode(p),
		notation.Learn:    newLearnMode(p),
		notation.Play:     newPlayMode(p),
	}
	return p
}

// OnMount brings the page to life.
func (p *page) OnMount(ctx goapp.Context) {
	p.ctx, p.live = ctx, true
	p.desk = desk.New(p.host(), browser.Cores())
	// go-app's own routing would panic on a fragment such as #50%.
	for _, handler := range []string{"onpopstate", "onclick", "onresize"} {
		goapp.Window().Set(handler, nil)
	}
	p.loadPreferences()
	p.start()
	p.listen(goapp.Window(), "popstate", func(goapp.Event) { p.followAddress() })
	p.listen(goapp.Window(), "rookery:status", func(goapp.Event) {})
	p.listen(browser.Document(), "keydown", p.onShortcut)
	p.mountTransfer()
	p.mode().refresh()
}

// Render describes the page. Questions that it does not ask are given up.
func (p *page) Render() goapp.UI {
	p.handlers = map[string]func(goapp.Event) bool{}
	m := p.mode()
	m.refresh()
	sc := m.scene()
	root := goapp.Div().ID("app").DataSet("mode", string(p.link().Mode)).Body(
		p.header(),
		goapp.Main().Body(
			goapp.Section().Class("stage").Aria("label", "Board").Body(
				goapp.Div().Class("toolbar").Body(m.tools()...),
				p.board(sc),
				p.boardBar(sc),
			),
			goapp.Section().Class("panel").Aria("label", "Answer").Body(m.panel()),
		),
		p.footer(),
		p.dialogElement(),
		p.noticeArea(p.dialog.current == nil),
	)
	p.desk.Settle()
	if !p.live {
		return root
	}
	p.ctx.Defer(func(goapp.Context) {
		p.sizeBoard(sc.Board)
		p.syncDialog()
		due := p.afterwards
		p.afterwards = nil
		for _, f := range due {
			f()
		}
	})
	return root.DataSet("ready", "true")
}

// link returns the state on the screen.
func (p *page) link() notation.Link { return p.session.Shown() }

func (p *page) mode() mode { return p.modes[p.link().Mode] }

func (p *page) host() browser.Host { return browser.Host{Dispatch: p.update} }
