// Package zeroone chooses the most or the fewest items such that each of some
// groups holds a number of them within its limits: a 0-1 program whose
// coefficients are all 1.
//
// A presolve shrinks the program and splits it into independent parts. On each
// part, local search improves the choice while branch and cut improves the bound.
// The time is exponential at worst, and the memory about 100 bytes for each member
// of a group.
//
//	search.go, part.go  share the time         presolve.go  shrinks and splits
//	walk.go             local search           relax.go     the linear relaxation
//	root.go, branch.go  branch and bound       gradient.go  a quick first bound
//	cuts.go, parity.go  clique and zero-half cuts
//
// Floating point only suggests: every choice and every bound is checked in
// integers before it counts. No decision reads a clock.
package zeroone

import (
	"cmp"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A Program is a question about the items 0 to Len-1.
type Program struct {
	Len     int
	Groups  []model.Group // none lists an item twice
	Extreme work.Extreme
	// Lines are sets of items of which the groups with a Least are largely made.
	// They constrain nothing, but shorten the relaxation and the search.
	Lines [][]int
}

// A need asks for items, and a cap keeps some out. A group can be both.
func isNeed(g model.Group) bool { return g.Least > 0 }
func isCap(g model.Group) bool  { return g.Most < len(g.Members) }
func isAny(model.Group) bool    { return true }

// itemCost is 1 for the fewest and -1 for the most, so that the search always minimises.
func (p *Program) itemCost() int { return -int(p.Extreme) }

func (p *Program) cost(choice []int) int { return p.itemCost() * len(choice) }

// worstCost returns a cost that no choice exceeds.
func (p *Program) worstCost() int { return max(p.itemCost()*p.Len, 0) }

// Allows reports whether a choice keeps every group within its limits.
func (p *Program) Allows(choice []int) bool {
	chosen := make([]int, p.Len)
	for _, v := range choice {
		chosen[v] = 1
	}
	for _, g := range p.Groups {
		held := 0
		for _, v := range g.Members {
			held += chosen[v]
		}
		if !g.Admits(held) {
			return false
		}
	}
	return true
}

// size returns the members of all groups together.
func (p *Program) size() (members int) {
	for _, g := range p.Groups {
		members += len(g.Members)
	}
	return members
}

// groupsOf returns for each item the groups that hold it, of those that are wanted.
func (p *Program) groupsOf(wanted func(model.Group) bool) [][]int32 {
	counts, total := make([]int, p.Len), 0
	for _, g := range p.Groups {
		if wanted(g) {
			total += len(g.Members)
			for _, v := range g.Members {
				counts[v]++
			}
		}
	}
	groups, room := make([][]int32, p.Len), make([]int32, total)
	for v, n := range counts {
		groups[v], room = room[:0:n], room[n:]
	}
	for i, g := range p.Groups {
		if wanted(g) {
			for _, v := range g.Members {
				groups[v] = append(groups[v], int32(i))
			}
		}
	}
	return groups
}

// conflicts returns for each item the others with which it shares a group that holds at most one.
func (p *Program) conflicts() []bitset.Set {
	sets, members := bitset.Many(p.Len, p.Len), bitset.New(p.Len)
	for _, g := range p.Groups {
		switch {
		case g.Most != 1:
		case len(g.Members) <= len(members):
			joinPairwise(sets, g.Members)
		default:
			clear(members)
			for _, v := range g.Members {
				members.Add(v)
			}
			for _, v := range g.Members {
				sets[v].Or(members)
			}
		}
	}
	for v := range sets {
		sets[v].Remove(v)
	}
	return sets
}

func joinPairwise(sets []bitset.Set, items []int) {
	for _, u := range items {
		for _, v := range items {
			sets[u].Add(v)
		}
	}
}

// maximalClique extends items that all conflict until no other conflicts with all of
// them. It tries the preferred items first, and returns a rising list.
func maximalClique(conflicts []bitset.Set, items, preferred []int) []int {
	clique := slices.Clone(items)
	common := slices.Clone(conflicts[items[0]])
	for _, v := range items[1:] {
		common.And(conflicts[v])
	}
	for _, v := range preferred {
		if common.Has(v) {
			clique = append(clique, v)
			common.And(conflicts[v])
		}
	}
	for v := common.First(); v >= 0; v = common.First() {
		clique = append(clique, v)
		common.And(conflicts[v])
	}
	slices.Sort(clique)
	return clique
}

// A listSet tells new lists from old ones by a hash. A collision only costs a list that was optional.
type listSet map[uint64]bool

// add reports whether the list is new.
func (s listSet) add(list []int) bool {
	hash := uint64(len(list))
	for _, v := range list {
		hash = (hash ^ hash>>29 + uint64(v)) * 0x9e3779b97f4a7c15
	}
	isNew := !s[hash]
	s[hash] = true
	return isNew
}

// ranked returns 0 to n-1 by falling score.
func ranked(n int, score func(int) float64) []int {
	order, scores := make([]int, n), make([]float64, n)
	for i := range order {
		order[i] = i
		scores[i] = score(i)
	}
	slices.SortFunc(order, func(a, b int) int {
		if scores[a] == scores[b] {
			return a - b
		}
		return cmp.Compare(scores[b], scores[a])
	})
	return order
}
