package graph

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// needsOf leaves out the one lot of a mix of one kind, which only says again what K does.
func needsOf(m *model.Model) []model.Group {
	if !m.HasNeeds() {
		return nil
	}
	return slices.DeleteFunc(m.Needs(), func(need model.Group) bool { return need.Kind == model.Lot && len(m.Kinds) == 1 })
}

// HasNeeds reports whether some group still asks for pieces. If none does, every independent set is a placement.
func (g *Graph) HasNeeds() bool { return len(g.Needs) > 0 }

func (g *Graph) withOnly(needs []model.Group) *Graph {
	other := *g
	other.Needs = needs
	return &other
}

// WithNeeds returns g with more needs.
func (g *Graph) WithNeeds(needs []model.Group) *Graph {
	return g.withOnly(slices.Concat(g.Needs, needs))
}

// WithoutNeeds returns g with none.
func (g *Graph) WithoutNeeds() *Graph { return g.withOnly(nil) }

// needsAfter returns what is still needed once the taken vertices hold pieces.
// An exact need that they overfill is left with a Least below 0.
func (g *Graph) needsAfter(taken bitset.Set) (needs []model.Group) {
	for _, need := range g.Needs {
		held := 0
		for _, v := range need.Members {
			if taken.Has(v) {
				held++
			}
		}
		if need.IsExact() {
			need.Least -= held
			need.Most -= held
			needs = append(needs, need)
		} else if held == 0 {
			needs = append(needs, need)
		}
	}
	return needs
}

// Unmeetable reports whether some need has too few vertices, or too many pieces already.
func (g *Graph) Unmeetable() bool {
	return slices.ContainsFunc(g.Needs, func(need model.Group) bool { return need.Least < 0 || need.Least > len(need.Members) })
}

// Meets reports whether pieces meet every need, and how many vertices it looked at.
func (g *Graph) Meets(pieces bitset.Set) (meets bool, looks int) {
	for _, need := range g.Needs {
		held := 0
		for _, v := range need.Members {
			looks++
			if pieces.Has(v) {
				held++
			}
			if held > 0 && !need.IsExact() {
				break
			}
		}
		if !need.Admits(held) {
			return false, looks
		}
	}
	return true, looks
}

// NeedsSize returns the members of all needs together.
func (g *Graph) NeedsSize() int {
	size := 0
	for _, need := range g.Needs {
		size += len(need.Members)
	}
	return size
}

// Fixed returns a graph with the same vertices and placements, given that some
// vertices always hold a piece and some never do, which include all that the
// former exclude. Each of those is left with no conflicts and a need of its own.
func (g *Graph) Fixed(always, never bitset.Set) *Graph {
	open := g.All()
	open.AndNot(always)
	open.AndNot(never)
	if open.Len() == g.Len() {
		return g
	}
	number, conflicts := newNumbering(g.Len()), bitset.Many(g.Len(), g.Len())
	for v := range open.All() {
		number.set(v, v)
		copy(conflicts[v], g.Conflicts()[v])
		conflicts[v].And(open)
	}
	fixed := g.withOnly(number.needs(g.needsAfter(always)))
	fixed.lines, fixed.ends = nil, nil
	fixed.setConflicts(conflicts)
	for v := range always.All() {
		fixed.Needs = append(fixed.Needs, model.Group{Kind: model.Pin, Members: []int{v}, Least: 1, Most: model.Unlimited})
	}
	for v := range never.All() {
		fixed.Needs = append(fixed.Needs, model.Group{Kind: model.Unusable, Members: []int{v}})
	}
	return fixed
}

// MetWhenFull reports whether every placement that can take no further piece
// meets the needs, because each holds a vertex and all that exclude it.
func (g *Graph) MetWhenFull() bool {
	members, conflicts := bitset.New(g.Len()), g.Conflicts()
	isSurrounded := func(v int) bool { return conflicts[v].Common(members) == conflicts[v].Len() }
	for _, need := range g.Needs {
		clear(members)
		for _, v := range need.Members {
			members.Add(v)
		}
		if need.IsExact() || !slices.ContainsFunc(need.Members, isSurrounded) {
			return false
		}
	}
	return true
}

// ImpliedSize returns the size of every placement, if exact needs of one kind divide
// the vertices among them, as the rows of Star Battle and the lots of a mix do. Where
// two kinds disagree, as rows and columns do on an oblong board, it is -1.
func (g *Graph) ImpliedSize() (size int, implied bool) {
	largest := 0
	// Groups of one of these kinds share no member.
	for _, kind := range []model.Kind{model.Lot, model.Row, model.Column, model.Region} {
		pieces, covered := g.totalsOf(kind)
		largest = max(largest, pieces)
		if covered > 0 && covered == g.TotalWeight() && (!implied || pieces < size) {
			size, implied = pieces, true
		}
	}
	if implied && size < largest {
		return -1, true
	}
	return size, implied
}

// totalsOf adds up the needs of one kind: the pieces that they ask for, and their members.
func (g *Graph) totalsOf(kind model.Kind) (pieces, members int) {
	for _, need := range g.Needs {
		if need.Kind == kind {
			pieces += need.Least
			members += len(need.Members)
		}
	}
	return pieces, members
}
