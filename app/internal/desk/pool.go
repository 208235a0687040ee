package desk

import (
	"slices"
	"time"

	"rookery/app/internal/protocol"
)

// Beside the shares of one long question, this many quick ones can run.
const spareWorkers = 2

// A worker that takes longer than this to obey a cancel is replaced.
const cancelPatience = 500 * time.Millisecond

// A slot is a live worker and what it is doing.
type slot struct {
	Worker
	job     *job // nil while idle
	request protocol.Request
	// stopDeadline is set from a cancel until the worker's last reply.
	stopDeadline func()
}

func (s *slot) isCancelling() bool { return s.stopDeadline != nil }

func (s *slot) endCancel() {
	if s.isCancelling() {
		s.stopDeadline()
		s.stopDeadline = nil
	}
}

// schedule hands waiting requests to workers, oldest job first.
func (d *Desk) schedule() {
	for _, j := range d.jobs {
		for len(j.waiting) > 0 && !j.held && d.send(j) {
			j.waiting = j.waiting[1:]
		}
	}
}

func (d *Desk) send(j *job) bool {
	request := j.waiting[0]
	if request.IsHeavy() {
		holder := slices.IndexFunc(d.jobs, func(other *job) bool { return other.holdsBudget && other != j })
		request.SmallBudget = holder >= 0
		if request.SmallBudget && (j.needsBudget || request.Forced) {
			return false
		}
	}
	s := d.idleSlot()
	if s == nil {
		return false
	}
	if request.IsHeavy() && !request.SmallBudget {
		j.holdsBudget, request.Workers = true, d.cores
	}
	if j.started.IsZero() {
		j.started = d.host.Now()
	}
	s.job, s.request = j, request
	s.Post(request.Encode(), request.Text)
	return true
}

func (d *Desk) idleSlot() *slot {
	for _, s := range d.workers {
		if s.job == nil && !s.isCancelling() {
			return s
		}
	}
	// A cancelled worker is free sooner than a new one, and its code is already optimised.
	if len(d.workers) >= d.cores+spareWorkers || slices.ContainsFunc(d.workers, (*slot).isCancelling) {
		return nil
	}
	s := &slot{}
	s.Worker = d.host.StartWorker(
		func(text string, file any) { d.receive(s, text, file) },
		func(reason string) { d.recoverFrom(s, reason) })
	d.workers = append(d.workers, s)
	return s
}

func (d *Desk) receive(s *slot, text string, file any) {
	reply, err := protocol.DecodeReply(s.request.Ask, text)
	if err != nil {
		d.recoverFrom(s, err.Error())
		return
	}
	reply.File = file
	j := s.job // nil if it was cancelled
	if !reply.Done {
		if j != nil {
			j.note(s.request.Share, reply)
		}
		return
	}
	s.job = nil
	s.endCancel()
	if reply.Retire {
		d.stop(s)
	}
	if j != nil {
		j.result.bytes = len(text)
		d.advance(j, s.request, reply)
	}
	d.schedule()
}

// advance takes the last reply to one of the job's requests.
func (d *Desk) advance(j *job, request protocol.Request, reply protocol.Reply) {
	switch {
	case reply.Error != "":
		d.fail(j, reply.Error)
	case reply.Refusal != nil && request.SmallBudget:
		j.needsBudget = true
		j.rewind()
	case reply.Refusal != nil:
		j.result.State, j.result.Refusal = Refused, *reply.Refusal
		d.finish(j)
	case reply.Split > 0:
		j.split(reply.Split)
	case request.Shares > 0:
		j.collect(request.Share, reply.Part)
	default:
		j.result.State, j.result.Answer = Done, reply.Answer
		d.finish(j)
	}
}

func (d *Desk) finish(j *job) {
	if j.result.Question.Ask.Is(protocol.Transient) {
		d.halt(j)
		return
	}
	d.remove(j)
	d.memory.add(j.result)
}

func (d *Desk) fail(j *job, reason string) {
	d.halt(j)
	j.result.State, j.result.Error = Failed, reason
}

// recoverFrom replaces a crashed worker, and gives its question one more try.
func (d *Desk) recoverFrom(s *slot, reason string) {
	j := s.job
	d.stop(s)
	if j != nil && j.crashed {
		d.fail(j, "the solver stopped: "+reason)
	} else if j != nil {
		d.cancelWorkersOf(j)
		j.crashed = true
		j.rewind()
	}
	d.schedule()
}

// halt ends all work on j.
func (d *Desk) halt(j *job) {
	d.cancelWorkersOf(j)
	for _, stop := range j.stopTimers {
		stop()
	}
	j.stopTimers, j.waiting, j.holdsBudget, j.result.Slow = nil, nil, false, false
}

// cancelWorkersOf asks rather than terminates: Chromium lets a terminated
// worker that is busy run on for two seconds.
func (d *Desk) cancelWorkersOf(j *job) {
	for _, s := range d.workers {
		if s.job == j {
			s.job = nil
			s.Post(protocol.Cancel, "")
			s.stopDeadline = d.host.After(cancelPatience, func() {
				d.stop(s)
				d.schedule()
			})
		}
	}
}

func (d *Desk) stop(s *slot) {
	if i := slices.Index(d.workers, s); i >= 0 {
		s.job = nil
		s.endCancel()
		s.Stop()
		d.workers = slices.Delete(d.workers, i, i+1)
	}
}
