package optimum

import (
	"slices"

	"rookery/solver/internal/count/tree"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/zeroone"
	"rookery/solver/model"
)

// programOf writes the conflicts and needs of g as a 0-1 program on its vertices.
func programOf(c *work.Crew, g *graph.Graph, extreme work.Extreme) zeroone.Program {
	p := zeroone.Program{Len: g.Len(), Extreme: extreme}
	for _, members := range g.Locate(exclusionsOf(c, g.Model)) {
		if len(members) > 1 {
			p.Groups = append(p.Groups, model.Group{Members: members, Most: 1})
		}
	}
	p.Groups = append(p.Groups, g.Needs...)
	if g.HasNeeds() && g.Model.Board.Goal().Guards() {
		for _, family := range g.Model.Lines() {
			p.Lines = append(p.Lines, g.Locate(family.Groups())...)
		}
	}
	return p
}

// alongTree returns the exact method of package tree, for the parts of g's program.
// It wins on narrow boards, where the relaxation can be weak.
func alongTree(c *work.Crew, g *graph.Graph, extreme work.Extreme) zeroone.ExactMethod {
	return func(vertices []int, needs []model.Group, time float64) (choice []int, decided bool) {
		for i, need := range needs {
			if !need.IsExact() {
				needs[i].Most = model.Unlimited
			}
		}
		c.Try(2*time, func(c *work.Crew) {
			c.Spend(subgraphTime(g, len(vertices)))
			part := g.WithoutNeeds().Induced(vertices).WithNeeds(needs)
			choice, decided = tree.Optimum(c, part, extreme, time)
		})
		return choice, decided
	}
}

// subgraphTime is that of renumbering the conflicts and needs of so many of g's vertices.
func subgraphTime(g *graph.Graph, vertices int) float64 {
	if vertices == 0 {
		return 0
	}
	rivals := g.Conflicts()[g.Len()/2].Len()
	return float64(vertices*(200+g.Len()/16+10*rivals) + 10*g.NeedsSize())
}

// exclusionsOf pays for a model's exclusions before it makes them. For mixed
// pieces each line is repeated for each of its squares, which can be far too much.
func exclusionsOf(c *work.Crew, m *model.Model) []model.Group {
	members := 0
	for _, piece := range m.Kinds {
		for _, move := range piece.Moves() {
			perSquare := 1
			if len(m.Kinds) > 1 && move.Repeats {
				perSquare = max(m.Board.Rows(), m.Board.Cols()) / 2
			}
			members += perSquare * m.Len() / len(m.Kinds)
		}
	}
	if m.Board.Goal().IsSafe() {
		c.Claim(work.Cost{Memory: 40 * float64(members)})
		c.Spend(60 * float64(members))
	}
	return m.Exclusions()
}

// greedyGuards places pieces one at a time, each where it meets the most needs.
// Exact needs and regions may leave the result short of a placement. floor is how
// many pieces it would take if each met as many needs as the first.
func greedyGuards(c *work.Crew, g *graph.Graph) (placement []int, floor int) {
	c.Spend(15 * float64(g.NeedsSize()))
	needsOf, gains := make([][]int32, g.Len()), make([]int, g.Len())
	wanted := 0
	for i, need := range g.Needs {
		wanted += need.Least
		for _, v := range need.Members {
			needsOf[v] = append(needsOf[v], int32(i))
			gains[v]++
		}
	}
	placement = []int{}
	met := make([]bool, len(g.Needs))
	for len(gains) > 0 {
		gain := slices.Max(gains)
		if gain <= 0 {
			break
		}
		if len(placement) == 0 {
			floor = (wanted + gain - 1) / gain
		}
		v := slices.Index(gains, gain)
		placement = append(placement, v)
		for rival := range g.Conflicts()[v].All() {
			gains[rival] = 0
		}
		for _, i := range needsOf[v] {
			if !met[i] {
				met[i] = true
				lessen(gains, g.Needs[i].Members)
			}
		}
		c.Spend(float64(g.Len()))
	}
	slices.Sort(placement)
	return placement, floor
}

func lessen(gains, vertices []int) {
	for _, v := range vertices {
		gains[v]--
	}
}
