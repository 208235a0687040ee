package trace

import "rookery/solver/board"

// Backtracking traces the search that adds one piece at a time, in row-major
// order, and abandons a branch at its first conflict. With n open squares it
// costs O(n·k) for each safe partial placement.
//
// Try considers Square. Conflict rejects it because Other attacks it; straight
// after Start it means that two pins attack each other. Place puts a piece on
// Square and TakeBack lifts it. DeadEnd means that too few squares are left,
// and Solution records k pieces, unless the goal or a clue is Unmet. Two
// squares of one region count as attacking each other.
func Backtracking(b board.Board, piece board.Piece, k int) (*Trace, error) {
	g, err := newGrid(b, piece, k)
	if err != nil {
		return nil, err
	}
	m := &backtrack{grid: g, k: k, depth: len(g.pins)}
	copy(m.pieces[:], g.pins)
	return newTrace(m), nil
}

type backtrack struct {
	*grid
	k             int
	event         Event
	depth         int                      // how many pieces stand
	next          int                      // the position in open to try next
	pieces        [MaxSide * MaxSide]spot  // the pins, then the pieces placed
	chosen        [MaxSide * MaxSide]uint8 // for each piece placed, its position in open
	fruitful      [MaxSide*MaxSide + 1]set // for each depth, the branches that held a solution
	square, other spot
	doomed        bool // the pins attack each other, or outnumber k
	work          Work
}

func (m *backtrack) clone() machine { c := *m; return &c }

func (m *backtrack) step() Step {
	step := Step{Pieces: setOf(m.pieces[:m.depth]...).squares(), Work: m.work}
	switch m.event {
	case Conflict:
		step.Square, step.Other = m.square.square(), m.other.square()
	case Try, Place, TakeBack, Unmet:
		step.Square = m.square.square()
	}
	return step
}

func (m *backtrack) advance(int64) (int64, Event) {
	switch {
	case m.event == Try:
		m.event = m.check()
	case m.event == Start:
		m.event = m.checkPins()
	case m.event == Solution || m.event == Unmet || m.event == DeadEnd || m.doomed:
		m.event = m.takeBack()
	default:
		m.event = m.extend()
	}
	return 1, m.event
}

func (m *backtrack) checkPins() Event {
	i, j, found := m.firstConflict(m.pins)
	m.doomed = found || m.depth > m.k
	switch {
	case found:
		m.square, m.other, m.work.Checks = m.pins[j], m.pins[i], pairsThrough(i, j)
		return Conflict
	case m.doomed:
		return Done
	}
	m.work.Checks = int64(m.depth * (m.depth - 1) / 2)
	return m.extend()
}

func (m *backtrack) extend() Event {
	if m.depth == m.k {
		var verdict Event
		verdict, m.square = m.judge(m.pieces[:m.k], &m.work)
		for d := len(m.pins); d < m.k && verdict == Solution; d++ {
			m.fruitful[d] |= 1 << m.pieces[d]
		}
		return verdict
	}
	if len(m.open)-m.next < m.k-m.depth {
		return DeadEnd
	}
	m.square = m.open[m.next]
	m.next++
	m.work.Candidates++
	return Try
}

func (m *backtrack) check() Event {
	if i := m.attacker(m.square, m.pieces[:m.depth]); i >= 0 {
		m.other = m.pieces[i]
		m.work.Checks += int64(i + 1)
		return Conflict
	}
	m.work.Checks += int64(m.depth)
	m.pieces[m.depth], m.chosen[m.depth] = m.square, uint8(m.next-1)
	m.depth++
	m.fruitful[m.depth] = 0
	return Place
}

func (m *backtrack) takeBack() Event {
	if m.depth == len(m.pins) {
		return Done
	}
	m.depth--
	m.square, m.next = m.pieces[m.depth], int(m.chosen[m.depth])+1
	return TakeBack
}
