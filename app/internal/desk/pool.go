package desk

import (
	"encoding/json"
	"slices"

	"rookery/app/internal/protocol"
)

// Beside the shares of one long question, this many quick ones can run.
const spareWorkers = 2

// A slot is a live worker and what it is doing.
type slot struct {
	Worker
	job     *job // nil while idle
	request protocol.Request
}

// schedule hands waiting requests to workers, oldest job first.
func (d *Desk) schedule() {
	for _, j := range d.jobs {
		for len(j.waiting) > 0 && !j.stale && d.send(j) {
			j.waiting = j.waiting[1:]
		}
	}
}

func (d *Desk) send(j *job) bool {
	request := j.waiting[0]
	if request.IsHeavy() {
		holder := slices.IndexFunc(d.jobs, func(other *job) bool { return other.holdsBudget && other != j })
		request.Modest = holder >= 0
		if request.Modest && (j.needsBudget || request.Forced) {
			return false
		}
	}
	s := d.idleSlot()
	if s == nil {
		return false
	}
	if request.IsHeavy() && !request.Modest {
		j.holdsBudget, request.Workers = true, d.cores
	}
	if j.started.IsZero() {
		j.started = d.host.Now()
	}
	s.job, s.request = j, request
	text, _ := json.Marshal(request) // a Request holds nothing that can fail to encode
	s.Post(string(text))
	return true
}

func (d *Desk) idleSlot() *slot {
	for _, s := range d.workers {
		if s.job == nil {
			return s
		}
	}
	if len(d.workers) >= d.cores+spareWorkers {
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
	j := s.job
	if j == nil {
		return // sent just before the worker was stopped
	}
	var reply protocol.Reply
	if err := json.Unmarshal([]byte(text), &reply); err != nil {
		d.recoverFrom(s, err.Error())
		return
	}
	reply.File = file
	if !reply.Done {
		j.progress[s.request.Share] = reply.Progress
		if len(reply.Placements) > 0 {
			j.result.Placements = reply.Placements
		}
		return
	}
	s.job = nil
	if reply.Swollen {
		d.stop(s)
	}
	d.advance(j, s.request, reply)
	d.schedule()
}

// advance takes the last reply to one of the job's requests.
func (d *Desk) advance(j *job, request protocol.Request, reply protocol.Reply) {
	switch {
	case reply.Error != "":
		d.fail(j, reply.Error)
	case reply.Refusal != nil && request.Modest:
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
	if j.result.Question.Ask == protocol.Export && !j.stale {
		d.halt(j) // a file is too large to remember once it is no longer asked for
		return
	}
	d.remove(j)
	if j.result.Question.Ask != protocol.Export {
		d.memory.add(j.result)
	}
}

func (d *Desk) fail(j *job, reason string) {
	d.halt(j)
	j.result.State, j.result.Error = Failed, reason
	if j.stale {
		d.remove(j)
	}
}

// recoverFrom replaces a crashed worker, and gives its question one more try.
func (d *Desk) recoverFrom(s *slot, reason string) {
	j := s.job
	d.stop(s)
	if j != nil && j.crashed {
		d.fail(j, "the solver stopped: "+reason)
	} else if j != nil {
		d.stopWorkersOf(j)
		j.crashed = true
		j.rewind()
	}
	d.schedule()
}

func (d *Desk) isRunning(j *job) bool {
	return slices.ContainsFunc(d.workers, func(s *slot) bool { return s.job == j })
}

// halt ends all work on j.
func (d *Desk) halt(j *job) {
	d.stopWorkersOf(j)
	for _, cancel := range j.timers {
		cancel()
	}
	j.timers, j.waiting, j.holdsBudget, j.result.Slow = nil, nil, false, false
}

func (d *Desk) stopWorkersOf(j *job) {
	for _, s := range slices.Clone(d.workers) {
		if s.job == j {
			d.stop(s)
		}
	}
}

func (d *Desk) stop(s *slot) {
	if i := slices.Index(d.workers, s); i >= 0 {
		s.job = nil
		s.Stop()
		d.workers = slices.Delete(d.workers, i, i+1)
	}
}
