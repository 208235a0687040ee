// Package eliminate counts rooks and bishops among walls. Each square is a
// small table over its two lines. Tables are merged two at a time, and a line
// is summed out once all of its squares are in one table. The cost is
// exponential only in the most lines that a table has, and annealing finds an
// order that keeps it low.
//
// Entries are not polynomials but their values at roots of unity modulo small
// primes. The points are independent, so they spread over any number of workers.
package eliminate

import (
	"sync"

	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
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
	// The true bound needs about this part of the rough bound's evaluations.
	boundGain = 0.8
	// With fewer evaluations than this, the true bound would not repay its own.
	worthBounding = 12
)

// Count is the engine for counts.
func Count(c *work.Crew, t work.Task, _ float64) *work.Plan { return plan(c, t, false) }

// Heat is the engine for how many placements of High pieces use each square.
// Low must equal High. It passes tables down the tree as well as up.
func Heat(c *work.Crew, t work.Task, _ float64) *work.Plan { return plan(c, t, true) }

type job struct {
	work.Task
	degree    int
	perSquare bool
	bound     bound
	units     float64 // the estimated evaluations
	tree      *tree
}

func plan(c *work.Crew, t work.Task, perSquare bool) *work.Plan {
	if t.Lines == nil || t.Len() == 0 {
		return nil
	}
	j := &job{Task: t, degree: t.Lines.MostEdges(), perSquare: perSquare, bound: roughBound(t.Lines)}
	if j.High = min(j.High, j.degree); j.Low > j.High {
		return work.Known(nil)
	}
	if j.units = float64(j.bound.units(j.degree, j.Low, j.High)); j.units >= worthBounding {
		j.units *= boundGain
	}
	j.tree = greedy(c, t.Lines)
	offer := j.offer(c)
	offer.Improve = func(rival float64) *work.Plan {
		j.refine(c, rival)
		return j.offer(c)
	}
	return offer
}

func (j job) offer(c *work.Crew) *work.Plan {
	cost := j.roughCost()
	if cost.Time <= c.Budget.Time && cost.Memory > c.Memory/64 && j.tree.width() < hopelessWidth {
		cost = compile(j.tree, j.Lines, j.perSquare).cost(j.units)
	}
	return &work.Plan{Cost: cost, Serial: 2 * cost.Time / (j.units + 1), Run: j.run}
}

func (j *job) roughCost() work.Cost {
	cost := work.Cost{Time: j.tree.time() * j.units, Memory: 2.5 * entryBytes * power2(int32(j.tree.width()))}
	if j.perSquare {
		cost.Time, cost.Memory = 3.5*cost.Time, 16*cost.Memory
	}
	return cost
}

func (p *program) cost(units float64) work.Cost {
	time := 0.0
	for i := range p.steps {
		time += p.steps[i].time
	}
	return work.Cost{Time: time * units, Memory: float64(p.size) * entryBytes}
}

// refine anneals the tree in ever longer runs, while they can repay their time.
func (j *job) refine(c *work.Crew, rival float64) {
	passTime, spent := j.tree.moveTime()*float64(j.Len()), 0.0
	for passes := 8; ; passes *= 4 {
		cost := j.roughCost()
		allowance := min(annealingShare*min(cost.Time/float64(c.AllWorkers()), rival), longestEffort)
		switch {
		case cost.Time > hopeless*min(c.Budget.Time, rival) || j.tree.width() > hopelessWidth+4:
			return
		case !cost.Within(c.Limit()):
			allowance = min(annealingShare*min(cost.Time, rival), refusalEffort)
		}
		if passes = min(passes, int((allowance-spent)/passTime)); passes < 8 || allowance < leastEffort || float64(passes)*passTime < spent/2 {
			return
		}
		j.tree = j.tree.anneal(c, passes, uint64(passes))
		spent += float64(passes) * passTime
	}
}

func (j *job) run(c *work.Crew) tally.Tally {
	whole := compile(j.tree, j.Lines, j.perSquare)
	c.Claim(whole.cost(1))
	c.MakeRoom(whole.cost(1).Memory)
	spare := make(chan *machine, 1)
	if j.units >= worthBounding*boundGain {
		m := newMachine(c, whole)
		j.bound = m.bound()
		spare <- m
	}
	rounds := j.bound.rounds(j.degree, j.Low, j.High)
	type unit struct{ round, first int }
	var units []unit
	powers, values := make([][]uint64, len(rounds)), make([][]uint64, len(rounds))
	for i, r := range rounds {
		for first := 0; first < r.Period; first += points {
			units = append(units, unit{i, first})
		}
		if j.perSquare {
			rounds[i] = tally.Round{Modulus: r.Modulus, Last: j.Len() - 1}
		}
		powers[i], values[i] = roots(r), make([]uint64, rounds[i].Last-rounds[i].First+1)
	}
	c.Revise((whole.cost(float64(len(units))).Time - j.roughCost().Time) / float64(c.Shares))
	var lock sync.Mutex
	c.Each(len(units), whole.cost(j.units), func() func(int) {
		var m *machine
		select {
		case m = <-spare:
		default:
			m = newMachine(c, whole)
		}
		return func(i int) {
			u := units[i]
			m.evaluate(rounds[u.round].Modulus, powers[u.round][u.first:])
			lock.Lock()
			defer lock.Unlock()
			j.collect(m, values[u.round], rounds[u.round], powers[u.round], u.first)
		}
	})
	return tally.Remainders(rounds, values)
}

func (m *machine) evaluate(prime uint64, x []uint64) {
	m.field = field{float64(prime), 1 / float64(prime)}
	for i := range m.x {
		m.x[i] = m.reduce(float64(x[i]))
	}
	for i := range m.steps {
		m.do(&m.steps[i])
	}
}

// collect adds eight points' terms of the inverse Fourier transform to values.
func (j *job) collect(m *machine, values []uint64, r tally.Round, powers []uint64, first int) {
	n := len(powers)
	inverse := r.Modulus - (r.Modulus-1)/uint64(n) // of n
	for i := range values {
		result, degree := m.results[0], r.First+i
		if j.perSquare {
			result, degree = m.results[i], j.High-1
		}
		sum, stride := uint64(0), n-degree%n
		exponent := first * stride % n
		for _, value := range &m.table(result)[0] {
			sum += uint64(int64(value)+int64(r.Modulus)) * powers[exponent]
			if exponent += stride; exponent >= n {
				exponent -= n
			}
		}
		values[i] = (values[i] + sum%r.Modulus*inverse) % r.Modulus
	}
}
