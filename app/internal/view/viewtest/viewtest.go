// Package viewtest runs the whole page without a browser: the real shell and
// components under go-app's test engine, with the real solver. Tests of a
// component are in its package's _test package.
package viewtest

import (
	"slices"
	"strings"
	"testing"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/app/internal/session"
	"rookery/app/internal/view"
	"rookery/app/internal/view/shell"
	"rookery/solver/board"
)

// A Page is a tab. Each action returns once all answers are in and drawn. An
// element that is asked for but not drawn is looked for in each closed group.
type Page struct {
	*shell.Shell
	Address *shell.History
	Stored  session.Memory
	// Impatient makes actions return before the answers, and even before the drawing, until Settle.
	Impatient bool

	t      testing.TB
	engine goapp.TestEngine
	root   *root
	host   *host
}

// root hands the test a context, which handlers need.
type root struct {
	goapp.Compo
	page *shell.Shell
	ctx  goapp.Context
}

func (r *root) OnPreRender(ctx goapp.Context) { r.ctx = ctx }
func (r *root) Render() goapp.UI              { return goapp.Div().Body(r.page) }

// host makes the scheduler's callbacks through the shell, and keeps timers until Wait.
type host struct {
	*schedulertest.Host
	dispatch func(func())
	now      time.Duration
	timers   []*timer
}

type timer struct {
	due time.Duration
	f   func()
}

func (h *host) StartWorker(program protocol.Program, onReply func(string, any), onCrash func(string)) scheduler.Worker {
	return h.Host.StartWorker(program, func(text string, file any) { h.dispatch(func() { onReply(text, file) }) }, onCrash)
}

func (h *host) After(wait time.Duration, f func()) (cancel func()) {
	t := &timer{h.now + wait, f}
	h.timers = append(h.timers, t)
	return func() { t.f = func() {} }
}

// Open shows the page at a fragment, with empty storage.
func Open(t testing.TB, fragment string) *Page { return OpenWith(t, fragment, session.Memory{}) }

// OpenWith is Open with what an earlier visit has stored.
func OpenWith(t testing.TB, fragment string, stored session.Memory) *Page {
	t.Helper()
	p := &Page{Address: &shell.History{}, Stored: stored, t: t, engine: goapp.NewTestEngine(), host: &host{Host: schedulertest.NewHost()}}
	p.Address.Type(fragment)
	p.Shell = view.New(shell.Environment{Storage: stored, Address: p.Address, Cores: 1, Host: func(dispatch func(func())) scheduler.Host {
		p.host.dispatch = dispatch
		return p.host
	}})
	p.Address.Moved = func() { p.Do(p.FollowAddress) }
	p.root = &root{page: p.Shell}
	if err := p.engine.Load(p.root); err != nil {
		t.Fatal(err)
	}
	p.Settle()
	return p
}

// Settle runs the page until no worker is busy.
func (p *Page) Settle() {
	for p.engine.ConsumeAll(); p.host.Next(); {
		p.engine.ConsumeAll()
	}
}

// Wait lets time pass for the page's timers. Large boards are counted only after one.
func (p *Page) Wait(d time.Duration) {
	for end := p.host.now + d; ; p.Settle() {
		slices.SortStableFunc(p.host.timers, func(a, b *timer) int { return int(a.due - b.due) })
		if len(p.host.timers) == 0 || p.host.timers[0].due > end {
			p.host.now = end
			return
		}
		next := p.host.timers[0]
		p.host.now, p.host.timers = next.due, p.host.timers[1:]
		p.Do(next.f)
	}
}

// Act runs f as an event would.
func (p *Page) Act(f func()) {
	if p.Impatient {
		f()
		p.Do(func() {})
		return
	}
	p.Do(f)
	p.Settle()
}

