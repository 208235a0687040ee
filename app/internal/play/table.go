package play

import (
	"cmp"
	"time"

	"rookery/app/internal/play/progress"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/session"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// A Table is the whole mode: the game of the current link, kept in storage as
// it is played, its timer, the hint on show and the puzzle on order.
type Table struct {
	Game    *Game
	Marking bool  // the tool is "not here"
	Next    Order // the settings of a new puzzle; they follow the game where they can

	storage progress.Storage
	shelf   shelf
	now     func() time.Time

	day     string        // of the link on show
	record  progress.Game // the game's, ahead of storage only where that fails
	seen    progress.Game // what storage held when it was last read
	rated   bool
	timer   timer
	visited string

	hint  *hinting
	order *Order
}

// NewTable returns a table that is ready for Follow. now gives the time in the device's present zone.
func NewTable(storage progress.Storage, now func() time.Time) *Table {
	return &Table{
		Next:    orderOf(puzzle.Queens, 0, puzzle.Easy),
		storage: storage,
		shelf:   shelf{store: progress.New(storage), unkept: map[string]progress.Game{}},
		now:     now,
	}
}

// Follow shows the game of a completed link. Call it each time the page draws.
func (t *Table) Follow(link notation.Link) {
	if p := puzzleOf(link); t.Game == nil || t.Game.Puzzle != p {
		t.open(p)
	}
	t.day = dayOf(link)
	t.catchUp()
	if t.record.Win != nil && t.record.Day == "" && t.day != "" { // it was won from a link without its date
		t.record.Day = t.day
		t.save()
	}
}

func (t *Table) open(p puzzle.Puzzle) {
	t.Pause()
	t.Game = NewGame(p)
	t.record = progress.Game{Link: linkOf(p).String()}
	t.seen = progress.Game{}
	t.timer = timer{unsaved: t.timeBeforeFirstMove()}
	t.hint, t.order = nil, nil
	t.Marking, t.rated = false, false
	if unkept, found := t.shelf.unkept[t.record.Link]; found {
		t.seen, _ = t.shelf.store.Load(unkept.Link)
		t.takeOver(unkept)
	}
	t.visit()
}

// Count returns what is known of the game's solutions. Call it each time the page draws.
func (t *Table) Count(engine Asker) Count {
	g := t.Game
	count := g.Count(engine)
	if !g.rating.Settled || t.rated {
		return count
	}
	t.rated = true
	t.record.Level = g.rating.Level.String()
	if g.hasKind && !t.IsFirst() {
		t.Next = orderOf(g.kind, g.Board.Rows(), g.rating.Level)
	}
	return count
}

// catchUp takes over what another tab has played, or an import has brought. Every change
// begins with it, so a tab that has lain idle builds on the newer game and never overwrites it.
func (t *Table) catchUp() {
	stored, err := t.shelf.store.Load(t.record.Link)
	if err != nil || stored.Link == "" || stored.Equal(t.seen) {
		return
	}
	t.seen = stored
	t.shelf.listed = false
	// Storage reaches other tabs with a delay, so one that saves its timer may put older moves back.
	isNewWin := stored.Win != nil && t.record.Win == nil
	if stored.Played < t.record.Played && !isNewWin {
		t.save()
		return
	}
	t.takeOver(stored)
	if _, refused := t.shelf.unkept[stored.Link]; refused {
		t.shelf.unkept[stored.Link] = t.record
	}
}

func (t *Table) takeOver(game progress.Game) {
	spent, wasSolved := t.Elapsed(), t.Game.Solved()
	game.Level = cmp.Or(t.record.Level, game.Level)
	if t.record.Win != nil && game.Win == nil { // storage refused it
		game.Win = t.record.Win
	}
	t.record = game
	pieces, marks := game.Squares(t.Game.Board)
	if moves := (Moves{pieces, marks}); !t.Game.Current().equal(moves) {
		t.Game.History = newHistory(moves)
		t.hint = nil
	}
	// The clock goes back only for a win, which has its own time, and for a fresh start after one.
	t.timer.unsaved = 0
	if !wasSolved && !t.Game.Solved() {
		t.timer.unsaved = max(spent-t.Elapsed(), 0)
	}
}

// Reload reads storage again, which something else has changed.
func (t *Table) Reload() {
	t.shelf.listed = false
	if t.Game != nil {
		t.catchUp()
	}
	t.Retry()
}

// Retry stores the games that storage has refused, if it now takes them.
func (t *Table) Retry() {
	if t.shelf.refusal != nil {
		t.shelf.retry()
	}
}

// change makes, undoes or redoes moves, unless the game is won. That ends the hint and saves the game.
func (t *Table) change(change func(*Game)) {
	t.Game.DropDraft()
	t.catchUp()
	if t.Game.Solved() {
		return
	}
	before := t.Game.Current()
	change(t.Game)
	if !before.equal(t.Game.Current()) {
		t.hint = nil
		t.played()
	}
}

// played saves the game after a move or a hint, and records a win.
func (t *Table) played() {
	t.Tick()
	t.visit()
	r, moves := &t.record, t.Game.Current()
	r.Pieces = progress.Numbers(t.Game.Board, moves.Pieces)
	r.Marks = progress.Numbers(t.Game.Board, moves.Marks)
	r.Played = max(t.now().UnixMilli(), r.Played+1) // it orders the moves, even if the clock is put back
	r.Day = cmp.Or(r.Day, t.day)
	if t.Game.Solved() {
		r.Marks = nil // a won game is kept for good, so it is kept small
		r.Win = cmp.Or(r.Win, &progress.Win{On: dateOf(t.now()), Millis: t.Elapsed().Milliseconds(), Hints: r.Hints})
	}
	t.save()
}

func (t *Table) save() {
	t.record.Millis = t.Elapsed().Milliseconds()
	t.timer.unsaved = 0
	t.shelf.save(t.record)
	t.seen, _ = t.shelf.store.Load(t.record.Link)
}

// Unkept says why progress is not being kept, or is nil.
func (t *Table) Unkept() error { return t.shelf.trouble() }

// Unread says why some stored game is not listed, or is nil.
func (t *Table) Unread() error {
	t.shelf.all()
	return t.shelf.unread
}

// Stroke takes a gesture on the board: as it grows, and then once done.
func (t *Table) Stroke(s session.Stroke, done bool) {
	if done {
		t.change(func(g *Game) { g.Edit(g.After(s, t.Marking)) })
	} else if s.IsDrag() && !t.Game.Solved() {
		t.Game.Draft(t.Game.After(s, t.Marking))
	}
}

// CanUndo reports whether a move can be taken back. Undo never leaves the puzzle, nor a win.
func (t *Table) CanUndo() bool { return t.Game.CanUndo() && !t.Game.Solved() }

// CanRedo reports whether an Undo can be taken back.
func (t *Table) CanRedo() bool { return t.Game.CanRedo() && !t.Game.Solved() }

// Undo takes back a move, if it can.
func (t *Table) Undo() { t.change((*Game).Undo) }

// Redo takes back an Undo, if it can.
func (t *Table) Redo() { t.change((*Game).Redo) }

// Restart clears the board, which Undo takes back. A won game starts afresh, and its win stays on record.
func (t *Table) Restart() {
	switch {
	case !t.Game.Solved():
		t.change(func(g *Game) { g.Edit(Moves{}) })
	case !t.Game.IsEmpty():
		t.catchUp()
		t.Game.History = newHistory(Moves{})
		t.timer = timer{}
		t.record.Hints, t.record.Millis = 0, 0
		t.played()
	}
}

// Ordered reports whether a puzzle is on order.
func (t *Table) Ordered() bool { return t.order != nil }

// Order asks for another puzzle, in place of any asked for before.
func (t *Table) Order(o Order) { t.order = &o }

// Delivery returns how the order stands, and once, when that is Done, the
// link of its puzzle. Call it each time the page draws.
func (t *Table) Delivery(engine Asker) (notation.Link, scheduler.Result) {
	o := t.order
	if o == nil {
		return notation.Link{}, scheduler.Result{}
	}
	begun, _ := t.daily(o.Day)
	link, found := begun.Puzzle()
	if !found {
		result := engine.Ask(protocol.Puzzle.OfText("", o.PuzzleOrder))
		if result.State != scheduler.Done {
			return notation.Link{}, result
		}
		text, _ := protocol.Puzzle.Result(result.Answer)
		link, _ = notation.ParseLink(text) // the worker wrote it
	}
	t.order = nil
	return dated(link, o.Day), scheduler.Result{State: scheduler.Done}
}
