package work

import (
	"context"
	"sync"
	"time"
)

const (
	// The clock is slow to read in WebAssembly, so it is read only after this much work.
	workBetweenChecks = 500 * Microsecond
	reportInterval    = 30 * time.Millisecond
	// Sampled estimates err, so work that was accepted may pass the budget by this factor.
	grace = 1.25
	// Even the smallest budget gets this long to find out how far beyond it a question is.
	leastPlanning = 100 * Millisecond
)

// An Excess is the error for work beyond the budget. It holds what the work needs.
type Excess struct {
	Cost
	AtLeast bool // the work ran into the budget, which is all that is known of its size
}

func (Excess) Error() string { return "the work is beyond the budget" }

// A Meter counts work, reports progress and stops the engines. Stopping is a
// panic that Guard turns into an error, which keeps checks out of their loops.
type Meter struct {
	Budget Cost

	ctx      context.Context
	progress func(float64)
	allowed  float64 // the work at which it stops, setting up and planning included

	mu        sync.Mutex
	spent     float64
	checked   float64 // what was spent at the last check
	begun     float64 // what was spent at the first Expect
	remaining float64 // 0 until then
	done      float64 // the fraction
	reported  time.Time
	failure   error
}

type stop struct{ err error }

// NewMeter returns a meter for one question. progress may be nil.
func NewMeter(ctx context.Context, budget Cost, progress func(float64)) *Meter {
	return &Meter{Budget: budget, ctx: ctx, progress: progress, allowed: grace*budget.Time + leastPlanning}
}

// Guard calls f and returns the error with which a meter stopped it, if any.
func Guard(f func()) (err error) {
	defer func() {
		switch cause := recover().(type) {
		case nil:
		case stop:
			err = cause.err
		default:
			panic(cause)
		}
	}()
	f()
	return nil
}

// Expect sets the work that remains. The fraction done goes on from where it is.
func (m *Meter) Expect(work float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.remaining == 0 {
		m.begun = m.spent
	}
	m.remaining = max(work, 1)
}

// Revise adds to the work that remains.
func (m *Meter) Revise(change float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.remaining > 0 {
		m.remaining = max(m.remaining+change, 1)
	}
}

// Spent returns the work done so far.
func (m *Meter) Spent() float64 {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.spent
}

// Spend records work. Engines call it at least every few milliseconds.
func (m *Meter) Spend(work float64) {
	m.mu.Lock()
	defer m.mu.Unlock()
	m.spent += work
	if m.remaining > 0 {
		// Where the estimate was too low, the fraction slows down short of 1.
		m.remaining = max(m.remaining, work+(m.spent-m.begun)/50)
		m.done += (1 - m.done) * work / m.remaining
		m.remaining = max(m.remaining-work, 1)
	}
	if m.failure == nil && m.spent-m.checked >= workBetweenChecks {
		m.checked = m.spent
		m.failure = m.check()
	}
	if m.failure != nil {
		panic(stop{m.failure})
	}
}

func (m *Meter) check() error {
	if err := m.ctx.Err(); err != nil {
		return err
	}
	now := time.Now()
	// In WebAssembly a context's timer cannot fire during a busy loop.
	if deadline, has := m.ctx.Deadline(); has && now.After(deadline) {
		return context.DeadlineExceeded
	}
	if m.spent > m.allowed {
		return Excess{Cost{Time: m.Budget.Time}, true}
	}
	if m.progress != nil && now.Sub(m.reported) >= reportInterval {
		m.reported = now
		m.progress(m.done)
	}
	return nil
}

// fail stops every worker at its next Spend.
func (m *Meter) fail(err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.failure == nil {
		m.failure = err
	}
}
