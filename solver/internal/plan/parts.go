package plan

import (
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
)

// A span is the sizes from floor to ceiling, outside which something has no placement.
type span struct{ floor, ceiling int }

// wanted returns the sizes of a part that the other parts can make up to one from low to high.
func (part span) wanted(whole span, low, high int) (int, int) {
	othersAtMost, othersAtLeast := whole.ceiling-part.ceiling, whole.floor-part.floor
	return max(part.floor, low-othersAtMost), min(part.ceiling, high-othersAtLeast)
}

func sumOf(spans []span) (whole span) {
	for _, s := range spans {
		whole.floor += s.floor
		whole.ceiling += s.ceiling
	}
	return whole
}

// byParts plans each part that no conflict or need joins to another, and multiplies their counts.
func byParts(c *work.Crew, t work.Task) *work.Plan {
	if offer := singles(c, t, 0); offer != nil {
		return offer
	}
	c.Spend(setupTime(t.Graph) / 2)
	parts := t.Parts()
	floorsMatter := len(parts) > 1 && !t.Lumped && t.High < t.Len()
	spans := make([]span, len(parts))
	for i, part := range parts {
		spans[i].ceiling = optimum.Bound(part)
		if floorsMatter {
			spans[i].floor = hitting.Floor(c, part)
		}
	}
	whole := sumOf(spans)
	plans := make([]*work.Plan, len(parts))
	for i, part := range parts {
		task := work.Task{Graph: part, Lumped: t.Lumped, Extreme: t.Extreme}
		task.Low, task.High = spans[i].wanted(whole, t.Low, t.High)
		if task.High < task.Low {
			return work.Known(nil)
		}
		plans[i] = cheapest(c, task, task.Len(), counters(task))
		if t.Lumped {
			plans[i] = summed(plans[i], task)
		}
	}
	if t.Lumped {
		return shifted(product(c, plans, 0), t.Low)
	}
	return product(c, plans, t.High)
}
