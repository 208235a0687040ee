// Package shell is the frame of the page. It owns the link, its history and
// the workers, and shows the registered modes and dialogs.
package shell

import (
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/app/internal/view/stage"
	"rookery/app/internal/view/ui"
	"rookery/solver/notation"
)

// A Mode is a row of the table of modes.
type Mode struct {
	Name  notation.Mode
	Title string
	New   func(ui.Page) ui.Mode
	// Bare leaves out the strip under the board, unless that is too large to use without zoom.
	Bare bool
}

// A Dialog is a row of the table of dialogs.
type Dialog struct {
	Name, Title string
	New         func(ui.Page) ui.Dialog
	// With a Label it has a button in the header, whose id is its Name.
	Label string
	Icon  art.Icon
}

// An Environment is the browser, or what stands in for it.
type Environment struct {
	Storage ui.Storage
	Tab     session.Storage // lasts as long as the tab; nil for none
	Address Address
	// Host returns the scheduler's host, which makes its callbacks through dispatch.
	Host  func(dispatch func(func())) scheduler.Host
	Cores int

	isEmbedded bool
}

// A Shell is the root component.
type Shell struct {
	goapp.Compo
	navigator
	notices
	dialogs

	ctx       goapp.Context
	mounted   bool
	host      scheduler.Host
	scheduler *scheduler.Scheduler
	stage     *stage.Stage
	guard     guard

	drawingDue bool
	afterwards []func()
}

// New returns the page, on the link in the address, else on the last board, else on the welcome.
func New(modes []Mode, dialogs []Dialog, env Environment) *Shell {
	if isEmbedded(env.Address.Fragment()) {
		env = env.embedded()
	}
	if env.Tab == nil {
		env.Tab = session.Memory{}
	}
	s := &Shell{}
	s.host = env.Host(s.Do)
	s.scheduler = scheduler.New(s.host, env.Cores)
	s.notices.clock = s
	s.navigator = newNavigator(env, &s.notices, s.host)
	s.stage = stage.New(s, s.dropDraft)
	for _, row := range modes {
		s.modes = append(s.modes, mode{row, row.New(s)})
	}
	for _, row := range dialogs {
		s.sheets = append(s.sheets, sheet{row, row.New(s)})
	}
	s.start()
	s.refresh()
	return s
}

// OnMount brings the page to life.
func (s *Shell) OnMount(ctx goapp.Context) {
	s.ctx = ctx
	s.mounted = true
	ui.Connect(ctx, ui.Hooks{Changed: s.changed, Rejected: s.reject})
	// The shell follows the address itself: go-app would panic on a fragment such as #50%.
	for _, handler := range []string{"onpopstate", "onclick", "onresize"} {
		goapp.Window().Set(handler, nil)
	}
	s.listen(goapp.Window(), "popstate", func(goapp.Event) { s.FollowAddress() })
	s.listen(goapp.Window(), "rookery:status", func(goapp.Event) {})
	s.listen(browser.Document(), "keydown", s.onKey)
	// A tab that is hidden may never be shown again, and a phone's does not hear that it closes.
	browser.Listen(browser.Document(), "visibilitychange", func(goapp.Event) { s.saveTimeline() })
	browser.Listen(goapp.Window(), "pagehide", func(goapp.Event) { s.saveTimeline() })
	s.guard.listen(s)
	if !s.embedded { // the parts listen for pastes, drops and printing
		s.startParts()
	}
	s.stage.Drawn()
	s.changed()
}

// OnPreRender is what go-app calls in place of OnMount outside a browser.
func (s *Shell) OnPreRender(ctx goapp.Context) { s.OnMount(ctx) }

func (s *Shell) startParts() {
	start := func(part any) {
		if starter, ok := part.(ui.Starter); ok {
			starter.Start()
		}
	}
	for _, m := range s.modes {
		start(m.Mode)
	}
	for _, d := range s.sheets {
		start(d.Dialog)
	}
}

func (s *Shell) listen(target goapp.Value, event string, f func(goapp.Event)) {
	browser.Listen(target, event, func(e goapp.Event) { s.Do(func() { f(e) }) })
}

// changed follows every event: it starts the work for the new state at once, and has it drawn.
func (s *Shell) changed() {
	s.refresh()
	if !s.scheduler.IsCountingFirst() {
		s.address.push()
	}
	if !s.drawingDue {
		s.drawingDue = true
		tellTests(true)
		s.ctx.Defer(func(goapp.Context) { s.drawn() })
	}
}

// tellTests is for the browser tests, which are quick enough to aim at what is about to be redrawn.
func tellTests(drawingDue bool) { goapp.Window().Set("rookeryDrawingDue", drawingDue) }

// refresh asks for all that will be shown, and gives up every other question.
func (s *Shell) refresh() {
	for _, d := range s.sheets {
		if refresher, ok := d.Dialog.(ui.Refresher); ok {
			refresher.Refresh()
		}
	}
	// An answer may itself make an edit, as "Most that fit" does.
	for seen := -1; seen != s.edits; {
		seen = s.edits
		s.Mode().Refresh()
	}
	s.scheduler.Settle()
	s.stage.Show(s.Mode().Scene(), s.current().row.Bare || s.embedded)
}

func (s *Shell) drawn() {
	s.drawingDue = false
	s.stage.Drawn()
	ui.WriteValues()
	// What follows makes the browser lay the page out, which on a large board is a task's worth by itself.
	if s.stage.IsLarge() {
		browser.BeforePaint(s.finishDrawing)
	} else {
		s.finishDrawing()
	}
}

func (s *Shell) finishDrawing() {
	if s.drawingDue { // the DOM is out of date again, and that drawing will finish both
		return
	}
	tellTests(false)
	s.showDialog()
	s.guard.holdStill()
	due := s.afterwards
	s.afterwards = nil
	for _, f := range due {
		f()
	}
}

func (s *Shell) reject(err error) {
	s.Complain(err)
	s.notice.isRejection = true
	s.guard.dropPress()
}

// Do runs f on the page's goroutine and redraws.
func (s *Shell) Do(f func()) {
	s.ctx.Dispatch(func(goapp.Context) {
		f()
		s.changed()
	})
}

// After is Do after a wait.
func (s *Shell) After(wait time.Duration, f func()) (cancel func()) { return s.host.After(wait, f) }

// AfterDrawing runs f once the DOM shows the present state.
func (s *Shell) AfterDrawing(f func()) { s.afterwards = append(s.afterwards, f) }

// Scheduler returns the scheduler.
func (s *Shell) Scheduler() *scheduler.Scheduler { return s.scheduler }
