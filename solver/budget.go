package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"runtime"
	"strings"
	"time"

	"rookery/solver/internal/plan/work"
)

// Options limit and observe a call. The zero value has the defaults.
type Options struct {
	// Memory is the most bytes to use, over all workers. The default is 512 MB.
	Memory int64
	// Time is the most work to accept, as estimated for one core. The default is two minutes.
	Time time.Duration
	// Workers is the most cores to use. The default is all of them.
	Workers int
	// Progress, if set, is told the fraction done about 30 times a second, and
	// 1 at the end. The fraction never falls. Calls come from inside the
	// computation, on any goroutine but one at a time.
	Progress func(done float64)
	// Bounds, if set, is told what [Maximum], [Minimum] or the search for a best K
	// knows each time that it finds a better placement or bound. It may keep the placement.
	Bounds func(Bounds)
	// ReusePlacement lets [PlacementsFrom] overwrite one slice, which is several
	// times faster. The caller must then neither keep nor change it.
	ReusePlacement bool
}

// The budget of [Options] that leave it out.
const (
	DefaultMemory = 512 << 20
	DefaultTime   = 2 * time.Minute
)

// A BudgetError refuses a question that would take too much time or memory.
type BudgetError struct {
	// Memory and Time are the estimated needs. They stop at the largest int64.
	Memory int64
	Time   time.Duration
	// AtLeast is set where there is no estimate. One of Memory and Time is then
	// the budget that the work outgrew, and the other is 0.
	AtLeast bool

	limit  Options
	advice string
}

// Error gives the size of the question and what can still be asked.
func (e *BudgetError) Error() string {
	if e.AtLeast {
		budget := describeTime(e.limit.Time) + " of work"
		if e.Memory > 0 {
			budget = describeMemory(e.limit.Memory) + " of memory"
		}
		return fmt.Sprintf("this needs more than %s, which is the budget; you can still ask for %s", budget, e.advice)
	}
	var needs, limits []string
	lacksMemory := e.Memory > e.limit.Memory
	if e.Time > e.limit.Time || !lacksMemory {
		needs = append(needs, describeTime(e.Time)+" of work")
		limits = append(limits, describeTime(e.limit.Time))
	}
	if lacksMemory {
		needs = append(needs, describeMemory(e.Memory)+" of memory")
		limits = append(limits, describeMemory(e.limit.Memory))
	}
	return fmt.Sprintf("this is estimated to need %s, and the budget is %s; you can still ask for %s",
		strings.Join(needs, " and "), strings.Join(limits, " and "), e.advice)
}

type unit struct {
	name string
	size float64
}

func describeTime(d time.Duration) string {
	const day = 24 * float64(time.Hour)
	if d == math.MaxInt64 {
		return "centuries"
	}
	return describe(int64(d), unit{"ms", 1e6}, unit{"seconds", 1e9}, unit{"minutes", 60e9},
		unit{"hours", day / 24}, unit{"days", day}, unit{"years", 365 * day})
}

func describeMemory(bytes int64) string {
	if bytes == math.MaxInt64 {
		return "exabytes"
	}
	return describe(bytes, unit{"kB", 1 << 10}, unit{"MB", 1 << 20}, unit{"GB", 1 << 30},
		unit{"TB", 1 << 40}, unit{"PB", 1 << 50})
}

// describe writes an amount in the largest unit of which it has two.
func describe(amount int64, units ...unit) string {
	best := units[0]
	for _, u := range units {
		if float64(amount) >= 2*u.size {
			best = u
		}
	}
	n := float64(amount) / best.size
	if n < 10 {
		return fmt.Sprintf("%.2g %s", n, best.name)
	}
	return fmt.Sprintf("%.0f %s", n, best.name)
}

// slowdown is how much longer this build takes than the engines estimate.
func slowdown() float64 {
	if runtime.GOARCH == "wasm" {
		return 2
	}
	return 1
}

func (o Options) withDefaults() Options {
	o.Memory = cmp.Or(max(o.Memory, 0), DefaultMemory)
	o.Time = cmp.Or(max(o.Time, 0), DefaultTime)
	o.Workers = cmp.Or(max(o.Workers, 0), runtime.GOMAXPROCS(0))
	return o
}

// run calls f with a crew that keeps to o, and returns why it was stopped, if it was.
func (o Options) run(ctx context.Context, advice string, f func(*work.Crew)) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	o = o.withDefaults()
	budget := work.Cost{Time: float64(o.Time) / slowdown(), Memory: float64(o.Memory)}
	crew := work.NewCrew(work.NewMeter(ctx, budget, o.Progress), min(o.Workers, runtime.GOMAXPROCS(0)))
	err := work.Guard(func() { f(crew) })
	if excess, is := errors.AsType[work.Excess](err); is {
		return &BudgetError{
			Memory:  saturated(excess.Memory),
			Time:    time.Duration(saturated(excess.Time * slowdown())),
			AtLeast: excess.AtLeast,
			limit:   o,
			advice:  advice,
		}
	}
	if err == nil && o.Progress != nil {
		o.Progress(1)
	}
	return err
}

func saturated(x float64) int64 {
	if x < math.MaxInt64 {
		return int64(x)
	}
	return math.MaxInt64
}
