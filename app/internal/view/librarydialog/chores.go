package librarydialog

import (
	"iter"

	"rookery/app/internal/library"
	"rookery/app/internal/view/ui"
)

// The page draws and takes clicks after this much work, counted in squares read:
// about 25 ms of it. Fetching any record costs as much as a few squares.
const sliceOfWork, perRecord = 30_000, 100

// chores runs the library's long work in slices, one piece of work after another.
// Storage is out of a worker's reach, so it stays on the page's thread.
type chores struct {
	clock ui.Clock
	queue []func() (_ struct{}, unfinished bool)
}

func (c *chores) busy() bool { return len(c.queue) > 0 }

// add queues work on the library. Short work that need not wait is done on return.
func (c *chores) add(boards library.Library, work func(library.Library)) {
	next, _ := iter.Pull(func(pause func(struct{}) bool) {
		done := 0
		boards.Pace = func(squares int) {
			done += perRecord + squares
			if done >= sliceOfWork {
				done = 0
				pause(struct{}{})
			}
		}
		work(boards)
	})
	wasIdle := !c.busy()
	c.queue = append(c.queue, next)
	if wasIdle {
		c.resume()
	}
}

func (c *chores) resume() {
	if _, unfinished := c.queue[0](); !unfinished {
		c.queue = c.queue[1:]
	}
	if c.busy() {
		c.clock.After(0, c.resume)
	}
}
