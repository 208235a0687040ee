package twins

import (
	"math"
	"math/bits"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/keys"
	"rookery/solver/internal/work"
)

// A digit is a class's part of a key.
type digit struct {
	shift      uint
	mask, size uint64
	unit       uint64 // what one of its used lines adds to the key after the step
}

func (d digit) used(key uint64) uint64 { return key >> (d.shift & 63) & d.mask }

// A step is the arrival of one line.
type step struct {
	classes []digit // before the step; the line crosses the first few
	crossed int
	unit    uint64  // what the line adds to the key if it is used
	bits    float64 // no count reaches 2^bits
	time    float64
}

// A schedule is an order of arrival, worked out into steps.
type schedule struct {
	order []int
	steps []step
	block [2]digit // the open block's rows and columns, in the last keys
	cost  work.Cost
}

// A class is some lines that have arrived and cross the same later ones.
type class struct {
	digit
	future bitset.Set
	past   bitset.Set // the lines that have crossed its own, and so bound how many are used
	side   int
	most   int
}

// A scheduler prices orders for one board.
type scheduler struct {
	crew   *work.Crew
	near   []bitset.Set // without the open block, whose lines instead cross an extra line on each side
	left   int
	high   int
	table  keys.Table
	effort float64 // spent so far
}

func (s *scheduler) side(line int) int { return min(line/s.left, 1) }

// schedule returns nil if the order takes longer than limit or overflows a key.
func (s *scheduler) schedule(order []int, limit float64) *schedule {
	result := &schedule{order: order}
	pasts, futures := bitset.Many(len(order), len(order)+2), bitset.Many(len(order), len(order)+2)
	arrived := bitset.New(len(order) + 2)
	var classes []class
	var gone [2]int // the lines of each side that cross no later ones
	states, countBits, effort := 1.0, 0.01, 0.0
	defer func() {
		s.effort += effort
		s.crew.Spend(effort)
	}()
	for i, line := range order {
		newcomer := class{digit: digit{size: 1}, future: futures[i], past: pasts[i], side: s.side(line)}
		copy(newcomer.future, s.near[line])
		newcomer.future.AndNot(arrived)
		copy(newcomer.past, s.near[line])
		newcomer.past.And(arrived)
		arrived.Add(line)
		crossed := cross(classes, line)
		all := append(classes, newcomer)
		merged, fits := s.merge(all, &gone)
		countBits += log2(1 + s.near[line].Common(arrived))
		moveCost := moveTime + limbTime*(countBits/limbBits+1)
		st := step{crossed: crossed, unit: all[len(classes)].unit, bits: countBits}
		st.time = states*(float64(len(classes))*2+moveCost*(1+0.7*float64(crossed))) + 200
		for _, c := range all[:len(classes)] {
			st.classes = append(st.classes, c.digit)
		}
		classes, states = merged, s.states(merged, gone)
		result.steps, result.cost.Time = append(result.steps, st), result.cost.Time+st.time
		// Two layers, with the room that growing slices waste.
		result.cost.Memory = max(result.cost.Memory, 3*states*(24+8*math.Ceil(countBits/limbBits)))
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

// cross moves the classes that line crosses to the front, and counts them.
func cross(classes []class, line int) (crossed int) {
	for i, c := range classes {
		if c.future.Has(line) {
			c.future.Remove(line)
			c.past.Add(line)
			classes[i], classes[crossed] = classes[crossed], c
			crossed++
		}
	}
	return crossed
}

// merge joins the classes with equal futures, drops those with none, and lays
// out the new keys. It sets each old class's unit.
func (s *scheduler) merge(old []class, gone *[2]int) (merged []class, fits bool) {
	s.table.Reset(len(old[0].future), len(old))
	merged, into := make([]class, 0, len(old)+1), make([]int, len(old))
	for i, c := range old {
		if c.future.First() < 0 {
			into[i] = -1
			gone[c.side] += min(int(c.size), c.past.Len())
		} else if into[i] = s.table.Number(c.future); into[i] == len(merged) {
			merged = append(merged, c)
		} else {
			merged[into[i]].size += c.size
			merged[into[i]].past.Or(c.past)
		}
	}
	shift := uint(pieceBits)
	for i := range merged {
		c := &merged[i]
		c.most = min(int(c.size), c.past.Len(), s.high)
		c.shift, c.mask = shift, 1<<bits.Len(uint(c.most))-1
		shift += uint(bits.Len(uint(c.most)))
	}
	for i := range old {
		if old[i].unit = 0; into[i] >= 0 {
			old[i].unit = 1 << merged[into[i]].shift
		}
	}
	return merged, shift <= 64
}

// states bounds the number of states. Each piece uses a line of each side, so
// it counts the ways for both sides to add up to the same number.
func (s *scheduler) states(classes []class, gone [2]int) float64 {
	var room [2][130]float64
	var ways [2][]float64
	for side := range ways {
		ways[side] = room[side][:0]
		for range gone[side] + 1 {
			ways[side] = append(ways[side], 1)
		}
	}
	for _, c := range classes {
		w := slices.Grow(ways[c.side], c.most)[:len(ways[c.side])+c.most]
		clear(w[len(ways[c.side]):])
		for k := 1; k < len(w); k++ {
			w[k] += w[k-1]
		}
		for k := len(w) - 1; k > c.most; k-- {
			w[k] -= w[k-c.most-1]
		}
		ways[c.side] = w
	}
	total := 0.0
	for k := range min(len(ways[0]), len(ways[1]), s.high+1) {
		total += ways[0][k] * ways[1][k]
	}
	return total
}
