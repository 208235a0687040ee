// Package scheduler is where the page asks its questions. The page asks for all it
// wants to show each time it draws; the scheduler answers from memory, starts what
// is new on a pool of workers, and stops what is no longer asked. An answer is
// only ever found by its question, so a late one cannot pass for a current one.
package scheduler

import (
	"slices"
	"time"

	"rookery/app/internal/protocol"
)

// SlowAfter is how long work may take before the page shows its progress.
const SlowAfter = 300 * time.Millisecond

// Edits that come faster than their counts, as in a drag over a large board,
// are counted only once they pause for this long. A lone edit does not wait.
const debounce = 80 * time.Millisecond

// A count has the cores to itself for this long, before other questions about
// its board start. Most counts end sooner, and the rest are not hurt by the wait.
const headStart = 200 * time.Millisecond

// A Host is the scheduler's view of the browser. It must make every callback on
// the goroutine that calls the scheduler, and never from inside a call of the scheduler.
type Host interface {
	StartWorker(program protocol.Program, onReply func(text string, file any), onCrash func(reason string)) Worker
	After(wait time.Duration, f func()) (cancel func())
	Now() time.Time
}

// A Worker runs the solver, one request at a time. Posting protocol.Cancel
// makes it send its last reply early.
type Worker interface {
	Post(message, text string)
	Stop()
}

// A State says how far a question has come.
type State int

// The states of a question.
const (
	Unasked State = iota
	Working
	Done
	Refused
	Cancelled
	Failed
)

// A Result is what is known of a question now.
type Result struct {
	protocol.Answer // whole if Done; otherwise what was found so far
	Question        protocol.Question
	State           State
	Slow            bool          // Working for longer than SlowAfter
	Starting        bool          // the solver is still loading, or has only just begun: Slow says nothing about the question
	Progress        float64       // 0 while unknown
	Left            time.Duration // 0 while unknown
	Refusal         protocol.Refusal
	Forced          bool
	Error           string

	bytes int // of the reply
}

// IsStopped reports whether the work has ended without an answer.
func (r Result) IsStopped() bool {
	return r.State == Refused || r.State == Cancelled || r.State == Failed
}

// CanForce reports whether "Run anyway" may help.
func (r Result) CanForce() bool {
	return r.State == Refused && !r.Forced && r.Refusal.Memory <= protocol.ForcedMemory
}

// A Scheduler answers questions. It is not safe for concurrent use.
type Scheduler struct {
	host    Host
	cores   int
	memory  memory
	jobs    []*job // oldest first
	workers []*slot
	warming warming

	heard   map[protocol.Program]bool // one of its workers has replied
	running map[protocol.Program]bool // and SlowAfter has passed since
}

// New returns a scheduler that spreads a long question over so many cores.
func New(host Host, cores int) *Scheduler {
	return &Scheduler{
		host:    host,
		cores:   max(1, cores),
		heard:   map[protocol.Program]bool{},
		running: map[protocol.Program]bool{},
	}
}

// Cores returns how many questions are worth asking side by side.
func (sched *Scheduler) Cores() int { return sched.cores }

// Ask returns what is known of q, and starts on it if that is nothing.
func (sched *Scheduler) Ask(q protocol.Question) Result {
	if result, known := sched.memory.find(q); known {
		return result
	}
	j := sched.find(q)
	if j == nil {
		j = sched.add(q, false)
	}
	j.asked = true
	result := j.report(sched.host.Now())
	result.Starting = !sched.running[q.Ask.Program()]
	return result
}

// Known returns the answer to q if there is one, and starts nothing.
func (sched *Scheduler) Known(q protocol.Question) (protocol.Answer, bool) {
	result, _ := sched.memory.find(q)
	return result.Answer, result.State == Done
}

// IsCountingFirst reports whether a count is in its head start, for which work that can wait should.
func (sched *Scheduler) IsCountingFirst() bool {
	return slices.ContainsFunc(sched.jobs, (*job).isLeading)
}

