package play

import (
	"fmt"
	"time"

	"rookery/app/internal/play/progress"
)

const (
	timerKey = progress.KeyPrefix + "timer"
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
	if t.timer.last = now; t.Game.Solved() {
		t.timer.last = time.Time{}
	}
}

// Pause stops the timer until the next Tick, and saves it if the game has begun.
func (t *Table) Pause() {
	if t.Game == nil || t.timer.last.IsZero() {
		return
	}
	t.Tick()
	t.timer.last = time.Time{}
	if t.catchUp(); t.record.Played != 0 && !t.Game.Solved() {
		t.save()
	}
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
