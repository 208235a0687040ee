package solver

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/big"
	"slices"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/sample"
	"rookery/solver/internal/search/optimum"
)

// An Interval is an estimate of a count, as logarithms to base 10, since counts
// pass the range of a float64. A count of 0 is negative infinity.
type Interval struct {
	// If Trusted, the count is about Value, and lies between Low and High 95 times in 100.
	// If not, sampling found too little, or its runs disagreed. Value then means
	// nothing, High is a certain bound, and Low holds at least 95 times in 100.
	Value, Low, High float64
	Trusted          bool
}

// String gives Value, Low and High to three digits, such as "5.46e131 5.21e131
// 5.71e131", with the ends rounded outward. An untrusted Value is "?".
func (i Interval) String() string {
	value := "?"
	if i.Trusted {
		value = scientific(i.Value, math.Round)
	}
	return value + " " + scientific(i.Low, math.Floor) + " " + scientific(i.High, math.Ceil)
}

func scientific(log10 float64, round func(float64) float64) string {
	if math.IsInf(log10, -1) {
		return "0"
	}
	exponent := math.Floor(log10)
	// The logarithm of a round number may be a hair off, which must not be rounded outward.
	const hairs = 1e8
	digits := round(math.Round(hairs*math.Pow(10, log10-exponent+2)) / hairs)
	if digits >= 1000 {
		digits = 100
		exponent++
	}
	return fmt.Sprintf("%.2fe%d", digits/100, int(exponent))
}

// Estimates are what sampling says about a problem.
type Estimates struct {
	Count Interval
	// Polynomial has the count for each K as far as sampling came, if K is [board.AnyK].
	Polynomial []Interval
	// Heat has the part of the placements that use each square, by row and
	// column, if sampling could be trusted. A part is typically within HeatError of the truth.
	Heat      [][]float64
	HeatError float64
	// Placement is drawn almost uniformly. It is nil if sampling met none.
	Placement Placement
}

// Without a Time in the options, sampling aims for fine within quickTime, and else for rough within longTime.
const (
	fine, quickTime = 0.01, 1800 * time.Millisecond
	rough, longTime = 0.09, 16 * time.Second
)

// Estimate samples placements, on boards of any size. It sharpens its estimates
// until the count is within 1%, or o.Time is spent. Without o.Time it takes
// about a second, or up to sixteen while the count is not within 9%. Where samples
// do poorly and the placements can be counted in a part of that time, it gives
// their count. If sharper is not nil, it is given each result on the way. The
// same seed and Time give the same result.
//
// It gives a [*BudgetError] only if setting up, or the search for a best K, is beyond the budget.
func Estimate(ctx context.Context, p Problem, seed uint64, o Options, sharper func(Estimates)) (Estimates, error) {
	e := estimation{hasLimit: o.Time > 0, sharper: sharper}
	o.Progress = nil // it is not known beforehand how many rounds there will be
	err := p.solve(ctx, o, "an estimate with a larger budget, or for a number of pieces", func(c *work.Crew, z instance) {
		e.crew, e.instance = c, z
		e.run(seed)
	})
	return e.result, err
}

// An estimation is a call of Estimate.
type estimation struct {
	instance
	crew     *work.Crew
	hasLimit bool
	sharper  func(Estimates)

	began  float64 // what was spent before sampling
	result Estimates
}

func (e *estimation) run(seed uint64) {
	if !e.narrow() {
		e.result.Count = exactly(new(big.Int))
		return
	}
	sampler := sample.New(e.crew, e.task, seed)
	e.began = e.crew.Spent()
	last := sampler.Bounds()
	e.result = e.estimates(last)
	triedCounting := false
	for goOn := true; goOn; {
		goOn = e.withinBudget(func() (sharpened bool) {
			last, sharpened = sampler.Round(e.allowance(last))
			return sharpened
		})
		if goOn {
			e.report(e.estimates(last))
		}
		isPoor := last.Total.HalfWidth() > rough && (!goOn || e.crew.Spent()-e.began > e.firstSpell())
		if isPoor && !triedCounting {
			triedCounting = true
			counted := e.withinBudget(e.count)
			goOn = goOn && !counted
		}
	}
}

// narrow limits the task to the sizes that may have placements, and reports whether any do.
func (e *estimation) narrow() bool {
	if !e.possible {
		return false
	}
	t := &e.task
	t.High = min(t.High, optimum.Bound(t.Graph))
	size, implied := t.ImpliedSize()
	return t.Low <= t.High && (!implied || size == t.Low)
}

