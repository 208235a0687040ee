package trace

import (
	"math/bits"
	"sync"

	"rookery/solver/board"
)

// BruteForce traces the search that takes every combination of open squares
// that makes up k pieces with the pins, and checks its pairs until two attack
// each other. With n open squares it costs O(C(n,k)·k²).
//
// Choose takes the next combination. Pass and Conflict check the pair Square
// and Other. Solution records a combination with no conflict, unless the goal
// or a clue is Unmet. Two squares of one region count as attacking each other.
func BruteForce(b board.Board, piece board.Piece, k int) (*Trace, error) {
	g, err := newGrid(b, piece, k)
	if err != nil {
		return nil, err
	}
	m := &brute{grid: g, k: k, checksPairs: b.Goal().IsSafe() || b.HasRegions()}
	copy(m.pieces[:], g.pins)
	return newTrace(m), nil
}

// A brute is the machine of BruteForce.
type brute struct {
	*grid
	k           int
	checksPairs bool // false where no rule keeps pieces apart

	event  Event
	pieces [maxSquares]spot  // the pins, then the combination
	chosen [maxSquares]uint8 // for each piece after the pins, its position in open
	pair   pair              // the one last checked
	unmet  spot
	work   Work
}

func (m *brute) clone() machine { return new(*m) }

func (m *brute) step() Step {
	step := Step{Pieces: setOf(m.pins...).squares(), Work: m.work}
	if m.event != Start && m.event != Done {
		step.Pieces = setOf(m.pieces[:m.k]...).squares()
	}
	switch m.event {
	case Pass, Conflict:
		step.Square, step.Other = m.pieces[m.pair.later].square(), m.pieces[m.pair.earlier].square()
	case Unmet:
		step.Square = m.unmet.square()
	}
	return step
}

func (m *brute) advance(room int64) (int64, Event) {
	switch m.event {
	case Start:
		m.chooseFirst()
	case Choose:
		if taken := m.leap(room); taken > 0 {
			return taken, m.event
		}
		m.check(firstPair)
	case Pass:
		m.check(m.pair.next())
	default:
		m.chooseNext()
	}
	return 1, m.event
}

// check checks a pair, or gives the verdict if the last has passed.
func (m *brute) check(p pair) {
	if p.later >= m.k || !m.checksPairs {
		m.event, m.unmet = m.verdict(m.pieces[:m.k])
		if m.event == Solution {
			m.work.Solutions++
		}
		return
	}
	m.pair = p
	m.work.Checks++
	m.event = Pass
	if m.conflicts[m.pieces[p.earlier]].has(m.pieces[p.later]) {
		m.event = Conflict
	}
}

// lastChoice is the furthest position in open that a piece can take.
func (m *brute) lastChoice(piece int) int { return len(m.open) - (m.k - piece) }

func (m *brute) choose(piece, position int) {
	m.chosen[piece] = uint8(position)
	m.pieces[piece] = m.open[position]
}

func (m *brute) chooseFirst() {
	first := len(m.pins)
	if first > m.k || m.lastChoice(first) < 0 {
		m.event = Done
		return
	}
	m.chooseFrom(first, 0)
}

// chooseNext moves on the last piece that can move.
func (m *brute) chooseNext() {
	for piece := m.k - 1; piece >= len(m.pins); piece-- {
		if position := int(m.chosen[piece]); position < m.lastChoice(piece) {
			m.chooseFrom(piece, position+1)
			return
		}
	}
	m.event = Done
}

// chooseFrom puts a piece at a position in open, and the later pieces right after it.
func (m *brute) chooseFrom(piece, position int) {
	for i := range m.k - piece {
		m.choose(piece+i, position+i)
	}
	m.event = Choose
	m.work.Candidates++
}

// leap takes many steps at once, and returns how many. All combinations that
// share this one's pieces up to its first conflict fail after the same checks,
// so they can be counted instead of run. That puts the totals of a run of
// billions of steps within reach.
func (m *brute) leap(room int64) int64 {
	clash, found := m.firstConflict(m.pieces[:m.k])
	checks := clash.checks()
	if !found || checks > room {
		return 0
	}
	stepsEach, choices := 1+checks, binomials()
	var skipped int64
	for piece := m.k - 1; piece > clash.later && piece >= len(m.pins); piece-- {
		squaresLeft := len(m.open) - 1 - int(m.chosen[piece])
		more := skipped + choices[squaresLeft][m.k-piece]
		overflow, steps := bits.Mul64(uint64(more), uint64(stepsEach))
		if overflow != 0 || steps > uint64(room-checks) {
			break
		}
		skipped = more
		m.choose(piece, m.lastChoice(piece))
	}
	m.event = Conflict
	m.pair = clash
	m.work.Candidates += skipped
	m.work.Checks += (1 + skipped) * checks
	return checks + skipped*stepsEach
}

// binomials is Pascal's triangle. Its largest entry, C(64,32), is below 2^61.
var binomials = sync.OnceValue(func() *[maxSquares + 1][maxSquares + 1]int64 {
	var choose [maxSquares + 1][maxSquares + 1]int64
	for n := range choose {
		choose[n][0] = 1
		for k := 1; k <= n; k++ {
			choose[n][k] = choose[n-1][k-1] + choose[n-1][k]
		}
	}
	return &choose
})
