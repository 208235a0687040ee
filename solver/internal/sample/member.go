package sample

import (
	"bytes"
	"math/rand/v2"
)

// A member of a population is one set of items that keeps to every upper limit.
type member struct {
	items []item
	// blocks holds for each item the reasons why it cannot be added: that it is there
	// already, an item that excludes it, a full need, or a watch that it alone guards.
	blocks []uint8
	free   []int32 // for each lot, its items without a block
	// held has the pieces in each need. Watches are counted only while annealing,
	// or in an inverted space, where each is a guardTally.
	held []uint32
}

// A guardTally has the number of a watch's guards in its low half and the sum of
// their items in its high half, which names the last one.
func guardTally(guard item) uint32 { return uint32(guard)<<16 | 1 }

func soleGuard(tally uint32) (guard item, isSole bool) { return item(tally >> 16), uint16(tally) == 1 }

// newMember returns one without items.
func (s *space) newMember() *member {
	m := &member{blocks: make([]uint8, len(s.vertices)), held: make([]uint32, len(s.needs))}
	for _, l := range s.lots {
		m.free = append(m.free, int32(l.end-l.first))
	}
	for _, n := range s.needs {
		if n.most == 0 {
			m.block(n.members)
		}
	}
	if !s.inverted {
		return m
	}
	for guard, watches := range s.watchesOf {
		for _, watch := range watches {
			m.held[watch] += guardTally(item(guard))
		}
	}
	for _, tally := range m.held {
		if guard, isSole := soleGuard(tally); isSole {
			m.block(s.near[guard])
		}
	}
	return m
}

func (m *member) set(from *member) {
	m.items = append(m.items[:0], from.items...)
	m.blocks = append(m.blocks[:0], from.blocks...)
	m.free = append(m.free[:0], from.free...)
	m.held = append(m.held[:0], from.held...)
}

// These are 1 or 0, without a branch that could not be predicted.
func isZero(blocks uint8) int32 { return int32((uint32(blocks) - 1) >> 31) }
func isFull(blocks uint8) uint8 { return uint8((uint32(blocks) + 1) >> 8) }

// raise adds a block, and returns 1 if it is the first. A count that reaches 255 stays
// there: that takes a far-ranging piece among hundreds of others, which never all leave.
func raise(blocks *uint8) (taken int32) {
	n := *blocks
	*blocks = n + 1 - isFull(n)
	return isZero(n)
}

// lower takes a block away, and returns 1 if it was the last.
func lower(blocks *uint8) (freed int32) {
	n := *blocks - 1 + isFull(*blocks)
	*blocks = n
	return isZero(n)
}

func (m *member) block(set itemSet) {
	blocks := m.blocks
	for lot, items := range set {
		var taken int32
		for _, i := range items {
			taken += raise(&blocks[i])
		}
		m.free[lot] -= taken
	}
}

func (m *member) unblock(set itemSet) {
	blocks := m.blocks
	for lot, items := range set {
		var freed int32
		for _, i := range items {
			freed += lower(&blocks[i])
		}
		m.free[lot] += freed
	}
}

// blockPlainly is block for one kind of piece that need only keep apart, at two
// thirds of the cost. A line holds one such piece, so no count comes near 255.
func (m *member) blockPlainly(items []item) {
	blocks, taken := m.blocks, int32(0)
	for _, i := range items {
		taken += isZero(blocks[i])
		blocks[i]++
	}
	m.free[0] -= taken
}

func (m *member) unblockPlainly(items []item) {
	blocks, freed := m.blocks, int32(0)
	for _, i := range items {
		blocks[i]--
		freed += isZero(blocks[i])
	}
	m.free[0] += freed
}

// add counts a free item in; the caller lists it in m.items. It returns the time
// of the needs that it fills, which comes on top of moveTime.
func (s *space) add(m *member, i item) (time float64) {
	if s.plainNear != nil {
		m.blockPlainly(s.plainNear[i])
		return 0
	}
	if s.inverted {
		return m.removeGuard(i, s.watchesOf[i])
	}
	m.block(s.near[i])
	for _, quota := range s.quotasOf[i] {
		m.held[quota]++
		if n := &s.needs[quota]; int(m.held[quota]) == n.most {
			m.block(n.members)
			time += n.time
		}
	}
	return time
}

// lift undoes add.
func (s *space) lift(m *member, i item) (time float64) {
	if s.plainNear != nil {
		m.unblockPlainly(s.plainNear[i])
		return 0
	}
	if s.inverted {
		return m.restoreGuard(i, s.watchesOf[i])
	}
	m.unblock(s.near[i])
	for _, quota := range s.quotasOf[i] {
		if n := &s.needs[quota]; int(m.held[quota]) == n.most {
			m.unblock(n.members)
			time += n.time
		}
		m.held[quota]--
	}
	return time
}

// soleGuardTime is mostly that of a branch which cannot be predicted.
const soleGuardTime = 14

func (m *member) removeGuard(guard item, watches []int32) (time float64) {
	held, blocks, tally := m.held, m.blocks, guardTally(guard)
	taken, soles := raise(&blocks[guard]), 0
	for _, watch := range watches {
		left := held[watch] - tally
		held[watch] = left
		if last, isSole := soleGuard(left); isSole {
			taken += raise(&blocks[last])
			soles++
		}
	}
	m.free[0] -= taken
	return soleGuardTime * float64(soles)
}

func (m *member) restoreGuard(guard item, watches []int32) (time float64) {
	held, blocks, tally := m.held, m.blocks, guardTally(guard)
	freed, soles := lower(&blocks[guard]), 0
	for _, watch := range watches {
		before := held[watch]
		held[watch] = before + tally
		if last, isSole := soleGuard(before); isSole {
			freed += lower(&blocks[last])
			soles++
		}
	}
	m.free[0] += freed
	return soleGuardTime * float64(soles)
}

// pick draws a free item of a lot uniformly, and returns the time that it took. There must be one.
func (s *space) pick(m *member, lot int, source *rand.PCG) (picked item, time float64) {
	first, free := s.lots[lot].first, int(m.free[lot])
	blocks := m.blocks[first:s.lots[lot].end]
	// Guessing takes longer the fewer are free, and a scan the more.
	if 2*free*free >= len(blocks) {
		for ; ; time += 6 {
			bits := source.Uint64()
			if i := below(len(blocks), uint32(bits>>32)); blocks[i] == 0 {
				return item(first + i), time
			}
			if i := below(len(blocks), uint32(bits)); blocks[i] == 0 {
				return item(first + i), time
			}
		}
	}
	i := -1
	for range below(free, uint32(source.Uint64())) + 1 {
		i += 1 + bytes.IndexByte(blocks[i+1:], 0)
		time += 8
	}
	return item(first + i), time + float64(i)/16
}

// below scales random bits to a number below n. That favours some of 4,096 by a millionth, which no interval shows.
func below(n int, bits uint32) int { return int(uint64(bits) * uint64(n) >> 32) }
