package tree

import (
	"slices"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// A question is what a job wants of its diagram.
type question uint8

const (
	counting question = iota
	heatMap
	drawing
	optimising
	unranking
)

// hasWindows reports whether a sweep tells sizes apart as it grows; see sizes.go.
func (q question) hasWindows(t work.Task) bool {
	return q == unranking || (q == counting || q == heatMap) && !t.Lumped
}

// mostPieces returns the size at which a sweep stops adding pieces.
func (q question) mostPieces(t work.Task) int {
	if q.hasWindows(t) {
		return t.High
	}
	return t.Len()
}

// A job is a task with a shape for it, and the diagram as far as it is built.
type job struct {
	*shape
	question question
	diagram  *diagram // its task is renumbered in the shape's order
	lines    []family // of the graph, whether the shape cuts them or not
	typical  int      // the pieces in a full placement

	size   size
	cost   work.Cost
	serial float64
}

func newJob(c *work.Crew, t work.Task, s *shape, q question, lines []family) *job {
	c.Spend(float64(t.Len()*(100+t.Len()/32) + 25*t.NeedsSize()))
	j := &job{shape: s, question: q, lines: lines, typical: greedySize(t)}
	t.Graph = t.Induced(s.order)
	j.diagram = j.newDiagram(t, newScript(t.Graph, s))
	return j
}

func (j *job) newDiagram(t work.Task, p *script) *diagram {
	return newDiagram(t, p, j.isSweep() && j.question.hasWindows(t))
}

// A trial of fixed size gives the same forecast under any but a tiny budget.
const trialBytes = 48 << 20

// try builds up to the given time and bytes in all, and prices the rest.
func (j *job) try(c *work.Crew, time, bytes float64) {
	d := j.diagram
	levels := len(d.levels)
	d.grow(c, func() bool { return d.spent < time && d.bytes() < min(bytes, c.Budget.Memory/2) })
	if len(d.levels) > levels || d.complete {
		j.price(c)
	}
}

func (j *job) price(c *work.Crew) {
	j.size = j.forecast(c)
	j.cost, j.serial = j.costOf(j.size, float64(j.diagram.nodes))
}

func (j *job) costOf(s size, built float64) (cost work.Cost, serial float64) {
	build := j.buildCost(s, built)
	fold, firstUnit := j.foldCost(s)
	return work.Cost{Time: build.Time + fold.Time, Memory: build.Memory + fold.Memory}, build.Time + firstUnit
}

// build completes the job's diagram, unless that outgrows the memory or plainly will.
func (j *job) build(c *work.Crew) bool {
	d := j.diagram
	expected, due := j.cost.Time, 2*max(d.spent, secondTrial)
	before := d.spent
	d.grow(c, func() bool {
		// A forecast from more levels is better, so it is renewed each time the work doubles.
		if d.spent > due {
			due = 2 * d.spent
			j.price(c)
			if j.cost.Memory > 1.5*c.Memory {
				return false
			}
		}
		return d.fits(c.Memory)
	})
	j.price(c)
	c.Revise(d.spent - before + (j.cost.Time-expected)/float64(c.Shares))
	return d.complete && j.cost.Memory <= c.Memory
}

// fits leaves room for the next level, which may double a table while the old one is still held.
func (d *diagram) fits(memory float64) bool { return d.bytes()+2*d.states.Bytes() < memory }

// runWhole answers a job of counting or a heat map. It reports false if that does not fit the budget.
func (j *job) runWhole(c *work.Crew) (tally.Tally, bool) {
	if !j.cost.Within(c.Limit()) || !j.build(c) || !j.cost.Within(c.Limit()) {
		return tally.Tally{}, false
	}
	return j.diagram.answer(c, j.question == heatMap), true
}

// giveUp frees the levels of a job that does not fit whole, and returns its cases, or nil if those do not fit either.
func (j *job) giveUp(c *work.Crew) *division {
	cases := j.divide(c)
	j.diagram = &diagram{Task: j.diagram.Task, script: j.diagram.script}
	return cases
}

// inOriginalOrder renumbers a heat map by the task's own vertices.
func (j *job) inOriginalOrder(result tally.Tally) tally.Tally {
	if j.question == heatMap {
		return tally.Permute(j.order, result)
	}
	return result
}

// answer folds a complete diagram, in the cheapest way that its task allows.
func (d *diagram) answer(c *work.Crew, perVertex bool) tally.Tally {
	if d.sizes != nil && !d.empty {
		return d.byWindows(c, perVertex)
	}
	sizes := d.restrict(c)
	switch {
	case !sizes.possible:
		return tally.Sum(nil)
	case !sizes.allWanted:
		return d.byPoints(c, sizes.degree, perVertex)
	case perVertex:
		return d.byTotals(c, true)
	}
	return tally.Shift(sizes.degree, d.byTotals(c, false))
}

// A restriction says how a diagram's placements stand to its task's sizes.
type restriction struct {
	possible  bool // some may be wanted
	allWanted bool // and their total belongs in the entry for degree
	degree    int  // otherwise, the size of the largest
}

// restrict cuts the diagram down to the wanted placements, if they are its largest or its smallest.
func (d *diagram) restrict(c *work.Crew) restriction {
	if d.empty {
		return restriction{}
	}
	if d.Extreme != 0 && !d.Lumped {
		size, possible := d.keepOnly(c, d.Extreme)
		return restriction{possible: possible && d.Low <= size && size <= d.High, allWanted: true, degree: size}
	}
	most, possible := d.extremeSize(c, work.Most)
	switch {
	case !possible || d.Lumped:
		return restriction{possible: possible, allWanted: true, degree: d.Low}
	case most < d.Low:
		return restriction{}
	case most == d.Low:
		d.keepOnly(c, work.Most)
		return restriction{possible: true, allWanted: true, degree: most}
	}
	fewest, _ := d.extremeSize(c, work.Fewest)
	if fewest == d.High {
		d.keepOnly(c, work.Fewest)
		return restriction{possible: true, allWanted: true, degree: fewest}
	}
	return restriction{possible: fewest < d.High, degree: most}
}

// original returns the task's own numbers for some positions, rising.
func (j *job) original(positions []int) []int {
	vertices := make([]int, len(positions))
	for i, at := range positions {
		vertices[i] = j.order[at]
	}
	slices.Sort(vertices)
	return vertices
}