// Fire sends an event with these properties to the element with that id. Nested maps are objects.
func (p *Page) Fire(id, event string, properties map[string]any) {
	p.t.Helper()
	handler := p.element(id).handler(event)
	if handler == nil {
		p.t.Fatalf("#%s does not handle %s", id, event)
	}
	p.Act(func() { handler(p.root.ctx, goapp.Event{Value: valueOf(properties)}) })
}

// Click presses buttons in turn.
func (p *Page) Click(ids ...string) {
	p.t.Helper()
	for _, id := range ids {
		p.Fire(id, "click", nil)
	}
}

// Enter types a text in a field and confirms it, or chooses a select's option.
func (p *Page) Enter(id, text string) {
	p.t.Helper()
	event := "change"
	if p.element(id).handler(event) == nil {
		event = "input"
	}
	p.Fire(id, event, map[string]any{"target": map[string]any{"value": text}})
}

// Press types a key outside any field, such as "m" or "ctrl+z".
func (p *Page) Press(key string) {
	key, ctrl := strings.CutPrefix(key, "ctrl+")
	p.Act(func() { p.Key(goapp.Event{Value: valueOf(map[string]any{"key": key, "ctrlKey": ctrl})}) })
}

// Tap clicks a square.
func (p *Page) Tap(row, col int) { p.Drag(board.Square{Row: row, Col: col}) }

// Drag presses on a square, and lets go on the last of the others.
func (p *Page) Drag(from board.Square, through ...board.Square) {
	stroke := session.Click(from)
	_, _, stroke.Grabbed = p.ShownScene().FigureAt(from)
	for _, s := range through {
		stroke = stroke.To(s)
	}
	p.Act(func() { p.Mode().Stroke(stroke, true) })
}

// Back and Forward are the browser's buttons.
func (p *Page) Back()    { p.Act(p.Address.Back) }
func (p *Page) Forward() { p.Act(p.Address.Forward) }

// Has reports whether an element is drawn.
func (p *Page) Has(id string) bool { return find(nodeOf(p.root), id).IsValid() }

// Text returns the text in an element, with any raw markup as it is.
func (p *Page) Text(id string) string { p.t.Helper(); return p.element(id).text() }

// Attr returns an element's attribute, or "".
func (p *Page) Attr(id, name string) string { p.t.Helper(); return p.element(id).attr(name) }

// Value returns what a field or a select shows.
func (p *Page) Value(id string) string {
	p.t.Helper()
	return strings.Trim(p.Attr(id, "data-shows"), "=")
}

// Answer returns the finished answer in decimal, or "".
func (p *Page) Answer() string { p.t.Helper(); return p.Attr("answer", "data-value") }

// WantText fails unless an element's text contains want.
func (p *Page) WantText(id, want string) {
	p.t.Helper()
	if got := p.Text(id); !strings.Contains(got, want) {
		p.t.Errorf("#%s says %q, want %q in it", id, got, want)
	}
}

// WantAnswer fails unless this is the finished answer.
func (p *Page) WantAnswer(want string) {
	p.t.Helper()
	if got := p.Answer(); got != want {
		p.t.Errorf("the answer is %q, want %s, at #%s", got, want, p.Link())
	}
}

func (p *Page) element(id string) node {
	p.t.Helper()
	if !p.Has(id) && !p.Impatient {
		p.openGroupOf(id)
	}
	n := find(nodeOf(p.root), id)
	if !n.IsValid() {
		p.t.Fatalf("the page has no #%s", id)
	}
	return n
}

// Groups returns the ids of the buttons in the bar of groups, if the mode has one.
func (p *Page) Groups() (ids []string) {
	if bar := find(nodeOf(p.root), "group-bar"); bar.IsValid() {
		for _, button := range bar.children() {
			ids = append(ids, button.attr("id"))
		}
	}
	return ids
}

// openGroupOf presses the groups in turn until one shows the element, as a user would.
func (p *Page) openGroupOf(id string) {
	for _, group := range p.Groups() {
		if !p.Has(id) && p.Attr(group, "aria-expanded") != "true" {
			p.Click(group)
		}
	}
}
