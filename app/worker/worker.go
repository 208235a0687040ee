// Package worker answers the page's questions with the solver. It is the
// inside of the Web Worker, and its messages may change with any release.
package worker

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"runtime"
	"runtime/debug"
	"time"

	"rookery/app/internal/protocol"
	"rookery/solver"
	"rookery/solver/board"
)

const (
	// Each message makes the page draw, so news is spaced out.
	newsInterval = 150 * time.Millisecond
	// WebAssembly memory never shrinks; above this it is worth a new worker.
	swollenMemory = 128 << 20
	// A modest request runs beside the question that holds the whole budget.
	modestMemory, modestTime = 32 << 20, time.Second
	defaultMemory            = 512 << 20
	forcedTime               = 100 * 365 * 24 * time.Hour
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
func (w *Worker) Receive(text string, port Port) {
	if text != protocol.Cancel {
		var ctx context.Context
		ctx, w.cancel = context.WithCancel(context.Background())
		go handle(&listening{Context: ctx, port: port, paused: time.Now()}, text, port)
	} else if w.cancel != nil {
		w.cancel()
	}
}

// listening is a context that lets a cancel in while the solver polls it. A
// Web Worker has one thread, and hears nothing while it computes.
type listening struct {
	context.Context
	port   Port
	polls  int
	paused time.Time
}

func (l *listening) Err() error {
	const pollsPerClock, pauseInterval = 8, 15 * time.Millisecond // the clock is slow to read
	if l.polls++; l.polls%pollsPerClock == 0 && time.Since(l.paused) >= pauseInterval {
		l.port.Pause()
		l.paused = time.Now()
	}
	return l.Context.Err()
}

// handle answers one request, and returns when it has sent the last reply.
func handle(ctx context.Context, text string, port Port) {
	c := call{port: port, lastNews: time.Now()}
	reply, err := c.run(ctx, text)
	if beyond, refused := errors.AsType[*solver.BudgetError](err); refused {
		reply.Refusal = &protocol.Refusal{Memory: beyond.Memory, Time: beyond.Time}
	} else if err != nil {
		reply.Error = err.Error()
	}
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	reply.Done, reply.Swollen = true, memory.Sys > swollenMemory
	c.send(reply)
}

// A call is one request being answered.
type call struct {
	protocol.Request
	problem  solver.Problem
	port     Port
	lastNews time.Time
}

func (c *call) run(ctx context.Context, text string) (reply protocol.Reply, err error) {
	if err := json.Unmarshal([]byte(text), &c.Request); err != nil {
		return reply, err
	}
	if c.Ask == protocol.Puzzle {
		return c.puzzle(ctx)
	}
	// The collector then works hard before the heap passes this worker's part of the budget.
	debug.SetMemoryLimit(max(c.options().Memory/int64(max(1, c.Shares)), swollenMemory))
	c.problem = solver.Problem{Piece: c.Piece, K: c.K}
	if c.problem.Board, err = board.Parse(c.Board); err != nil {
		return reply, err
	}
	switch c.Ask {
	case protocol.Count:
		return c.numbers(ctx, solver.AskCount)
	case protocol.Polynomial:
		return c.numbers(ctx, solver.AskPolynomial)
	case protocol.Heat:
		return c.numbers(ctx, solver.AskHeat)
	case protocol.Classes:
		return c.numbers(ctx, solver.AskClasses)
	case protocol.Maximum:
		reply.Answer, err = c.maximum(ctx)
	case protocol.List:
		reply.Answer, err = c.list(ctx)
	case protocol.Export:
		err = c.export(ctx)
	default:
		err = errors.New("the solver does not know the question " + string(c.Ask))
	}
	return reply, err
}

func (c *call) options() solver.Options {
	options := solver.Options{Memory: defaultMemory, Workers: max(1, c.Workers), Progress: c.progress}
	if c.Forced {
		options.Memory, options.Time = protocol.ForcedMemory, forcedTime
	} else if c.Modest {
		options.Memory, options.Time = modestMemory, modestTime
	}
	return options
}

func (c *call) progress(done float64) {
	if time.Since(c.lastNews) >= newsInterval {
		c.send(protocol.Reply{Progress: done})
	}
}

func (c *call) send(reply protocol.Reply) {
	text, _ := json.Marshal(reply) // a Reply holds nothing that can fail to encode
	c.port.Send(string(text), reply.Done)
	c.lastNews = time.Now()
}
