package play

import (
	"fmt"
	"slices"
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
	store   *progress.Store
	now     func() time.Time

	day     string        // of the link on show
	record  progress.Game // the game's, ahead of storage only where that fails
	seen    progress.Game // what storage held when it was last read
	games   []progress.Game
	listed  bool
	unkept  error // why this game is not stored
	unread  error // why some other is not listed
	timer   timer
	visited string

	hinting bool
	hint    Hint
	order   *Order
}

// NewTable returns a table that is ready for Follow.
func NewTable(storage progress.Storage, now func() time.Time) *Table {
	return &Table{storage: storage, store: progress.New(storage), now: now, Next: orderOf(puzzle.Queens, 0, puzzle.Easy)}
}

// Follow opens the game of a completed link, unless it is open already.
func (t *Table) Follow(link notation.Link) {
	p := puzzleOf(link)
	if t.day = dayOf(link); t.Game != nil && t.Game.Puzzle == p {
		return
	}
	t.Pause()
	t.Game, t.record, t.seen = NewGame(p), progress.Game{Link: linkOf(p).String()}, progress.Game{}
	t.timer, t.hinting, t.order, t.Marking, t.unkept = timer{}, false, nil, false, nil
	if level, known := t.Game.Level(); known {
		t.record.Level = level.String()
		if t.Game.hasKind && p != firstPuzzle {
			t.Next = orderOf(t.Game.kind, p.Board.Rows(), level)
		}
	}
	t.catchUp()
	t.visit()
}

// catchUp takes over what another tab has played. Every change begins with it,
// so a tab that has lain idle builds on the newer game and never overwrites it.
func (t *Table) catchUp() {
	stored, err := t.store.Load(t.record.Link)
	if err != nil {
		t.unkept = err
	}
	if err != nil || stored.Link == "" || stored.Equal(t.seen) {
		return
	}
	if stored.Millis != t.record.Millis {
		t.timer.unsaved = 0
	}
	t.seen, stored.Level = stored, t.record.Level
	t.record = stored
	if pieces, marks := stored.Squares(t.Game.Board); !t.Game.Current().equal(Moves{pieces, marks}) {
		t.Game.History, t.hinting = newHistory(Moves{pieces, marks}), false
	}
}

// Reload reads storage again, which something else has changed.
func (t *Table) Reload() {
	if t.listed = false; t.Game != nil {
		t.catchUp()
	}
}

// change makes, undoes or redoes moves, unless the game is won. That ends the hint and saves the game.
func (t *Table) change(change func(*Game)) {
	t.Game.DropDraft()
	if t.catchUp(); t.Game.Solved() {
		return
	}
	before := t.Game.Current()
	if change(t.Game); !before.equal(t.Game.Current()) {
		t.hinting = false
		t.played()
	}
}

// played saves the game after a move or a hint, and records a win.
func (t *Table) played() {
	t.Tick()
	t.visit()
	r, moves, solved := &t.record, t.Game.Current(), t.Game.Solved()
	r.Pieces, r.Marks = progress.Numbers(t.Game.Board, moves.Pieces), progress.Numbers(t.Game.Board, moves.Marks)
	if r.Played = t.now().UnixMilli(); t.day != "" {
		r.Day = t.day
	}
	if solved { // a won game is kept for good, so it is kept small
		r.Marks = nil
	}
	if solved && r.Win == nil {
		r.Win = &progress.Win{On: dateOf(t.now()), Millis: t.Elapsed().Milliseconds(), Hints: r.Hints}
	}
	t.save()
}

func (t *Table) save() {
	t.record.Millis, t.timer.unsaved = t.Elapsed().Milliseconds(), 0
	t.unkept = t.store.Save(t.record)
	t.seen, _ = t.store.Load(t.record.Link)
	others := slices.DeleteFunc(t.Games(), func(g progress.Game) bool { return g.Link == t.record.Link })
	t.games = append([]progress.Game{t.record}, others...)
	progress.Sort(t.games)
}

// Trouble says why progress is not being kept or shown, or is nil.
func (t *Table) Trouble() error {
	if t.unkept != nil {
		return fmt.Errorf("progress is not being kept: %w", t.unkept)
	}
	return t.unread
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
	if !t.Game.Solved() {
		t.change(func(g *Game) { g.Edit(Moves{}) })
	} else if !t.Game.IsEmpty() {
		t.catchUp()
		t.Game.History, t.timer, t.record.Hints, t.record.Millis = newHistory(Moves{}), timer{}, 0, 0
		t.played()
	}
}

// AskHint shows a hint until the next change.
func (t *Table) AskHint() {
	if t.catchUp(); t.Game.Solved() {
		return
	}
	if !t.hinting {
		t.record.Hints++
		t.played()
	}
	t.hinting, t.hint = true, Hint{Kind: Thinking}
}

// Hint returns the hint on show. Call it each time the page draws.
func (t *Table) Hint(engine Asker) Hint {
	if !t.hinting || t.Game.HasDraft() {
		return Hint{}
	}
	if t.hint.Kind == Thinking {
		t.hint = t.Game.Hint(engine)
	}
	return t.hint
}

// FollowHint does what the hint on show says.
func (t *Table) FollowHint() {
	t.change(func(g *Game) {
		if moves, follows := g.Following(t.hint); follows && t.hinting {
			g.Edit(moves)
		}
	})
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
	result := scheduler.Result{State: scheduler.Done}
	if !found {
		if result = engine.Ask(protocol.Puzzle.OfText("", o.PuzzleOrder)); result.State != scheduler.Done {
			return notation.Link{}, result
		}
		text, _ := protocol.Puzzle.Result(result.Answer)
		link, _ = notation.ParseLink(text) // the worker wrote it
	}
	t.order = nil
	return dated(link, o.Day), result
}
