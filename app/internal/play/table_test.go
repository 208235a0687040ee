package play

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"
	"time"

	"rookery/app/internal/play/progress"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/app/internal/session"
	"rookery/app/internal/words"
	"rookery/solver/notation"
)

// A device has a clock and a storage, which its tabs share.
type device struct {
	*testing.T
	session.Memory
	time time.Time
	full bool
}

func newDevice(t *testing.T) *device {
	return &device{T: t, Memory: session.Memory{}, time: time.Date(2027, time.March, 1, 12, 0, 0, 0, time.UTC)}
}

func (d *device) Set(key, value string) error {
	if d.full {
		return errors.New("storage is full")
	}
	return d.Memory.Set(key, value)
}

func (d *device) tab(fragment string) *Table {
	table := NewTable(d, func() time.Time { return d.time })
	link, err := table.Complete(parse(d.T, fragment))
	if err != nil {
		d.Fatal(err)
	}
	table.Follow(link)
	table.Count(schedulertest.NewInstant())
	return table
}

// watch lets time pass with the game on show.
func (d *device) watch(table *Table, seconds int) {
	for table.Tick(); seconds > 0; seconds-- {
		d.time = d.time.Add(time.Second)
		table.Tick()
	}
}

func tap(table *Table, rowsAndCols ...int) {
	for _, s := range squares(rowsAndCols...) {
		table.Stroke(session.Click(s), true)
	}
}

func winByHints(table *Table) {
	for !table.Game.Solved() {
		table.AskHint()
		table.Hint(schedulertest.NewInstant(), words.ChessNames)
		table.FollowHint()
	}
}

func want(t *testing.T, what string, got any, want string) {
	t.Helper()
	if fmt.Sprint(got) != want {
		t.Errorf("%s: %q, want %q", what, fmt.Sprint(got), want)
	}
}

func TestTabsBuildOnEachOthersMoves(t *testing.T) {
	d := newDevice(t)
	older, idle, newer := d.tab(staircase), d.tab(staircase), d.tab(staircase)
	tap(newer, 0, 0)
	tap(older, 1, 1)
	want(t, "the older tab", older.Game.Moves().Pieces, "[[0,0] [1,1]]")
	tap(newer, 2, 2)
	idle.AskHint()
	older.Undo()
	for _, table := range []*Table{older, idle, newer, d.tab(staircase)} {
		want(t, "the headline", table.Headline(), "Solved, with no hints!")
	}
}

func TestATabThatSavesOlderMovesLateLosesNone(t *testing.T) {
	d := newDevice(t)
	table := d.tab(staircase)
	tap(table, 0, 0)
	late := maps.Clone(d.Memory)
	tap(table, 1, 1)
	maps.Copy(d.Memory, late)
	table.Reload()
	want(t, "in the tab", table.Game.Status(), "2 of 3 placed")
	want(t, "in storage", d.tab(staircase).Game.Status(), "2 of 3 placed")
}

func TestAWinIsARecord(t *testing.T) {
	d := newDevice(t)
	table := d.tab(staircase)
	d.watch(table, 65)
	table.AskHint()
	table.AskHint()
	tap(table, 0, 0, 1, 1, 2, 2)
	d.watch(table, 5)
	tap(table, 0, 0, 2, 0)
	table.Undo()
	want(t, "after stray taps", d.tab(staircase).Record(), "Solved in 1:05, with 1 hint.")
	table.Restart()
	tap(table, 0, 0)
	again := d.tab(staircase)
	want(t, "playing again", fmt.Sprint(again.Game.Status(), again.Record(), again.Elapsed()), "1 of 3 placedFirst solved in 1:05, with 1 hint.0s")
	table.SetTimed(false)
	want(t, "without the timer", table.Recent(9)[0].State, "Solved, with 1 hint")
}

func TestTheTimerCountsOnlyWhileTheGameIsOnShow(t *testing.T) {
	d := newDevice(t)
	table := d.tab(staircase)
	tap(table, 0, 0)
	d.watch(table, 10)
	table.Pause()
	d.time = d.time.Add(2 * time.Second)
	d.watch(table, 5)
	d.time = d.time.Add(time.Hour) // the device sleeps
	d.watch(table, 5)
	table.Follow(parse(t, fourQueens))
	d.watch(table, 7)
	want(t, "the first game", d.tab(staircase).Elapsed(), "20s")
	want(t, "the second", table.Elapsed(), "7s")
	want(t, "a long game", Clock(3725*time.Second), "1:02:05")
}

func TestGamesAreListedAndUndoStaysInEach(t *testing.T) {
	d := newDevice(t)
	table := d.tab(fourQueens)
	tap(table, 0, 1)
	d.watch(table, 1)
	table.Follow(parse(t, staircase))
	if table.CanUndo() {
		t.Error("Undo leads out of the puzzle")
	}
	winByHints(table)
	entries := d.tab("k=1&board=3").Recent(9)
	if len(entries) != 2 || entries[0].Title+entries[0].State != "Queens 4×41 placed" || !entries[1].Won {
		t.Fatalf("got %+v", entries)
	}
	table.Follow(entries[0].Link)
	want(t, "the half-done game", table.Game.Moves().Pieces, "[[0,1]]")
}

