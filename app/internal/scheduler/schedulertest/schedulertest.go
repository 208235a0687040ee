// Package schedulertest runs the page's questions on the real worker, without a browser.
package schedulertest

import (
	"bytes"
	"time"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/worker"
	"rookery/app/worker/core"
	"rookery/app/worker/extras"
)

// A Host runs workers as goroutines. Their replies are delivered only by Next
// and Wait, its timers never fire, and a file is a []byte.
type Host struct {
	replies chan func()
	busy    int
}

// NewHost returns a Host for scheduler.New.
func NewHost() *Host { return &Host{replies: make(chan func(), 64)} }

func (*Host) Now() time.Time                              { return time.Now() }
func (*Host) After(time.Duration, func()) (cancel func()) { return func() {} }

func (h *Host) StartWorker(program protocol.Program, onReply func(string, any), _ func(string)) scheduler.Worker {
	rows := extras.Questions
	if program == protocol.CoreProgram {
		rows = core.Questions
	}
	return &thread{Worker: worker.New(rows), host: h, onReply: onReply}
}

// Next delivers one reply, or reports false if no worker is busy.
func (h *Host) Next() bool {
	if h.busy == 0 {
		return false
	}
	(<-h.replies)()
	return true
}

// Wait delivers replies until no worker is busy.
func (h *Host) Wait() {
	for h.Next() {
	}
}

type thread struct {
	*worker.Worker
	host    *Host
	onReply func(string, any)
}

func (*thread) Stop() {}

func (t *thread) Post(message, text string) {
	if message != protocol.Cancel {
		t.host.busy++
	}
	t.Receive(message, text, &port{thread: t})
}

type port struct {
	bytes.Buffer
	thread *thread
}

func (*port) Pause() {}

func (p *port) Send(text string, last bool) {
	p.thread.host.replies <- func() {
		var file any
		if last {
			p.thread.host.busy--
			if p.Len() > 0 {
				file = p.Bytes()
			}
		}
		p.thread.onReply(text, file)
	}
}

// An Instant is a scheduler whose Ask waits for the outcome.
type Instant struct {
	*scheduler.Scheduler
	Asked []protocol.Ask // the questions that went to a worker
	host  *Host
}

// NewInstant returns an Instant that knows nothing yet.
func NewInstant() *Instant {
	host := NewHost()
	return &Instant{Scheduler: scheduler.New(host, 1), host: host}
}

// Ask returns a result that is Done, Refused or Failed.
func (sched *Instant) Ask(q protocol.Question) scheduler.Result {
	if sched.Scheduler.Ask(q).State == scheduler.Working {
		sched.Asked = append(sched.Asked, q.Ask)
		sched.host.Wait()
	}
	return sched.Scheduler.Ask(q)
}
