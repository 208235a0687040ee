// Package desktest runs the page's questions on the real worker, without a browser.
package desktest

import (
	"bytes"
	"time"

	"rookery/app/internal/desk"
	"rookery/app/internal/protocol"
	"rookery/app/worker"
)

// A Host runs workers as goroutines. Their replies are delivered only by Next
// and Wait, its timers never fire, and a file is a []byte.
type Host struct {
	replies chan func()
	busy    int
}

// NewHost returns a Host for desk.New.
func NewHost() *Host { return &Host{replies: make(chan func(), 64)} }

func (*Host) Now() time.Time                              { return time.Now() }
func (*Host) After(time.Duration, func()) (cancel func()) { return func() {} }

func (h *Host) StartWorker(onReply func(string, any), _ func(string)) desk.Worker {
	return &thread{host: h, onReply: onReply}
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
	worker.Worker
	host    *Host
	onReply func(string, any)
}

func (*thread) Stop() {}

func (t *thread) Post(message, text string) {
	if message != protocol.Cancel {
		t.host.busy++
	}
	t.ReceiveText(message, text, &port{thread: t})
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

// An Instant is a desk whose Ask waits for the outcome.
type Instant struct {
	*desk.Desk
	Asked []protocol.Ask // the questions that went to a worker
	host  *Host
}

// NewInstant returns an Instant that knows nothing yet.
func NewInstant() *Instant {
	host := NewHost()
	return &Instant{Desk: desk.New(host, 1), host: host}
}

// Ask returns a result that is Done, Refused or Failed.
func (d *Instant) Ask(q protocol.Question) desk.Result {
	if d.Desk.Ask(q).State == desk.Working {
		d.Asked = append(d.Asked, q.Ask)
		d.host.Wait()
	}
	return d.Desk.Ask(q)
}
