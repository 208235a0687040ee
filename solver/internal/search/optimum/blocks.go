package optimum

import (
	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
)

// blocks covers greedily, each group taking the first vertices that conflict with
// all of it. Where a 2 by 2 block holds one piece, it takes a grid of those if that has fewer.
type blocks struct {
	*graph.Graph
	hasGrid            bool
	groupOfBlock       []int // plus one, or 0 for a block without a vertex
	uncovered, joining bitset.Set
}

// A grid may be shifted by one square, and then has one block more across.
const blocksAcross = board.MaxSide/2 + 1

var gridShifts = [...]board.Square{{}, {Col: 1}, {Row: 1}, {Row: 1, Col: 1}}

func newBlocks(g *graph.Graph) blocks {
	return blocks{
		Graph:        g,
		hasGrid:      g.Model.HasBlocks(),
		groupOfBlock: make([]int, blocksAcross*blocksAcross),
		uncovered:    bitset.New(g.Len()),
		joining:      bitset.New(g.Len()),
	}
}

func (b blocks) time() float64 { return 500 + float64(b.Len()*(20+len(b.uncovered))) }

func (b blocks) cover(among bitset.Set, groupOf []int) int {
	if !b.hasGrid {
		return b.greedy(among, groupOf)
	}
	var best board.Square
	fewest := b.Len() + 1
	for _, shift := range gridShifts {
		if groups := b.grid(among, groupOf, shift); groups < fewest {
			best, fewest = shift, groups
		}
	}
	if groups := b.greedy(among, groupOf); groups <= fewest {
		return groups
	}
	return b.grid(among, groupOf, best)
}

func (b blocks) grid(among bitset.Set, groupOf []int, shift board.Square) (groups int) {
	clear(b.groupOfBlock)
	for v := range among.All() {
		row, col := (b.Squares[v].Row+shift.Row)/2, (b.Squares[v].Col+shift.Col)/2
		group := &b.groupOfBlock[row*blocksAcross+col]
		if *group == 0 {
			groups++
			*group = groups
		}
		groupOf[v] = *group - 1
	}
	return groups
}

func (b blocks) greedy(among bitset.Set, groupOf []int) (groups int) {
	conflicts := b.Conflicts()
	copy(b.uncovered, among)
	for b.uncovered.First() >= 0 {
		copy(b.joining, b.uncovered)
		for v := b.joining.First(); v >= 0; v = b.joining.First() {
			groupOf[v] = groups
			b.uncovered.Remove(v)
			b.joining.And(conflicts[v])
		}
		groups++
	}
	return groups
}
