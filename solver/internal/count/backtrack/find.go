package backtrack

import (
	"math/rand/v2"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

const (
	firstAttempt = 2000 // steps
	// A search that has lasted this long is taken as a measure of those to come.
	patience = 200 * work.Millisecond
)

// FindTight returns a placement of so many pieces, or nil if there is none. It
// applies where two families have as many groups as that. A bad early choice can cost a whole subtree,
// so it starts again in a new order, with ever more steps.
func FindTight(c *work.Crew, g *graph.Graph, pieces int) (placement []int, applies bool) {
	s := newTight(c, g, pieces)
	if s == nil {
		return nil, false
	}
	f := finder{tight: s, random: rand.New(rand.NewPCG(1, 1))}
	for limit := firstAttempt; ; limit *= 3 {
		if f.last = s.steps + limit; f.extend(0) || s.steps < f.last {
			return f.chosen, true
		}
		// A list asks again for about half of the squares of each group that remains.
		if time := float64(s.steps) * s.stepTime; time > patience && time*float64(pieces*pieces)/2 > c.Budget.Time {
			c.OutOfTime()
		}
	}
}

type finder struct {
	*tight
	random *rand.Rand
	last   int // the step at which this attempt ends
	chosen []int
}

func (f *finder) extend(depth int) bool {
	if depth == f.pieces {
		return true
	}
	squares := f.narrowest(depth)
	for i, first := 0, f.random.IntN(len(squares)+1); i < len(squares) && f.steps < f.last; i++ {
		v := squares[(first+i)%len(squares)]
		if f.place(depth, v); f.extend(depth + 1) {
			f.chosen = append(f.chosen, v)
			return true
		}
	}
	return false
}
