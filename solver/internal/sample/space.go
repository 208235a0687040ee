package sample

import (
	"cmp"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// An item is what a population adds at each step: a piece on a vertex, or where
// the space is inverted, a vertex left empty. Items are numbered lot by lot. A
// board has at most 4,096 squares and 8 kinds.
type item = uint16

// An itemSet lists some items, by lot.
type itemSet [][]item

// A lot is a range of items, of which so many are added before any of the next.
// Without mixed pieces there is one.
type lot struct{ first, end, count int }

// A space is a task in the form that sampling needs. It never changes, so workers share it.
type space struct {
	graph       *graph.Graph
	vertices    []int  // of each item
	itemOf      []item // by vertex
	lotOfVertex []uint8
	lots        []lot
	low, high   int // the numbers of items that the task asks for
	// inverted is set for guards with no other rule. Any subset of the squares that
	// one leaves empty may be left empty, as any subset of safe pieces is safe.
	inverted bool

	near      []itemSet // for each item, itself and those that it excludes
	plainNear [][]item  // the same, if there is one lot and nothing else blocks an item
	needs     []need    // all but the lots
	// For each item, its needs that are exact, and its others.
	quotasOf, watchesOf [][]int32

	isIndependent bool    // no item limits another
	anneals       bool    // some need is not met by growth alone
	moveTime      float64 // to add or lift one item while growing
	watchTime     float64 // to count one item into its watches
}

type need struct {
	least, most int
	members     itemSet // of an exact one only
	time        float64 // to block those
}

// The time to block one item, in general and plainly.
const entryTime, plainEntryTime = 1.7, 1.1

func newSpace(c *work.Crew, t work.Task) *space {
	s := &space{graph: t.Graph, low: t.Low, high: t.High}
	pairs := 0
	for _, rivals := range t.Conflicts() {
		pairs += rivals.Len()
	}
	c.Claim(work.Cost{Memory: float64(2*pairs + 8*t.NeedsSize())})
	c.Spend(10*float64(t.NeedsSize()) + float64(t.Len()*(200+t.Len()/64)))
	s.inverted = pairs == 0 && t.HasNeeds() && !slices.ContainsFunc(t.Needs, model.Group.IsExact)
	if s.inverted {
		s.low, s.high = t.Len()-t.High, t.Len()-t.Low
	}
	s.numberItems()
	s.near = make([]itemSet, t.Len())
	var near []int
	for v, rivals := range t.Conflicts() {
		near = slices.AppendSeq(append(near[:0], v), rivals.All())
		s.near[s.itemOf[v]] = s.setOf(near)
		c.Spend(7 * float64(len(near)))
	}
	quotaEntries, watchEntries := s.addNeeds()
	items := float64(max(t.Len(), 1))
	s.watchTime = 1.2 * float64(watchEntries) / items
	s.moveTime = 36 + entryTime*float64(pairs+2*quotaEntries)/items + 8*float64(len(s.lots)-1)
	if s.inverted {
		s.moveTime += s.watchTime
	} else if len(s.lots) == 1 && quotaEntries == 0 {
		s.moveTime = 28 + plainEntryTime*float64(pairs)/items
		for _, near := range s.near {
			s.plainNear = append(s.plainNear, near[0])
		}
	}
	s.isIndependent = pairs == 0 && quotaEntries == 0 && !s.inverted
	return s
}

// numberItems puts the kinds that exclude most first. The others then find room
// among them, where the reverse order would leave none.
func (s *space) numberItems() {
	g := s.graph
	var lots []model.Group
	for _, need := range g.Needs {
		if need.Kind == model.Lot {
			lots = append(lots, need)
		}
	}
	if lots == nil {
		lots = []model.Group{{Members: g.All().Members(), Least: s.high}}
	}
	// A few vertices stand for all of a lot.
	degree := func(lot model.Group) (rivals int) {
		const samples = 16
		for i := 0; i < samples && len(lot.Members) > 0; i++ {
			rivals += g.Conflicts()[lot.Members[i*len(lot.Members)/samples]].Len()
		}
		return rivals
	}
	slices.SortStableFunc(lots, func(a, b model.Group) int { return cmp.Compare(degree(b), degree(a)) })
	s.itemOf = make([]item, g.Len())
	s.lotOfVertex = make([]uint8, g.Len())
	for index, each := range lots {
		first := len(s.vertices)
		for _, v := range each.Members {
			s.itemOf[v] = item(len(s.vertices))
			s.lotOfVertex[v] = uint8(index)
			s.vertices = append(s.vertices, v)
		}
		s.lots = append(s.lots, lot{first, len(s.vertices), each.Least})
	}
}

func (s *space) setOf(vertices []int) itemSet {
	var inLot [board.MaxKinds]int
	for _, v := range vertices {
		inLot[s.lotOfVertex[v]]++
	}
	set, room := make(itemSet, len(s.lots)), make([]item, len(vertices))
	for lot := range set {
		set[lot], room = room[:0], room[inLot[lot]:]
	}
	for _, v := range vertices {
		lot := s.lotOfVertex[v]
		set[lot] = append(set[lot], s.itemOf[v])
	}
	return set
}

// addNeeds indexes the needs, and returns the members of all exact ones and of all others.
func (s *space) addNeeds() (quotaEntries, watchEntries int) {
	s.quotasOf = make([][]int32, len(s.itemOf))
	s.watchesOf = make([][]int32, len(s.itemOf))
	for _, group := range s.graph.Needs {
		if group.Kind == model.Lot {
			continue
		}
		n, index := need{least: group.Least, most: group.Most}, s.watchesOf
		if group.IsExact() {
			n.members = s.setOf(group.Members)
			n.time = 10 + entryTime*float64(len(group.Members))
			index = s.quotasOf
			quotaEntries += len(group.Members)
		} else {
			watchEntries += len(group.Members)
		}
		for _, v := range group.Members {
			index[s.itemOf[v]] = append(index[s.itemOf[v]], int32(len(s.needs)))
		}
		s.needs = append(s.needs, n)
	}
	s.anneals = !s.inverted && s.hasNeedsBeyondGrowth()
	return quotaEntries, watchEntries
}

// hasNeedsBeyondGrowth reports whether a placement can have the right size and
// overfill nothing, and still leave a need short. That cannot happen to needs of
// one kind that divide all vertices among them and ask for just that size.
func (s *space) hasNeedsBeyondGrowth() bool {
	pieces, members := map[model.Kind]int{}, map[model.Kind]int{}
	for _, group := range s.graph.Needs {
		pieces[group.Kind] += group.Least
		members[group.Kind] += len(group.Members)
	}
	for kind := range pieces {
		isDisjoint := slices.Contains([]model.Kind{model.Lot, model.Row, model.Column, model.Region}, kind)
		fillsUp := isDisjoint && members[kind] == len(s.vertices) && pieces[kind] == s.low
		if pieces[kind] > 0 && !fillsUp {
			return true
		}
	}
	return false
}

// lotAt returns the lot of the item that is added after so many, and how many of those are of that lot.
func (s *space) lotAt(position int) (index, earlier int) {
	for index < len(s.lots)-1 && position >= s.lots[index].count {
		position -= s.lots[index].count
		index++
	}
	return index, position
}

// pieces returns the size of a placement of so many items, and the reverse.
func (s *space) pieces(items int) int {
	if s.inverted {
		return len(s.vertices) - items
	}
	return items
}

// placementOf returns the rising vertices that hold a piece.
func (s *space) placementOf(items []item) []int {
	isItem := make([]bool, len(s.vertices))
	for _, i := range items {
		isItem[s.vertices[i]] = true
	}
	placement := []int{}
	for v := range isItem {
		if isItem[v] != s.inverted {
			placement = append(placement, v)
		}
	}
	return placement
}

func (s *space) memberBytes() float64 {
	return float64(len(s.vertices) + 4*len(s.needs) + 6*s.high + 4*len(s.lots) + 150)
}

// leastRunTime is that of one member which is never mixed.
func (s *space) leastRunTime() float64 { return float64(s.high) * (s.moveTime + 100) }
