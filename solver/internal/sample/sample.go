// Package sample estimates counts by sequential Monte Carlo. A population of
// placements grows one piece at a time; it is resampled by the room that each
// member leaves, and mixed by moving pieces. Independent populations give the
// interval. One costs members × pieces × attacks, whatever the board's width.
package sample

import (
	"encoding/binary"
	"math"
	"math/rand/v2"

	"rookery/solver/internal/plan/work"
)

const (
	// With fewer runs, their spread says too little about the rare large ones.
	runs = 16
	// Student's t for 95% with one degree of freedom fewer than runs.
	student = 2.131

	firstSize = 4
	growth    = 5
)

// A Result holds the estimates of one round of runs.
type Result struct {
	Total     Interval
	BySize    []Interval // from size 0, as far as any run came
	Heat      []float64  // the part of the placements that use each vertex
	HeatError float64    // the mean half-width of their 95% intervals
	Work      float64    // that the round took
	Placement []int      // drawn almost uniformly; nil if none was met
}

// Estimate makes rounds of ever larger populations, and hands each result to
// next, which returns the most work that the following round may take. The
// first round is small. A result stands alone, as stopping on a pooled one
// would favour intervals that are narrow by luck.
func Estimate(c *work.Crew, t work.Task, seed uint64, next func(Result) (allowance float64)) {
	s := newSpace(c, t.Graph)
	s.sizes = t.High - t.Low + 1
	memberBytes := float64(s.Len() + 4*t.High + 80)
	// Past this a population outgrows the caches, and gains little.
	largest := min(c.Memory/float64(c.Workers), 64<<20) / memberBytes
	ceilings := ceilings(c, t)
	for round, size := uint64(0), firstSize; ; round++ {
		before, found := c.Spent(), make([]run, runs)
		c.Spread(runs, work.Cost{Time: runs * float64(size*t.High*(2*s.moves(t.High)+1)) * s.moveTime}, func() func(int) {
			p := newPopulation(c, s, size)
			return func(i int) {
				p.reset(generator(seed, round, uint64(i)))
				found[i] = p.run(t.Low, t.High)
			}
		})
		result := summarise(found, size, ceilings, rand.New(generator(seed, round, runs)))
		result.Work = c.Spent() - before + work.Microsecond
		factor := min(growth, next(result)/result.Work, largest/float64(size))
		if factor < 1.5 {
			return
		}
		size = int(factor * float64(size))
	}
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

func summarise(found []run, size int, ceilings []float64, random *rand.Rand) (result Result) {
	counts, ceiling, sizes := make([]float64, runs), none, 0
	for _, r := range found {
		sizes = max(sizes, len(r.bySize))
	}
	for k, most := range ceilings {
		if ceiling = logSum(ceiling, most); k >= sizes {
			continue
		}
		for i, r := range found {
			if counts[i] = none; k < len(r.bySize) {
				counts[i] = r.bySize[k]
			}
		}
		result.BySize = append(result.BySize, interval(counts, size, most))
	}
	all := none
	for i, r := range found {
		counts[i], all = r.total, logSum(all, r.total)
		if r.total > none && random.Float64() < math.Exp(r.total-all) {
			result.Placement = r.placement
		}
	}
	if result.Total = interval(counts, size, ceiling); result.Total.Trusted {
		result.Heat, result.HeatError = meanHeat(found, all)
	}
	return result
}

// meanHeat weighs each run by its count. all is the logarithm of the counts' sum.
func meanHeat(found []run, all float64) (heat []float64, halfWidth float64) {
	heat, weights := make([]float64, len(found[0].heat)), make([]float64, runs)
	for i, r := range found {
		weights[i] = math.Exp(r.total - all)
	}
	for v := range heat {
		for i, r := range found {
			heat[v] += weights[i] * r.heat[v]
		}
		variance := 0.0
		for i, r := range found {
			deviation := weights[i] * (r.heat[v] - heat[v])
			variance += deviation * deviation
		}
		halfWidth += student * math.Sqrt(variance*runs/(runs-1)) / float64(len(heat))
	}
	return heat, halfWidth
}
