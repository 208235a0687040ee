package plan

import (
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
)

// Optimum returns a largest or a smallest placement, or nil if there is none. It reports each improvement on the way.
func Optimum(c *work.Crew, g *graph.Graph, most bool, report func(optimum.Result)) []int {
	if most {
		return optimum.Most(c, g, report)
	}
	return optimum.Fewest(c, g, report)
}
