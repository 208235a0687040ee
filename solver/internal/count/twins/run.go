package twins

import (
	"math/big"
	"slices"

	"rookery/solver/internal/count/internal/keys"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// A layer holds the states after some arrivals, each with its exact number of ways in limbs.
type layer struct {
	keys.Table
	limbBits uint
	limbs    int
	counts   []uint64
}

func (l *layer) reset(states int, bits float64) {
	l.Reset(1, states)
	l.limbs = int(bits/float64(l.limbBits)) + 1
	l.counts = l.counts[:0]
}

func (l *layer) count(i int) []uint64 { return l.counts[i*l.limbs : (i+1)*l.limbs] }

// add adds ways times factor to a state.
func (l *layer) add(key uint64, ways []uint64, factor uint64) {
	i := l.Number([]uint64{key})
	if i*l.limbs == len(l.counts) {
		l.counts = append(l.counts, make([]uint64, l.limbs)...)
	}
	count, width := l.count(i), l.limbBits&63
	carry := uint64(0)
	for j := range count {
		carry += count[j]
		if j < len(ways) {
			carry += ways[j] * factor
		}
		count[j] = carry & (1<<width - 1)
		carry >>= width
	}
}

func (l *layer) number(i int) *big.Int {
	n := new(big.Int)
	for _, limb := range slices.Backward(l.count(i)) {
		n.Lsh(n, l.limbBits)
		n.Add(n, new(big.Int).SetUint64(limb))
	}
	return n
}

func (s *schedule) run(c *work.Crew) tally.Numbers {
	c.MakeRoom(s.cost.Memory)
	tab := c.Tab()
	now, next := &layer{limbBits: s.limbBits}, &layer{limbBits: s.limbBits}
	now.reset(1, 0)
	now.add(0, []uint64{1}, 1)
	for _, step := range s.steps {
		next.reset(now.Len(), step.bits)
		stateTime := step.time / float64(now.Len())
		for i := range now.Len() {
			step.apply(now.Key(i)[0], now.count(i), next, uint64(s.high))
			tab.Charge(stateTime)
		}
		now, next = next, now
	}
	tab.Pay()
	return s.addBlock(now)
}

func (s *step) apply(key uint64, ways []uint64, next *layer, high uint64) {
	pieces := key & pieceMask
	base := pieces
	for _, class := range s.classes {
		base += class.used(key) * class.unit
	}
	next.add(base, ways, 1)
	for i := range s.moves {
		m := &s.moves[i]
		if free := m.free(key); free > 0 && pieces+m.pieces <= high {
			next.add(base+m.pieces+s.unit+m.unit, ways, free*m.squares)
		}
	}
}

// addBlock fills what each final state leaves of the open block, if there is one.
func (s *schedule) addBlock(last *layer) tally.Numbers {
	byUse := map[uint64]tally.Numbers{}
	for i := range last.Len() {
		key := last.Key(i)[0]
		use, pieces := key&^pieceMask, int(key&pieceMask)
		if missing := pieces + 1 - len(byUse[use]); missing > 0 {
			byUse[use] = append(byUse[use], tally.Zeros(missing)...)
		}
		byUse[use][pieces] = last.number(i)
	}
	var total tally.Numbers
	for use, counts := range byUse {
		block := tally.OpenBoard(int(s.block[0].free(use)), int(s.block[1].free(use)))
		total = total.Plus(counts.Times(block, s.high))
	}
	return total
}