// withinBudget returns what step does, or false if the budget ends first. What was found before that still stands.
func (e *estimation) withinBudget(step func() bool) (result bool) {
	err := work.Guard(func() { result = step() })
	if _, spent := errors.AsType[work.Excess](err); err != nil && !spent {
		e.crew.Stop(err)
	}
	return result
}

func (e *estimation) report(result Estimates) {
	e.result = result
	if e.sharper != nil {
		e.sharper(result)
	}
}

// left returns the work that remains of the limit, or else of a default time for sampling.
func (e *estimation) left(byDefault time.Duration) float64 {
	ofBudget := e.crew.Budget.Time - e.crew.Spent()
	if e.hasLimit {
		return ofBudget
	}
	return min(ofBudget, float64(byDefault)/slowdown()-(e.crew.Spent()-e.began))
}

// firstSpell is how long sampling goes on before a count is tried instead.
func (e *estimation) firstSpell() float64 { return e.left(longTime) / 20 }

// allowance returns the most work for the next round.
func (e *estimation) allowance(last sample.Result) float64 {
	width := last.Total.HalfWidth()
	// The width falls with the root of the work. Aiming below a goal saves a round that just misses it.
	toReach := func(goal float64) float64 { return 1.5 * last.Work * (width / goal) * (width / goal) }
	switch {
	case width <= fine:
		return 0
	case width <= rough:
		return min(e.left(quickTime), toReach(fine))
	case e.hasLimit, !last.Total.Trusted:
		return e.left(longTime)
	}
	return min(e.left(longTime), max(e.left(quickTime), toReach(rough)))
}

// count replaces the estimate by the exact count, and then its heat too, as far as those are quick.
func (e *estimation) count() (counted bool) {
	count := e.answerIfQuick(AskCount)
	if count == nil {
		return false
	}
	result := e.result
	result.Count = exactly(count[0])
	e.report(result)
	if count[0].Sign() == 0 {
		return true
	}
	if heat := e.answerIfQuick(AskHeat); heat != nil {
		parts := make([]float64, len(heat))
		for i, ways := range heat {
			parts[i], _ = new(big.Rat).SetFrac(ways, count[0]).Float64()
		}
		result.Heat = slices.Collect(slices.Chunk(parts, e.Board.Cols()))
		result.HeatError = 0
		e.report(result)
	}
	return true
}

// answerIfQuick returns nil for a question that takes more than a third of the time that is left.
func (e *estimation) answerIfQuick(ask Ask) (numbers []*big.Int) {
	job := Job{Ask: ask}
	e.crew.Try(e.left(longTime)/3, func(c *work.Crew) { numbers = job.complete(c, e.instance, job.best(c, e.instance)) })
	return numbers
}

// exactly returns the interval of a count that is known.
func exactly(count *big.Int) Interval {
	mantissa := new(big.Float)
	exponent := new(big.Float).SetInt(count).MantExp(mantissa)
	fraction, _ := mantissa.Float64()
	log := math.Log10(fraction) + float64(exponent)*math.Log10(2)
	return Interval{Value: log, Low: log, High: log, Trusted: true}
}

func inDecimals(i sample.Interval) Interval {
	return Interval{Value: i.Value / math.Ln10, Low: i.Low / math.Ln10, High: i.High / math.Ln10, Trusted: i.Trusted}
}

// estimates puts the pins back.
func (z instance) estimates(found sample.Result) Estimates {
	e := Estimates{Count: inDecimals(found.Total), HeatError: found.HeatError}
	if z.task.Extreme != 0 {
		e.Count.Low = max(e.Count.Low, 0) // the search for K found one
	}
	if z.k == board.AnyK && found.BySize != nil {
		e.Polynomial = slices.Repeat([]Interval{exactly(new(big.Int))}, len(z.Pins))
		for _, count := range found.BySize {
			e.Polynomial = append(e.Polynomial, inDecimals(count))
		}
	}
	if found.Placement != nil {
		e.Placement = z.placement(found.Placement)
	}
	if found.Heat != nil {
		e.Heat = z.heatBySquare(found.Heat)
	}
	return e
}

func (z instance) heatBySquare(byVertex []float64) [][]float64 {
	heat := make([][]float64, z.Board.Rows())
	for row := range heat {
		heat[row] = make([]float64, z.Board.Cols())
	}
	for v, s := range z.task.Squares {
		heat[s.Row][s.Col] += byVertex[v]
	}
	for _, s := range z.SquaresOf(z.Pins) {
		heat[s.Row][s.Col] = 1
	}
	return heat
}
