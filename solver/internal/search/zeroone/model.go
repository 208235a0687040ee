// Package zeroone chooses the most or the fewest items such that each of some
// groups holds a number of them within its limits: a 0-1 program whose
// coefficients are all 1.
//
// A presolve shrinks the model and splits it into independent parts. On each
// part, local search improves the choice while branch and cut improves the
// bound. Floating point only suggests: every choice and every bound is checked
// in integers before it counts. The time is exponential at worst.
package zeroone

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

func isNeed(g model.Group) bool { return g.Least > 0 }
func isCap(g model.Group) bool  { return g.Most < len(g.Members) }

// A Program is a question about the items 0 to Len-1.
type Program struct {
	Len     int
	Groups  []model.Group
	Extreme work.Extreme
	// Lines are sets of items of which the groups with a Least are largely made.
	// They constrain nothing, but shorten the relaxation and the search.
	Lines [][]int
}

func (m *Program) cost(choice []int) int { return m.itemCost() * len(choice) }

// worst returns a cost that no choice exceeds.
func (m *Program) worst() int { return max(m.itemCost()*m.Len, 0) }

// Allows reports whether a choice keeps every group within its limits.
func (m *Program) Allows(choice []int) bool {
	chosen := make([]int, m.Len)
	for _, v := range choice {
		chosen[v] = 1
	}
	for _, g := range m.Groups {
		count := 0
		for _, v := range g.Members {
			count += chosen[v]
		}
		if !g.Admits(count) {
			return false
		}
	}
	return true
}

// size returns the number of memberships.
func (m *Program) size() (n int) {
	for _, g := range m.Groups {
		n += len(g.Members)
	}
	return n
}

// index returns for each item the groups that hold it, of those that pass a test.
func (m *Program) index(test func(model.Group) bool) [][]int {
	counts, total := make([]int, m.Len), 0
	for _, g := range m.Groups {
		if test(g) {
			total += len(g.Members)
			for _, v := range g.Members {
				counts[v]++
			}
		}
	}
	index, all := make([][]int, m.Len), make([]int, total)
	for v, n := range counts {
		index[v], all = all[:0:n], all[n:]
	}
	for i, g := range m.Groups {
		if test(g) {
			for _, v := range g.Members {
				index[v] = append(index[v], i)
			}
		}
	}
	return index
}

func anyGroup(model.Group) bool { return true }

// conflicts returns for each item the others with which it shares an at-most-one group.
func (m *Program) conflicts() []bitset.Set {
	sets, members := bitset.Many(m.Len, m.Len), bitset.New(m.Len)
	for _, g := range m.Groups {
		if g.Most != 1 {
			continue
		}
		clear(members)
		for _, v := range g.Members {
			members.Add(v)
		}
		for _, v := range g.Members {
			sets[v].Or(members)
			sets[v].Remove(v)
		}
	}
	return sets
}

// clique extends items that all conflict until no other conflicts with all of
// them. It tries the preferred items first, and returns a rising list.
func clique(conflicts []bitset.Set, items, preferred []int) []int {
	items = slices.Clone(items)
	common := slices.Clone(conflicts[items[0]])
	for _, v := range items[1:] {
		common.And(conflicts[v])
	}
	for _, v := range preferred {
		if common.Has(v) {
			items = append(items, v)
			common.And(conflicts[v])
		}
	}
	for v := common.First(); v >= 0; v = common.First() {
		items = append(items, v)
		common.And(conflicts[v])
	}
	slices.Sort(items)
	return items
}

// A history tells new lists from old ones by a hash. A collision only costs a
// list that was optional.
type history map[uint64]bool

func (h history) isNew(list []int) bool {
	hash := uint64(len(list))
	for _, v := range list {
		hash = (hash ^ hash>>29 + uint64(v)) * 0x9e3779b97f4a7c15
	}
	old := h[hash]
	h[hash] = true
	return !old
}

// ranked returns 0 to n-1 by falling score.
func ranked(n int, score func(int) float64) []int {
	order, scores := make([]int, n), make([]float64, n)
	for i := range order {
		order[i], scores[i] = i, score(i)
	}
	slices.SortFunc(order, func(a, b int) int {
		if scores[a] > scores[b] {
			return -1
		} else if scores[a] < scores[b] {
			return 1
		}
		return a - b
	})
	return order
}

// itemCost is what one item costs. The search minimises the total.
func (m *Program) itemCost() int { return -int(m.Extreme) }
