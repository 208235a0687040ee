package zeroone

import (
	"iter"
	"slices"

	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A part is a piece of the presolved program that shares no group with the others.
type part struct {
	progress
	items []int // their numbers in the whole program
	hint  []int // where the local search should go on from

	walk, tree *coroutine // local search, and branch and cut; nil until its first turn
	improvedAt float64    // the local search's time at the last better choice
	exactAt    float64    // the time of both at which the exact method gets its next turn
}

const (
	// The time for local search, as a part of that for the bound, while the gap is narrow and wide.
	narrowShare, wideShare = 0.15, 0.5
	narrowGap              = 3

	// The exact method is first tried after this long for each item, by when most
	// parts are solved, and again each time that the time has grown so much.
	firstExactTime = 500 * work.Microsecond
	exactGrowth    = 6
)

// advance gives a turn to the method that is furthest behind its share.
func (p *part) advance(c *work.Crew, exact ExactMethod) {
	if p.walk == nil {
		p.widenCaps()
		c.Spend(float64(p.size() * (20 + p.Len/32)))
		p.walk, p.tree = newCoroutine(c, p.searchLocally), newCoroutine(c, p.branchAndCut)
		p.exactAt = firstExactTime * float64(p.Len)
	}
	costBefore := p.bestCost
	switch spent := p.walk.spent + p.tree.spent; {
	case exact != nil && spent > p.exactAt:
		p.exactAt = exactGrowth * spent
		p.solveExactly(exact, spent)
	case p.walk.spent <= p.walkAllowance():
		p.walk.resume()
	default:
		p.tree.resume()
	}
	if p.bestCost < costBefore {
		p.improvedAt = p.walk.spent
	}
	if p.isSolved() {
		p.stop()
	}
}

// walkAllowance is larger while local search finds better choices, or the gap is wide.
func (p *part) walkAllowance() float64 {
	share := narrowShare
	if p.bestCost-p.bound > narrowGap {
		share = wideShare
	}
	return share*p.tree.spent + min(p.improvedAt, p.tree.spent)
}

func (p *part) solveExactly(exact ExactMethod, time float64) {
	needs := slices.DeleteFunc(slices.Clone(p.Groups), func(g model.Group) bool { return !isNeed(g) })
	choice, decided := exact(p.items, needs, time)
	if !decided {
		return
	}
	if choice != nil {
		p.record(choice)
	}
	p.raise(p.bestCost)
}

func (p *part) stop() {
	if p.walk != nil {
		p.walk.stop()
		p.tree.stop()
	}
}

// A coroutine works on a part in short turns, so that methods share the time without reading a clock.
type coroutine struct {
	resume func() (struct{}, bool)
	stop   func()
	spent  float64
}

const turnTime = 200 * work.Microsecond

// stopped is the panic that unwinds a coroutine from within its spend.
type stopped struct{}

// newCoroutine returns one for a method that tells spend of its work. That pauses it when its turn is over.
func newCoroutine(c *work.Crew, method func(spend func(time float64))) *coroutine {
	co := &coroutine{}
	co.resume, co.stop = iter.Pull(func(pause func(struct{}) bool) {
		defer func() {
			if cause := recover(); cause != nil && cause != (stopped{}) {
				panic(cause)
			}
		}()
		thisTurn := 0.0
		method(func(time float64) {
			thisTurn += time
			if thisTurn < turnTime {
				return
			}
			c.Spend(thisTurn)
			co.spent += thisTurn
			thisTurn = 0
			if !pause(struct{}{}) {
				panic(stopped{})
			}
		})
		c.Spend(thisTurn)
	})
	return co
}
