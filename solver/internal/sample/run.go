package sample

import (
	"math"
	"slices"

	"rookery/solver/internal/bitset"
)

// A run is what one population found. Its counts are unbiased, and kept as natural logarithms.
type run struct {
	bySize    []float64 // from size 0; those outside the task are none
	total     float64
	heat      []float64 // the part of total that uses each vertex
	placement []int
}

var none = math.Inf(-1)

// logSum returns the logarithm of the sum of two numbers, from theirs.
func logSum(a, b float64) float64 {
	if a, b = max(a, b), min(a, b); b == none {
		return a
	}
	return a + math.Log1p(math.Exp(b-a))
}

// run grows the population from no piece to high. Each placement of k + 1
// pieces extends k + 1 smaller ones, so the mean number of free vertices, over
// k + 1, is the ratio of one count to the next.
func (p *population) run(low, high int) run {
	r := run{total: none, heat: make([]float64, p.Len())}
	counts, uses := 0.0, make([]float64, p.Len()) // counts is that of the present size, without the needs
	for k := 0; ; k++ {
		r.bySize = append(r.bySize, none)
		if k >= low {
			part, example := p.meetingNeeds(uses)
			r.record(p, k, counts+math.Log(part), uses, example)
		}
		if k == high || p.meanFree() == 0 {
			return r
		}
		if k+1 >= low && !p.HasNeeds() {
			p.nextUses(uses, k+1)
		}
		counts += math.Log(p.meanFree() / float64(k+1))
		p.grow()
	}
}

// record adds a size to the totals. uses holds the part of its placements that use each vertex.
func (r *run) record(p *population, k int, count float64, uses []float64, example *member) {
	if count == none {
		return
	}
	r.bySize[k], r.total = count, logSum(r.total, count)
	share := math.Exp(count - r.total)
	for v, part := range uses {
		r.heat[v] += share * (part - r.heat[v])
	}
	if p.random.Float64() < share {
		r.placement = make([]int, k)
		for i, v := range example.pieces {
			r.placement[i] = int(v)
		}
		slices.Sort(r.placement)
	}
}

// nextUses sets, for each vertex, the part of the placements of k pieces that
// use it. They are the smaller ones that leave it free, which is far less noisy
// than where the members' pieces happen to stand.
func (p *population) nextUses(uses []float64, k int) {
	// A sum over many sizes needs few members of each.
	members := p.members[:min(len(p.members), max(1, 16*len(p.members)/p.sizes))]
	clear(uses)
	total := 0
	for i := range members {
		for v, cover := range members[i].cover {
			uses[v] += float64(isZero(cover))
		}
		total += members[i].free
	}
	for v := range uses {
		uses[v] *= float64(k) / float64(max(total, 1))
	}
	p.crew.Spend(float64((len(members) + 4) * p.Len()))
}

// meetingNeeds returns the part of the members that meet the graph's needs, and
// any one of them. Where there are needs it also sets uses, from those members.
func (p *population) meetingNeeds(uses []float64) (part float64, example *member) {
	if !p.HasNeeds() {
		return 1, &p.members[p.random.IntN(len(p.members))]
	}
	clear(uses)
	met, pieces := 0, bitset.New(p.Len())
	for i := range p.members {
		m := &p.members[i]
		clear(pieces)
		for _, v := range m.pieces {
			pieces.Add(int(v))
		}
		meets, looks := p.Meets(pieces)
		if p.crew.Spend(float64(2 * (looks + len(m.pieces)))); !meets {
			continue
		}
		if met++; p.random.IntN(met) == 0 {
			example = m
		}
		for _, v := range m.pieces {
			uses[v]++
		}
	}
	for v := range uses {
		uses[v] /= float64(max(met, 1))
	}
	return float64(met) / float64(len(p.members)), example
}
