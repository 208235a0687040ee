package graph

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

// A numbering gives some vertices new numbers, and drops the others. It holds
// each new number plus one, so that a fresh one drops them all.
type numbering []int32

const dropped = -1

func newNumbering(vertices int) numbering { return make(numbering, vertices) }

func (n numbering) set(old, number int) { n[old] = int32(number + 1) }

func (n numbering) of(old int) int { return int(n[old]) - 1 }

// members returns the new numbers of those that are kept, in the same order.
func (n numbering) members(old []int) []int {
	members := make([]int, 0, len(old))
	for _, v := range old {
		if n.of(v) != dropped {
			members = append(members, n.of(v))
		}
	}
	return members
}

// needs renumbers each need, and leaves out those that every placement then meets.
func (n numbering) needs(old []model.Group) (kept []model.Group) {
	for _, need := range old {
		need.Members = n.members(need.Members)
		slices.Sort(need.Members)
		if !need.IsExact() {
			need.Members = slices.Compact(need.Members)
		}
		if need.Least != 0 || len(need.Members) > 0 {
			kept = append(kept, need)
		}
	}
	return kept
}

// conflicts renumbers the sets of the given old vertices, which are the new ones in order.
func (n numbering) conflicts(old []bitset.Set, vertices []int) []bitset.Set {
	sets := bitset.Many(len(vertices), len(vertices))
	for i, v := range vertices {
		for u := range old[v].All() {
			if n.of(u) != dropped {
				sets[i].Add(n.of(u))
			}
		}
	}
	return sets
}
