package place

import (
	"crypto/rand"
	"fmt"
	"math/big"
	mathrand "math/rand/v2"
	"strings"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// PageSize is how many placements one question fetches.
const PageSize = 12

// A List is placements in order.
type List struct {
	Items, Total protocol.Ask // the questions for a page of it, and for its length
	Noun         string       // what one of them is called
}

// EveryWay is the list of all placements.
var EveryWay = List{Items: protocol.List, Total: protocol.Count, Noun: "way"}

// Ways is the user's place in a list of placements. It is neither undone nor
// linked, and starts afresh when the problem changes.
type Ways struct {
	list    List
	keeps   bool // the list outlasts a change of the problem
	problem key
	cursor  cursor

	// These are as of the last Refresh.
	answer    Answer
	total     Count
	page      scheduler.Result
	drawn     scheduler.Result
	standIn   []board.Square // some placement, while the first in order is far off; or nil
	lingering []board.Placed // the last pieces shown
}

// A cursor is what the user has asked to see of one problem.
type cursor struct {
	index    *big.Int // from 0
	browsing bool     // the user has chosen a placement since a panel last took the board
	pinning  bool     // the placement is to be pinned when it arrives

	seed         uint32 // of the random placement that was asked for, or 0
	drawsByIndex bool   // that one has a number, and may still come quickly
	slowToNumber bool   // reaching a placement by its number has proved slow
}

// NewWays returns the start of EveryWay.
func NewWays() *Ways { return &Ways{list: EveryWay, cursor: cursor{index: new(big.Int)}} }

// Refresh asks for the page that the user is on.
func (w *Ways) Refresh(a Answer, asker Asker) {
	w.follow(keyOf(a.Problem))
	w.answer = a
	w.total = a.Count
	w.page = scheduler.Result{}
	w.drawn = scheduler.Result{}
	if !a.Count.IsNone() && !a.IsSeekingK() {
		w.ask(asker)
	}
	w.standIn = w.findStandIn(asker)
	w.linger()
}

func (w *Ways) follow(problem key) {
	if problem == w.problem {
		return
	}
	was, now := w.problem.board, problem.board
	sameSize := was.Rows() == now.Rows() && was.Cols() == now.Cols()
	samePieces := problem.piece == w.problem.piece && problem.k == w.problem.k && was.Mix() == now.Mix()
	if !sameSize || !samePieces {
		w.lingering = nil
	}
	if !w.keeps {
		w.list = EveryWay
	}
	w.problem = problem
	w.cursor = cursor{index: new(big.Int)}
}

func (w *Ways) ask(asker Asker) {
	w.askPage(asker)
	pageIsSlow := w.page.Slow && len(w.page.Placements) == 0 || w.page.State == scheduler.Refused
	if w.cursor.drawsByIndex && pageIsSlow {
		w.cursor.drawsByIndex = false
		w.cursor.slowToNumber = true
		w.cursor.index = new(big.Int)
		w.askPage(asker)
	}
	if w.cursor.seed != 0 && !w.cursor.drawsByIndex {
		w.drawn = asker.Ask(protocol.Draw.Of(w.answer.Problem, w.cursor.seed))
	}
	if w.list != EveryWay {
		w.total = Count{asker.Ask(w.list.Total.Of(w.answer.Problem))}
	}
}

func (w *Ways) askPage(asker Asker) {
	question := w.list.Items.Of(w.answer.Problem)
	question.Offset = w.PageStart().String()
	question.Limit = PageSize
	w.page = asker.Ask(question)
}

// List returns the list that is being walked.
func (w *Ways) List() List { return w.list }

// Walk changes to the start of another list, for this problem and the next ones, until Release.
func (w *Ways) Walk(list List) {
	w.keeps = true
	if list != w.list {
		w.list = list
		w.Show(new(big.Int))
	}
}

// Release lets the next problem start on EveryWay.
func (w *Ways) Release() { w.keeps = false }

// Total returns the length of the list.
func (w *Ways) Total() Count { return w.total }

// Page returns the placements from PageStart on, as far as they have arrived.
func (w *Ways) Page() scheduler.Result { return w.page }

// PageStart returns the index of the first placement on the page.
func (w *Ways) PageStart() *big.Int { return plus(w.cursor.index, -w.OnPage()) }

// OnPage returns the position of the user's index within its page.
func (w *Ways) OnPage() int {
	return int(new(big.Int).Mod(w.cursor.index, big.NewInt(PageSize)).Int64())
}

func plus(index *big.Int, n int) *big.Int { return new(big.Int).Add(index, big.NewInt(int64(n))) }

// NumberOnPage writes the number, counted from 1, of the placement at a position on the page.
func (w *Ways) NumberOnPage(position int) string { return plus(w.PageStart(), position+1).String() }

// Show puts the placement with that index on the board.
func (w *Ways) Show(index *big.Int) {
	w.cursor = cursor{index: index, browsing: true, slowToNumber: w.cursor.slowToNumber}
}

// ShowOnPage is Show for a position on the page.
func (w *Ways) ShowOnPage(position int) { w.Show(plus(w.PageStart(), position)) }

// ShowNumber is Show for a placement's number as the user types it, counted from 1.
func (w *Ways) ShowNumber(text string) error {
	isSeparator := func(c rune) bool { return strings.ContainsRune(", _\u00a0\u202f", c) }
	number, ok := new(big.Int).SetString(strings.Join(strings.FieldsFunc(text, isSeparator), ""), 10)
	if !ok || number.Sign() <= 0 {
		return fmt.Errorf("the number of a %s is a whole number from 1 up, not %q", w.list.Noun, text)
	}
	if total := w.total.Number(); total != nil && number.Cmp(total) > 0 {
		return fmt.Errorf("there is no %s %s: the last is %s", w.list.Noun, words.Short(number.String()), words.Short(total.String()))
	}
	w.Show(plus(number, -1))
	return nil
}

// ShowLast is Show for the end of the list, as far as that is known.
func (w *Ways) ShowLast() { w.Show(w.lastReachable()) }

// ShowRandom draws an index if the total is known, so that the placement has
// its number. Otherwise, or if that placement is slow, the worker draws one directly.
func (w *Ways) ShowRandom() {
	if w.total.IsNone() || w.answer.IsSeekingK() {
		return
	}
	index, total := new(big.Int), w.total.Number()
	byIndex := total != nil && !w.cursor.slowToNumber
	if byIndex {
		index, _ = rand.Int(rand.Reader, total) // the browser's generator does not fail
	}
	w.Show(index)
	w.cursor.seed = mathrand.Uint32() | 1
	w.cursor.drawsByIndex = byIndex
}

// CanStep reports whether there is a placement at least so many on, or back.
func (w *Ways) CanStep(by int) bool {
	index := plus(w.cursor.index, by)
	return index.Sign() >= 0 && (by < 0 || index.Cmp(w.lastReachable()) <= 0)
}

// Step shows the placement so many on, or back, if there is one.
func (w *Ways) Step(by int) {
	if w.CanStep(by) {
		w.Show(plus(w.cursor.index, by))
	}
}

// lastReachable is the last index, or without a total the last that may exist.
func (w *Ways) lastReachable() *big.Int {
	if total := w.total.Number(); total != nil {
		return plus(total, -1)
	}
	ahead := len(w.page.Placements) - 1
	if w.page.State == scheduler.Done && len(w.page.Placements) == PageSize {
		ahead += PageSize
	}
	return plus(w.PageStart(), ahead)
}

// IsBrowsing reports whether the user has chosen a placement, which then takes the board from a panel's overlay.
func (w *Ways) IsBrowsing() bool { return w.cursor.browsing }

// StopBrowsing gives the board back to the overlay.
func (w *Ways) StopBrowsing() { w.cursor.browsing = false }

// Pin has ToPin give the placement that was asked for, however it comes.
func (w *Ways) Pin() { w.cursor.pinning = true }

// ToPin returns the placement that Pin was waiting for, once.
func (w *Ways) ToPin() ([]board.Square, bool) {
	if !w.cursor.pinning {
		return nil, false
	}
	placement, shown := w.Placement()
	w.cursor.pinning = !shown && w.IsComing()
	return placement, shown
}
