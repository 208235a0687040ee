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
	m := &brute{grid: g, k: k}
	copy(m.pieces[:], g.pins)
	return newTrace(m), nil
}

type brute struct {
	*grid
	k      int
	event  Event
	pieces [MaxSide * MaxSide]spot  // the pins, then the combination
	chosen [MaxSide * MaxSide]uint8 // for each piece after the pins, its position in open
	i, j   int                      // the pair last checked
	unmet  spot
	work   Work
}

func (m *brute) clone() machine { c := *m; return &c }

func (m *brute) step() Step {
	step := Step{Pieces: setOf(m.pins...).squares(), Work: m.work}
	if m.event != Start && m.event != Done {
		step.Pieces = setOf(m.pieces[:m.k]...).squares()
	}
	if m.event == Pass || m.event == Conflict {
		step.Square, step.Other = m.pieces[m.j].square(), m.pieces[m.i].square()
	}
	if m.event == Unmet {
		step.Square = m.unmet.square()
	}
	return step
}

func (m *brute) advance(room int64) (int64, Event) {
	switch m.event {
	case Choose:
		if taken := m.leap(room); taken > 0 {
			return taken, m.event
		}
		m.check(0, 1)
	case Pass:
		if m.i+1 < m.j {
			m.check(m.i+1, m.j)
		} else {
			m.check(0, m.j+1)
		}
	default:
		m.chooseNext()
	}
	return 1, m.event
}

func (m *brute) check(i, j int) {
	if b := &m.model.Board; j >= m.k || !b.Goal().IsSafe() && !b.HasRegions() {
		m.event, m.unmet = m.judge(m.pieces[:m.k], &m.work)
		return
	}
	m.event, m.i, m.j = Pass, i, j
	m.work.Checks++
	if m.attacks[m.pieces[i]].has(m.pieces[j]) {
		m.event = Conflict
	}
}

// lastChoice is the furthest position in open that piece p can take.
func (m *brute) lastChoice(p int) int { return len(m.open) - (m.k - p) }

func (m *brute) choose(p, position int) {
	m.chosen[p], m.pieces[p] = uint8(position), m.open[position]
}

func (m *brute) chooseNext() {
	p, position := len(m.pins), 0
	exists := p <= m.k && m.lastChoice(p) >= 0
	if m.event != Start {
		for p = m.k - 1; p >= len(m.pins) && int(m.chosen[p]) == m.lastChoice(p); {
			p--
		}
		if exists = p >= len(m.pins); exists {
			position = int(m.chosen[p]) + 1
		}
	}
	if !exists {
		m.event = Done
		return
	}
	for ; p < m.k; p, position = p+1, position+1 {
		m.choose(p, position)
	}
	m.event = Choose
	m.work.Candidates++
}

// leap takes many steps at once, and returns how many. All combinations that
// share this one's pieces up to its first conflict fail after the same checks,
// so they can be counted instead of run. That puts the totals of a run of
// billions of steps within reach.
func (m *brute) leap(room int64) int64 {
	i, j, found := m.firstConflict(m.pieces[:m.k])
	checks := pairsThrough(i, j)
	if !found || checks > room {
		return 0
	}
	var skipped int64
	choose := binomials()
	for p := m.k - 1; p > j && p >= len(m.pins); p-- {
		more := skipped + choose[len(m.open)-1-int(m.chosen[p])][m.k-p]
		if high, steps := bits.Mul64(uint64(more), uint64(1+checks)); high != 0 || steps > uint64(room-checks) {
			break
		}
		skipped = more
		m.choose(p, m.lastChoice(p))
	}
	m.event, m.i, m.j = Conflict, i, j
	m.work.Candidates += skipped
	m.work.Checks += (1 + skipped) * checks
	return checks + skipped*(1+checks)
}

// binomials is Pascal's triangle. Its largest entry, C(64,32), is below 2^61.
var binomials = sync.OnceValue(func() *[65][65]int64 {
	var choose [65][65]int64
	for n := range choose {
		choose[n][0] = 1
		for k := 1; k <= n; k++ {
			choose[n][k] = choose[n-1][k-1] + choose[n-1][k]
		}
	}
	return &choose
})
