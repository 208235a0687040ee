package sample

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/work"
)

// A space is a graph in the form that sampling needs.
type space struct {
	*graph.Graph
	near     [][]uint16 // for each vertex, itself and those that it excludes
	moveTime float64    // to add or lift one piece
	sizes    int        // how many the task asks for
}

func newSpace(c *work.Crew, g *graph.Graph) *space {
	s, pairs := &space{Graph: g, near: make([][]uint16, g.Len())}, 0
	for v, attacks := range g.Attacks() {
		s.near[v] = append(make([]uint16, 0, attacks.Len()+1), uint16(v))
		for u := range attacks.All() {
			s.near[v] = append(s.near[v], uint16(u))
		}
		pairs += len(s.near[v])
	}
	s.moveTime = 30 + 1.2*float64(pairs)/float64(max(g.Len(), 1))
	c.Spend(3 * float64(pairs))
	return s
}

// A member of a population is one placement.
type member struct {
	pieces []uint16
	// For each vertex, the pieces on it or excluding it. A line holds one piece, so a byte is plenty.
	cover []uint8
	free  int
}

func (m *member) add(s *space, v int) {
	cover, taken := m.cover, 0
	for _, u := range s.near[v] {
		taken += int((uint(cover[u]) - 1) >> 8 & 1)
		cover[u]++
	}
	m.pieces, m.free = append(m.pieces, uint16(v)), m.free-taken
}

func (m *member) lift(s *space, i int) {
	cover, freed, last := m.cover, 0, len(m.pieces)-1
	for _, u := range s.near[m.pieces[i]] {
		cover[u]--
		freed += int((uint(cover[u]) - 1) >> 8 & 1)
	}
	m.pieces[i] = m.pieces[last]
	m.pieces, m.free = m.pieces[:last], m.free+freed
}

// pick draws a free vertex uniformly, and returns the time that it took.
func (m *member) pick(random *rand.Rand) (v int, time float64) {
	const sparse = 12 // below one free vertex in so many, a scan beats guessing
	if n := len(m.cover); m.free*sparse >= n {
		for v = random.IntN(n); m.cover[v] != 0; v = random.IntN(n) {
			time += 12
		}
		return v, time
	}
	v = -1
	for range random.IntN(m.free) + 1 {
		v += 1 + bytes.IndexByte(m.cover[v+1:], 0)
		time += 8
	}
	return v, time + float64(v)/16
}

// A population holds placements of one size, spread as evenly over all such placements as it can manage.
type population struct {
	*space
	crew    *work.Crew
	members []member
	copies  []int
	random  *rand.Rand
}

func newPopulation(c *work.Crew, s *space, size int) *population {
	p := &population{space: s, crew: c, members: make([]member, size), copies: make([]int, size)}
	covers := make([]uint8, size*s.Len())
	for i := range p.members {
		p.members[i].cover = covers[i*s.Len() : (i+1)*s.Len()]
	}
	return p
}

func (p *population) reset(random *rand.Rand) {
	p.random = random
	for i := range p.members {
		m := &p.members[i]
		clear(m.cover)
		m.pieces, m.free = m.pieces[:0], len(m.cover)
	}
}

func (p *population) meanFree() float64 {
	total := 0
	for i := range p.members {
		total += p.members[i].free
	}
	return float64(total) / float64(len(p.members))
}

// resample gives each member descendants in proportion to its free vertices,
// at evenly spaced points, which adds the least noise.
func (p *population) resample() {
	spacing := p.meanFree()
	offset, passed, given := p.random.Float64(), 0, 0
	for i := range p.members {
		passed += p.members[i].free
		// The last member with room takes what rounding leaves.
		upTo := min(int(math.Floor(float64(passed)/spacing+offset+1e-9)), len(p.members))
		p.copies[i], given = upTo-given, upTo
	}
	dead := 0
	for i := range p.members {
		for from := &p.members[i]; p.copies[i] > 1; p.copies[i]-- {
			dead += slices.Index(p.copies[dead:], 0)
			to := &p.members[dead]
			copy(to.cover, from.cover)
			to.pieces, to.free, p.copies[dead] = append(to.pieces[:0], from.pieces...), from.free, 1
		}
	}
}

// After each new piece, a member makes this many moves.
const moves = 2

// grow adds a piece to every member. Some member must have room for one.
func (p *population) grow() {
	p.resample()
	time := 0.0
	for i := range p.members {
		m := &p.members[i]
		for move := 0; move <= moves; move++ {
			// Lifting any piece and dropping it on any free vertex keeps the uniform distribution.
			if move > 0 {
				m.lift(p.space, p.random.IntN(len(m.pieces)))
			}
			v, picking := m.pick(p.random)
			m.add(p.space, v)
			time += picking
		}
		if time += (2*moves+1)*p.moveTime + float64(p.Len())/50; time > 200*work.Microsecond {
			p.crew.Spend(time)
			time = 0
		}
	}
	p.crew.Spend(time)
}
