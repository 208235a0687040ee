package multigraph

import (
	"math"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/work"
)

// A crossing counts the squares that two lines share, by weight. An orbit has at most four squares.
type crossing [5]uint16

// crossings holds each pair of lines' crossing as a number, where 0 is none.
type crossings struct {
	kind     [][]int
	kinds    []crossing
	lightest int
}

func newCrossings(g *graph.Graph, ends [][2]int, lines int) *crossings {
	shared := make([]crossing, lines*lines)
	m := &crossings{kinds: []crossing{{}}, lightest: math.MaxInt}
	for v, pair := range ends {
		shared[pair[0]*lines+pair[1]][g.Weight(v)]++
		shared[pair[1]*lines+pair[0]] = shared[pair[0]*lines+pair[1]]
		m.lightest = min(m.lightest, g.Weight(v))
	}
	for row := range slices.Chunk(shared, lines) {
		kinds := make([]int, lines)
		for j, squares := range row {
			if kinds[j] = slices.Index(m.kinds, squares); kinds[j] < 0 {
				kinds[j], m.kinds = len(m.kinds), append(m.kinds, squares)
			}
		}
		m.kind = append(m.kind, kinds)
	}
	return m
}

// refine splits the classes of the given lines by how they cross another, and
// returns the new classes' sizes. Class 0 stays that of lines that cross no later one.
func (m *crossings) refine(next, class, lines []int, by int) (sizes []int) {
	number := make([]int16, (slices.Max(class)+1)*len(m.kinds))
	sizes = []int{0}
	for _, line := range lines {
		i := class[line]*len(m.kinds) + m.kind[line][by]
		if i > 0 && number[i] == 0 {
			number[i], sizes = int16(len(sizes)), append(sizes, 0)
		}
		next[line] = int(number[i])
		sizes[number[i]]++
	}
	return sizes
}

// orders offers the board's own order, which suits sparse boards, and two that
// are built from the end: by the fewest classes, which suits staircases, and by the fewest states.
func (m *crossings) orders(c *work.Crew) [][]int {
	n := len(m.kind)
	fewestClasses := func(sizes []int) float64 { return float64(len(sizes)*n + sizes[0]) }
	fewestStates := func(sizes []int) float64 {
		states := 1.0
		for _, size := range sizes[1:] {
			states *= float64(size + 1)
		}
		return states
	}
	orders := [][]int{bitset.Full(n).Members()}
	for _, score := range []func([]int) float64{fewestClasses, fewestStates} {
		order, class, scratch := bitset.Full(n).Members(), make([]int, n), make([]int, n)
		for last := n - 1; last > 0; last-- {
			best, least := last, math.Inf(1)
			for i := last; i >= 0; i-- {
				order[i], order[last] = order[last], order[i]
				if s := score(m.refine(scratch, class, order[:last], order[last])); s < least {
					best, least = i, s
				}
				order[i], order[last] = order[last], order[i]
			}
			order[best], order[last] = order[last], order[best]
			m.refine(class, class, order[:last], order[last])
			c.Spend(float64(last * (150 + 5*n)))
		}
		orders = append(orders, order)
	}
	return orders
}

type schedule struct {
	steps []step
	cost  work.Cost
}

// A step is the arrival of one line. A unit is what one more used line adds to
// a key, and is 0 for lines that cross no later one.
type step struct {
	classes []class // of the earlier lines
	loops   crossing
	unit    uint64
}

type class struct {
	size, mostUsed uint64
	unit, nextUnit uint64
	squares        crossing // that each of its lines shares with the arriving one
}

func (c *class) used(key uint64) uint64 { return key / c.unit % (c.mostUsed + 1) }

// schedule returns nil if the states of some step do not fit a key.
func (m *crossings) schedule(order []int, high int) *schedule {
	n := len(order)
	// classOf[i] tells the lines before the i-th apart, by how they cross it and the later ones.
	classOf := make([][]int, n+1)
	classOf[n] = make([]int, n)
	for i := n - 1; i >= 0; i-- {
		classOf[i] = make([]int, n)
		m.refine(classOf[i], classOf[i+1], order[:i], order[i])
	}
	s, now, states := &schedule{}, []class{{}}, 1.0
	for i, line := range order {
		after := classOf[i+1]
		next, into := make([]class, slices.Max(after)+1), make([]int, len(now))
		next[after[line]].size++
		takes := m.kind[line][line] != 0
		for _, earlier := range order[:i] {
			next[after[earlier]].size++
			into[classOf[i][earlier]], now[classOf[i][earlier]].squares = after[earlier], m.kinds[m.kind[earlier][line]]
		}
		moves := 2.0
		for j := 1; j < len(now); j++ {
			if next[into[j]].mostUsed += now[j].mostUsed; now[j].squares != (crossing{}) {
				next[into[j]].mostUsed++
				takes, moves = true, moves+1
			}
		}
		if takes {
			next[after[line]].mostUsed++
		}
		s.cost.Time += states * moves * moveTime
		unit := uint64(firstUnit)
		for j := 1; j < len(next); j++ {
			next[j].unit, next[j].mostUsed = unit, min(next[j].mostUsed, next[j].size, uint64(2*high/m.lightest))
			if unit > math.MaxUint64/(next[j].mostUsed+1) {
				return nil
			}
			unit *= next[j].mostUsed + 1
		}
		for j := 1; j < len(now); j++ {
			now[j].nextUnit = next[into[j]].unit
		}
		s.steps = append(s.steps, step{now[1:], m.kinds[m.kind[line][line]], next[after[line]].unit})
		now, states = next, min(states*moves, float64(unit/firstUnit)*float64(min(high/m.lightest, i+1)+1))
		s.cost.Memory = max(s.cost.Memory, 2*stateBytes*states)
	}
	return s
}
