package play

import (
	"rookery/app/internal/desk"
	"rookery/app/internal/protocol"
	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// A Table is the whole mode: the game of the current link, kept in storage as
// it is played, the hint on show and the puzzle on order.
type Table struct {
	Game    *Game
	Marking bool  // the tool is "not here"
	Next    Order // the settings of a new puzzle; they follow the game where they can
	Trouble error // why progress is not being kept

	storage session.Storage
	hinting bool
	hint    Hint
	order   *Order
}

// NewTable returns a table that is ready for Follow.
func NewTable(storage session.Storage) *Table {
	return &Table{storage: storage, Next: Order{Size: 6, Level: puzzle.Medium}}
}

// Follow opens the game of a completed link, unless it is open already.
func (t *Table) Follow(link notation.Link) {
	if g := t.Game; g == nil || g.Board != link.Board || g.Piece != link.Piece || g.K != link.K {
		t.Game, t.Trouble = Resume(t.storage, link)
		t.hinting, t.order = false, nil
		size := link.Board.Rows()
		if level, known := t.Game.Level(); known && link.Piece <= board.Queen && size >= puzzle.MinSize && size <= puzzle.MaxSize {
			t.Next = Order{Piece: link.Piece, Size: size, Level: level}
		}
	}
}

// Change makes, undoes or redoes moves. That ends the hint and saves the game.
func (t *Table) Change(change func(*Game)) {
	change(t.Game)
	t.hinting, t.Trouble = false, t.Game.Save(t.storage)
}

// Make is Change for new moves.
func (t *Table) Make(moves Moves) { t.Change(func(g *Game) { g.Edit(moves) }) }

// AskHint shows a hint until the next change.
func (t *Table) AskHint() {
	if t.Game.Solved() {
		return
	}
	if !t.hinting {
		t.Change(func(g *Game) { g.Hints++ })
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

// Ordered reports whether a puzzle is on order.
func (t *Table) Ordered() bool { return t.order != nil }

// Order asks for another puzzle, in place of any asked for before.
func (t *Table) Order(o Order) { t.order = &o }

// Delivery returns how the order stands, and once, when that is Done, the
// link of its puzzle. Call it each time the page draws.
func (t *Table) Delivery(engine Asker) (notation.Link, desk.Result) {
	o := t.order
	if o == nil {
		return notation.Link{}, desk.Result{}
	}
	result := engine.Ask(protocol.Puzzle.OfText("", protocol.PuzzleOrder{Piece: o.Piece, Size: o.Size, Level: int(o.Level), Seed: o.Seed}))
	if result.State != desk.Done {
		return notation.Link{}, result
	}
	t.order = nil
	text, _ := protocol.Puzzle.Result(result.Answer)
	made, _ := notation.ParseLink(text) // the worker wrote it
	return o.Link(made.Board, made.K), result
}

// Title names the puzzle of a link: "Daily puzzle, 25 December 2026 · hard".
func (t *Table) Title(link notation.Link) string {
	title := "Puzzle"
	if day, daily := Day(link); daily {
		title = "Daily puzzle, " + day.Format("2 January 2006")
	}
	if level, known := t.Game.Level(); known {
		title += " · " + level.String()
	}
	return title
}
