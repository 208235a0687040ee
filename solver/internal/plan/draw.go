package plan

import (
	"math/rand/v2"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

const (
	// A draw by counting that takes less than this needs no shortcut.
	quickDraw = 100 * work.Millisecond
	// Drawing squares until they fit is given up after this long.
	retryTime = 150 * work.Millisecond
)

// Draw returns the vertices of a uniformly random placement, or false if there
// is none. Each method is exactly uniform, so one may follow another's failure.
func Draw(c *work.Crew, t work.Task, dice work.Dice) ([]int, bool) {
	t.Lumped = t.Lumped || admitsEverySize(t)
	t, possible := simplified(t)
	if !possible {
		return nil, false
	}
	bySize := t
	bySize.Lumped = false
	counting := Counts(c, bySize)
	byCounting := (counting.Time + setupTime(t.Graph)) * float64(t.High)
	if byCounting <= quickDraw {
		return unrankAny(c, t, dice.Below)
	}
	if t.Low == t.High {
		if chosen := onStaircases(t.Graph, t.High, dice); chosen != nil {
			return chosen, true
		}
		if chosen := byRetrying(c, t.Graph, t.High, rand.New(dice), min(retryTime, byCounting/20)); chosen != nil {
			return chosen, true
		}
	}
	// The counts get quicker as the board fills, those of matchings most of all.
	rival := byCounting / 4
	if t.IsMatching() {
		rival = byCounting / 16
	}
	if chosen, decided := tree.Draw(c, t, dice, rival); decided {
		return chosen, chosen != nil
	}
	return unrankAny(c, t, dice.Below)
}

// byRetrying draws k vertices, and starts again whenever they are no placement. It returns nil after the given time.
func byRetrying(c *work.Crew, g *graph.Graph, k int, random *rand.Rand, time float64) []int {
	pieces, conflicts := bitset.New(g.Len()), g.Conflicts()
	for time > 0 {
		clear(pieces)
		placed := 0
		for placed < k {
			v := random.IntN(g.Len())
			if pieces.Has(v) {
				continue
			}
			if conflicts[v].Common(pieces) > 0 {
				break
			}
			pieces.Add(v)
			placed++
		}
		took := float64((placed + 1) * (20 + len(pieces)))
		if placed == k {
			meets, looks := g.Meets(pieces)
			if meets {
				return pieces.Members()
			}
			took += float64(2 * looks)
		}
		c.Spend(took)
		time -= took
	}
	return nil
}
