package scheduler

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
	program protocol.Program
	job     *job // nil while idle
	request protocol.Request
	// stopDeadline is set from a cancel until the worker's last reply.
	stopDeadline func()
}

func (s *slot) isCancelling() bool { return s.stopDeadline != nil }

func (s *slot) isIdle() bool { return s.job == nil && !s.isCancelling() }

func (s *slot) endCancel() {
	if s.isCancelling() {
		s.stopDeadline()
		s.stopDeadline = nil
	}
}

// schedule hands waiting requests to workers, oldest job first.
func (sched *Scheduler) schedule() {
	for _, j := range sched.jobs {
		for len(j.waiting) > 0 && !j.held && !sched.waitsForCount(j) && sched.send(j) {
			j.waiting = j.waiting[1:]
		}
	}
}

// waitsForCount reports whether j is about a board whose count is running in its head start.
func (sched *Scheduler) waitsForCount(j *job) bool {
	q := j.result.Question
	if q.Ask == protocol.Count || !j.started.IsZero() {
		return false
	}
	return slices.ContainsFunc(sched.jobs, func(count *job) bool {
		return count.isLeading() && count.result.Question.Link == q.Link
	})
}

func (sched *Scheduler) send(j *job) bool {
	request := j.waiting[0]
	if request.IsHeavy() {
		request.SmallBudget = slices.ContainsFunc(sched.jobs, func(other *job) bool { return other.holdsBudget && other != j })
		if request.SmallBudget && (j.needsBudget || request.Forced) {
			return false
		}
	}
	s := sched.idleSlot(request.Ask.Program())
	if s == nil {
		return false
	}
	if request.IsHeavy() && !request.SmallBudget {
		j.holdsBudget = true
		request.Workers = sched.cores
	}
	if j.started.IsZero() {
		j.started = sched.host.Now()
	}
	s.job = j
	s.request = request
	s.Post(request.Encode(), request.Text)
	return true
}

// idleSlot returns a free worker of that program, or nil if the request must wait for one.
func (sched *Scheduler) idleSlot(program protocol.Program) *slot {
	soonFree := false
	for _, s := range sched.workers {
		if s.program == program && s.isIdle() {
			return s
		}
		soonFree = soonFree || s.program == program && s.isCancelling()
	}
	// A cancelled worker is free sooner than a new one, and its code is already optimised.
	if soonFree || !sched.makeRoom() {
		return nil
	}
	s := &slot{program: program}
	s.Worker = sched.host.StartWorker(program,
		func(text string, file any) { sched.receive(s, text, file) },
		func(reason string) { sched.recoverFrom(s, reason) })
	sched.workers = append(sched.workers, s)
	return s
}

// makeRoom reports whether another worker may start. In a full pool, an idle one gives way.
func (sched *Scheduler) makeRoom() bool {
	if len(sched.workers) < sched.cores+spareWorkers {
		return true
	}
	idle := slices.IndexFunc(sched.workers, (*slot).isIdle)
	if idle >= 0 {
		sched.stop(sched.workers[idle])
	}
	return idle >= 0
}

func (sched *Scheduler) receive(s *slot, text string, file any) {
	reply, err := protocol.DecodeReply(s.request.Ask, text)
	if err != nil {
		sched.recoverFrom(s, err.Error())
		return
	}
	if !sched.heard[s.program] {
		sched.heard[s.program] = true
		sched.host.After(SlowAfter, func() { sched.running[s.program] = true })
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
		sched.stop(s)
	}
	if j != nil {
		j.result.bytes = len(text)
		sched.advance(j, s.request, reply)
	}
	sched.schedule()
}

// advance takes the last reply to one of the job's requests.
func (sched *Scheduler) advance(j *job, request protocol.Request, reply protocol.Reply) {
	switch {
	case reply.Error != "":
		sched.fail(j, reply.Error)
	case reply.Refusal != nil && request.SmallBudget:
		j.needsBudget = true
		j.rewind()
	case reply.Refusal != nil:
		j.result.State = Refused
		j.result.Refusal = *reply.Refusal
		sched.finish(j)
	case reply.Split > 0:
		j.split(reply.Split)
	case request.Shares > 0:
		j.collect(request.Share, reply.Part)
	default:
		j.result.State = Done
		j.result.Answer = reply.Answer
		sched.finish(j)
	}
}

func (sched *Scheduler) finish(j *job) {
	if j.result.Question.Ask.Is(protocol.Transient) {
		sched.halt(j)
		return
	}
	sched.remove(j)
	sched.memory.add(j.result)
}

func (sched *Scheduler) fail(j *job, reason string) {
	sched.halt(j)
	j.result.State = Failed
	j.result.Error = reason
}

// recoverFrom replaces a crashed worker, and gives its question one more try.
func (sched *Scheduler) recoverFrom(s *slot, reason string) {
	j := s.job
	sched.stop(s)
	if j != nil && j.crashed {
		sched.fail(j, "the solver stopped: "+reason)
	} else if j != nil {
		sched.cancelWorkersOf(j)
		j.crashed = true
		j.rewind()
	}
	sched.schedule()
}

// halt ends all work on j.
func (sched *Scheduler) halt(j *job) {
	sched.cancelWorkersOf(j)
	for _, stop := range j.stopTimers {
		stop()
	}
	j.stopTimers = nil
	j.waiting = nil
	j.leads = false
	j.holdsBudget = false
	j.result.Slow = false
}

// cancelWorkersOf asks rather than terminates: Chromium lets a terminated
// worker that is busy run on for two seconds.
func (sched *Scheduler) cancelWorkersOf(j *job) {
	for _, s := range sched.workers {
		if s.job == j {
			s.job = nil
			s.Post(protocol.Cancel, "")
			s.stopDeadline = sched.host.After(cancelPatience, func() {
				sched.stop(s)
				sched.schedule()
			})
		}
	}
}

func (sched *Scheduler) stop(s *slot) {
	if i := slices.Index(sched.workers, s); i >= 0 {
		s.job = nil
		s.endCancel()
		s.Stop()
		sched.workers = slices.Delete(sched.workers, i, i+1)
	}
}
