package sample

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/plan/work"
)

// A population holds placements, spread as evenly over all that it stands for as it can manage.
type population struct {
	*space
	settings
	crew *work.Crew

	empty   *member
	all     []member
	weights []float64 // by member, for resample
	copies  []int
	chosen  []item  // see wander
	lotOf   []uint8 // by position in a member's items

	// Of the run under way:
	source *rand.PCG
	random *rand.Rand // of source
	tab    work.Tab
	turn   int // the position of the item that moves next
}

func newPopulation(c *work.Crew, s *space, settings settings) *population {
	p := &population{
		space:    s,
		settings: settings,
		crew:     c,
		empty:    s.newMember(),
		all:      make([]member, settings.members),
		weights:  make([]float64, settings.members),
		copies:   make([]int, settings.members),
		lotOf:    make([]uint8, s.high+1),
	}
	for position := range p.lotOf {
		lot, _ := s.lotAt(position)
		p.lotOf[position] = uint8(lot)
	}
	return p
}

// run makes one run, from a population without items.
func (p *population) run(source *rand.PCG) *run {
	p.source, p.random = source, rand.New(source)
	p.tab = p.crew.Tab()
	defer p.tab.Pay()
	p.turn = 0
	for i := range p.all {
		p.all[i].set(p.empty)
	}
	r := newRun(p.space)
	if p.anneals {
		p.growAndAnneal(r)
	} else {
		p.growAndRecord(r)
	}
	return r
}

// resample gives each member descendants in proportion to its weight, at evenly
// spaced points, which adds the least noise. It returns the mean weight, and does nothing if that is 0.
func (p *population) resample() (mean float64) {
	for _, weight := range p.weights {
		mean += weight
	}
	mean /= float64(len(p.all))
	if mean == 0 {
		return 0
	}
	// The margin keeps a rounding error from losing the last descendant, or giving one to a weight of 0.
	const margin = 1e-9
	offset := margin + (1-2*margin)*p.random.Float64()
	passed, given := 0.0, 0
	for i, weight := range p.weights {
		passed += weight
		upTo := min(int(passed/mean+offset), len(p.all))
		p.copies[i] = upTo - given
		given = upTo
	}
	vacant := 0
	for i := range p.all {
		for ; p.copies[i] > 1; p.copies[i]-- {
			vacant += slices.Index(p.copies[vacant:], 0)
			p.all[vacant].set(&p.all[i])
			p.copies[vacant] = 1
			p.tab.Charge(p.memberBytes() / 16)
		}
	}
	p.tab.Charge(10 * float64(len(p.all)))
	return mean
}

// drop adds a random free item to a member, at a position whose item is not counted in. It returns its time.
func (p *population) drop(m *member, position int) (time float64) {
	picked, time := p.pick(m, int(p.lotOf[position]), p.source)
	m.items[position] = picked
	return time + p.moveTime + p.add(m, picked)
}

// move lifts the item at a position and drops it on any free place, which keeps the distribution uniform.
func (p *population) move(m *member, position int) (time float64) {
	time = p.moveTime + p.lift(m, m.items[position])
	return time + p.drop(m, position)
}
