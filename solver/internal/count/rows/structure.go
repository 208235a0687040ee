package rows

import (
	"math"
	"math/bits"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A row is a run of vertices that holds exactly so many pieces.
type row struct{ first, end, pieces int }

// filledRows divides the vertices into rows, if the needs or the size fill them. All needs must be exact.
func filledRows(t work.Task) (rows []row, fills bool) {
	isInexact := func(need model.Group) bool { return !need.IsExact() }
	if t.IsWeighted() || t.Low < t.High || t.Unmeetable() || slices.ContainsFunc(t.Needs, isInexact) {
		return nil, false
	}
	groups := slices.DeleteFunc(slices.Clone(t.Needs), func(need model.Group) bool { return need.Kind != model.Row })
	if len(groups) == 0 && len(t.Families()) > 0 {
		for _, members := range t.Groups(t.Families()[0]) {
			groups = append(groups, model.Group{Members: members, Least: 1})
		}
	}
	next, pieces := 0, 0
	for _, group := range groups {
		r := row{next, next + len(group.Members), group.Least}
		if group.Members[0] != r.first || group.Members[len(group.Members)-1] != r.end-1 {
			return nil, false
		}
		rows = append(rows, r)
		next = r.end
		pieces += r.pieces
	}
	return rows, len(rows) > 0 && next == t.Len() && pieces == t.Low
}

// counters are the groups that run across rows, packed into one word. Each field
// starts so far below its top bit that one piece too many sets that bit.
type counters struct {
	all   []counter
	of    [][]int // by vertex
	empty uint64  // the word before any piece
	full  uint64  // the top bits
}

type counter struct {
	model.Group
	family int // counters of one family share no vertex
	shift  int
	top    uint64 // the value of the top bit, before the shift
}

// newCounters reports false if they do not fit the word.
func newCounters(g *graph.Graph, rows []row) (*counters, bool) {
	far, shift := &counters{of: make([][]int, g.Len())}, 0
	add := func(group model.Group, family int) {
		width := bits.Len(uint(group.Most)) + 1
		c := counter{group, family, shift, 1 << (width - 1)}
		for _, v := range group.Members {
			far.of[v] = append(far.of[v], len(far.all))
		}
		far.all = append(far.all, c)
		far.empty |= (c.top - 1 - uint64(c.Most)) << shift
		far.full |= c.top << shift
		shift += width
	}
	rowOf := func(v int) int { return slices.IndexFunc(rows, func(r row) bool { return v < r.end }) }
	for i, family := range g.Families() {
		for _, members := range g.Groups(family) {
			if shift <= 64 && rowOf(members[0]) != rowOf(members[len(members)-1]) {
				add(model.Group{Members: members, Most: 1}, -1-i)
			}
		}
	}
	for _, need := range g.Needs {
		if need.Kind != model.Row && shift <= 64 {
			add(need, int(need.Kind))
		}
	}
	return far, shift <= 64
}

// keepsApart reports whether some counter already forbids pieces on both vertices.
func (far *counters) keepsApart(u, v int) bool {
	return slices.ContainsFunc(far.of[u], func(i int) bool { return far.all[i].Most <= 1 && slices.Contains(far.of[v], i) })
}

// limit sets what a step demands of the counters once the vertices before end are decided.
func (far *counters) limit(s *step, g *graph.Graph, end int) {
	for _, c := range far.all {
		decided, _ := slices.BinarySearch(c.Members, end)
		later := c.Members[decided:]
		if len(later) == 0 && c.Least == 0 {
			s.closing |= (2*c.top - 1) << c.shift
		}
		// Adding the slack sets the top bit of a field that holds at least what it owes.
		if owed := c.Least - mostPieces(g, later); owed > 0 {
			s.slack |= uint64(c.Most+1-owed) << c.shift
			s.owing |= c.top << c.shift
		}
	}
}

// mostPieces bounds the pieces on some vertices, by dividing them into runs that exclude each other.
func mostPieces(g *graph.Graph, vertices []int) (cliques int) {
	start := 0
	for i, v := range vertices {
		joins := i > 0 && !slices.ContainsFunc(vertices[start:i], func(u int) bool { return !g.Clash(u, v) })
		if !joins {
			start = i
			cliques++
		}
	}
	return cliques
}

// farHalves bounds the values of the counters once the vertices before end hold so many pieces.
func (far *counters) farHalves(end, pieces int) float64 {
	type family struct {
		ways    []float64 // of its counters, by their total
		covered int       // the decided vertices in them
	}
	families := map[int]*family{}
	var order []*family
	for _, c := range far.all {
		decided, _ := slices.BinarySearch(c.Members, end)
		if decided == 0 || decided == len(c.Members) {
			continue
		}
		if families[c.family] == nil {
			families[c.family] = &family{ways: []float64{1}}
			order = append(order, families[c.family])
		}
		f := families[c.family]
		f.covered += decided
		ways := make([]float64, len(f.ways)+min(c.Most, decided))
		for total := range ways {
			for held := max(0, total-len(f.ways)+1); held <= min(total, c.Most, decided); held++ {
				ways[total] += f.ways[total-held]
			}
		}
		f.ways = ways
	}
	halves := 1.0
	for _, f := range order {
		// Pieces on the vertices that no open counter covers are missing from the total.
		least, sum := max(0, pieces-(end-f.covered)), 0.0
		for total := least; total <= pieces && total < len(f.ways); total++ {
			sum += f.ways[total]
		}
		halves *= math.Max(sum, 1)
	}
	return halves
}
