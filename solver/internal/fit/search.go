package fit

import (
	"math"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/sweep"
	"rookery/solver/internal/work"
)

// A search is branch and bound on one connected graph. It branches on the
// smallest group of a cover: a piece on each of its squares, then on none.
type search struct {
	*Fitter
	all    bitset.Set
	sizes  []int
	chosen []int

	refuses bool    // whether to refuse a proof that looks beyond the budget
	reports bool    // whether its progress is that of the whole question
	done    float64 // the part of the tree that is behind it
}

func newSearch(c *work.Crew, g *graph.Graph) *search {
	return &search{Fitter: New(c, g), all: bitset.Full(g.Len()), sizes: make([]int, g.Len())}
}

// branches returns the squares to try, or nil if need pieces cannot fit.
func (s *search) branches(among bitset.Set, need int) []int {
	sizes := s.sizes[:s.cover(among)]
	if len(sizes) < need {
		return nil
	}
	clear(sizes)
	for v := range among.All() {
		sizes[s.group[v]]++
	}
	smallest := slices.Index(sizes, slices.Min(sizes))
	if rows, is := s.coverer.(lines); is && len(sizes) == need && sizes[smallest] > 1 {
		if squares := rows.narrower(among, need, sizes[smallest]); squares != nil {
			return squares
		}
	}
	squares := make([]int, 0, sizes[smallest])
	for v := range among.All() {
		if s.group[v] == smallest {
			squares = append(squares, v)
		}
	}
	return squares
}

// extend adds need pieces to chosen if they fit. It consumes among. share is
// its part of the whole tree, if every branch were as large as its siblings.
func (s *search) extend(among bitset.Set, need int, share float64) bool {
	for need > 0 {
		squares := s.branches(among, need)
		if squares == nil {
			if s.done += share; s.reports {
				s.crew.Expect(s.crew.Spent() * max(1-s.done, 0.1) / max(s.done, 0.001))
			}
			return false
		}
		share /= float64(len(squares)) + noneShare
		for _, v := range squares {
			if s.extend(s.graph.Beside(v, among), need-1, share) {
				s.chosen = append(s.chosen, v)
				return true
			}
			among.Remove(v)
		}
		share *= noneShare
	}
	return true
}

// Leaving a group empty uses up slack, so that branch is far smaller than the others.
const noneShare = 0.05

// estimate samples the time of an extend that fails, by Knuth's method.
func (s *search) estimate(need int) float64 {
	random, start := rand.New(rand.NewPCG(1, 1)), s.crew.Spent()
	total, samples := 0.0, 0.0
	for ; samples < 4 || samples < 1000 && s.crew.Spent()-start < min(total/samples/10, 30*work.Millisecond); samples++ {
		among, paths := slices.Clone(s.all), 1.0
		for left := need; left > 0; {
			total += paths * s.coverer.effort()
			squares := s.branches(among, left)
			if squares == nil {
				break
			}
			paths = min(paths*float64(len(squares)+1), 1e100)
			if i := random.IntN(len(squares) + 1); i < len(squares) {
				among, left = s.graph.Beside(squares[i], among), left-1
				continue
			}
			for _, v := range squares {
				among.Remove(v)
			}
		}
	}
	return total / samples
}

// climb runs the local search for about the given time.
func (s *search) climb(goal int, time float64) []int {
	moveTime := 12*float64(s.graph.Attacks()[s.graph.Len()/2].Len()) + 12*float64(len(s.all)) + 50
	return climb(s.crew, s.graph, s.all, s.witness, goal, int(time/moveTime)/s.graph.Len()+1)
}

// atLeast returns need pieces or more, if they fit.
func (s *search) atLeast(need int) []int {
	if s.cover(s.all) < need {
		return nil
	}
	return s.improve(need-1, need)
}

// largest returns as many pieces as fit.
func (s *search) largest() []int { return s.improve(0, s.cover(s.all)) }

// improve returns a placement that reaches goal, or else a largest one if that
// has more than floor pieces. It climbs for longer while the proof looks dear,
// since each piece gained shrinks the proof, and then takes the cheaper of the
// search and the sweep.
func (s *search) improve(floor, goal int) []int {
	var best []int
	proof := math.Inf(1)
	for time := 2 * work.Microsecond * float64(s.graph.Len()); time < min(proof/4, 120*work.Millisecond); time *= 5 {
		if found := s.climb(goal, time); len(found) > len(best) {
			if best = found; len(best) >= goal {
				return best
			}
			proof = s.estimate(max(floor, len(best)) + 1)
		}
	}
	var bySweep func() []int
	if !s.graph.Slides() {
		if cost, longestPath := sweep.Largest(s.crew, s.graph, proof); cost.Time < proof && cost.Memory <= s.crew.Memory {
			proof, bySweep = cost.Time, longestPath
		}
	}
	if s.refuses {
		s.crew.Claim(work.Cost{Time: s.crew.Spent() + proof})
	}
	if s.reports {
		s.crew.Expect(proof)
	}
	if bySweep != nil {
		if found := bySweep(); found != nil {
			return found
		}
	}
	for len(best) < goal && s.extend(slices.Clone(s.all), max(floor, len(best))+1, 1) {
		best, s.chosen, s.done = s.chosen, nil, 0
	}
	return best
}
