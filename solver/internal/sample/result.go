package sample

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Result holds the estimates of one round of runs.
type Result struct {
	Total     Interval
	BySize    []Interval // from no piece, to the most that any run met
	Heat      []float64  // the part of the placements that use each vertex, if Total is trusted
	HeatError float64    // the mean half-width of their 95% intervals
	Placement []int      // drawn almost uniformly; nil if none was met
	Work      float64    // that the round took

	spread float64 // of the runs' totals
}

func (s *Sampler) summarise(found []*run) Result {
	var result Result
	totals := make([]float64, runs)
	random := rand.New(generator(s.seed, s.rounds, runs))
	sum := none
	for i, r := range found {
		totals[i] = r.total
		sum = logSum(sum, r.total)
		if r.total > none && random.Float64() < math.Exp(r.total-sum) {
			result.Placement = s.space.placementOf(r.example)
		}
	}
	result.Total = interval(totals, s.settings.members, s.totalCeiling())
	_, result.spread = meanAndDeviation(totals)
	result.BySize = s.bySize(found)
	if result.Total.Trusted {
		result.Heat, result.HeatError = s.meanHeat(found, sum)
	}
	s.crew.Spend(runs * (100*float64(s.space.high-s.space.low) + 10*float64(len(s.space.vertices))))
	return result
}

func (s *Sampler) totalCeiling() float64 {
	total := none
	for _, ceiling := range s.ceilings[s.space.low:] {
		total = logSum(total, ceiling)
	}
	return total
}

func (s *Sampler) bySize(found []*run) []Interval {
	space := s.space
	nothing := Interval{Value: none, Low: none, High: none}
	intervals := slices.Repeat([]Interval{nothing}, max(space.pieces(space.low), space.pieces(space.high))+1)
	counts, largest := make([]float64, runs), -1
	for items := space.low; items <= space.high; items++ {
		for i, r := range found {
			counts[i] = r.bySize[items]
		}
		pieces := space.pieces(items)
		intervals[pieces] = interval(counts, s.settings.members, s.ceilings[items])
		if intervals[pieces].Value > none {
			largest = max(largest, pieces)
		}
	}
	return intervals[:largest+1]
}

// meanHeat weighs each run by its count. sum is the logarithm of the counts' sum.
func (s *Sampler) meanHeat(found []*run, sum float64) (heat []float64, halfWidth float64) {
	weights := make([]float64, runs)
	for i, r := range found {
		weights[i] = math.Exp(r.total - sum)
	}
	heat = make([]float64, len(s.space.vertices))
	for j, v := range s.space.vertices {
		mean, variance := 0.0, 0.0
		for i, r := range found {
			mean += weights[i] * r.heat[j]
		}
		for i, r := range found {
			deviation := weights[i] * (r.heat[j] - mean)
			variance += deviation * deviation
		}
		halfWidth += student * math.Sqrt(variance*runs/(runs-1)) / float64(len(heat))
		heat[v] = mean
		if s.space.inverted {
			heat[v] = max(0, 1-mean)
		}
	}
	return heat, halfWidth
}
