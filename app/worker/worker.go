// Package worker answers the page's questions with the solver. It is the
// inside of the Web Worker, and its messages may change with any release.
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

// A Worker answers the page's messages. The zero Worker is ready.
type Worker struct{ cancel context.CancelFunc }

// Receive takes a message and returns at once. The replies go to port.
func (w *Worker) Receive(message string, port Port) { w.ReceiveText(message, "", port) }

// ReceiveText is Receive for a question that comes with a text.
func (w *Worker) ReceiveText(message, text string, port Port) {
	if message != protocol.Cancel {
		var ctx context.Context
		ctx, w.cancel = context.WithCancel(context.Background())
		c := newCall(port)
		go c.handle(&listening{Context: ctx, call: c, paused: time.Now()}, message, text)
	} else if w.cancel != nil {
		w.cancel()
	}
}

// listening is a context that lets a cancel in, and news out, while the solver
// polls it. A Web Worker has one thread, and hears nothing while it computes.
type listening struct {
	context.Context
	call    *call
	polls   atomic.Int64
	pausing atomic.Bool // guards paused; outside a browser, several goroutines may poll
	paused  time.Time
}

func (l *listening) Err() error {
	const pollsPerClock, pauseInterval = 8, 15 * time.Millisecond // the clock is slow to read
	if l.polls.Add(1)%pollsPerClock == 0 && l.pausing.CompareAndSwap(false, true) {
		if time.Since(l.paused) >= pauseInterval {
			l.call.report(nil)
			l.call.port.Pause()
			l.paused = time.Now()
		}
		l.pausing.Store(false)
	}
	return l.Context.Err()
}
