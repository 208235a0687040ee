package work

import (
	"runtime"
	"sync"
	"sync/atomic"

	"rookery/solver/internal/plan/tally"
)

// Starting goroutines costs more than it saves on less work than this.
const worthSpreading = 500 * Microsecond

// A Crew runs one share of a plan on some goroutines. Every share walks the
// whole plan, and does only the units that fall to it in turn.
type Crew struct {
	*Meter
	Workers       int
	Share, Shares int
	Memory        float64 // what this crew may use of the budget

	turn int
}

// NewCrew returns a crew that does all of the work.
func NewCrew(m *Meter, workers int) *Crew {
	return &Crew{Meter: m, Workers: workers, Shares: 1, Memory: m.Budget.Memory}
}

// Solo returns a crew for work inside one unit.
func (c *Crew) Solo(memory float64) *Crew {
	return &Crew{Meter: c.Meter, Workers: 1, Shares: 1, Memory: memory}
}

// Limit returns the most that this crew may spend.
func (c *Crew) Limit() Cost { return Cost{Time: c.Budget.Time, Memory: c.Memory} }

// Claim stops the work unless cost is within Limit.
func (c *Crew) Claim(cost Cost) {
	if cost.Memory > c.Memory && cost.Within(c.Budget) {
		c.OutOfMemory() // this crew has only its part of the budget
	}
	if !cost.Within(c.Limit()) {
		panic(stop{Excess{Cost: cost}})
	}
}

// Stop ends the work with an error that Guard had caught.
func (c *Crew) Stop(err error) { panic(stop{err}) }

// OutOfMemory stops work that has outgrown the memory, by an unknown amount.
func (c *Crew) OutOfMemory() { panic(stop{Excess{Cost{Memory: c.Budget.Memory}, true}}) }

// OutOfTime stops work that will outlast the budget, by an unknown amount.
func (c *Crew) OutOfTime() { panic(stop{Excess{Cost{Time: c.Budget.Time}, true}}) }

// AllWorkers returns how many workers, over all shares, divide the work.
func (c *Crew) AllWorkers() int { return c.Workers * c.Shares }

// Each does this share's part of the units 0 to n-1. cost holds the time of
// all units and the memory of one worker. Each goroutine calls newWorker once,
// and then the function that it returns for each of its units.
func (c *Crew) Each(n int, cost Cost, newWorker func() func(unit int)) {
	// The turn runs on from call to call, so that single units fall to each share alike.
	first := (c.Share + c.Shares - c.turn%c.Shares) % c.Shares
	c.turn += n
	mine := (n - first + c.Shares - 1) / c.Shares
	c.Spread(mine, cost, func() func(int) {
		do := newWorker()
		return func(i int) { do(first + i*c.Shares) }
	})
}

// Sum is Each for units whose numbers add up to the answer.
func (c *Crew) Sum(n int, cost Cost, newWorker func() func(unit int) tally.Numbers) tally.Tally {
	var total tally.Numbers
	var lock sync.Mutex
	c.Each(n, cost, func() func(int) {
		count := newWorker()
		return func(unit int) {
			numbers := count(unit)
			lock.Lock()
			defer lock.Unlock()
			total = total.Plus(numbers)
		}
	})
	return tally.Sum(total)
}

// EachSolo is Each for units that each need a crew, with its part of the memory.
func (c *Crew) EachSolo(n int, cost Cost, do func(solo *Crew, unit int)) {
	memory := c.Memory / float64(c.Fit(n, cost))
	c.Each(n, cost, func() func(int) {
		return func(unit int) { do(c.Solo(memory), unit) }
	})
}

// SumSolo is Sum for such units.
func (c *Crew) SumSolo(n int, cost Cost, count func(solo *Crew, unit int) tally.Numbers) tally.Tally {
	memory := c.Memory / float64(c.Fit(n, cost))
	return c.Sum(n, cost, func() func(int) tally.Numbers {
		return func(unit int) tally.Numbers { return count(c.Solo(memory), unit) }
	})
}

// Resolve claims and runs a plan inside a larger question. The crew must not be one of several shares.
func (c *Crew) Resolve(p *Plan) tally.Numbers {
	c.Claim(p.Cost)
	return p.Run(c).Resolve()
}

// Spread is Each for units that every share needs.
func (c *Crew) Spread(n int, cost Cost, newWorker func() func(unit int)) {
	if n == 0 {
		return
	}
	var next atomic.Int64
	loop := func() {
		do := newWorker()
		for unit := int(next.Add(1)) - 1; unit < n; unit = int(next.Add(1)) - 1 {
			do(unit)
		}
	}
	workers := c.Fit(n, cost)
	if workers == 1 {
		loop()
		return
	}
	var group sync.WaitGroup
	for range workers {
		group.Go(func() {
			if err := Guard(loop); err != nil {
				c.fail(err)
			}
		})
	}
	group.Wait()
	c.Spend(0)
}

// Fit returns how many goroutines Spread uses for n units.
func (c *Crew) Fit(n int, cost Cost) int {
	if cost.Time < worthSpreading {
		return 1
	}
	useful := float64(min(c.Workers, n))
	affordable := c.Memory / max(cost.Memory, 1)
	return max(1, int(min(useful, affordable)))
}

// Alone does work that cannot be split, in the share whose turn it is.
func (c *Crew) Alone(do func() tally.Numbers) tally.Tally {
	var values tally.Numbers
	c.Each(1, Cost{}, func() func(int) {
		return func(int) { values = do() }
	})
	return tally.Sum(values)
}

// MakeRoom frees earlier garbage before an allocation that is large beside the
// budget, so that the two do not add up.
func (c *Crew) MakeRoom(allocation float64) {
	if allocation > c.Memory/16 {
		runtime.GC()
	}
}

// Try calls f with a crew that gives up after the given time, and reports
// whether f finished. What f spends counts against c's budget too.
func (c *Crew) Try(time float64, f func(*Crew)) bool {
	meter := NewMeter(c.ctx, Cost{Time: min(time, c.Budget.Time), Memory: c.Memory}, nil)
	meter.allowed = meter.Budget.Time
	err := Guard(func() { f(NewCrew(meter, 1)) })
	if _, tooLong := err.(Excess); err != nil && !tooLong {
		panic(stop{err})
	}
	c.Spend(meter.Spent())
	return err == nil
}
