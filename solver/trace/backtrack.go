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

// A backtrack is the machine of Backtracking.
type backtrack struct {
	*grid
	k             int
	event         Event
	depth         int                 // how many pieces stand
	next          int                 // the position in open to try next
	pieces        [maxSquares]spot    // the pins, then the pieces placed
	chosen        [maxSquares]uint8   // for each piece placed, its position in open
	fruitful      [maxSquares + 1]set // for each depth, the branches that held a solution
	square, other spot
	doomed        bool // the pins attack each other, or outnumber k
	work          Work
}

func (m *backtrack) clone() machine { return new(*m) }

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
	if clash, found := m.firstConflict(m.pins); found {
		m.doomed = true
		m.square, m.other = m.pins[clash.later], m.pins[clash.earlier]
		m.work.Checks = clash.checks()
		return Conflict
	}
	if m.depth > m.k {
		m.doomed = true
		return Done
	}
	m.work.Checks = int64(m.depth * (m.depth - 1) / 2)
	return m.extend()
}

func (m *backtrack) extend() Event {
	if m.depth == m.k {
		return m.finish()
	}
	if len(m.open)-m.next < m.k-m.depth {
		return DeadEnd
	}
	m.square = m.open[m.next]
	m.next++
	m.work.Candidates++
	return Try
}

// finish judges k pieces, and marks the branches that led to a solution.
func (m *backtrack) finish() Event {
	event, unmet := m.verdict(m.pieces[:m.k])
	if event == Unmet {
		m.square = unmet
		return Unmet
	}
	m.work.Solutions++
	for depth := len(m.pins); depth < m.k; depth++ {
		m.fruitful[depth] |= setOf(m.pieces[depth])
	}
	return Solution
}

func (m *backtrack) check() Event {
	if rival := m.firstRival(m.square, m.pieces[:m.depth]); rival >= 0 {
		m.other = m.pieces[rival]
		m.work.Checks += int64(rival + 1)
		return Conflict
	}
	m.work.Checks += int64(m.depth)
	m.pieces[m.depth] = m.square
	m.chosen[m.depth] = uint8(m.next - 1)
	m.depth++
	m.fruitful[m.depth] = 0
	return Place
}

func (m *backtrack) takeBack() Event {
	if m.depth == len(m.pins) {
		return Done
	}
	m.depth--
	m.square = m.pieces[m.depth]
	m.next = int(m.chosen[m.depth]) + 1
	return TakeBack
}
