package find

import (
	"slices"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/work"
)

// A mover finds the placements that differ from a known one by moving one piece.
// Where there is room to move, that shows thousands of vertices to vary for the price of one search.
type mover struct {
	task    work.Task
	members []bitset.Set // of each need
	// Two vertices are of one class if they are in the same exact needs. A piece can move only within its class.
	classOf []int
	classes []bitset.Set
	tab     work.Tab
}

func newMover(c *work.Crew, t work.Task) *mover {
	m := &mover{task: t, members: bitset.Many(len(t.Needs), t.Len()), classOf: make([]int, t.Len()), tab: c.Tab()}
	classes := 1
	for i, need := range t.Needs {
		for _, v := range need.Members {
			m.members[i].Add(v)
		}
		if need.IsExact() {
			classes = m.splitClasses(need.Members, classes)
		}
	}
	m.classes = make([]bitset.Set, classes)
	for v, class := range m.classOf {
		if m.classes[class] == nil {
			m.classes[class] = bitset.New(t.Len())
		}
		m.classes[class].Add(v)
	}
	m.tab.Charge(3*float64(t.NeedsSize()) + 100*float64(t.Len()))
	return m
}

// splitClasses moves the vertices to new classes, one for each old one, and returns how many there now are.
func (m *mover) splitClasses(vertices []int, classes int) int {
	renamed := map[int]int{}
	for _, v := range vertices {
		old := m.classOf[v]
		if renamed[old] == 0 {
			renamed[old] = classes
			classes++
		}
		m.classOf[v] = renamed[old]
	}
	return classes
}

// noteMoves adds to a survey the placements one move away from pieces, and returns the time that it took.
func (m *mover) noteMoves(pieces bitset.Set, survey *Survey) (time float64) {
	targets := m.targets(pieces)
	for v := range pieces.All() {
		to := targets[v]
		if to.First() < 0 {
			continue
		}
		if len(survey.Examples) == 1 {
			moved := slices.Clone(pieces)
			moved.Remove(v)
			moved.Add(to.First())
			survey.Note(moved)
		}
		survey.Varying.Add(v)
		survey.Varying.Or(to)
	}
	time = float64(8*len(targets)+2*len(m.members)) * float64(10+len(pieces))
	m.tab.Charge(time)
	return time
}

// targets returns for each piece the vertices to which it can move.
func (m *mover) targets(pieces bitset.Set) map[int]bitset.Set {
	conflicts := m.task.Conflicts()
	once, twice := bitset.New(m.task.Len()), bitset.New(m.task.Len()) // excluded by at least so many pieces
	for v := range pieces.All() {
		for i, rivals := range conflicts[v] {
			twice[i] |= once[i] & rivals
			once[i] |= rivals
		}
	}
	targets := map[int]bitset.Set{}
	for v := range pieces.All() {
		to := slices.Clone(m.classes[m.classOf[v]])
		for i, rivals := range conflicts[v] {
			byOthers := twice[i] | once[i]&^rivals
			to[i] &^= byOthers | pieces[i]
		}
		targets[v] = to
	}
	// A piece that meets a need alone must stay within it.
	held := bitset.New(m.task.Len())
	for _, members := range m.members {
		if members.Common(pieces) == 1 {
			copy(held, members)
			held.And(pieces)
			targets[held.First()].And(members)
		}
	}
	return targets
}
