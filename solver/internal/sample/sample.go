// Package sample estimates counts by sequential Monte Carlo.
//
// A population of placements grows one piece at a time. Each placement of k + 1
// pieces extends k + 1 smaller ones, so the mean number of free vertices, over
// k + 1, is the ratio of one count to the next. Before each step the members are
// resampled by their free vertices, and after it they are mixed by moving pieces.
//
// Growth keeps to every upper limit, and so meets the needs that a full board
// implies: stars, and the lots of a mix. Guards are grown from the other end, by
// emptying a full board. Any needs that remain are met by annealing.
//
// A run of one population gives an unbiased count, and independent runs give the
// interval. A run costs members × pieces × moves × conflicts, whatever the board's
// width. No decision reads a clock, so a seed always gives the same result.
package sample

import (
	"encoding/binary"
	"math/rand/v2"

	"rookery/solver/internal/plan/work"
)

const (
	// With fewer runs, their spread says too little about the rare large ones.
	runs = 16

	// The first round only measures the time. The second is just large enough to be trusted.
	firstMembers, secondMembers = 2, 20
	// A round takes up to mostGrowth times the work of the last. Less than leastGrowth would hardly sharpen it.
	leastGrowth, mostGrowth = 1.5, 5
	// Past this a population outgrows the caches, and gains little.
	mostBytes = 64 << 20
)

// A Sampler makes ever larger rounds of runs. Each result stands alone, as stopping
// on a pooled one would favour intervals that happen to be narrow.
type Sampler struct {
	crew     *work.Crew
	space    *space
	ceilings []float64 // on the count of each number of items
	seed     uint64

	rounds   uint64
	settings settings // of the last round
	last     Result
}

// settings are fixed before a round, from the one before it. Choosing them as a run goes would bias it.
type settings struct {
	members int
	// mixing scales the moves where few vertices are free, and the steps of annealing.
	mixing float64
	// runTime is when a run stops, if it has passed the sizes that add to the total.
	runTime float64
	pilot   pilot
}

// New returns a sampler for a task that has no weights, and may have placements.
func New(c *work.Crew, t work.Task, seed uint64) *Sampler {
	s := &Sampler{crew: c, space: newSpace(c, t), seed: seed}
	s.ceilings = s.space.ceilings(c)
	return s
}

// Bounds returns what is known without sampling.
func (s *Sampler) Bounds() Result {
	return Result{Total: Interval{Value: none, Low: none, High: s.totalCeiling()}}
}

// Round samples for at most about the given time. It reports false if that is too
// little to improve on the last round. The first is small, and is always made.
func (s *Sampler) Round(time float64) (Result, bool) {
	if !s.plan(time) {
		return s.last, false
	}
	found := make([]*run, runs)
	before := s.crew.Spent()
	cost := work.Cost{Time: s.space.leastRunTime() * float64(runs*s.settings.members), Memory: s.populationBytes()}
	s.crew.Spread(runs, cost, func() func(int) {
		p := newPopulation(s.crew, s.space, s.settings)
		return func(i int) { found[i] = p.run(generator(s.seed, s.rounds, uint64(i))) }
	})
	s.last = s.summarise(found)
	s.last.Work = s.crew.Spent() - before + work.Microsecond
	s.settings.pilot = pilotOf(found)
	s.rounds++
	return s.last, true
}

// plan chooses the next round's settings. More members narrow the interval of
// runs that mix well. Where the runs disagree widely, only more mixing helps.
func (s *Sampler) plan(time float64) bool {
	next := &s.settings
	next.runTime = time / runs
	if s.rounds == 0 {
		// Its tails are cut short, which leaves the time for a round that can be trusted.
		*next = settings{members: firstMembers, runTime: next.runTime / (secondMembers / firstMembers)}
		return true
	}
	wanted := max(mostGrowth, secondMembers/float64(next.members))
	growth := min(wanted, time/s.last.Work)
	if growth < leastGrowth {
		return false
	}
	affordable := min(s.crew.Memory/float64(s.crew.Workers), mostBytes) / s.populationBytes()
	disagrees := next.members >= leastTrusted && !(s.last.spread <= normalSpread)
	if affordable >= leastGrowth && !(disagrees && s.mixingHelps()) {
		next.members = int(float64(next.members) * min(growth, affordable))
		return true
	}
	if !disagrees {
		return false
	}
	// Only a part of the time goes to the moves that mixing adds, so this errs on the short side.
	next.mixing = (next.mixing+1)*growth - 1
	return true
}

// mixingHelps keeps the population from falling far behind the mixing, since a rare free vertex needs both.
func (s *Sampler) mixingHelps() bool { return s.settings.mixing < float64(s.settings.members) }

func (s *Sampler) populationBytes() float64 {
	return float64(s.settings.members) * s.space.memberBytes()
}

// generator hashes its numbers, since generators with neighbouring seeds give runs that agree too well.
func generator(numbers ...uint64) *rand.PCG {
	var key [32]byte
	for i, n := range numbers {
		binary.LittleEndian.PutUint64(key[8*i:], n)
	}
	hash := rand.NewChaCha8(key)
	return rand.NewPCG(hash.Uint64(), hash.Uint64())
}
