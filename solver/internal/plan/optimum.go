package plan

import (
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
)

// Optimum returns a largest or a smallest placement, or nil if there is none. It reports each improvement on the way.
func Optimum(c *work.Crew, g *graph.Graph, extreme work.Extreme, report func(optimum.Result)) []int {
	return optimum.Search(c, g, extreme, report)
}
