package tree

import (
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
)

// Count is the engine for counts.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	return newSearch(c, t, counting, rival).offer()
}

// Heat is the engine for how many placements use each vertex. The task is lumped or has one size.
func Heat(c *work.Crew, t work.Task, rival float64) *work.Plan {
	if t.Low < t.High && !t.Lumped {
		return nil
	}
	return newSearch(c, t, heatMap, rival).offer()
}

// Draw returns a uniformly random placement, or nil if there is none. The task is
// lumped or has one size. It reports false if that would take longer than rival.
func Draw(c *work.Crew, t work.Task, dice work.Dice, rival float64) (vertices []int, decided bool) {
	j := built(c, t, drawing, rival)
	if j == nil {
		return nil, false
	}
	positions, decided := j.diagram.draw(c, dice)
	if positions == nil {
		return nil, decided
	}
	return j.original(positions), true
}

// Optimum returns a largest or a smallest placement, or nil if there is none. It
// reports false if that would take longer than rival.
func Optimum(c *work.Crew, g *graph.Graph, extreme work.Extreme, rival float64) (vertices []int, decided bool) {
	j := built(c, work.Task{Graph: g, High: g.TotalWeight(), Extreme: extreme}, optimising, rival)
	if j == nil {
		return nil, false
	}
	if !j.diagram.restrict(c).possible {
		return nil, true
	}
	return j.original(j.diagram.trace(func(int, node) bool { return true })), true
}

// Unrank returns the placement of High pieces that has index others before it.
// There must be fewer than 2^62 placements. It returns nil if that takes longer than rival.
func Unrank(c *work.Crew, t work.Task, index uint64, rival float64) []int {
	t.Lumped = false
	j := newJob(c, t, inOrder(t.All().Members()), unranking, cuttable(t.Graph))
	j.try(c, min(firstTrial, trialShare*rival), trialBytes)
	if !j.cost.Within(work.Cost{Time: rival, Memory: c.Memory / 2}) || !j.build(c) {
		return nil
	}
	// Only counts within the total are read, so the others may wrap around.
	return j.diagram.windowFold(c, 1<<wideBits).unrank(index)
}

// built returns the best job with its diagram complete, or nil if that is beyond rival or the memory.
func built(c *work.Crew, t work.Task, q question, rival float64) *job {
	s := newSearch(c, t, q, rival)
	s.improve(rival)
	j := s.best().job
	if !j.cost.Within(work.Cost{Time: min(rival, c.Budget.Time), Memory: c.Memory}) {
		return nil
	}
	c.Expect(j.cost.Time)
	if !j.build(c) {
		return nil
	}
	return j
}
