package trace

import "rookery/solver/board"

// A Fate is what has become of a branch of the search tree.
type Fate uint8

// The fates of a branch.
const (
	Waiting  Fate = iota // not tried yet
	Current              // being tried, or on the way from the root to the current node
	Pruned               // cut off, because its square is attacked
	Barren               // searched, with no solution
	Fruitful             // searched, with at least one solution
)

// A Branch is one choice of square for a piece.
type Branch struct {
	Square board.Square
	Fate   Fate
}

// Tree returns the search tree around the current step of Backtracking: for
// each node from the root to the current one, its branches in the order of
// the search. Other algorithms have no tree.
func (t *Trace) Tree() [][]Branch {
	m, ok := t.now.machine.(*backtrack)
	if !ok || m.doomed {
		return nil
	}
	var levels [][]Branch
	first := 0
	for depth := len(m.pins); depth <= m.depth && depth < m.k; depth++ {
		var level []Branch
		for position := first; position <= len(m.open)-(m.k-depth); position++ {
			level = append(level, Branch{m.open[position].square(), m.fate(depth, position)})
		}
		if len(level) > 0 {
			levels = append(levels, level)
			first = int(m.chosen[depth]) + 1
		}
	}
	return levels
}

func (m *backtrack) fate(depth, position int) Fate {
	latest, active := m.next-1, m.event == Try
	if depth < m.depth {
		latest, active = int(m.chosen[depth]), true
	}
	switch s := m.open[position]; {
	case position > latest:
		return Waiting
	case position == latest && active:
		return Current
	case m.firstRival(s, m.pieces[:depth]) >= 0:
		return Pruned
	case m.fruitful[depth].has(s):
		return Fruitful
	}
	return Barren
}
