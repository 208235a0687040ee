package scheduler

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

func (sched *Scheduler) warmUpWhenIdle() {
	w := &sched.warming
	if w.stopWait != nil || w.tries == warmUpTries || !sched.heard[protocol.CoreProgram] || sched.isBusy() {
		return
	}
	if _, done := sched.Known(warmUp); !done {
		w.stopWait = sched.host.After(idleBeforeWarmUp, func() {
			w.tries++
			sched.add(warmUp, false)
		})
	}
}

func (sched *Scheduler) stopWarmUp() {
	if w := &sched.warming; w.stopWait != nil {
		w.stopWait()
		w.stopWait = nil
	}
	if j := sched.find(warmUp); j != nil {
		sched.remove(j)
	}
}

func (sched *Scheduler) isBusy() bool {
	for _, j := range sched.jobs {
		if j.result.State == Working {
			return true
		}
	}
	return false
}
