package plan

import (
	"iter"
	"slices"

	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/stream"
)

// Walk stands a cursor on each of the task's placements in turn, from first on,
// or on all of them if that is nil.
func Walk(c *work.Crew, t work.Task, first []int) iter.Seq[*stream.Position] {
	if t = withoutImplied(t); t.HasNeeds() {
		return walkWithNeeds(c, t, first)
	}
	return func(yield func(*stream.Position) bool) {
		for k := max(t.Low, len(first)); k <= t.High; k++ {
			cursor := stream.New(c, t.Graph, k)
			if first != nil && k == len(first) {
				cursor.Seek(first)
			} else if !cursor.Next() {
				return // lifting a piece from a larger placement would give one
			}
			for more := true; more; more = cursor.Next() {
				if !yield(&cursor.Position) {
					return
				}
			}
		}
	}
}

func walkWithNeeds(c *work.Crew, t work.Task, first []int) iter.Seq[*stream.Position] {
	return func(yield func(*stream.Position) bool) {
		t, possible := settled(c, t)
		if !possible {
			return
		}
		if first == nil && t.Low < t.High {
			t.Low = fewest(c, t)
		}
		judge := referee{c, luckyShare * c.Budget.Time}
		cursor := hitting.NewCursor(c, t, judge.decide)
		if first != nil {
			cursor.Seek(first)
		} else if !cursor.Next() {
			return
		}
		for more := true; more && yield(&cursor.Position); more = cursor.Next() {
			judge.luck = luckyShare * c.Budget.Time
		}
	}
}

// On more squares than this, or for longer, a count is not worth trying before a list.
const mostCounted, quickCount = 700, 500 * work.Millisecond

// fewest returns a size below which t has no placement. Where counting is
// quick that is the first size with any, which spares refuting the others one by one.
func fewest(c *work.Crew, t work.Task) int {
	if t.Len() > mostCounted {
		return t.Low
	}
	t.Lumped = false
	if p := Counts(c, t).Improved(quickCount); p.Within(work.Cost{Time: quickCount, Memory: c.Memory}) {
		var counts tally.Numbers
		if work.Guard(func() { counts = p.Run(c).Resolve() }) == nil {
			for t.Low < t.High && counts.At(t.Low).Sign() == 0 {
				t.Low++
			}
		}
	}
	return t.Low
}

// Few looks no further than this many pieces in all, which is a few megabytes.
const fewPieces = 1 << 19

// Few returns all of the task's placements, if they are few and it lists them
// within the given time. Near the most pieces that fit, that can succeed where no count does.
func Few(c *work.Crew, t work.Task, time float64) (all [][]int, complete bool) {
	c.Try(time, func(c *work.Crew) {
		pieces := 0
		for cursor := range Walk(c, t, nil) {
			if pieces += len(cursor.Chosen) + 3; pieces > fewPieces {
				return
			}
			all = append(all, slices.Clone(cursor.Chosen))
		}
		complete = true
	})
	return all, complete
}

// Searches that are not expected to finish may still be lucky, so they get this
// part of the budget for each placement.
const luckyShare = 0.02

// A referee decides whether tasks have a placement.
type referee struct {
	crew *work.Crew
	luck float64 // the time left for searches that no count can replace
}

// decide searches for half as long as a count would take, and then counts.
func (r *referee) decide(t work.Task, search func(time float64) (found, decided bool)) bool {
	c, before := r.crew, r.crew.Spent()
	p := Total(c, t)
	if p.Time > firstSurvey {
		if found, decided := search(firstSurvey / 2); decided {
			return found
		}
		p = p.Best()
	}
	if p.Within(c.Limit()) {
		found, decided := search(p.Time / 2)
		// A count may outgrow the memory, which must not end a list that has no budget.
		if decided || work.Guard(func() { found = p.Run(c).Resolve().At(0).Sign() > 0 }) == nil {
			return found
		}
	}
	found, decided := search(r.luck)
	if r.luck -= c.Spent() - before; !decided {
		c.Claim(p.Cost)
		c.OutOfMemory() // the count was within the budget, and outgrew it
	}
	return found
}
