package sweep

import (
	"math"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

const (
	// A first offer builds for this long, which settles small boards and
	// calibrates the forecast for large ones. Improving it builds for longer.
	firstTrial  = 3 * work.Millisecond
	secondTrial = 80 * work.Millisecond
	// Neither takes more than this part of the rival's time.
	trialShare = 0.2
	// A forecast this many times the rival's time gets no second trial.
	hopeless = 100
	// With needs a level can be slow, so neither does one this many times the budget.
	endless = 1e12
)

// A shape is what the cost of a question depends on.
type shape struct {
	build         work.Cost // of the part not yet built
	fold          float64   // the time of one pass
	cells, widest float64
	rounds        float64
}

// begin builds the first levels, and measures or forecasts the rest.
func begin(c *work.Crew, t work.Task, rival float64) (*diagram, shape) {
	d := newDiagram(t)
	return d, d.trial(c, min(firstTrial, trialShare*rival))
}

func (d *diagram) trial(c *work.Crew, time float64) shape {
	t := d.Task
	d.try(c, time)
	if d.complete() {
		return d.shape()
	}
	nodes, peak := d.forecast(c)
	// A window is about as wide as the pieces that fit on half of the squares.
	most := greedySize(t.Graph)
	width := float64(min(t.High+1, most-min(t.Low, most)+4, most/2+1))
	if bansWidely(t.Graph) {
		width = min(width, 5) // its states ban most of the board
	}
	bits := min(subsetBits(t.Len(), t.High), subsetBits(t.Len(), most), 1.8*float64(most)+16)
	keyBytes := 8*float64(len(d.states.Key(0))) + 16
	// A level this large no longer fits the processor's cache.
	const cachedNodes, missing = 1 << 18, 1.7
	slowdown := 1.0
	if peak > cachedNodes {
		slowdown = missing
	}
	return shape{
		build:  work.Cost{Time: slowdown * (nodes - float64(d.nodes)) * d.nodeTime(), Memory: nodes*nodeBytes + 4*peak*keyBytes},
		fold:   slowdown * nodes * (visitTime + width*cellTime),
		cells:  nodes * width,
		widest: peak * (1.5*width + 1),
		rounds: math.Ceil(bits / modulusBits),
	}
}

func (d *diagram) shape() shape {
	return shape{work.Cost{Memory: d.bytes()}, d.foldTime(), d.cells, d.widest, math.Ceil(d.bits / modulusBits)}
}

// bansWidely reports whether a piece claims lines in more than two directions, as a queen does.
func bansWidely(g *graph.Graph) bool { return len(g.Families()) > 2 }

// greedySize returns the size of the first placement that cannot be extended.
func greedySize(g *graph.Graph) int {
	size, banned := 0, make([]bool, g.Len())
	for v, attacks := range g.Conflicts() {
		if !banned[v] {
			size += g.Weight(v)
			for u := range attacks.All() {
				banned[u] = true
			}
		}
	}
	return size
}

// A pass gives the time and memory of one round of a question.
type pass func(shape) work.Cost

func counting(s shape) work.Cost { return work.Cost{Time: s.fold, Memory: 16 * s.widest} }

func (d *diagram) revisiting(folds float64) pass {
	return func(s shape) work.Cost {
		if s.cells <= keptCells {
			return work.Cost{Time: folds * s.fold, Memory: 12*s.cells + 16*s.widest}
		}
		layers := math.Sqrt(float64(d.Len())) + 1
		return work.Cost{Time: (folds + 1) * s.fold, Memory: 12*s.cells/layers + 8*s.widest*(layers+2)}
	}
}

func (s shape) cost(p pass) work.Cost {
	return work.Cost{Time: s.build.Time + s.rounds*p(s).Time, Memory: s.build.Memory + p(s).Memory}
}

// With needs, a forecast can be this many times too high: where pieces leap,
// and where they slide, since walls then make the width swing from level to level.
const leapingError, slidingError = 10, 3000

// hope shrinks a forecast to fit the memory, if it may be that far off. Building
// is then the only way to know, and the memory ends it within seconds.
func (d *diagram) hope(c *work.Crew, s shape, p pass) shape {
	excess := s.cost(p).Memory / c.Memory
	if !d.HasNeeds() || d.complete() || excess <= 1 || excess > slidingError || excess > leapingError && d.Model.Lines() == nil {
		return s
	}
	d.hopeful, excess = true, 1.1*excess
	return shape{work.Cost{Time: s.build.Time / excess, Memory: s.build.Memory / excess}, s.fold / excess, s.cells / excess, s.widest / excess, s.rounds}
}

// settle builds the rest and replaces the forecast with the true cost.
func (d *diagram) settle(c *work.Crew, forecast shape, p pass) shape {
	before := d.spent
	if !d.build(c) {
		c.OutOfMemory()
	}
	s := d.shape()
	cost := s.cost(p)
	c.Claim(cost)
	c.Revise(d.spent - before - forecast.build.Time + (cost.Time-forecast.cost(p).Time+forecast.build.Time)/float64(c.Shares))
	return s
}

// plan offers to fold the diagram once for each modulus.
func (d *diagram) plan(c *work.Crew, forecast shape, p pass, entries func() (first, last int), run func(fold) []uint64) *work.Plan {
	return &work.Plan{Cost: forecast.cost(p), Serial: forecast.build.Time + p(forecast).Time,
		Improve: func(rival float64) *work.Plan {
			if forecast.cost(p).Time < hopeless*rival && (!d.HasNeeds() || forecast.cost(p).Time < endless*c.Budget.Time) {
				forecast = d.trial(c, min(secondTrial, trialShare*rival))
			}
			if math.IsInf(rival, 1) {
				forecast = d.hope(c, forecast, p)
			}
			return d.plan(c, forecast, p, entries, run)
		},
		Run: func(c *work.Crew) tally.Tally {
			s := d.settle(c, forecast, p)
			first, last := entries()
			defer func() { d.levels = nil }() // the plan may outlive its run
			if first > last {
				return tally.Sum(nil)
			}
			rounds := tally.RoundsBelow(modulusBits, d.bits, first, last)
			values := make([][]uint64, len(rounds))
			c.Each(len(rounds), s.cost(p), func() func(int) {
				return func(i int) {
					c.MakeRoom(p(s).Memory)
					values[i] = run(d.fold(c, rounds[i].Modulus))
				}
			})
			return tally.Remainders(rounds, values)
		}}
}

// Count is the engine for counts.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if hasWideNeeds(t) {
		return nil
	}
	if t.Len() > 64 && !bansWidely(t.Graph) || t.Len() > 24 && t.HasNeeds() {
		t.Graph = t.Induced(Narrowest(t.Graph))
	}
	d, forecast := begin(c, t, rival)
	window := func() (int, int) { return int(d.levels[0][root].low), int(d.levels[0][root].high) }
	return d.plan(c, forecast, counting, window, fold.counts)
}

