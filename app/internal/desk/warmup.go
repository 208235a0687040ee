package desk

import (
	"time"

	"rookery/app/internal/protocol"
)

// The solver is warmed up once it has had nothing to do for this long. A real
// question ends that, and after a few tries such questions have warmed it anyway.
const (
	idleBeforeWarmUp = 700 * time.Millisecond
	warmUpTries      = 3
)

var warmUp = protocol.Question{Ask: protocol.WarmUp}

type warming struct {
	tries    int
	stopWait func() // nil unless it is waiting
}

func (d *Desk) warmUpWhenIdle() {
	w := &d.warming
	if w.stopWait != nil || w.tries == warmUpTries || len(d.workers) == 0 || d.isBusy() {
		return
	}
	if _, done := d.Known(warmUp); !done {
		w.stopWait = d.host.After(idleBeforeWarmUp, func() {
			w.tries++
			d.add(warmUp, false)
		})
	}
}

func (d *Desk) stopWarmUp() {
	if w := &d.warming; w.stopWait != nil {
		w.stopWait()
		w.stopWait = nil
	}
	if j := d.find(warmUp); j != nil {
		d.remove(j)
	}
}

func (d *Desk) isBusy() bool {
	for _, j := range d.jobs {
		if j.result.State == Working {
			return true
		}
	}
	return false
}
