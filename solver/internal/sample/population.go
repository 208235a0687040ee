package sample

import (
	"bytes"
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// A space is a graph in the form that sampling needs.
type space struct {
	*graph.Graph
	near        [][]uint16 // for each vertex, itself and those that it excludes
	moveTime    float64    // to add or lift one piece
	sizes       int        // how many the task asks for
	independent bool       // no vertex excludes another
}

func newSpace(c *work.Crew, g *graph.Graph) *space {
	s, pairs := &space{Graph: g, near: make([][]uint16, g.Len())}, 0
	for v, attacks := range g.Conflicts() {
		s.near[v] = append(make([]uint16, 0, attacks.Len()+1), uint16(v))
		for u := range attacks.All() {
			s.near[v] = append(s.near[v], uint16(u))
		}
		pairs += len(s.near[v])
	}
	s.moveTime = 12 + 1.1*float64(pairs)/float64(max(g.Len(), 1))
	s.independent = pairs == g.Len()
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

// isZero is 1 or 0, without a branch that could not be predicted.
func isZero(cover uint8) int { return int((uint(cover) - 1) >> 8 & 1) }

func (m *member) take(near []uint16) {
	cover, taken := m.cover, 0
	for _, u := range near {
		taken += isZero(cover[u])
		cover[u]++
	}
	m.free -= taken
}

func (m *member) release(near []uint16) {
	cover, freed := m.cover, 0
	for _, u := range near {
		cover[u]--
		freed += isZero(cover[u])
	}
	m.free += freed
}

// pick draws a free vertex uniformly, and returns the time that it took.
func (m *member) pick(source *rand.PCG) (v int, time float64) {
	const sparse = 16 // below one free vertex in so many, a scan beats guessing
	// Scaling 32 bits favours some of 4,096 vertices by a millionth, which no interval shows.
	if n := uint64(len(m.cover)); m.free*sparse >= len(m.cover) {
		for ; ; time += 6 {
			bits := source.Uint64()
			if v = int(bits >> 32 * n >> 32); m.cover[v] == 0 {
				return v, time
			}
			if v = int(uint64(uint32(bits)) * n >> 32); m.cover[v] == 0 {
				return v, time
			}
		}
	}
	v = -1
	for range source.Uint64()>>32*uint64(m.free)>>32 + 1 {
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
	source  *rand.PCG
	random  *rand.Rand // of source
	turn    int        // the piece that moves next
}

func newPopulation(c *work.Crew, s *space, size int) *population {
	p := &population{space: s, crew: c, members: make([]member, size), copies: make([]int, size)}
	covers := make([]uint8, size*s.Len())
	for i := range p.members {
		p.members[i].cover = covers[i*s.Len() : (i+1)*s.Len()]
	}
	return p
}

func (p *population) reset(source *rand.PCG) {
	p.source, p.random, p.turn = source, rand.New(source), 0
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

// moves returns how many pieces move after each new one. Many moves in a small
// population do as well as few in a large one, and stay within the cache.
func (s *space) moves(pieces int) int {
	if s.independent {
		return 0
	}
	return min(max(pieces/8, 2), 32)
}

// grow adds a piece to every member. Some member must have room for one.
func (p *population) grow() {
	p.resample()
	pieces := len(p.members[0].pieces) + 1
	time, moves := 0.0, p.moves(pieces)
	for i := range p.members {
		m := &p.members[i]
		m.pieces = append(m.pieces, 0)
		time += p.drop(m, pieces-1)
		// Lifting a piece and dropping it on any free vertex keeps the uniform
		// distribution. Taking the pieces in turn mixes faster than at random.
		for at, left := p.turn, moves; left > 0; left-- {
			m.release(p.near[m.pieces[at]])
			time += p.drop(m, at)
			if at++; at == pieces {
				at = 0
			}
		}
		if time += float64(2*moves+1)*p.moveTime + float64(p.Len())/50; time > 200*work.Microsecond {
			p.crew.Spend(time)
			time = 0
		}
	}
	p.turn = (p.turn + moves) % pieces
	p.crew.Spend(time)
}

func (p *population) drop(m *member, piece int) (time float64) {
	v, time := m.pick(p.source)
	m.pieces[piece] = uint16(v)
	m.take(p.near[v])
	return time
}
