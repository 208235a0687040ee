package zeroone

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

type status int8

const (
	open status = iota
	in
	out
)

// A presolver decides items and drops groups, in ways that keep the optimum.
// Each choice that it still allows is one that the program allowed.
type presolver struct {
	Program
	conflicts []bitset.Set
	status    []status
	changed   bool
	crew      *work.Crew

	// Of the groups as they were at the start of a pass:
	needsOf, capsOf [][]int32
	members         []bitset.Set // of the needs
}

// presolve returns the items that are chosen in any case and the independent
// parts of the rest, smallest first. It reports false if nothing is allowed.
func presolve(c *work.Crew, program Program) (chosen []int, parts []*part, possible bool) {
	p := presolver{Program: program, conflicts: program.conflicts(), status: make([]status, program.Len), crew: c}
	p.Groups = slices.Clone(program.Groups)
	for i, g := range p.Groups {
		p.Groups[i].Members = slices.Clone(g.Members)
	}
	for p.changed = true; p.changed; {
		if !p.propagate() {
			return nil, nil, false
		}
		p.dropUnconfined()
		if p.changed {
			continue
		}
		p.index()
		p.dropDominatedItems()
		p.dropImpliedNeeds()
	}
	for v, s := range p.status {
		if s == in {
			chosen = append(chosen, v)
		}
	}
	return chosen, p.split(), true
}

func (p *presolver) decideAll(items []int, s status) {
	for _, v := range items {
		p.decide(v, s)
	}
}

func (p *presolver) decide(v int, s status) {
	p.status[v] = s
	p.changed = true
}

// propagate takes decided items out of the groups, and decides the items of groups
// that leave no choice, until there are none. It reports false if a group cannot be met.
func (p *presolver) propagate() bool {
	for p.changed {
		p.changed = false
		p.crew.Spend(3*float64(p.size()) + 20*float64(len(p.Groups)))
		kept := p.Groups[:0]
		for _, g := range p.Groups {
			p.reduce(&g)
			switch {
			case g.Least > g.Most:
				return false
			case g.Most == 0:
				p.decideAll(g.Members, out)
			case g.Least == len(g.Members):
				p.decideAll(g.Members, in)
			case isNeed(g) || isCap(g):
				kept = append(kept, g)
			}
		}
		p.Groups = kept
	}
	return true
}

// reduce leaves a group with its open items, and the limits that those must keep to.
func (p *presolver) reduce(g *model.Group) {
	stillOpen := g.Members[:0]
	for _, v := range g.Members {
		switch p.status[v] {
		case open:
			stillOpen = append(stillOpen, v)
		case in:
			g.Least--
			g.Most--
		}
	}
	g.Members = stillOpen
	g.Least = max(g.Least, 0)
	g.Most = min(g.Most, len(stillOpen))
}

func (p *presolver) index() {
	p.crew.Spend(60*float64(p.size()) + 100*float64(p.Len))
	p.needsOf, p.capsOf = p.groupsOf(isNeed), p.groupsOf(isCap)
	p.members = make([]bitset.Set, len(p.Groups))
	for i, g := range p.Groups {
		if isNeed(g) {
			p.members[i] = bitset.New(p.Len)
			for _, v := range g.Members {
				p.members[i].Add(v)
			}
		}
	}
}

// dropDominatedItems decides the items that can only help or only harm, and removes those that another can always replace.
func (p *presolver) dropDominatedItems() {
	for v, s := range p.status {
		switch {
		case s != open:
		case p.Extreme == work.Fewest && len(p.needsOf[v]) == 0:
			p.decide(v, out)
		case p.Extreme == work.Most && len(p.capsOf[v]) == 0:
			p.decide(v, in)
		case p.isReplaceable(v):
			p.decide(v, out)
		}
	}
}

func (p *presolver) isReplaceable(v int) bool {
	// A replacement is in all of v's needs, so any one of those lists every candidate.
	groups := p.capsOf[v]
	if len(p.needsOf[v]) > 0 {
		groups = p.needsOf[v][:1]
	}
	for _, i := range groups {
		for _, u := range p.Groups[i].Members {
			if u != v && p.status[u] == open && p.replaces(u, v) {
				return true
			}
		}
	}
	return false
}

