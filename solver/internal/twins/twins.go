// Package twins counts rooks and bishops on nearly open boards and staircases.
// Lines arrive one at a time, and each may take a piece where it crosses an
// earlier line that is still free. Earlier lines that cross the same later
// ones are interchangeable, so a state only says how many of each such class
// are used. The largest open block of the board is left out and added at the
// end by formula, which makes the cost depend on the walls and not on the size.
package twins

import (
	"math"
	"math/big"

	"rookery/solver/internal/keys"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

const (
	// A limb times a class's size, plus another limb and a carry, fits a word.
	limbBits = 56

	// Where a smaller part of the lines cross, twins are too rare to beat elimination.
	leastDensity = 0.07

	moveTime = 25 // to find the state that a move leads to
	limbTime = 2.5
	batch    = 1 << 10
)

// Count is the engine.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if t.Lines == nil || float64(t.Len()) <= leastDensity*float64(t.Lines.Left*t.Lines.Right) {
		return nil
	}
	s, first := natural(c, t, rival)
	if first == nil {
		return nil
	}
	offer := first.offer(t.High)
	offer.Improve = func(rival float64) *work.Plan { return s.improve(first, rival).offer(t.High) }
	return offer
}

func (s *schedule) offer(high int) *work.Plan {
	return &work.Plan{Cost: s.cost, Serial: s.cost.Time, Run: func(c *work.Crew) tally.Tally {
		return c.Alone(func() tally.Numbers { return s.run(c, high) })
	}}
}

// A layer holds the states after some arrivals. A key packs the number of
// pieces, in its low bits, and each class's used lines.
type layer struct {
	keys.Table
	limbs  int
	counts []uint64
}

const (
	pieceBits = 12
	pieceMask = 1<<pieceBits - 1
)

func (l *layer) reset(states, limbs int) {
	l.Reset(1, states)
	l.limbs, l.counts = limbs, l.counts[:0]
}

func (l *layer) count(i int) []uint64 { return l.counts[i*l.limbs : (i+1)*l.limbs] }

// add adds ways times factor to a state.
func (l *layer) add(key uint64, ways []uint64, factor uint64) {
	i := l.Number([]uint64{key})
	if i*l.limbs == len(l.counts) {
		l.counts = append(l.counts, make([]uint64, l.limbs)...)
	}
	count, carry := l.count(i), uint64(0)
	for j := range count {
		if carry += count[j]; j < len(ways) {
			carry += ways[j] * factor
		}
		count[j], carry = carry&(1<<limbBits-1), carry>>limbBits
	}
}

func (s *schedule) run(c *work.Crew, high int) tally.Numbers {
	c.MakeRoom(s.cost.Memory)
	now, next := &layer{}, &layer{}
	now.reset(1, 1)
	now.add(0, []uint64{1}, 1)
	for _, step := range s.steps {
		next.reset(now.Len(), int(step.bits/limbBits)+1)
		for i := range now.Len() {
			step.apply(now.Key(i)[0], now.count(i), next, high)
			if i%batch == batch-1 {
				c.Spend(step.time * batch / float64(now.Len()))
			}
		}
		c.Spend(step.time * float64(now.Len()%batch) / float64(now.Len()))
		now, next = next, now
	}
	return s.addBlock(now, high)
}

func (s *step) apply(key uint64, ways []uint64, next *layer, high int) {
	base := key & pieceMask
	for _, class := range s.classes {
		base += class.used(key) * class.unit
	}
	next.add(base, ways, 1)
	if int(key&pieceMask) >= high {
		return
	}
	for _, class := range s.classes[:s.crossed] {
		if free := class.size - class.used(key); free > 0 {
			next.add(base+1+s.unit+class.unit, ways, free)
		}
	}
}

// addBlock fills what each final state leaves of the open block.
func (s *schedule) addBlock(last *layer, high int) tally.Numbers {
	byUse := map[uint64]tally.Numbers{}
	for i := range last.Len() {
		key, ways := last.Key(i)[0], new(big.Int)
		for j := last.limbs - 1; j >= 0; j-- {
			ways.Add(ways.Lsh(ways, limbBits), new(big.Int).SetUint64(last.count(i)[j]))
		}
		use, pieces := key&^pieceMask, int(key&pieceMask)
		byUse[use] = append(byUse[use], tally.Zeros(max(0, pieces+1-len(byUse[use])))...)
		byUse[use][pieces] = ways
	}
	var total tally.Numbers
	for key, counts := range byUse {
		free := func(side digit) int { return int(side.size - side.used(key)) }
		total = total.Plus(counts.Times(tally.OpenBoard(free(s.block[0]), free(s.block[1])), high))
	}
	return total
}

func log2(n int) float64 { return math.Log2(float64(n)) }
