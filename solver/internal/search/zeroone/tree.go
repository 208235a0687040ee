package zeroone

import (
	"math"

	"rookery/solver/internal/search/simplex"
)

// A tree is depth-first branch and bound. Each pass looks for a choice that
// costs no more than the bound, and raises the bound by one if there is none.
// Passes grow so fast that the last is most of the work.
type tree struct {
	*relaxation
	part   *part
	target int
	trail  []change
	bases  []simplex.Basic // those of the nodes above
	// gains holds for each variable what branching down and up has added to the
	// objective, for each unit that the variable moved: its pseudocosts.
	gains [][2]average
}

// A change holds a variable's earlier bounds.
type change struct{ variable, low, high int }

type average struct{ sum, n float64 }

const (
	leastGain   = 0.05 // cutting ends when three rounds add less to the objective
	trialPivots = 10   // for trying out one side of a branch
	reliable    = 4    // after this many trials, a variable's pseudocosts stand in for them
	lookahead   = 3    // choosing a branch ends after this many that were no better
)

// branchAndCut improves the part's bound until it meets the best choice.
func (p *part) branchAndCut(spend func(float64)) {
	spent := 0.0
	t := tree{part: p, relaxation: relax(&p.Program, func(time float64) {
		spent += time
		spend(time)
	})}
	for patience := spent + ascentPasses*t.passTime(); !t.pivotAtRoot(); {
		if spent > patience {
			t.ascend()
			break
		}
	}
	t.tighten()
	t.deepen()
}

// deepen makes the passes.
func (t *tree) deepen() {
	p := t.part
	t.gains = make([][2]average, t.columns+t.given)
	for !p.solved() {
		if t.target = p.bound; p.best == nil {
			t.target = p.worst()
		}
		found := t.search()
		if t.undo(0); !found {
			p.raise(t.target + 1)
		}
	}
}

// pivotAtRoot makes some pivots and raises the bound. It reports whether the relaxation is solved.
func (t *tree) pivotAtRoot() bool {
	status := t.solve(t.part.bestCost-1, 100)
	t.part.raise(ceiling(t.bound(status), t.worst()+1))
	return status != simplex.Unfinished
}

// solveRoot solves the relaxation, raising the bound on the way, and reports
// whether the part is still open.
func (t *tree) solveRoot() bool {
	for range 1 + len(t.low)/5 {
		if t.pivotAtRoot() {
			break
		}
	}
	if choice := t.rounded(); t.Allows(choice) {
		t.part.record(choice)
	}
	return !t.part.solved()
}

// tighten adds cuts for as long as they raise the objective.
func (t *tree) tighten() {
	conflicts := t.conflicts()
	var objectives []float64
	for t.solveRoot() {
		objectives = append(objectives, t.lp.Objective())
		n := len(objectives)
		if n > 3 && objectives[n-1]-objectives[n-4] < leastGain || n > 100 {
			t.replaceCuts(nil)
			break
		}
		if !t.cut(conflicts) {
			break
		}
	}
	if t.solveRoot() {
		t.part.hint = t.rounded()
	}
}

func (t *tree) narrow(j, low, high int) {
	t.trail = append(t.trail, change{j, t.low[j], t.high[j]})
	t.confine(j, low, high)
}

func (t *tree) undo(length int) {
	for len(t.trail) > length {
		c := t.trail[len(t.trail)-1]
		t.trail = t.trail[:len(t.trail)-1]
		t.confine(c.variable, c.low, c.high)
	}
}

// A branch divides a variable's range into up to split, and above it.
type branch struct {
	variable, split int
	fraction        float64 // by which the variable is now above split
	first           int     // the side to try first: 0 for down, 1 for up
	only            bool    // whether the other side is ruled out
}

func (t *tree) take(b branch, side int) {
	if j := b.variable; side == 0 {
		t.narrow(j, t.low[j], b.split)
	} else {
		t.narrow(j, b.split+1, t.high[j])
	}
}

// moved returns how far one side moves the variable.
func (b branch) moved(side int) float64 { return math.Abs(float64(side) - b.fraction) }

