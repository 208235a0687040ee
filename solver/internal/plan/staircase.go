package plan

import (
	"math/big"
	"math/rand/v2"
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// A staircase is a Ferrers board: each row's columns include those of the row before.
type staircase struct {
	lines *graph.Bipartite
	rows  [][]int         // each row's vertices
	ways  []tally.Numbers // the rook polynomials of no row, the first, the first two, ...
}

// staircaseOf returns false if the vertices' lines do not nest.
func staircaseOf(lines *graph.Bipartite, vertices []int) (s staircase, nested bool) {
	rows := make([][]int, lines.Left)
	for _, v := range vertices {
		rows[lines.Edges[v].Left] = append(rows[lines.Edges[v].Left], v)
	}
	rows = slices.DeleteFunc(rows, func(row []int) bool { return row == nil })
	slices.SortStableFunc(rows, func(a, b []int) int { return len(a) - len(b) })
	s = staircase{lines: lines, rows: rows, ways: []tally.Numbers{tally.Of(1)}}
	columns := bitset.New(lines.Right)
	for i, row := range rows {
		for _, v := range row {
			columns.Add(lines.Edges[v].Right)
		}
		if columns.Len() != len(row) {
			return s, false
		}
		// Each earlier rook takes exactly one of this row's squares away.
		with := tally.Zeros(len(s.ways[i]) + 1)
		for rooks, ways := range s.ways[i] {
			with[rooks+1].Mul(ways, big.NewInt(int64(len(row)-rooks)))
		}
		s.ways = append(s.ways, s.ways[i].Plus(with).Trimmed())
	}
	return s, true
}

func (s staircase) polynomial() tally.Numbers { return s.ways[len(s.rows)] }

// draw decides from the last row which rows hold a rook, and then from the first where.
func (s staircase) draw(k int, dice work.Dice) (chosen []int) {
	var used [][]int
	for i := len(s.rows); k > 0; i-- {
		all, withoutRow := s.ways[i].At(k), s.ways[i-1].At(k)
		if dice.Below(all).Cmp(withoutRow) >= 0 {
			used = append(used, s.rows[i-1])
			k--
		}
	}
	taken := bitset.New(s.lines.Right)
	for _, row := range slices.Backward(used) {
		free := slices.DeleteFunc(slices.Clone(row), func(v int) bool { return taken.Has(s.lines.Edges[v].Right) })
		v := free[rand.New(dice).IntN(len(free))]
		taken.Add(s.lines.Edges[v].Right)
		chosen = append(chosen, v)
	}
	return chosen
}

// onStaircases draws k rooks if they fit and every part of g is a staircase,
// as on an open board for rooks and for bishops.
func onStaircases(g *graph.Graph, k int, dice work.Dice) (chosen []int) {
	if !g.IsMatching() {
		return nil
	}
	lines, _ := g.Lines()
	var parts []staircase
	before := []tally.Numbers{tally.Of(1)} // the polynomial of the parts before each
	for i, vertices := range g.Components() {
		part, nested := staircaseOf(lines, vertices)
		if !nested {
			return nil
		}
		parts = append(parts, part)
		before = append(before, before[i].Times(part.polynomial(), k))
	}
	if before[len(parts)].At(k).Sign() == 0 {
		return nil
	}
	for i, part := range slices.Backward(parts) {
		// The placements are taken in order of the rooks on this part.
		index, rooks := dice.Below(before[i+1].At(k)), -1
		for index.Sign() >= 0 {
			rooks++
			index.Sub(index, new(big.Int).Mul(part.polynomial().At(rooks), before[i].At(k-rooks)))
		}
		chosen = append(chosen, part.draw(rooks, dice)...)
		k -= rooks
	}
	slices.Sort(chosen)
	return chosen
}
