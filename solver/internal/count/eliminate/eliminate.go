// Package eliminate counts the matchings of lines, as of rooks and bishops among
// walls. Each square is a small table over its two lines. Tables are merged two
// at a time, by a subset convolution, and a line is summed out once all of its
// squares are in one table.
//
// For tables of at most w lines, each batch of points costs between 2^w and 3^w
// steps, and 2^w × 64 bytes. Annealing finds an order that keeps w low. An entry
// holds not a polynomial but its values; see package points.
package eliminate

import (
	"rookery/solver/internal/count/internal/points"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

const (
	// Annealing may take this part of the time that its tree will run, within
	// the limits between which it helps.
	annealingShare = 0.07
	leastEffort    = 100 * work.Microsecond
	longestEffort  = 700 * work.Millisecond
	// It takes no longer than this on a tree beyond the budget, so that refusal is quick,
	refusalEffort = 120 * work.Millisecond
	// and does not start on one that is this many times beyond it.
	hopeless = 3000
	// The true bound needs about this part of the rough bound's batches.
	boundGain = 0.8
	// With fewer batches than this, the true bound would not repay its own.
	worthBounding = 12
)

// Count is the engine for counts.
func Count(c *work.Crew, t work.Matchings, _ float64) *work.Plan { return plan(c, t, false) }

// Heat is the engine for how many placements of High pieces use each square.
// Low must equal High. It passes tables down the tree as well as up.
func Heat(c *work.Crew, t work.Matchings, _ float64) *work.Plan { return plan(c, t, true) }

type job struct {
	work.Matchings
	degree    int
	perSquare bool
	bound     points.Bound
	batches   float64 // as estimated
	tree      *tree
}

func plan(c *work.Crew, t work.Matchings, perSquare bool) *work.Plan {
	if len(t.Edges) == 0 {
		return nil
	}
	j := &job{Matchings: t, degree: t.MostEdges(), perSquare: perSquare, bound: roughBound(t.Bipartite)}
	j.High = min(j.High, j.degree)
	if j.Low > j.High {
		return work.Known(nil)
	}
	j.batches = float64(j.bound.Batches(j.degree, j.Low, j.High))
	if j.batches >= worthBounding {
		j.batches *= boundGain
	}
	j.tree = greedy(c, t.Bipartite)
	offer := j.offer(c)
	offer.Improve = func(rival float64) *work.Plan {
		j.refine(c, rival)
		return j.offer(c)
	}
	return offer
}

// offer takes a copy of the job, so that a later refinement does not change it.
func (j job) offer(c *work.Crew) *work.Plan {
	cost := j.roughCost()
	memoryMatters := cost.Time <= c.Budget.Time && cost.Memory > c.Memory/64
	if memoryMatters && j.tree.width() < hopelessWidth {
		cost = compile(j.tree, j.Bipartite, j.perSquare).cost(j.batches)
	}
	return &work.Plan{Cost: cost, Serial: 2 * cost.Time / (j.batches + 1), Run: j.run}
}

func (j *job) roughCost() work.Cost {
	cost := work.Cost{Time: j.tree.time() * j.batches, Memory: 2.5 * entryBytes * power2(int32(j.tree.width()))}
	if j.perSquare {
		cost.Time *= 3.5
		cost.Memory *= 16
	}
	return cost
}

func (p *program) cost(batches float64) work.Cost {
	time := 0.0
	for i := range p.steps {
		time += p.steps[i].time
	}
	return work.Cost{Time: time * batches, Memory: float64(p.size) * entryBytes}
}

// refine anneals the tree in ever longer runs, while they can repay their time.
func (j *job) refine(c *work.Crew, rival float64) {
	const fewestPasses = 8
	passTime, spent := j.tree.moveTime()*float64(len(j.Edges)), 0.0
	for passes := fewestPasses; ; passes *= 4 {
		allowance := j.allowance(c, rival)
		passes = min(passes, int((allowance-spent)/passTime))
		tooShortToGain := passes < fewestPasses || float64(passes)*passTime < spent/2
		if tooShortToGain || allowance < leastEffort {
			return
		}
		j.tree = j.tree.anneal(c, passes, uint64(passes))
		spent += float64(passes) * passTime
	}
}

// allowance returns how much annealing the present tree is worth in all.
func (j *job) allowance(c *work.Crew, rival float64) float64 {
	cost := j.roughCost()
	switch {
	case cost.Time > hopeless*min(c.Budget.Time, rival), j.tree.width() > hopelessWidth+4:
		return 0
	case !cost.Within(c.Limit()):
		return min(annealingShare*min(cost.Time, rival), refusalEffort)
	}
	return min(annealingShare*min(cost.Time/float64(c.AllWorkers()), rival), longestEffort)
}

func (j *job) run(c *work.Crew) tally.Tally {
	whole := compile(j.tree, j.Bipartite, j.perSquare)
	c.Claim(whole.cost(1))
	c.MakeRoom(whole.cost(1).Memory)
	spare := make(chan *machine, 1) // the bound's machine serves the first worker too
	if j.batches >= worthBounding*boundGain {
		m := newMachine(c, whole)
		j.bound = m.bound()
		spare <- m
	}
	interpolation := j.interpolation()
	c.Revise((whole.cost(float64(interpolation.Len())).Time - j.roughCost().Time) / float64(c.Shares))
	c.Each(interpolation.Len(), whole.cost(j.batches), func() func(int) {
		var m *machine
		select {
		case m = <-spare:
		default:
			m = newMachine(c, whole)
		}
		values := m.polynomial
		if j.perSquare {
			values = m.withPieceOn
		}
		return func(batch int) {
			m.evaluate(interpolation.Batch(batch))
			interpolation.Add(batch, values)
		}
	})
	return interpolation.Tally()
}

func (j *job) interpolation() *points.Interpolation {
	if j.perSquare {
		return points.OfEach(j.bound, j.degree, j.High, len(j.Edges))
	}
	return points.OfRange(j.bound, j.degree, j.Low, j.High)
}
