// Package queens counts queens by backtracking over the stretches of rows
// between walls, with three masks for the attacks that come from above. It
// needs no memory, and its time is that of visiting every partial placement
// that can still reach the wanted size.
package queens

import (
	"math/bits"
	"math/rand/v2"
	"sync"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

const (
	stepTime = 5.5 // for one look at a stretch
	batch    = 1 << 16
	// Each first queen's work is cut into this many units, by the column of the second.
	slices     = 4
	firstSlice = 0x1111111111111111
	samples    = 2000
)

// Count is the engine.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if !recognises(t.Graph) || t.IsWeighted() || t.High < 1 {
		return nil
	}
	s := search{stretches: cut(t.Graph), low: t.Low, high: t.High}
	starts := s.starts(t.Graph)
	cost := work.Cost{Time: stepTime * s.estimate(c, starts, rival)}
	return &work.Plan{Cost: cost, Serial: cost.Time / 16, Run: func(c *work.Crew) tally.Tally {
		total := tally.Zeros(1)
		if c.Share == 0 {
			total = tally.Of(1)
		}
		var lock sync.Mutex
		c.Each(len(starts)*slices, cost, func() func(int) {
			own := s
			// The spare capacity keeps two workers' counts out of one cache line.
			own.crew, own.counts = c, make([]uint64, min(s.high, len(s.stretches))+2, s.high+32)
			return func(unit int) {
				counts := own.run(starts[unit/slices], unit%slices)
				lock.Lock()
				defer lock.Unlock()
				total = total.Plus(counts)
			}
		})
		return tally.Sum(total)
	}}
}

// recognises reports whether the only groups are rows, columns and both diagonals, with no edges joined.
func recognises(g *graph.Graph) bool {
	for _, family := range g.Families() {
		if s := family.Step; family.Kind != model.Line || s.Row > 1 || s.Col*s.Col > 1 {
			return false
		}
	}
	return len(g.Families()) == 4 && g.Model.OnlyFamilies() && g.Model.Board.Wrap() == board.Flat
}

type search struct {
	stretches []stretch
	low, high int

	crew   *work.Crew
	counts []uint64 // by size
	steps  int
}

// A position is a partial placement, about to look at a stretch.
type position struct {
	stretch, placed   int
	down, left, right uint64
}

// end returns the first stretch at which too few remain to reach low.
func (s *search) end(placed int) int { return len(s.stretches) - max(s.low-placed-1, 0) }

// moves calls visit for the free squares of each stretch that may hold the next queen.
func (s *search) moves(p position, visit func(p position, free uint64)) {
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

// run counts the placements that begin at start and go on in one slice of the columns.
func (s *search) run(first start, slice int) tally.Numbers {
	clear(s.counts)
	if slice == 0 {
		s.counts[1] = 1
	}
	if s.high > 1 {
		s.moves(first.position, func(p position, free uint64) {
			free &= firstSlice << slice
			s.counts[2] += uint64(bits.OnesCount64(free))
			for ; free != 0 && s.high > 2; free &= free - 1 {
				next := s.after(p, free&-free)
				s.walk(next.stretch, 2, next.down, next.left, next.right)
			}
		})
	}
	s.report()
	for size := range s.counts {
		s.counts[size] *= first.copies
	}
	return tally.Of(s.counts...)
}

// walk is moves and after, written out for speed.
func (s *search) walk(i, placed int, down, left, right uint64) {
	end := s.end(placed)
	if s.steps += end - i + 1; s.steps > batch {
		s.report()
	}
	if i+1 == end && end < len(s.stretches) {
		s.counts[s.low] += s.fillAll(&s.stretches[i], s.stretches[i].open&^(down|left|right), down, left, right)
		return
	}
	placed++
	deeper, nextEnd := placed < s.high, s.end(placed)
	found := 0
	for ; i < end; i++ {
		here := &s.stretches[i]
		free := here.open &^ (down | left | right)
		found += bits.OnesCount64(free)
		for ; free != 0 && deeper && i+1 < nextEnd; free &= free - 1 {
			queen := free & -free
			d, l, r := here.pass(down|queen, left|queen, right|queen)
			if i+2 < nextEnd || here.following&^(d|l|r) != 0 {
				s.walk(i+1, placed, d, l, r)
			}
		}
		down, left, right = here.pass(down, left, right)
	}
	if found > 0 {
		s.counts[placed] += uint64(found)
	}
}

// fillAll counts the ways to put a queen on here and on every later stretch,
// of which there is at least one.
func (s *search) fillAll(here *stretch, free, down, left, right uint64) (ways uint64) {
	if s.steps += 2; s.steps > batch {
		s.report()
	}
	for ; free != 0; free &= free - 1 {
		queen := free & -free
		d, l, r := here.pass(down|queen, left|queen, right|queen)
		switch next := here.following &^ (d | l | r); {
		case next == 0:
		case here.next.next == nil:
			ways += uint64(bits.OnesCount64(next))
		default:
			ways += s.fillAll(here.next, next, d, l, r)
		}
	}
	return ways
}

func (s *search) report() {
	s.crew.Spend(stepTime * float64(s.steps))
	s.steps = 0
}

// estimate is Knuth's: follow random paths, and weigh each position by the
// choices that led to it. Early stretches have most of the tree below them, so
// they are drawn more often.
func (s *search) estimate(c *work.Crew, starts []start, rival float64) float64 {
	if len(starts) == 0 {
		return 0
	}
	random := rand.New(rand.NewPCG(1, 1))
	total, effort, drawn := 0.0, 0.0, 0.0
	for ; drawn < samples && (drawn < 16 || effort < min(rival, stepTime*total/drawn, work.Second)/20); drawn++ {
		var p position
		var paths, odds, chosen float64
		offer := func(next position) {
			rest := float64(s.end(next.placed)-next.stretch) + 1
			weight := rest * rest * rest
			if odds += weight; random.Float64()*odds <= weight {
				p, chosen = next, weight
			}
			effort += 20
		}
		for _, first := range starts {
			offer(first.position)
		}
		for paths = odds / chosen; p.placed < s.high; paths = min(paths*odds/chosen, 1e100) {
			looks := s.end(p.placed) - p.stretch
			odds = 0
			s.moves(p, func(at position, free uint64) {
				for ; free != 0; free &= free - 1 {
					offer(s.after(at, free&-free))
				}
			})
			if odds == 0 && looks <= 1 {
				break
			}
			if total += paths * float64(looks+1); odds == 0 {
				break
			}
		}
	}
	c.Spend(effort)
	return total/drawn + 100*float64(len(starts))
}
