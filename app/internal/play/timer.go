package play

import (
	"fmt"
	"strconv"
	"strings"
	"time"

	"rookery/app/internal/play/progress"
)

const (
	timerKey = progress.KeyPrefix + "timer"
	// untouchedKey holds the milliseconds spent on the last game without a move, and its link.
	untouchedKey = progress.KeyPrefix + "untouched"
	// A longer gap between ticks means that nobody was looking: the device slept, or another mode was on show.
	longestTick = 3 * time.Second
)

// A timer adds up the time between ticks.
type timer struct {
	last    time.Time // zero while paused
	unsaved time.Duration
}

// Tick runs the timer. Call it about every second while the game is on show.
func (t *Table) Tick() {
	now := t.now()
	if gap := now.Sub(t.timer.last); gap > 0 && gap <= longestTick {
		t.timer.unsaved += gap
	}
	t.timer.last = now
	if t.Game.Solved() {
		t.timer.last = time.Time{}
	}
}

// Pause stops the timer until the next Tick, and saves it.
func (t *Table) Pause() {
	if t.Game == nil || t.timer.last.IsZero() {
		return
	}
	t.Tick()
	t.timer.last = time.Time{}
	t.catchUp()
	switch {
	case t.Game.Solved():
	case t.record.Played != 0:
		t.save()
	case t.Elapsed() > longestTick: // a glance at one puzzle must not cost the time spent on another
		t.storage.Set(untouchedKey, fmt.Sprint(t.Elapsed().Milliseconds(), " ", t.record.Link)) // if it fails, the timer starts again
	}
}

// timeBeforeFirstMove returns the time spent looking at a game that has no record.
func (t *Table) timeBeforeFirstMove() time.Duration {
	text, _, _ := t.storage.Get(untouchedKey)
	number, link, _ := strings.Cut(text, " ")
	millis, err := strconv.ParseInt(number, 10, 64)
	if err != nil || link != t.record.Link {
		return 0
	}
	if stored, _ := t.shelf.store.Load(link); stored.Link != "" {
		return 0
	}
	return time.Duration(millis) * time.Millisecond
}

// Elapsed returns the time spent on the game.
func (t *Table) Elapsed() time.Duration {
	return time.Duration(t.record.Millis)*time.Millisecond + t.timer.unsaved
}

// Timed reports whether the player wants to see times.
func (t *Table) Timed() bool {
	setting, _, _ := t.storage.Get(timerKey)
	return setting != "off"
}

// SetTimed shows or hides all times.
func (t *Table) SetTimed(on bool) error {
	if on {
		return t.storage.Remove(timerKey)
	}
	return t.storage.Set(timerKey, "off")
}

// Clock writes a time as "3:07" or "1:03:07".
func Clock(d time.Duration) string {
	seconds := int(d.Seconds())
	if d >= time.Hour {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}
