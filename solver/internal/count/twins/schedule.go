package twins

import (
	"math"
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/internal/keys"
	"rookery/solver/internal/plan/work"
)

const (
	moveTime = 25 // to find the state that a move leads to
	limbTime = 2.5
)

// A state's key packs the number of pieces, in its low bits, and then a digit for each class.
const (
	pieceBits = 13
	pieceMask = 1<<pieceBits - 1
)

// A digit says how many of a class's lines are used.
type digit struct {
	shift      uint
	mask, size uint64
	unit       uint64 // what one of its used lines adds to the key after the step
}

func (d digit) used(key uint64) uint64 { return key >> (d.shift & 63) & d.mask }

func (d digit) free(key uint64) uint64 { return d.size - d.used(key) }

// A move puts a piece where the arriving line crosses a free line of one class.
type move struct {
	digit
	pieces, squares uint64
}

// A step is the arrival of one line.
type step struct {
	classes []digit // before the step
	moves   []move
	unit    uint64  // what the line adds to the key if it is used
	bits    float64 // no count reaches 2^bits
	time    float64
}

// A schedule is an order of arrival, worked out into steps.
type schedule struct {
	*scheduler
	order []int
	steps []step
	block [2]digit // the open block's rows and columns, in the last keys
	cost  work.Cost
}

// A class is some lines that have arrived and cross the later ones alike.
type class struct {
	digit
	future bitset.Set // its crossings with those
	past   bitset.Set // the lines that have crossed its own, and so bound how many are used
	loops  int        // its lines that can also be used alone
	side   int
	kind   int // how it crosses the line that is arriving, or -1
}

// A scheduler prices orders for one network.
type scheduler struct {
	*network
	crew     *work.Crew
	high     int
	limbBits uint // so that a limb times any move's ways, plus a limb and a carry, fits a word
	futures  keys.Table
	effort   float64 // spent so far
}

func newScheduler(c *work.Crew, n *network, high int) *scheduler {
	return &scheduler{network: n, crew: c, high: high, limbBits: uint(63 - bits.Len(uint(slices.Max(n.degrees))))}
}

// cheapest returns the best schedule of some orders, or nil if none takes less than limit.
func (s *scheduler) cheapest(orders [][]int, limit float64) (best *schedule) {
	for _, order := range orders {
		if found := s.schedule(order, limit); found != nil {
			best, limit = found, found.cost.Time
		}
	}
	return best
}

// schedule returns nil if the order takes longer than limit or overflows a key.
func (s *scheduler) schedule(order []int, limit float64) *schedule {
	result, effort := &schedule{scheduler: s, order: order}, 0.0
	defer func() {
		s.effort += effort
		s.crew.Spend(effort)
	}()
	newcomers := s.newcomers(order)
	var classes []class
	var gone [2]int // the used lines of each side that cross no later ones, at most
	states, countBits := 1.0, 0.01
	for i, line := range order {
		s.cross(classes, line)
		all := append(classes, newcomers[i])
		merged, fits := s.merge(all, &gone)
		next, ways := s.step(all, line)
		countBits += math.Log2(ways)
		limbs := countBits/float64(s.limbBits) + 1
		movesTime := (moveTime + limbTime*limbs) * (1 + 0.7*float64(len(next.moves)))
		next.bits = countBits
		next.time = states*(2*float64(len(classes))+movesTime) + 200
		result.steps = append(result.steps, next)
		result.cost.Time += next.time

		classes = merged
		states = min(states*float64(1+len(next.moves)), s.states(merged, gone, i+1))
		// Two layers, with the room that growing slices waste.
		result.cost.Memory = max(result.cost.Memory, 3*states*(24+8*math.Floor(limbs)))
		effort += 600 + 250*float64(len(all))
		if !fits || result.cost.Time > limit {
			return nil
		}
	}
	for _, c := range classes {
		result.block[c.side] = c.digit
	}
	result.cost.Time += states * float64(min(result.block[0].size, result.block[1].size)+4) * 40
	return result
}

// newcomers returns for each line of an order the class of that line alone, as it arrives.
func (s *scheduler) newcomers(order []int) []class {
	width := 64 * len(s.crossings[0])
	futures, pasts := bitset.Many(len(order), width), bitset.Many(len(order), s.lines())
	classes, arrived := make([]class, len(order)), bitset.New(width)
	for i, line := range order {
		classes[i] = class{digit: digit{size: 1}, future: futures[i], past: pasts[i], side: s.side(line), kind: -1}
		if s.loops[line] != (crossing{}) {
			classes[i].loops = 1
		}
		copy(futures[i], s.crossings[line])
		futures[i].AndNot(arrived)
		for c := range s.crossings[line].All() {
			if arrived.Has(c) {
				pasts[i].Add(c / len(s.kinds))
			}
		}
		for kind := range s.kinds {
			arrived.Add(line*len(s.kinds) + kind)
		}
	}
	return classes
}

