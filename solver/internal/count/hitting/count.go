package hitting

import (
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/treesize"
)

// Count is the engine for counts.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	return offer(c, t, rival, newSizeCounter)
}

// Heat is the engine for how many placements use each vertex.
func Heat(c *work.Crew, t work.Task, rival float64) *work.Plan {
	return offer(c, t, rival, newHeatCounter)
}

// The work is cut into at least this many units, since subtrees differ widely in size.
const units = 500

func offer(c *work.Crew, t work.Task, rival float64, newCounter func(*tree) leafCounter) *work.Plan {
	if !t.HasNeeds() {
		return nil
	}
	tr := newTree(c, t)
	nodeBytes := t.Len()/4 + 5*len(t.Needs)
	return treesize.Offer(c, tr.described(c), rival, func(time float64) *work.Plan {
		cost := work.Cost{Time: time, Memory: float64((units + t.Len()) * nodeBytes)}
		run := func(c *work.Crew) tally.Tally { return tr.run(c, cost, newCounter) }
		return &work.Plan{Cost: cost, Serial: time / 16, Run: run}
	})
}

// described returns the tree as the estimator takes it.
func (t *tree) described(c *work.Crew) treesize.Tree[*node] {
	w := t.newWalker(c)
	expand := func(n *node, offer func(int, float64)) float64 {
		if found := w.expand(n); found == anySubset || found == anyOne {
			w.time += leafTime
		}
		for branch := range n.branches {
			offer(branch, 1)
		}
		return w.lap()
	}
	return treesize.Tree[*node]{Root: t.root, Expand: expand, Child: t.child, ChildTime: 200 + float64(t.Len())/16}
}

func (t *tree) run(c *work.Crew, cost work.Cost, newCounter func(*tree) leafCounter) tally.Tally {
	subtrees := t.cut(c, cost.Time/50)
	return c.Sum(len(subtrees), cost, func() func(int) tally.Numbers {
		w, counter := t.newWalker(c), newCounter(t)
		return func(unit int) tally.Numbers {
			w.visit(subtrees[unit](), 0, func(n *node, found verdict) bool {
				w.tab.Charge(counter.add(n, found))
				return true
			})
			w.tab.Pay()
			return counter.drain()
		}
	})
}

// cut expands the top of the tree, for at most about the given time, until it has
// enough subtrees. Every share cuts it in the same way, and makes only its own roots.
func (t *tree) cut(c *work.Crew, time float64) (subtrees []func() *node) {
	w := t.newWalker(c)
	level := []func() *node{t.root}
	for len(level) > 0 && len(level) < units && w.tab.Total() < time {
		var next []func() *node
		for _, makeNode := range level {
			n := makeNode()
			if found := w.expand(n); found == anySubset || found == anyOne {
				subtrees = append(subtrees, func() *node { return n })
			}
			for branch := range n.branches {
				next = append(next, func() *node { return t.child(n, branch) })
			}
			w.tab.Charge(w.lap())
		}
		level = next
	}
	w.tab.Pay()
	return append(subtrees, level...)
}
