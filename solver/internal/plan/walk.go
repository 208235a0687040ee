package plan

import (
	"iter"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/cursor"
)

// Walk stands a cursor on each of the task's placements in turn, from first on,
// or on all of them if that is nil.
func Walk(c *work.Crew, t work.Task, first []int) iter.Seq[*cursor.Position] {
	t = withoutImplied(t)
	if !t.HasNeeds() {
		return cursor.Walk(c, t, first, nil)
	}
	return func(yield func(*cursor.Position) bool) {
		t, possible := Settled(c, t)
		if !possible {
			return
		}
		if first == nil && t.Low < t.High {
			t.Low = smallestSize(c, t)
		}
		o := oracle{crew: c}
		for position := range cursor.Walk(c, t, first, o.decide) {
			if !yield(position) {
				return
			}
			o.searched = 0
		}
	}
}

// On more vertices than this, or for longer, a count is not worth trying before a list.
const mostCounted, quickCount = 700, 500 * work.Millisecond

// smallestSize returns a size below which t has no placement. Where counting is
// quick that is the first size with any, which spares refuting the others one by one.
func smallestSize(c *work.Crew, t work.Task) int {
	if t.Len() > mostCounted {
		return t.Low
	}
	t.Lumped = false
	p := Counts(c, t).Improved(quickCount)
	if !p.Within(work.Cost{Time: quickCount, Memory: c.Memory}) {
		return t.Low
	}
	counts, counted := tryRunning(c, p)
	size := t.Low
	for counted && size < t.High && counts.At(size).Sign() == 0 {
		size++
	}
	return size
}

// A count that a search could replace is given up at this many times its estimate.
const overrun = 4

// tryRunning reports false where a plan outgrows its estimate or the memory, which must not end a list.
func tryRunning(c *work.Crew, p *work.Plan) (numbers tally.Numbers, finished bool) {
	finished = c.Try(overrun*p.Time+work.Millisecond, func(c *work.Crew) { numbers = p.Run(c).Resolve() })
	return numbers, finished
}

// Few looks no further than this many pieces in all, which is a few megabytes.
const fewPieces = 1 << 19

// Few returns all of the task's placements, if they are few and it lists them
// within the given time. Near the most pieces that fit, that can succeed where no count does.
func Few(c *work.Crew, t work.Task, time float64) (all [][]int, complete bool) {
	const sliceHeader = 3 // words
	c.Try(time, func(c *work.Crew) {
		pieces := 0
		for position := range Walk(c, t, nil) {
			pieces += len(position.Chosen) + sliceHeader
			if pieces > fewPieces {
				return
			}
			all = append(all, slices.Clone(position.Chosen))
		}
		complete = true
	})
	return all, complete
}

const (
	// Most questions are settled by a search this short, before any count is planned.
	firstSearch = 5 * work.Millisecond
	// Where no count is in reach, searches get this part of the budget for each placement.
	searchShare = 0.02
)

// An oracle decides for a cursor whether tasks have a placement.
type oracle struct {
	crew     *work.Crew
	searched float64 // since the last placement, on questions that no count could answer
}

// decide searches for half as long as a count would take, and then counts.
func (o *oracle) decide(t work.Task) (witness bitset.Set, exists bool) {
	c, before := o.crew, o.crew.Spent()
	c.Spend(setupTime(t.Graph))
	t, possible := simplified(t)
	if !possible {
		return nil, false
	}
	finder := finderFor(c, t)
	decidedWithin := func(time float64) (decided bool) {
		witness, decided = finder.Find(time)
		exists = witness != nil
		return decided
	}
	if decidedWithin(firstSearch) {
		return witness, exists
	}
	p := Total(c, t)
	if p.Time > firstSurvey {
		if decidedWithin(firstSurvey / 2) {
			return witness, exists
		}
		p = p.Best()
	}
	if p.Within(c.Limit()) {
		if decidedWithin(p.Time / 2) {
			return witness, exists
		}
		if count, counted := tryRunning(c, p); counted {
			return nil, count.At(0).Sign() > 0
		}
	}
	if !decidedWithin(searchShare*c.Budget.Time - o.searched) {
		c.Claim(p.Cost)
		c.OutOfTime() // the count was within the budget, and outgrew its estimate
	}
	o.searched += c.Spent() - before
	return witness, exists
}
