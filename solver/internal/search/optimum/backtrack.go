package optimum

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
)

// A backtracker is branch and bound by covers. It branches on the smallest
// group: a piece on each of its squares, then on none.
type backtracker struct {
	*Fitter
	sizes  []int
	time   float64 // what it may still spend
	chosen []int
}

// backtrack adds pieces to best, from more than floor up to goal, for at most
// the given time. It reports whether it finished.
func (f *Fitter) backtrack(best []int, floor, goal int, time float64) ([]int, bool) {
	s := backtracker{Fitter: f, sizes: make([]int, f.graph.Len()), time: time}
	for len(best) < goal && s.extend(bitset.Full(f.graph.Len()), max(floor, len(best))+1) {
		best, s.chosen = s.chosen, nil
		slices.Sort(best)
	}
	return best, s.time >= 0
}

// branches returns the squares to try, or nil if need pieces cannot fit.
func (s *backtracker) branches(among bitset.Set, need int) []int {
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

// extend adds need pieces to chosen if they fit. It consumes among.
func (s *backtracker) extend(among bitset.Set, need int) bool {
	for need > 0 {
		if s.time -= s.coverer.effort(); s.time < 0 {
			return false
		}
		squares := s.branches(among, need)
		if squares == nil {
			return false
		}
		for _, v := range squares {
			if s.extend(s.graph.Beside(v, among), need-1) {
				s.chosen = append(s.chosen, v)
				return true
			}
			among.Remove(v)
		}
	}
	return true
}

// estimate samples the time of a backtrack that fails, by Knuth's method.
func (f *Fitter) estimate(need int, time float64) float64 {
	s, random := backtracker{Fitter: f, sizes: make([]int, f.graph.Len())}, rand.New(rand.NewPCG(1, 1))
	total, samples := 0.0, 0.0
	for end := f.crew.Spent() + time; samples == 0 || f.crew.Spent() < end; samples++ {
		among, paths := bitset.Full(f.graph.Len()), 1.0
		for left := need; left > 0; {
			total += paths * f.coverer.effort()
			squares := s.branches(among, left)
			if squares == nil {
				break
			}
			paths = min(paths*float64(len(squares)+1), 1e100)
			if i := random.IntN(len(squares) + 1); i < len(squares) {
				among, left = f.graph.Beside(squares[i], among), left-1
				continue
			}
			for _, v := range squares {
				among.Remove(v)
			}
		}
	}
	return total / samples
}
