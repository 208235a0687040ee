package zeroone

import (
	"math"

	"rookery/solver/internal/search/simplex"
)

// deepen makes depth-first passes. Each looks for a choice that costs no more than
// the bound, and raises the bound by one if there is none. Passes grow so fast
// that the last is most of the work.
func (t *tree) deepen() {
	p := t.part
	t.pseudocosts = make([][2]average, t.columns+t.given)
	for !p.isSolved() {
		t.target = p.bound
		if p.best == nil {
			t.target = p.worstCost()
		}
		found := t.search()
		t.undo(0)
		if !found {
			p.raise(t.target + 1)
		}
	}
}

// A change holds a variable's earlier bounds.
type change struct{ variable, low, high int }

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

// The two sides of a branch.
const down, up = 0, 1

// A branch divides a variable's range into up to split, and above it.
type branch struct {
	variable, split int
	fraction        float64 // by which the variable is now above split
	first           int     // the side to try first
	isForced        bool    // the other side is ruled out
}

func (t *tree) take(b branch, side int) {
	j := b.variable
	if side == down {
		t.narrow(j, t.low[j], b.split)
	} else {
		t.narrow(j, b.split+1, t.high[j])
	}
}

// distance returns how far one side moves the variable.
func (b branch) distance(side int) float64 { return math.Abs(float64(side) - b.fraction) }

// search reports whether the part has a choice within the target. If not, there
// is none within the variables' bounds. The caller undoes the trail.
func (t *tree) search() bool {
	const mostPivotsEach = 10 // for each variable, in case it cycles
	for t.part.bestCost > t.target {
		slack := int64(t.target)*unit - t.bound(t.solve(t.target, mostPivotsEach*len(t.low)))
		if slack < 0 {
			return false
		}
		t.fixByReducedCosts(slack)
		b, found := t.chooseBranch()
		if !found {
			if t.offer(t.rounded()) {
				return true
			}
			b, found = t.anyBranch()
		}
		if !found {
			return t.offer(t.fixedItems())
		}
		if b.isForced {
			t.take(b, b.first)
		} else if t.searchFirstSide(b) {
			return true
		}
	}
	return true
}

// searchFirstSide searches one side of a branch, and failing that moves to the other.
func (t *tree) searchFirstSide(b branch) (found bool) {
	changes, above := len(t.trail), len(t.bases)
	t.bases = t.lp.Basis(t.bases)
	t.take(b, b.first)
	found = t.search()
	basis := t.bases[above:]
	t.bases = t.bases[:above]
	if !found {
		t.undo(changes)
		t.take(b, 1-b.first)
		t.lp.SetBasis(basis)
	}
	return found
}

// offer records a choice if it is allowed, and reports whether the target is then met.
func (t *tree) offer(choice []int) bool {
	if t.Allows(choice) {
		t.part.record(choice)
	}
	return t.part.bestCost <= t.target
}

// fixByReducedCosts narrows the variables whose reduced costs would use up the slack.
func (t *tree) fixByReducedCosts(slack int64) {
	for j, cost := range t.reduced {
		span := int64(t.high[j] - t.low[j])
		if cost*span > slack {
			t.narrow(j, t.low[j], t.low[j]+int(slack/cost))
		} else if -cost*span > slack {
			t.narrow(j, t.high[j]+int(slack/cost), t.high[j])
		}
	}
}

// anyBranch keeps the search complete where rounding errors leave no fraction to branch on.
func (t *tree) anyBranch() (b branch, found bool) {
	for v := range t.Len {
		if t.low[v] < t.high[v] {
			return branch{variable: v}, true
		}
	}
	return branch{}, false
}

func (t *tree) fixedItems() []int {
	choice := []int{}
	for v, low := range t.low[:t.Len] {
		if low == 1 {
			choice = append(choice, v)
		}
	}
	return choice
}

const (
	trialPivots = 10 // for trying out one side of a branch
	reliable    = 4  // after this many trials, a variable's pseudocosts stand in for them
	lookahead   = 3  // choosing a branch ends after this many that were no better
)

type average struct{ sum, samples float64 }

// mean is 1 before the first sample.
func (a average) mean() float64 { return (a.sum + 0.01) / (a.samples + 0.01) }

// gains are what the two sides of a branch add to the objective.
type gains [2]float64

// score is high only if both sides gain.
func (g gains) score() float64 { return (g[down] + 1e-4) * (g[up] + 1e-4) }

// chooseBranch is reliability branching. It picks the fractional variable whose
// two sides raise the objective most, and tries the likeliest ones out, until
// several in a row bring nothing better.
func (t *tree) chooseBranch() (best branch, found bool) {
	branches := t.fractionalBranches()
	byPromise := ranked(len(branches), func(k int) float64 { return t.expectedGains(branches[k]).score() })
	bestScore, sinceBest := -1.0, 0
	for _, k := range byPromise {
		b := branches[k]
		gained := t.measureGains(&b)
		if b.isForced {
			return b, true
		}
		sinceBest++
		if gained.score() > bestScore {
			best, bestScore = b, gained.score()
			sinceBest = 0
			if gained[up] <= gained[down] {
				best.first = up
			}
		}
		if sinceBest >= lookahead {
			break
		}
	}
	return best, len(branches) > 0
}

// fractionalBranches lists the columns with a fractional value, and the rows that hold at most one and have.
func (t *tree) fractionalBranches() (branches []branch) {
	const tolerance = 1e-4
	for j := range t.pseudocosts {
		value := t.lp.Value(j)
		split := int(math.Floor(value))
		fraction := value - float64(split)
		isFractional := fraction > tolerance && fraction < 1-tolerance
		if isFractional && split >= t.low[j] && split < t.high[j] && (j < t.columns || t.high[j] == 1) {
			branches = append(branches, branch{variable: j, split: split, fraction: fraction})
		}
	}
	t.spend(float64(5*len(t.pseudocosts) + 100*len(branches)))
	return branches
}

func (t *tree) expectedGains(b branch) (expected gains) {
	for side, pseudocost := range t.pseudocosts[b.variable] {
		expected[side] = b.distance(side) * pseudocost.mean()
	}
	return expected
}

// measureGains tries both sides, unless the pseudocosts are reliable. If one side is closed, it forces the other.
func (t *tree) measureGains(b *branch) (measured gains) {
	known := &t.pseudocosts[b.variable]
	if min(known[down].samples, known[up].samples) >= reliable {
		return t.expectedGains(*b)
	}
	objective := t.lp.Objective()
	for side := range measured {
		reached, closed := t.try(*b, side)
		measured[side] = max(reached-objective, 0)
		known[side].sum += measured[side] / b.distance(side)
		known[side].samples++
		if closed {
			b.first = 1 - side
			b.isForced = true
			break
		}
	}
	return measured
}

// try makes a few pivots on one side of a branch. It returns the objective, and
// whether the side is proved to hold nothing within the target.
func (t *tree) try(b branch, side int) (objective float64, closed bool) {
	changes := len(t.trail)
	t.lp.Mark()
	t.take(b, side)
	status := t.solve(t.target, trialPivots)
	objective = min(t.lp.Objective(), float64(t.target))
	if status == simplex.Exceeded || status == simplex.Infeasible {
		objective = float64(t.target)
		closed = t.bound(status) > int64(t.target)*unit
	}
	t.undo(changes)
	t.lp.Undo()
	return objective, closed
}
