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
// Each choice that it still allows is one that the model allowed.
type presolver struct {
	Program
	status  []status
	changed bool
	spend   func(float64)
}

// presolve returns the items that are chosen in any case and the independent
// parts of the rest, smallest first. It reports false if nothing is allowed.
func presolve(m Program, spend func(float64)) (chosen []int, parts []*part, ok bool) {
	p := presolver{Program: m, status: make([]status, m.Len), changed: true, spend: spend}
	p.Groups = slices.Clone(m.Groups)
	for i, g := range p.Groups {
		p.Groups[i].Members = slices.Clone(g.Members)
	}
	conflicts := m.conflicts()
	for p.changed {
		for p.changed {
			if p.changed = false; !p.propagate() {
				return nil, nil, false
			}
		}
		p.dropDominated(conflicts)
		spend(60*float64(p.size()) + 100*float64(p.Len))
	}
	for v, s := range p.status {
		if s == in {
			chosen = append(chosen, v)
		}
	}
	return chosen, p.split(), true
}

func (p *presolver) decide(v int, s status) { p.status[v], p.changed = s, true }

// propagate takes decided items out of the groups, and decides the items of
// groups that leave no choice.
func (p *presolver) propagate() bool {
	kept := p.Groups[:0]
	for _, g := range p.Groups {
		items := g.Members[:0]
		for _, v := range g.Members {
			switch p.status[v] {
			case open:
				items = append(items, v)
			case in:
				g.Least, g.Most = g.Least-1, g.Most-1
			}
		}
		g = model.Group{Members: items, Least: max(g.Least, 0), Most: min(g.Most, len(items))}
		switch {
		case g.Least > g.Most:
			return false
		case g.Most == 0:
			for _, v := range items {
				p.decide(v, out)
			}
		case g.Least == len(items):
			for _, v := range items {
				p.decide(v, in)
			}
		case isNeed(g) || isCap(g):
			kept = append(kept, g)
		}
	}
	p.Groups = kept
	p.spend(3 * float64(p.size()))
	return true
}

// dropDominated decides the items that can only help or only harm, removes
// those that another can always replace, and drops needs that others imply.
func (p *presolver) dropDominated(conflicts []bitset.Set) {
	needs, caps := p.index(isNeed), p.index(isCap)
	members := make([]bitset.Set, len(p.Groups))
	for i, g := range p.Groups {
		if isNeed(g) {
			members[i] = bitset.New(p.Len)
			for _, v := range g.Members {
				members[i].Add(v)
			}
		}
	}
	replaces := func(u, v int) bool {
		apart := conflicts[v].Has(u)
		if u == v || p.status[u] != open || !apart && p.Extreme == work.Most {
			return false
		}
		for _, i := range needs[v] {
			if !members[i].Has(u) || !apart && p.Groups[i].Least > 1 {
				return false
			}
		}
		for _, i := range caps[u] {
			for _, w := range p.Groups[i].Members {
				if w != u && w != v && p.status[w] != out && !conflicts[v].Has(w) {
					return false
				}
			}
		}
		return true
	}
	for v, s := range p.status {
		switch {
		case s != open:
		case p.Extreme == work.Fewest && len(needs[v]) == 0:
			p.decide(v, out)
		case p.Extreme == work.Most && len(caps[v]) == 0:
			p.decide(v, in)
		default:
			rivals := caps[v]
			if len(needs[v]) > 0 {
				rivals = needs[v][:1]
			}
			for _, i := range rivals {
				if slices.ContainsFunc(p.Groups[i].Members, func(u int) bool { return replaces(u, v) }) {
					p.decide(v, out)
					break
				}
			}
		}
	}
	for i, g := range p.Groups {
		if !isNeed(g) {
			continue
		}
		for _, j := range needs[g.Members[0]] {
			wider := &p.Groups[j]
			if j != i && wider.Least == 1 && len(wider.Members) >= len(g.Members) && !slices.ContainsFunc(g.Members, func(v int) bool { return !members[j].Has(v) }) {
				wider.Least, p.changed = 0, true
			}
		}
	}
}

// split returns the connected parts of the open items.
func (p *presolver) split() []*part {
	var parts []*part
	index, owner, number := p.index(anyGroup), make([]*part, p.Len), make([]int, p.Len)
	seen := make([]bool, len(p.Groups))
	for start, s := range p.status {
		if s == open && owner[start] == nil {
			owner[start] = &part{Program: Program{Extreme: p.Extreme}}
			parts = append(parts, owner[start])
			for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
				for _, i := range index[queue[0]] {
					if seen[i] {
						continue
					}
					seen[i] = true
					for _, u := range p.Groups[i].Members {
						if owner[u] == nil {
							owner[u], queue = owner[start], append(queue, u)
						}
					}
				}
			}
		}
		if o := owner[start]; o != nil {
			number[start], o.items = o.Len, append(o.items, start)
			o.Len++
		}
	}
	within := func(o *part, items []int) (numbers []int) {
		for _, v := range items {
			if owner[v] == o {
				numbers = append(numbers, number[v])
			}
		}
		return numbers
	}
	for _, g := range p.Groups {
		o := owner[g.Members[0]]
		o.Groups = append(o.Groups, model.Group{Members: within(o, g.Members), Least: g.Least, Most: g.Most})
	}
	for _, line := range p.Lines {
		var met []*part
		for _, v := range line {
			if o := owner[v]; o != nil && !slices.Contains(met, o) {
				met, o.Lines = append(met, o), append(o.Lines, within(o, line))
			}
		}
	}
	sorted := make([]*part, len(parts))
	for i, k := range ranked(len(parts), func(k int) float64 { return -float64(parts[k].Len) }) {
		sorted[i] = parts[k]
		sorted[i].reset()
	}
	return sorted
}

// widen extends each at-most-one group as far as the conflicts go, which
// tightens the relaxation, and drops the groups that then repeat.
func (m *Program) widen() {
	conflicts := m.conflicts()
	kept, byFirst := m.Groups[:0], make([][]int, m.Len)
	for _, g := range m.Groups {
		if g.Most == 1 && !isNeed(g) {
			g.Members = clique(conflicts, g.Members, nil)
			rivals := &byFirst[g.Members[0]]
			if slices.ContainsFunc(*rivals, func(i int) bool { return slices.Equal(kept[i].Members, g.Members) }) {
				continue
			}
			*rivals = append(*rivals, len(kept))
		}
		kept = append(kept, g)
	}
	m.Groups = kept
}
