// Package queens counts queens by backtracking over the stretches of rows
// between walls, with three masks for the attacks that come from above.
//
// It needs no memory, and its time is that of visiting every partial placement
// that can still reach the wanted size. A stretch holds one queen at most, and
// stretches are decided in order, so each placement is reached once.
package queens

import (
	"math/bits"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/treesize"
	"rookery/solver/model"
)

const (
	stepTime = 5.5 // for one look at a stretch
	// Each first queen's work is cut into this many units, by the column of the second.
	slices     = 4
	firstSlice = 0x1111111111111111
	// Spare room after a worker's counts keeps another's out of their cache line.
	padding = 32
)

// Count is the engine.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if !recognises(t.Graph) || t.IsWeighted() || t.High < 1 {
		return nil
	}
	s := &search{stretches: stretchesOf(t.Graph), low: t.Low, high: t.High}
	starts := s.starts(t.Graph)
	return treesize.Offer(c, s.described(starts), rival, func(time float64) *work.Plan {
		cost := work.Cost{Time: time + 500*float64(len(starts))}
		run := func(c *work.Crew) tally.Tally { return s.run(c, cost, starts) }
		return &work.Plan{Cost: cost, Serial: cost.Time / 16, Run: run}
	})
}

// recognises reports whether the only groups are rows, columns and both diagonals, with no edges joined.
func recognises(g *graph.Graph) bool {
	for _, family := range g.Families() {
		joinsNeighbours := family.Step.Row <= 1 && family.Step.Col*family.Step.Col <= 1
		if family.Kind != model.Line || !joinsNeighbours {
			return false
		}
	}
	return len(g.Families()) == 4 && g.Model.OnlyFamilies() && g.Model.Board.Wrap() == board.Flat
}

// A search is for the sizes from low to high. It never changes, so workers share it.
type search struct {
	stretches []stretch
	low, high int
}

// A position is a partial placement, about to look at a stretch.
type position struct {
	stretch, placed   int
	down, left, right uint64 // the columns that are attacked from above
}

// end returns the first stretch at which too few remain to reach low.
func (s *search) end(placed int) int { return len(s.stretches) - max(s.low-placed-1, 0) }

// eachStretch visits the stretches that may hold the next queen, with their free columns.
func (s *search) eachStretch(p position, visit func(at position, free uint64)) {
	for p.stretch < s.end(p.placed) {
		visit(p, s.stretches[p.stretch].open&^(p.down|p.left|p.right))
		p = s.after(p, 0)
	}
}

// after puts a queen, or none, on p's stretch and moves to the next.
func (s *search) after(p position, queen uint64) position {
	down, left, right := s.stretches[p.stretch].pass(p.down|queen, p.left|queen, p.right|queen)
	return position{p.stretch + 1, p.placed + bits.OnesCount64(queen), down, left, right}
}

func (s *search) run(c *work.Crew, cost work.Cost, starts []start) tally.Tally {
	empty := c.Alone(func() tally.Numbers { return tally.Of(1) })
	others := c.Sum(len(starts)*slices, cost, func() func(int) tally.Numbers {
		sizes := min(s.high, len(s.stretches)) + 2
		w := &walker{search: *s, tab: c.Tab(), counts: make([]uint64, sizes, sizes+padding)}
		return func(unit int) tally.Numbers { return w.count(starts[unit/slices], unit%slices) }
	})
	return tally.Plus([]tally.Tally{empty, others})
}

// described returns the search as the estimator takes it. Below the root, whose
// branches are the starts, a branch is a stretch times 64 plus a column.
func (s *search) described(starts []start) treesize.Tree[position] {
	expand := func(p position, offer func(int, float64)) (time float64) {
		if p.placed == 0 {
			for i, first := range starts {
				s.offerIfAlive(first.position, i, offer)
			}
			return 0
		}
		s.eachStretch(p, func(at position, free uint64) {
			for ; free != 0; free &= free - 1 {
				s.offerIfAlive(s.after(at, free&-free), at.stretch<<6+bits.TrailingZeros64(free), offer)
			}
		})
		return stepTime * float64(s.end(p.placed)-p.stretch+1)
	}
	child := func(p position, branch int) position {
		if p.placed == 0 {
			return starts[branch].position
		}
		for p.stretch < branch>>6 {
			p = s.after(p, 0)
		}
		return s.after(p, 1<<(branch&63))
	}
	return treesize.Tree[position]{Root: func() position { return position{} }, Expand: expand, Child: child, ChildTime: 60}
}

// offerIfAlive offers the positions that a walker visits. Those with more stretches to choose from have far larger subtrees.
func (s *search) offerIfAlive(p position, branch int, offer func(int, float64)) {
	choices := s.end(p.placed) - p.stretch
	if p.placed >= s.high || choices <= 0 {
		return
	}
	isStuck := choices == 1 && s.stretches[p.stretch].open&^(p.down|p.left|p.right) == 0
	if !isStuck {
		offer(branch, float64(choices*choices*choices))
	}
}