// Settle gives up every question that was not asked since the last Settle.
func (sched *Scheduler) Settle() {
	for _, j := range slices.Clone(sched.jobs) {
		if !j.asked && j.result.Question != warmUp {
			sched.remove(j)
		}
		j.asked = false
	}
	sched.schedule()
	sched.warmUpWhenIdle()
}

// Cancel stops q. It stays Cancelled until Retry, or until it is no longer asked.
func (sched *Scheduler) Cancel(q protocol.Question) {
	if j := sched.find(q); j != nil && j.result.State == Working {
		sched.halt(j)
		j.result.State = Cancelled
		sched.schedule()
	}
}

// Retry starts a Cancelled or Failed question again.
func (sched *Scheduler) Retry(q protocol.Question) {
	if j := sched.find(q); j != nil {
		sched.remove(j)
		sched.add(q, j.result.Forced)
	}
}

// Force starts a Refused question with the budget lifted.
func (sched *Scheduler) Force(q protocol.Question) {
	if sched.find(q) == nil {
		sched.memory.forget(q)
		sched.add(q, true)
	}
}

func (sched *Scheduler) find(q protocol.Question) *job {
	for _, j := range sched.jobs {
		if j.result.Question == q {
			return j
		}
	}
	return nil
}

func (sched *Scheduler) add(q protocol.Question, forced bool) *job {
	sched.stopWarmUp()
	j := &job{result: Result{Question: q, State: Working, Forced: forced}, asked: true}
	j.rewind()
	sched.after(j, SlowAfter, func() { j.result.Slow = true })
	if q.Ask.Is(protocol.Heavy) && sched.supersede(q) {
		j.held = true
		sched.after(j, debounce, func() { j.held = false })
	}
	if q.Ask == protocol.Count {
		j.leads = true
		sched.after(j, headStart, func() { j.leads = false })
	}
	sched.jobs = append(sched.jobs, j)
	sched.schedule()
	return j
}

// after changes a job in a while, unless it has ended by then.
func (sched *Scheduler) after(j *job, wait time.Duration, change func()) {
	stop := sched.host.After(wait, func() {
		change()
		sched.schedule()
	})
	j.stopTimers = append(j.stopTimers, stop)
}

// supersede gives up the last drawing's heavy work on other boards, which frees
// the budget a drawing sooner than Settle would. It reports whether edits are
// outrunning their counts, so that q should wait for them to pause.
func (sched *Scheduler) supersede(q protocol.Question) (outrun bool) {
	for _, j := range slices.Clone(sched.jobs) {
		old := j.result.Question
		switch {
		case old.Link == q.Link:
			outrun = outrun || j.held
		case old.Ask.Is(protocol.Heavy) && !j.asked:
			cutShort := j.result.State == Working && sched.isLengthy(j)
			outrun = outrun || j.held || cutShort
			sched.remove(j)
		}
	}
	return outrun
}

// isLengthy tells work that was cut short from quick work that had only just begun.
func (sched *Scheduler) isLengthy(j *job) bool {
	const frame = 16 * time.Millisecond
	return !j.started.IsZero() && sched.host.Now().Sub(j.started) >= frame
}

func (sched *Scheduler) remove(j *job) {
	sched.halt(j)
	sched.jobs = slices.DeleteFunc(sched.jobs, func(other *job) bool { return other == j })
}

// IdleHost is a Host on which nothing ever happens, for a page that is drawn
// outside a browser.
type IdleHost struct{}

func (IdleHost) StartWorker(protocol.Program, func(string, any), func(string)) Worker {
	return IdleHost{}
}
func (IdleHost) After(time.Duration, func()) (cancel func()) { return func() {} }
func (IdleHost) Now() time.Time                              { return time.Time{} }
func (IdleHost) Post(_, _ string)                            {}
func (IdleHost) Stop()                                       {}