// cross moves an arriving line from the future of each class to its past.
func (s *scheduler) cross(classes []class, line int) {
	for i := range classes {
		c := &classes[i]
		c.kind = s.kind(c.future, line)
		if c.kind >= 0 {
			c.future.Remove(line*len(s.kinds) + c.kind)
			c.past.Add(line)
		}
	}
}

// step lists the moves of a line, which is the last of the classes. It also
// returns the most ways in which one placement can go on.
func (s *scheduler) step(classes []class, line int) (next step, ways float64) {
	earlier := classes[:len(classes)-1]
	next = step{unit: classes[len(earlier)].unit, classes: make([]digit, len(earlier))}
	ways = 1
	add := func(partner digit, squares crossing) {
		for weight, n := range squares {
			if n > 0 {
				next.moves = append(next.moves, move{partner, uint64(weight), uint64(n)})
				ways += float64(partner.size) * float64(n)
			}
		}
	}
	add(digit{size: 1}, s.loops[line]) // a loop's partner is always free
	for i, c := range earlier {
		next.classes[i] = c.digit
		if c.kind >= 0 {
			add(c.digit, s.kinds[c.kind])
		}
	}
	return next, ways
}

// mostUsed bounds the lines of a class that hold a piece.
func (s *scheduler) mostUsed(c *class) int {
	linesPerSquare := 2
	if s.hasSides() {
		linesPerSquare = 1
	}
	return min(int(c.size), c.past.Len()*linesPerSquare+c.loops, s.high/s.lightest*linesPerSquare)
}

// merge joins the classes with equal futures, drops those with none, and lays
// out the new keys. It sets each old class's unit.
func (s *scheduler) merge(old []class, gone *[2]int) (merged []class, fits bool) {
	const dropped = -1
	s.futures.Reset(len(old[0].future), len(old))
	merged, into := make([]class, 0, len(old)+1), make([]int, len(old))
	for i, c := range old {
		if c.future.First() < 0 {
			into[i] = dropped
			gone[c.side] += s.mostUsed(&c)
			continue
		}
		into[i] = s.futures.Number(c.future)
		if into[i] == len(merged) {
			merged = append(merged, c)
			continue
		}
		twin := &merged[into[i]]
		twin.size += c.size
		twin.loops += c.loops
		twin.past.Or(c.past)
	}
	shift := uint(pieceBits)
	for i := range merged {
		width := uint(bits.Len(uint(s.mostUsed(&merged[i]))))
		merged[i].shift, merged[i].mask = shift, 1<<width-1
		shift += width
	}
	for i := range old {
		old[i].unit = 0
		if into[i] != dropped {
			old[i].unit = 1 << merged[into[i]].shift
		}
	}
	return merged, shift <= 64
}

// states bounds the number of states after so many lines. With two sides, each
// piece uses a line of each, so it counts the ways for both to add up to the same number.
func (s *scheduler) states(classes []class, gone [2]int, arrived int) float64 {
	if !s.hasSides() {
		total := float64(min(s.high/s.lightest, arrived) + 1)
		for i := range classes {
			total *= float64(s.mostUsed(&classes[i]) + 1)
		}
		return total
	}
	var room [2][130]float64 // enough for most boards, without an allocation
	var ways [2][]float64    // for each side, by the lines used
	for side := range ways {
		ways[side] = timesRun(append(room[side][:0], 1), gone[side])
	}
	for i, c := range classes {
		ways[c.side] = timesRun(ways[c.side], s.mostUsed(&classes[i]))
	}
	total := 0.0
	for k := range min(len(ways[0]), len(ways[1]), s.high+1) {
		total += ways[0][k] * ways[1][k]
	}
	return total
}

// timesRun multiplies a polynomial, in place, by 1 + x + ... + x^n.
func timesRun(p []float64, n int) []float64 {
	p = append(p, make([]float64, n)...)
	for k := 1; k < len(p); k++ {
		p[k] += p[k-1]
	}
	for k := len(p) - 1; k > n; k-- {
		p[k] -= p[k-n-1]
	}
	return p
}
