package optimum

import (
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/zeroone"
	"rookery/solver/model"
)

// A Finder looks for single placements of a task without weights, by heading for
// the most or the fewest until it reaches the task's sizes. Each search starts afresh.
type Finder struct {
	crew  *work.Crew
	task  work.Task
	spent float64
}

// NewFinder returns a finder for the sizes t.Low to t.High.
func NewFinder(c *work.Crew, t work.Task) *Finder { return &Finder{crew: c, task: t} }

// Spent returns the time of all its searches. One that gave up counts as having used its time.
func (f *Finder) Spent() float64 { return f.spent }

// Find returns a placement, or nil if there is none. It reports false if the time or the memory ran out first.
func (f *Finder) Find(time float64) (pieces bitset.Set, decided bool) {
	return f.findAmong(nil, f.task.All(), time)
}

// FindWith is Find for the placements that have a piece on v, or that have none.
func (f *Finder) FindWith(v int, piece bool, time float64) (pieces bitset.Set, decided bool) {
	others := f.task.All()
	others.Remove(v)
	if piece {
		return f.findAmong([]int{v}, f.task.Beside(v, others), time)
	}
	return f.findAmong(nil, others, time)
}

func (f *Finder) findAmong(taken []int, among bitset.Set, time float64) (pieces bitset.Set, decided bool) {
	vertices := among.Members()
	var found []int
	decided = f.crew.Try(time, func(c *work.Crew) {
		c.Spend(subgraphTime(f.task.Graph, len(vertices)))
		found = ofSize(c, f.task.Given(taken, vertices), max(0, f.task.Low-len(taken)), f.task.High-len(taken))
		time = c.Spent()
	})
	f.spent += max(time, work.Microsecond)
	if found == nil {
		return nil, decided
	}
	pieces = bitset.New(f.task.Len())
	for _, v := range taken {
		pieces.Add(v)
	}
	for _, i := range found {
		pieces.Add(vertices[i])
	}
	return pieces, true
}

// ofSize returns a placement of low to high pieces, or nil if there is none.
func ofSize(c *work.Crew, g *graph.Graph, low, high int) []int {
	if high < low || g.Unmeetable() {
		return nil
	}
	if !g.HasNeeds() {
		fitter := NewFitter(c, g)
		if !fitter.Fits(g.All(), low) {
			return nil
		}
		return fitter.witness.Members()[:low]
	}
	greedy, _ := greedyGuards(c, g)
	if found := padded(g, greedy, low); found != nil && len(found) <= high {
		return found
	}
	extreme := work.Most
	if len(greedy) > high {
		extreme = work.Fewest
	}
	found, overshot := approach(c, newSearch(c, g, extreme), extreme, low, high)
	if !overshot {
		return found
	}
	if enough := padded(g, found, low); enough != nil && len(enough) <= high {
		return enough
	}
	// A group of all vertices slows the search down, so it is stated only now.
	size := model.Group{Kind: model.Total, Members: g.All().Members(), Least: low, Most: high}
	p := programOf(c, g, extreme)
	p.Groups = append(p.Groups, size)
	found, _ = approach(c, zeroone.New(c, p), extreme, low, high)
	return found
}

// padded adds pieces to some that keep apart until they are so many, on vertices that
// no exact need counts. It returns nil if there is no room, or if they miss a need.
func padded(g *graph.Graph, vertices []int, size int) []int {
	pieces, free := bitset.New(g.Len()), g.All()
	place := func(v int) {
		pieces.Add(v)
		free.Remove(v)
		free.AndNot(g.Conflicts()[v])
	}
	for _, v := range vertices {
		place(v)
	}
	for _, need := range g.Needs {
		for i := 0; i < len(need.Members) && need.IsExact(); i++ {
			free.Remove(need.Members[i])
		}
	}
	for pieces.Len() < size && free.First() >= 0 {
		place(free.First())
	}
	if meets, _ := g.Meets(pieces); !meets || pieces.Len() < size {
		return nil
	}
	return pieces.Members()
}

// approach runs a search until its placement comes as far as the sizes, or its bound shows that none will.
func approach(c *work.Crew, s *zeroone.Search, extreme work.Extreme, low, high int) (found []int, overshot bool) {
	reaches := func(size int) bool {
		if extreme == work.Most {
			return size >= low
		}
		return size <= high
	}
	hasArrived := func() bool { return s.Best() != nil && reaches(len(s.Best())) }
	best := run(c, s, ignore, func() bool { return reaches(s.Bound()) && !hasArrived() })
	if !hasArrived() {
		return nil, false
	}
	return best, len(best) < low || len(best) > high
}
