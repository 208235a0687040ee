package zeroone

import (
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/simplex"
)

// A tree is branch and cut on one part. Cuts are added at its root only.
type tree struct {
	*relaxation
	part *part

	target int             // the cost that the present pass looks for
	trail  []change        // since the root
	bases  []simplex.Basic // those of the nodes above, end to end
	// pseudocosts holds for each variable what branching down and up has added to
	// the objective, for each unit that the variable moved.
	pseudocosts [][2]average
}

const shortWait = 250 * work.Millisecond

// branchAndCut improves the part's bound until it meets the best choice.
func (p *part) branchAndCut(spend func(time float64)) {
	spent := 0.0
	t := tree{part: p}
	t.relaxation = relax(&p.Program, func(time float64) {
		spent += time
		spend(time)
	})
	// The gradient method only shows a bound sooner, so the simplex method first gets as long, or as long as nobody minds.
	deadline := spent + max(ascentPasses*t.passTime(), shortWait)
	for !t.pivotAtRoot() {
		if spent > deadline {
			t.ascend()
			break
		}
	}
	t.tighten()
	t.deepen()
}

// The bound is raised after this many pivots, so that it is seen to rise.
const pivotsAtOnce = 100

// pivotAtRoot makes some pivots and raises the bound. It reports whether the relaxation is solved.
func (t *tree) pivotAtRoot() (solved bool) {
	status := t.solve(t.part.bestCost-1, pivotsAtOnce)
	t.part.raise(t.wholeCost(t.bound(status)))
	return status != simplex.Unfinished
}

// solveRoot solves the relaxation, and reports whether the part is still open.
func (t *tree) solveRoot() (isOpen bool) {
	const mostPivotsEach = 20 // for each variable, in case it cycles
	for range 1 + mostPivotsEach*len(t.low)/pivotsAtOnce {
		if t.pivotAtRoot() {
			break
		}
	}
	if choice := t.rounded(); t.Allows(choice) {
		t.part.record(choice)
	}
	return !t.part.isSolved()
}

const (
	// Cutting ends when so many rounds together add less than leastGain to the objective.
	stallRounds, leastGain = 3, 0.05
	mostRounds             = 100
)

// tighten adds cuts for as long as they raise the objective.
func (t *tree) tighten() {
	conflicts := t.conflicts()
	var objectives []float64
	for round := 0; t.solveRoot(); round++ {
		objectives = append(objectives, t.lp.Objective())
		hasStalled := round >= stallRounds && objectives[round]-objectives[round-stallRounds] < leastGain
		if hasStalled || round >= mostRounds {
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