// Heat is the engine for how many placements use each vertex.
func Heat(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if hasWideNeeds(t) {
		return nil
	}
	order := Narrowest(t.Graph)
	t.Graph = t.Induced(order)
	d, forecast := begin(c, t, rival)
	squares := func() (int, int) {
		d.bits += math.Log2(float64(t.High - t.Low + 1)) // the bound is for one size
		return 0, t.Len() - 1
	}
	return d.plan(c, forecast, d.revisiting(2), squares, func(f fold) []uint64 {
		heat := make([]uint64, len(order))
		for i, ways := range f.heat() {
			heat[order[i]] = ways
		}
		return heat
	})
}

// Unrank returns the vertices of the placement of High pieces that has index
// others before it. There must be fewer than 2^62 placements. It returns nil
// if that takes longer than rival.
func Unrank(c *work.Crew, t work.Task, index uint64, rival float64) []int {
	if hasWideNeeds(t) {
		return nil
	}
	d, forecast := begin(c, t, rival)
	forecast.rounds = 1
	if cost := forecast.cost(d.revisiting(1)); !cost.Within(work.Cost{Time: rival, Memory: c.Memory / 2}) {
		return nil
	}
	if !d.build(c) || d.shape().cost(d.revisiting(1)).Memory > c.Memory {
		return nil
	}
	// Only counts within the total are read, so the others may wrap around.
	return d.fold(c, 1<<modulusBits).unrank(index)
}

func hasWideNeeds(t work.Task) bool {
	return slices.ContainsFunc(t.Needs, func(need model.Group) bool { return need.IsExact() && len(need.Members) > 4 })
}
