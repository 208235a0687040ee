// Package worker is the inside of a Web Worker: it takes the page's requests,
// finds each in a table of questions, and replies. Packages core and extras hold
// the tables of the two programs. The messages may change with any release.
package worker

import (
	"context"
	"io"
	"sync/atomic"
	"time"

	"rookery/app/internal/protocol"
)

// A Port is the worker's end of the line to the page.
type Port interface {
	// Write adds to the file that goes with the last reply.
	io.Writer
	// Send posts a reply. The last one takes the file with it.
	Send(text string, last bool)
	// Pause returns once the messages that have arrived are delivered.
	Pause()
}

// A Worker answers the page's messages.
type Worker struct {
	rows   []Row
	cancel context.CancelFunc // of the latest request
}

// New returns a worker that knows these kinds of question.
func New(rows []Row) *Worker { return &Worker{rows: rows, cancel: func() {}} }

// Receive takes a message and its question's Text, and returns at once. The replies go to port.
func (w *Worker) Receive(message, text string, port Port) {
	if message == protocol.Cancel {
		w.cancel()
		return
	}
	ctx, cancel := context.WithCancel(context.Background())
	w.cancel = cancel
	c := newCall(port)
	go c.handle(&listening{Context: ctx, call: c, paused: time.Now()}, w.rows, message, text)
}

// listening is a context that lets a cancel in, and news out, while the solver
// polls it. A Web Worker has one thread, and hears nothing while it computes.
type listening struct {
	context.Context
	call    *Call
	polls   atomic.Int64
	pausing atomic.Bool // guards paused; outside a browser, several goroutines may poll
	paused  time.Time
}

func (l *listening) Err() error {
	const pollsPerClock, pauseInterval = 8, 15 * time.Millisecond // the clock is slow to read
	readsClock := l.polls.Add(1)%pollsPerClock == 0
	if readsClock && l.pausing.CompareAndSwap(false, true) {
		if time.Since(l.paused) >= pauseInterval {
			l.call.news.sendIfDue()
			l.call.port.Pause()
			l.paused = time.Now()
		}
		l.pausing.Store(false)
	}
	return l.Context.Err()
}
