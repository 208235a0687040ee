package zeroone

import (
	"iter"
	"slices"

	"rookery/solver/internal/plan/work"
)

// A part is a model with what is known of its optimum.
type part struct {
	Program
	items    []int // their numbers in the whole model
	best     []int // nil until a choice is found
	bestCost int   // or one more than the worst
	bound    int   // no choice costs less
	hint     []int // where the local search should go on from
	methods  []*method
	improved float64 // the local search's time at the last improvement
}

func (p *part) reset() { p.bestCost, p.bound = p.worst()+1, min(p.itemCost()*p.Len, 0) }

func (p *part) solved() bool { return p.bound >= p.bestCost }

func (p *part) raise(bound int) { p.bound = max(p.bound, bound) }

// record keeps an allowed choice if it is the best so far.
func (p *part) record(choice []int) {
	if p.cost(choice) < p.bestCost {
		p.best, p.bestCost = append([]int{}, choice...), p.cost(choice)
		slices.Sort(p.best)
		if len(p.methods) > 0 {
			p.improved = p.methods[0].spent
		}
	}
}

// A method is a coroutine that works on one part. It pauses after each turn,
// so the methods share the time without reading a clock.
type method struct {
	resume func() (struct{}, bool)
	stop   func()
	spent  float64
}

const turn = 200 * work.Microsecond

// The time for local search, as a part of that for the bound, while the gap is narrow and wide.
const narrowShare, wideShare = 0.15, 0.5

type abandoned struct{}

func start(c *work.Crew, run func(spend func(float64))) *method {
	m := &method{}
	m.resume, m.stop = iter.Pull(func(yield func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (abandoned{}) {
				panic(cause)
			}
		}()
		due := 0.0
		run(func(time float64) {
			if due += time; due >= turn {
				c.Spend(due)
				if m.spent, due = m.spent+due, 0; !yield(struct{}{}) {
					panic(abandoned{})
				}
			}
		})
		c.Spend(due)
	})
	return m
}

// advance gives a turn to the method that is furthest behind its share.
func (p *part) advance(c *work.Crew) {
	if p.methods == nil {
		p.widen()
		c.Spend(float64(p.size() * (20 + p.Len/32)))
		p.methods = []*method{start(c, p.walk), start(c, p.branchAndCut)}
	}
	walk, tree := p.methods[0], p.methods[1]
	// Local search matters while it finds better choices, or the gap is wide.
	share := narrowShare
	if p.bestCost-p.bound > 3 {
		share = wideShare
	}
	if walk.spent <= share*tree.spent+min(p.improved, tree.spent) {
		walk.resume()
	} else {
		tree.resume()
	}
	if p.solved() {
		p.stop()
	}
}

func (p *part) stop() {
	for _, m := range p.methods {
		m.stop()
	}
}