func TestAFullStorageIsReportedAndPlayGoesOn(t *testing.T) {
	d := newDevice(t)
	table := d.tab(staircase)
	tap(table, 0, 0)
	d.full = true
	tap(table, 1, 1, 2, 2)
	want(t, "the trouble", table.Unkept(), "progress is not being kept: storage is full")
	want(t, "the headline", table.Headline(), "Solved, but not saved")

	table.Follow(parse(t, fourQueens))
	table.Reload()
	want(t, "the list", table.Recent(1)[0].State, "Solved, with no hints")
	table.Follow(parse(t, staircase))
	want(t, "the game again", table.Headline(), "Solved, but not saved")
	d.full = false
	table.Retry()
	want(t, "with room again", fmt.Sprint(table.Unkept(), " ", d.tab(staircase).Headline()), "<nil> Solved, with no hints!")
}

func TestAnImportShowsAtOnceAndNeverPutsTheClockBack(t *testing.T) {
	d, elsewhere := newDevice(t), newDevice(t)
	table := d.tab(staircase)
	d.watch(table, 30)
	tap(table, 0, 0)
	d.watch(table, 10)
	elsewhere.time = d.time.Add(time.Hour)
	tap(elsewhere.tab(staircase), 0, 0, 1, 1)
	tap(elsewhere.tab("k=1&board=1"), 0, 0)
	exported, _ := progress.Export(elsewhere)
	if _, err := progress.Import(d, exported); err != nil {
		t.Fatal(err)
	}
	table.Follow(parse(t, staircase))
	want(t, "after the import", fmt.Sprint(table.Game.Status(), " ", table.Elapsed(), " ", len(table.Games())), "2 of 3 placed 40s 2")
}

func TestTheTimerOutlastsAnotherTabsMoveAndAReloadBeforeTheFirst(t *testing.T) {
	d := newDevice(t)
	table := d.tab(staircase)
	d.watch(table, 50)
	table.Pause()
	want(t, "after a reload", d.tab(staircase).Elapsed(), "50s")
	want(t, "another puzzle", d.tab(fourQueens).Elapsed(), "0s")
	other := d.tab(staircase)
	d.watch(table, 10)
	tap(other, 0, 0)
	table.Reload()
	want(t, "after the other tab's move", table.Elapsed(), "1m0s")
}

func TestANewDayReplacesOnlyWhatIsNotHalfDone(t *testing.T) {
	d := newDevice(t)
	tap(d.tab(fourQueens), 0, 1)
	tap(d.tab("k=2&board=2-2"), 0, 0, 0, 0)
	want(t, "on the same day", IsStandIn(d.tab(staircase).Resume(parse(t, staircase))), "false")
	d.time = d.time.AddDate(0, 0, 1)
	table := NewTable(d, func() time.Time { return d.time })
	for fragment, replaced := range map[string]bool{fourQueens: false, staircase: true, "k=2&board=2-2": true} {
		want(t, fragment, IsStandIn(table.Resume(parse(t, fragment))), fmt.Sprint(replaced))
	}
}

func TestTheStreakHoldsHoweverADailyIsReached(t *testing.T) {
	d := newDevice(t)
	tap(d.tab("k=1&daily=2027-03-02&board=1"), 0, 0)
	tap(d.tab("k=1&board=2"), 0, 0)
	table := d.tab("k=1&daily=2027-03-01&board=2")
	want(t, "with tomorrow's, and today's from a plain link", table.Streak(), "2-day streak")
	d.time = d.time.AddDate(0, 0, 2)
	table = d.tab("k=1&daily=2027-03-03&board=3")
	tap(table, 0, 0)
	want(t, "two days on", table.Streak(), "3-day streak")
}

func (d *device) today(table *Table) notation.Link {
	o, _ := table.Today()
	table.Order(o)
	link, result := table.Delivery(schedulertest.NewInstant())
	if result.State != scheduler.Done || table.Ordered() {
		d.Fatalf("%+v", result)
	}
	table.Follow(link)
	table.Count(schedulertest.NewInstant())
	return link
}

func TestFromTheFirstVisitToAStreak(t *testing.T) {
	d := newDevice(t)
	table := d.tab("mode=play")
	want(t, "the first visit", table.Title(), "First puzzle · Rooks 4×4 · easy")
	winByHints(table)
	want(t, "whether today's comes next", table.LeadsToToday(), "true")
	if link, _ := table.Complete(notation.Link{Mode: notation.Play}); !IsStandIn(link) {
		t.Errorf("the second visit opens %s", link)
	}
	monday := d.today(table)
	want(t, "Monday", table.Title(), "Daily puzzle, 1 March 2027 · Light Up 8×8 · easy")
	tap(table, 0, 0)
	winByHints(table)
	want(t, "later that day", table.Resume(monday), monday.String())

	d.time = d.time.AddDate(0, 0, 1)
	if table = NewTable(d, table.now); !IsStandIn(table.Resume(monday)) {
		t.Error("Tuesday opens Monday's won puzzle")
	}
	tuesday := d.today(table)
	table.AskHint()
	d.time = d.time.AddDate(0, 0, 1)
	want(t, "a half-done daily", table.Resume(tuesday), tuesday.String())
	d.time = d.time.AddDate(0, 0, -1)
	winByHints(table)
	want(t, "the streak", table.Streak(), "2-day streak")
	if share := table.Share(); !strings.HasSuffix(share, " hints. 2-day streak.") || !strings.Contains(share, "2 March 2027") {
		t.Errorf("the result is %q", share)
	}

	d.time = d.time.AddDate(0, 0, 2)
	past := table.PastDailies(4)
	want(t, "the past days", fmt.Sprint(past[0].Won, past[1].Won, past[2].Won, past[3].Won, table.Streak()), "false false true trueBest streak: 2")
	table.Order(past[3].Order)
	again, _ := table.Delivery(stuck(scheduler.Failed))
	want(t, "Monday's again", again, monday.String())
}
