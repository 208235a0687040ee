package playmode

import (
	"math/rand/v2"
	"time"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/art"
	"rookery/app/internal/browser"
	"rookery/app/internal/play"
	"rookery/app/internal/play/setter"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

const (
	hintIcon  art.Icon = "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4"
	timerIcon art.Icon = "M12 6a7.5 7.5 0 1 0 .01 0M12 10v4l2 2M10 3h4"
	drawIcon  art.Icon = "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4"
)

// A gameFace is Play while a puzzle is being solved.
type gameFace struct {
	ui.Page
	ui.Undoer
	table *play.Table
	desk  *setter.Desk

	hint    play.Hint
	making  scheduler.Result
	count   play.Count
	hidden  bool // the page is in a tab that is not on show
	ticking bool

	sheet    ui.Sheet
	list     gameList
	drawKind puzzle.Kind
}

func newGameFace(page ui.Page, desk *setter.Desk) *gameFace {
	table := play.NewTable(page.Storage(), browser.Now)
	return &gameFace{Page: page, Undoer: table, table: table, desk: desk}
}

func (f *gameFace) standIn() bool { return play.IsStandIn(f.Link()) }

func (f *gameFace) onShow() bool {
	return f.Link().Mode == notation.Play && !isDrawing(f.Link()) && !f.hidden
}

func (f *gameFace) listen() {
	f.hidden = browser.Document().Get("hidden").Truthy()
	browser.Listen(browser.Document(), "visibilitychange", func(goapp.Event) { f.Do(f.onVisibility) })
	browser.Listen(goapp.Window(), "storage", func(goapp.Event) { f.Do(f.table.Reload) })
}

func (f *gameFace) onVisibility() {
	f.hidden = browser.Document().Get("hidden").Truthy()
	if !f.onShow() {
		f.table.Pause()
		return
	}
	f.table.Reload()
	if link := f.table.Resume(f.Current()); play.IsStandIn(link) {
		f.Edit(link)
	}
}

func (f *gameFace) Refresh() {
	f.table.Follow(f.Link())
	if f.standIn() && !f.table.Ordered() {
		f.orderToday()
	}
	f.takeDelivery()
	if !f.Drawing() {
		f.table.Game.DropDraft()
	}
	f.hint = f.table.Hint(f.Scheduler(), f.Coordinates())
	f.count = play.Count{}
	if !f.standIn() {
		f.count = f.table.Count(f.Scheduler())
		f.runTimer()
	}
}

func (f *gameFace) takeDelivery() {
	made, making := f.table.Delivery(f.Scheduler())
	f.making = making
	if making.State != scheduler.Done {
		return
	}
	if f.standIn() { // Back must skip it, or it would lead straight here again
		f.Replace(made)
	} else {
		f.Edit(made)
		f.showBoard()
	}
	f.table.Follow(made)
}

// showBoard puts the controls away, after one of them has brought another puzzle.
func (f *gameFace) showBoard() {
	if opened := f.sheet.Opened(); opened != "" {
		ui.Focus(f, opened) // the control that was pressed is about to go
	}
	f.sheet.Close(f)
	f.RevealBoard()
}

// runTimer has the page drawn again as each second turns.
func (f *gameFace) runTimer() {
	if !f.onShow() || f.table.Game.Solved() {
		return
	}
	f.table.Tick()
	if f.ticking {
		return
	}
	f.ticking = true
	f.After(time.Second-f.table.Elapsed()%time.Second, func() {
		f.ticking = false
		if !f.onShow() {
			f.table.Pause()
		}
	})
}

func (f *gameFace) orderToday() {
	today, _ := f.table.Today()
	f.table.Order(today)
}

func (f *gameFace) orderNew() {
	f.table.Next.Seed = rand.Uint64()
	f.table.Order(f.table.Next)
}

func (f *gameFace) Scene() scene.Scene {
	if f.standIn() {
		return scene.New(f.Link().Board, f.Link().Piece)
	}
	return f.table.Game.Scene(f.hint.Slide)
}

func (f *gameFace) Stroke(s session.Stroke, done bool) {
	if !f.standIn() {
		f.table.Stroke(s, done)
	}
}

func (f *gameFace) askHint() {
	if !f.standIn() {
		if f.sheet.Opened() != "" { // on a phone it takes the hint's room
			f.sheet.Close(f)
		}
		f.table.AskHint()
	}
}

func (f *gameFace) usePiece() { f.table.Marking = false }
func (f *gameFace) useMark()  { f.table.Marking = true }
func (f *gameFace) hintBack() { f.table.TurnHint(-1) }

func (f *gameFace) Keys() []ui.Shortcut {
	return []ui.Shortcut{
		{Key: "p", Label: "Piece tool", Do: f.usePiece},
		{Key: "x", Label: "“Not here” tool", Do: f.useMark},
		{Key: "h", Label: "Hint, and its next step", Do: f.askHint},
		{Key: "b", Label: "The hint’s step before", Do: f.hintBack},
		{Key: "d", Label: "Do what the hint says", Do: f.table.FollowHint},
		{Key: "n", Label: "New puzzle", Do: f.orderNew},
	}
}

// Toolbar has Hint and Do it apart, so that no double click makes a move before its reason is read.
func (f *gameFace) Toolbar() []goapp.UI {
	g := f.table.Game
	canHint := !g.Solved() && !f.standIn()
	return []goapp.UI{
		goapp.Div().Class("tools").Role("group").Aria("label", "Tools").Body(
			ui.ToolButton("tool-piece", art.Standing(g.Figure, "white"), words.Capital(g.Figure.Name()), !f.table.Marking, f.usePiece),
			ui.ToolButton("tool-mark", art.Close.SVG(), "Not here", f.table.Marking, f.useMark),
			ui.Enabled(ui.TextButton("hint", hintIcon, "Hint", f.askHint).Class("tool"), canHint),
			ui.Enabled(ui.TextButton("hint-do", art.Tick, "Do it", f.table.FollowHint).Class("tool"), f.hint.HasMove),
		),
		ui.UndoButtons(f),
	}
}