// search reports whether the part has a choice within the target. If not, there
// is none within the variables' bounds. The caller undoes the trail.
func (t *tree) search() bool {
	for t.part.bestCost > t.target {
		slack := int64(t.target)*unit - t.bound(t.solve(t.target, 10*len(t.low)))
		if slack < 0 {
			return false
		}
		t.fix(slack)
		b, fractional := t.choose()
		if !fractional {
			if choice := t.rounded(); t.cost(choice) <= t.target && t.Allows(choice) {
				t.part.record(choice)
				return true
			}
			if b = t.anyBranch(); b.variable < 0 {
				return t.checkLeaf()
			}
		}
		if b.only {
			t.take(b, b.first)
			continue
		}
		length, above := len(t.trail), len(t.bases)
		t.bases = t.lp.Basis(t.bases)
		t.take(b, b.first)
		found := t.search()
		basis := t.bases[above:]
		if t.bases = t.bases[:above]; found {
			break
		}
		t.undo(length)
		t.take(b, 1-b.first)
		t.lp.SetBasis(basis)
	}
	return true
}

// fix narrows the variables whose reduced costs would use up the slack.
func (t *tree) fix(slack int64) {
	for j, d := range t.reduced {
		if span := int64(t.high[j] - t.low[j]); d*span > slack {
			t.narrow(j, t.low[j], t.low[j]+int(slack/d))
		} else if -d*span > slack {
			t.narrow(j, t.high[j]+int(slack/d), t.high[j])
		}
	}
}

// anyBranch keeps the search complete where rounding errors leave no fraction to branch on.
func (t *tree) anyBranch() branch {
	for v := range t.Len {
		if t.low[v] < t.high[v] {
			return branch{variable: v}
		}
	}
	return branch{variable: -1}
}

// checkLeaf decides a node whose items are all fixed.
func (t *tree) checkLeaf() bool {
	choice := []int{}
	for v, low := range t.low[:t.Len] {
		if low == 1 {
			choice = append(choice, v)
		}
	}
	if t.Allows(choice) {
		t.part.record(choice)
	}
	return t.part.bestCost <= t.target
}

// choose picks the fractional variable whose two sides raise the objective most.
// It tries the likeliest ones out, until several in a row bring nothing better.
func (t *tree) choose() (best branch, fractional bool) {
	var branches []branch
	for j := range t.gains {
		x := t.lp.Value(j)
		split := int(math.Floor(x))
		if f := x - float64(split); f > 1e-4 && f < 1-1e-4 && split >= t.low[j] && split < t.high[j] && (j < t.columns || t.high[j] == 1) {
			branches = append(branches, branch{variable: j, split: split, fraction: f})
		}
	}
	t.spend(float64(5*len(t.gains) + 100*len(branches)))
	expected := func(b branch) (gains [2]float64) {
		for side, a := range t.gains[b.variable] {
			gains[side] = b.moved(side) * (a.sum + 0.01) / (a.n + 0.01)
		}
		return gains
	}
	score := func(gains [2]float64) float64 { return (gains[0] + 1e-4) * (gains[1] + 1e-4) }
	most, idle, objective := -1.0, 0, t.lp.Objective()
	for _, k := range ranked(len(branches), func(k int) float64 { return score(expected(branches[k])) }) {
		b := branches[k]
		gains := expected(b)
		if known := &t.gains[b.variable]; min(known[0].n, known[1].n) < reliable {
			for side := range 2 {
				reached, closed := t.try(b, side)
				gains[side] = max(reached-objective, 0)
				known[side] = average{known[side].sum + gains[side]/b.moved(side), known[side].n + 1}
				if closed {
					b.first, b.only = 1-side, true
					return b, true
				}
			}
		}
		if idle++; score(gains) > most {
			if best, most, idle = b, score(gains), 0; gains[1] <= gains[0] {
				best.first = 1
			}
		} else if idle >= lookahead {
			break
		}
	}
	return best, len(branches) > 0
}

// try makes a few pivots on one side of a branch. It returns the objective, and
// whether the side is proved to hold nothing within the target.
func (t *tree) try(b branch, side int) (objective float64, closed bool) {
	length := len(t.trail)
	t.lp.Mark()
	t.take(b, side)
	status := t.solve(t.target, trialPivots)
	objective = min(t.lp.Objective(), float64(t.target))
	if status == simplex.Exceeded || status == simplex.Infeasible {
		objective, closed = float64(t.target), t.bound(status) > int64(t.target)*unit
	}
	t.undo(length)
	t.lp.Undo()
	return objective, closed
}
