// Package treesize estimates how long a search would take, by stochastic
// enumeration: it goes down the search's tree a level at a time, and follows only
// a sample of each level, in which each node stands for some that were left out.
//
// A sample of one is Knuth's estimator, which follows a random path and so ends in
// the first dead end. In a wider one the dead ends make room for their cousins,
// so it finds the few deep branches. A tree no wider than the sample is measured
// exactly. Every estimate is unbiased, costs width × depth nodes, and is the same
// in every process.
package treesize

import (
	"math"
	"math/rand/v2"

	"rookery/solver/internal/plan/work"
)

// A Tree describes a search to the estimator. Its functions spend nothing themselves.
type Tree[Node any] struct {
	Root func() Node
	// Expand returns the time of a node without its children, and offers each
	// of those by a number of the tree's choosing. A child's promise is a guess at
	// the size of its subtree, in any unit. A good guess only lessens the noise.
	Expand func(node Node, offer func(branch int, promise float64)) (time float64)
	// Child makes a child that Expand has offered.
	Child func(parent Node, branch int) Node
	// ChildTime is what that takes.
	ChildTime float64
}

const (
	firstWidth = 8
	widening   = 4
	// Narrower samples can agree by missing the same deep branches.
	leastSettled = 100
	// Sampling may take this part of the time of the search, or of its rival.
	share = 0.02
	// Sampling ends early once two estimates in a row are within this factor.
	agreement = 1.1
	// A first offer may be one of thousands, so it is sampled only this long. An improved one gets longer.
	firstEffort, mostEffort = 2 * work.Millisecond, 100 * work.Millisecond
	// An estimate this many times the rival's or the budget's time is out of the running.
	hopeless = 100
	// Sampling stops at this, which is centuries.
	endless   = 1e19
	offerTime = 15
)

// Offer returns the plan for a search, priced by a quick estimate that its Improve refines.
func Offer[Node any](c *work.Crew, tree Tree[Node], rival float64, plan func(time float64) *work.Plan) *work.Plan {
	e := newEstimator(c, tree)
	var refined func(rival, effort float64) *work.Plan
	refined = func(rival, effort float64) *work.Plan {
		p := plan(e.refine(rival, min(hopeless*rival, endless), effort))
		p.Improve = func(rival float64) *work.Plan { return refined(rival, mostEffort) }
		return p
	}
	return refined(rival, firstEffort)
}

// Estimate returns the time of a search, or as soon as that is seen to pass limit, some time beyond it.
func Estimate[Node any](c *work.Crew, tree Tree[Node], limit float64) float64 {
	return newEstimator(c, tree).refine(limit, limit, mostEffort)
}

type estimator[Node any] struct {
	Tree[Node]
	crew   *work.Crew
	random *rand.Rand

	// Of the latest and widest sample:
	width   int
	time    float64
	effort  float64
	settled bool    // a wider one would add little, or this one left nothing out
	cutOff  float64 // the time beyond which it was not finished
	options []option
}

func newEstimator[Node any](c *work.Crew, tree Tree[Node]) *estimator[Node] {
	return &estimator[Node]{Tree: tree, crew: c, random: rand.New(rand.NewPCG(1, 1))}
}

// refine takes ever wider samples while they are worth their effort, and returns the last one's estimate.
func (e *estimator[Node]) refine(rival, cutOff, effort float64) float64 {
	if e.width == 0 || e.time >= e.cutOff && cutOff > e.cutOff {
		e.sample(max(e.width, firstWidth), cutOff)
	}
	for !e.settled && e.time < min(cutOff, hopeless*e.crew.Budget.Time) {
		affordable := min(share*min(e.time, rival), effort)
		growth := min(widening, affordable/e.effort)
		if growth < 2 {
			break
		}
		previous := e.time
		e.sample(int(growth*float64(e.width)), cutOff)
		agrees := e.width >= leastSettled && max(e.time, previous) < agreement*min(e.time, previous)
		e.settled = e.settled || agrees
	}
	return e.time
}

// A member of a sample stands for so many nodes of its level.
type member[Node any] struct {
	node     Node
	standsIn float64
}

// An option is a child of a member.
type option struct {
	parent, branch int
	mass           float64 // its promise, times the nodes that its parent stands for
}

func (e *estimator[Node]) sample(width int, cutOff float64) {
	e.width, e.cutOff = width, cutOff
	e.time = 0
	e.settled = true
	tab := e.crew.Tab()
	level := []member[Node]{{e.Root(), 1}}
	for len(level) > 0 && e.time < cutOff {
		e.expand(level, &tab)
		level = e.descend(level)
		tab.Charge(e.ChildTime*float64(len(level)) + offerTime*float64(len(e.options)))
		if e.time > hopeless*e.crew.Budget.Time {
			e.width = min(e.width, roughWidth)
		}
	}
	e.width = width
	e.settled = e.settled && len(level) == 0
	e.effort = tab.Total()
	tab.Pay()
}

// Once the answer is a refusal, a figure from a sample this narrow will do.
const roughWidth = 3

// expand adds a level's time, and lists its children.
func (e *estimator[Node]) expand(level []member[Node], tab *work.Tab) {
	e.options = e.options[:0]
	for i, m := range level {
		time := e.Expand(m.node, func(branch int, promise float64) {
			e.options = append(e.options, option{i, branch, promise * m.standsIn})
		})
		e.time += time * m.standsIn
		tab.Charge(time)
	}
}

// descend draws the next level by systematic sampling. An option's chance is its
// mass over the threshold, or certain if that is more than 1.
func (e *estimator[Node]) descend(level []member[Node]) (next []member[Node]) {
	threshold := e.threshold()
	position := e.random.Float64()
	for _, o := range e.options {
		chance := 1.0
		if o.mass < threshold {
			chance = o.mass / threshold
			e.settled = false
		}
		position += chance
		if position >= 1 {
			position--
			parent := level[o.parent]
			next = append(next, member[Node]{e.Child(parent.node, o.branch), parent.standsIn / chance})
		}
	}
	return next
}

// threshold returns the mass at which the options' chances add up to the width, as Fearnhead and Clifford choose it.
func (e *estimator[Node]) threshold() float64 {
	if len(e.options) <= e.width {
		return 0
	}
	// Each pass makes more options certain, which lowers the threshold for the others.
	threshold := math.Inf(1)
	for previous := -1; ; {
		certain, uncertainMass := 0, 0.0
		for _, o := range e.options {
			if o.mass >= threshold {
				certain++
			} else {
				uncertainMass += o.mass
			}
		}
		if certain <= previous || certain >= e.width {
			return threshold
		}
		previous = certain
		threshold = uncertainMass / float64(e.width-certain)
	}
}