// replaces reports whether any choice that has v stays allowed, and is no worse, with u in its place.
func (p *presolver) replaces(u, v int) bool {
	// Unless they conflict, the choice may have u already, and then loses an item.
	mayHaveBoth := !p.conflicts[v].Has(u)
	if mayHaveBoth && p.Extreme == work.Most {
		return false
	}
	for _, i := range p.needsOf[v] {
		if !p.members[i].Has(u) || mayHaveBoth && p.Groups[i].Least > 1 {
			return false
		}
	}
	// Whatever u would keep out, v keeps out already.
	for _, i := range p.capsOf[u] {
		for _, other := range p.Groups[i].Members {
			if other != u && other != v && p.status[other] != out && !p.conflicts[v].Has(other) {
				return false
			}
		}
	}
	return true
}

// dropImpliedNeeds drops each need for one item or more that contains another need.
func (p *presolver) dropImpliedNeeds() {
	for i, narrow := range p.Groups {
		if !isNeed(narrow) {
			continue
		}
		for _, j := range p.needsOf[narrow.Members[0]] {
			wide := &p.Groups[j]
			mayBeImplied := int(j) != i && wide.Least == 1 && !isCap(*wide) && len(wide.Members) >= len(narrow.Members)
			if mayBeImplied && hasAll(p.members[j], narrow.Members) {
				wide.Least = 0
				p.changed = true
			}
		}
	}
}

func hasAll(set bitset.Set, items []int) bool {
	for _, v := range items {
		if !set.Has(v) {
			return false
		}
	}
	return true
}

// split returns the connected parts of the open items, smallest first.
func (p *presolver) split() []*part {
	components := p.components()
	programs := make([]Program, len(components))
	componentOf, number := slices.Repeat([]int{-1}, p.Len), make([]int, p.Len)
	for c, items := range components {
		programs[c] = Program{Len: len(items), Extreme: p.Extreme}
		for i, v := range items {
			componentOf[v] = c
			number[v] = i
		}
	}
	for _, g := range p.Groups {
		program := &programs[componentOf[g.Members[0]]]
		for i, v := range g.Members {
			g.Members[i] = number[v]
		}
		program.Groups = append(program.Groups, g)
	}
	for _, line := range p.Lines {
		pieces := map[int][]int{}
		for _, v := range line {
			if c := componentOf[v]; c >= 0 {
				pieces[c] = append(pieces[c], number[v])
			}
		}
		for c, piece := range pieces {
			programs[c].Lines = append(programs[c].Lines, piece)
		}
	}
	parts := make([]*part, len(components))
	for c, items := range components {
		parts[c] = &part{progress: newProgress(programs[c]), items: items}
	}
	slices.SortStableFunc(parts, func(a, b *part) int { return a.Len - b.Len })
	return parts
}

// components returns the open items that chains of groups connect, each in rising order.
func (p *presolver) components() (components [][]int) {
	groupsOf := p.groupsOf(isAny)
	seenItem, seenGroup := make([]bool, p.Len), make([]bool, len(p.Groups))
	for start, s := range p.status {
		if s != open || seenItem[start] {
			continue
		}
		seenItem[start] = true
		items := []int{start}
		for next := 0; next < len(items); next++ {
			for _, i := range groupsOf[items[next]] {
				if !seenGroup[i] {
					seenGroup[i] = true
					items = appendUnseen(items, p.Groups[i].Members, seenItem)
				}
			}
		}
		slices.Sort(items)
		components = append(components, items)
	}
	return components
}

func appendUnseen(list, items []int, seen []bool) []int {
	for _, v := range items {
		if !seen[v] {
			seen[v] = true
			list = append(list, v)
		}
	}
	return list
}

// widenCaps extends each group that only keeps its items apart to a maximal clique,
// which tightens the relaxation, and drops the groups that then repeat.
func (p *Program) widenCaps() {
	conflicts := p.conflicts()
	kept, byFirst := p.Groups[:0], make([][]int, p.Len)
	for _, g := range p.Groups {
		if g.Most == 1 && !isNeed(g) {
			g.Members = maximalClique(conflicts, g.Members, nil)
			first := g.Members[0]
			isSame := func(i int) bool { return slices.Equal(kept[i].Members, g.Members) }
			if slices.ContainsFunc(byFirst[first], isSame) {
				continue
			}
			byFirst[first] = append(byFirst[first], len(kept))
		}
		kept = append(kept, g)
	}
	p.Groups = kept
}
