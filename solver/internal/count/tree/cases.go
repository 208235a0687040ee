package tree

import (
	"math"
	"slices"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// An answer is what a case has decided of a vertex beforehand.
type answer uint8

const (
	free answer = iota
	no
	yes
)

// A division counts a tree that would not fit the memory once for each way to
// decide a few of its vertices. Each vertex of a wide separator that is decided
// beforehand narrows every level that depends on it. The cases are independent,
// so they spread over the workers.
type division struct {
	*job
	vertices []int      // in the order in which they are worth deciding
	cases    [][]answer // by vertex
	depth    int        // how many of the vertices the cases decide
	cost     work.Cost
}

const (
	mostCases = 4096
	// A case is given this part of the memory, which leaves room for a wrong forecast and for a second worker.
	caseShare = 0.25
	// If a case does not fit after all, it is divided by at most this many more vertices.
	spareVertices = 8
)

// divide returns a division that fits the budget, or nil.
func (j *job) divide(c *work.Crew) *division {
	if j.isSweep() || j.cost.Time > c.Budget.Time {
		return nil
	}
	d := &division{job: j, cases: [][]answer{make([]answer, len(j.order))}}
	saved := make([]float64, len(j.order))
	for {
		v := j.mostBinding(saved, d.vertices)
		c.Spend(100 * float64(len(saved)+len(d.cases)))
		if v < 0 || len(d.cases) > mostCases {
			return nil
		}
		before := len(d.cases)
		d.vertices = append(d.vertices, v)
		d.cases = d.split(d.cases, v)
		j.save(saved, v, math.Log2(float64(len(d.cases))/float64(before)))
		each, _ := j.costOf(j.forecastTree(saved), 0)
		d.cost = work.Cost{Time: each.Time * float64(len(d.cases)), Memory: each.Memory / caseShare / 2}
		if d.cost.Time > c.Budget.Time {
			return nil
		}
		if each.Memory <= caseShare*c.Memory {
			break
		}
	}
	d.depth = len(d.vertices)
	for range spareVertices {
		if v := j.mostBinding(saved, d.vertices); v >= 0 {
			d.vertices = append(d.vertices, v)
			j.save(saved, v, 0.5)
		}
	}
	return d
}

// mostBinding returns the vertex on which the most states depend, or -1. Of equals it takes the one nearest the root.
func (j *job) mostBinding(saved []float64, taken []int) int {
	states := make([]float64, len(saved))
	for at, bag := range j.bags {
		for _, v := range bag {
			states[v] += math.Exp2(j.widths[at]-saved[at]) * float64(j.levels[at])
		}
	}
	for _, v := range taken {
		states[v] = 0
	}
	if most := slices.Max(states); most > 0 {
		return slices.Index(states, most)
	}
	return -1
}

// save narrows the levels that depend on v.
func (j *job) save(saved []float64, v int, bits float64) {
	for at, bag := range j.bags {
		if slices.Contains(bag, v) {
			saved[at] += bits
		}
	}
}

// split decides v in each case that leaves it free.
func (d *division) split(cases [][]answer, v int) (split [][]answer) {
	for _, forced := range cases {
		if forced[v] != free {
			split = append(split, forced)
			continue
		}
		without, with := slices.Clone(forced), slices.Clone(forced)
		without[v], with[v] = no, yes
		for u := range d.diagram.Conflicts()[v].All() {
			with[u] = no
		}
		split = append(split, without, with)
	}
	return split
}

func (d *division) run(c *work.Crew) tally.Tally {
	d.diagram.script.step(c, math.MaxInt) // compiled now, before the workers share it
	return c.SumSolo(len(d.cases), d.cost, func(solo *work.Crew, i int) tally.Numbers { return d.count(solo, d.cases[i], d.depth) })
}

func (d *division) count(c *work.Crew, forced []answer, depth int) (total tally.Numbers) {
	if numbers, fits := d.countWhole(c, forced); fits {
		return numbers
	}
	if depth == len(d.vertices) {
		c.OutOfMemory()
	}
	for _, smaller := range d.split([][]answer{forced}, d.vertices[depth]) {
		total = total.Plus(d.count(c, smaller, depth+1))
	}
	return total
}

func (d *division) countWhole(c *work.Crew, forced []answer) (tally.Numbers, bool) {
	c.MakeRoom(c.Memory * caseShare)
	one := d.newDiagram(d.diagram.Task, d.diagram.script)
	one.forced = forced
	fits := func() bool {
		fold, _ := d.foldCost(one.size())
		return one.fits(c.Memory - fold.Memory)
	}
	one.grow(c, fits)
	if !one.complete || !fits() {
		return nil, false
	}
	return one.answer(c, d.question == heatMap).Resolve(), true
}
