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

const (
	// A draw by counting that takes less than this needs no shortcut.
	quickDraw = 100 * work.Millisecond
	// Drawing squares until they fit is given up after this long.
	retryTime = 150 * work.Millisecond
)

// Draw returns the vertices of a uniformly random placement, or false if there
// is none. Each method is exactly uniform, so one may follow another's failure.
func Draw(c *work.Crew, t work.Task, dice work.Dice) ([]int, bool) {
	if k := t.High; t.Low == k && (Counts(c, t).Time+setupTime(t.Graph))*float64(k) > quickDraw {
		if chosen := onStaircases(t.Graph, k, dice); chosen != nil {
			return chosen, true
		}
		if chosen := byRetrying(c, t.Graph, k, rand.New(dice)); chosen != nil {
			return chosen, true
		}
	}
	return Any(c, t, dice.Below)
}

// byRetrying draws k squares, and starts again whenever they are no placement.
func byRetrying(c *work.Crew, g *graph.Graph, k int, random *rand.Rand) []int {
	chosen, pieces := make([]int, 0, k), bitset.New(g.Len())
	for spent := 0.0; spent < retryTime; {
		clear(pieces)
		for chosen = chosen[:0]; len(chosen) < k; {
			v := random.IntN(g.Len())
			if pieces.Has(v) {
				continue
			}
			if g.Conflicts()[v].Common(pieces) > 0 {
				break
			}
			pieces.Add(v)
			chosen = append(chosen, v)
		}
		time := float64((len(chosen) + 1) * (20 + len(pieces)))
		if len(chosen) == k {
			meets, looks := g.Meets(pieces)
			if time += float64(2 * looks); meets {
				return pieces.Members()
			}
		}
		c.Spend(time)
		spent += time
	}
	return nil
}

// A staircase is a Ferrers board: each row's columns include those of the row before.
type staircase struct {
	rows [][]int         // each row's vertices
	ways []tally.Numbers // the rook polynomials of no row, the first, the first two, ...
}

// staircaseOf returns false if the vertices' lines do not nest.
func staircaseOf(lines *graph.Bipartite, vertices []int) (s staircase, nested bool) {
	rows := make([][]int, lines.Left)
	for _, v := range vertices {
		rows[lines.Edges[v].Left] = append(rows[lines.Edges[v].Left], v)
	}
	s.rows = slices.DeleteFunc(rows, func(row []int) bool { return row == nil })
	slices.SortStableFunc(s.rows, func(a, b []int) int { return len(a) - len(b) })
	s.ways = []tally.Numbers{tally.Of(1)}
	columns := bitset.New(lines.Right)
	for i, row := range s.rows {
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

// draw decides from the last row which rows hold a rook, and then from the first where.
func (s staircase) draw(lines *graph.Bipartite, k int, dice work.Dice) (chosen []int) {
	var used [][]int
	for i := len(s.rows); k > 0; i-- {
		if dice.Below(s.ways[i].At(k)).Cmp(s.ways[i-1].At(k)) >= 0 {
			used, k = append(used, s.rows[i-1]), k-1
		}
	}
	taken := bitset.New(lines.Right)
	for _, row := range slices.Backward(used) {
		free := slices.DeleteFunc(slices.Clone(row), func(v int) bool { return taken.Has(lines.Edges[v].Right) })
		v := free[rand.New(dice).IntN(len(free))]
		taken.Add(lines.Edges[v].Right)
		chosen = append(chosen, v)
	}
	return chosen
}

// onStaircases draws k rooks if they fit and every part of g is a staircase,
// as on an open board for rooks and for bishops.
func onStaircases(g *graph.Graph, k int, dice work.Dice) (chosen []int) {
	lines, _ := g.Lines()
	if !g.IsMatching() {
		return nil
	}
	var parts []staircase
	before := []tally.Numbers{tally.Of(1)} // the polynomial of the parts before each
	for i, vertices := range g.Components() {
		part, nested := staircaseOf(lines, vertices)
		if !nested {
			return nil
		}
		parts, before = append(parts, part), append(before, before[i].Times(part.ways[len(part.rows)], k))
	}
	if before[len(parts)].At(k).Sign() == 0 {
		return nil
	}
	for i, part := range slices.Backward(parts) {
		index, rooks := dice.Below(before[i+1].At(k)), -1
		for index.Sign() >= 0 {
			rooks++
			index.Sub(index, new(big.Int).Mul(part.ways[len(part.rows)].At(rooks), before[i].At(k-rooks)))
		}
		chosen, k = append(chosen, part.draw(lines, rooks, dice)...), k-rooks
	}
	slices.Sort(chosen)
	return chosen
}
