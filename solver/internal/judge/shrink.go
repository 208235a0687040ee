package judge

import (
	"cmp"
	"time"

	"rookery/solver/internal/judge/suite"
)

// Taking a wall away can make a case far heavier than any in the suite. Up to
// this weight it is still tried, but being slow on it is no failure.
const heaviest = 100 * suite.MaxChoices

const keepsState = "This test passes alone, and fails after the others: the code keeps something from one call to the next, " +
	"as in a global, a static field or a default argument."

// examine finds out whether the first failure stands by itself, and then shrinks it.
func (t *trial) examine() error {
	first := t.Failure
	if first.Verdict == Unfit {
		return nil
	}
	mayDependOnEarlier := first.Test > 1 && !first.Verdict.endsSuite()
	if mayDependOnEarlier && t.Program.Forget() {
		again, _, err := t.try(first.Case)
		if err != nil {
			return err
		}
		if again == nil {
			first.NeedsEarlier = true
			t.Diagnosis = keepsState
			return nil
		}
	}
	return t.shrink()
}

// shrink replaces the failure by a smaller one, for as long as there is one.
func (t *trial) shrink() error {
	deadline := time.Now().Add(cmp.Or(t.ShrinkTime, time.Minute))
	for candidates := t.Failure.Smaller(); len(candidates) > 0; {
		c := candidates[0]
		candidates = candidates[1:]
		isHeavy := c.Choices() > suite.MaxChoices
		if t.passed[c] || c.Choices() > heaviest || isHeavy && t.Failure.Verdict.endsSuite() {
			continue
		}
		if time.Now().After(deadline) {
			return nil
		}
		suspects := *t.suspects
		smaller, _, err := t.try(c)
		if err != nil {
			return err
		}
		switch {
		case smaller == nil:
		case isHeavy && smaller.Verdict.endsSuite():
			t.passed[c] = true
			*t.suspects = suspects
		default:
			smaller.Test = t.Failure.Test
			t.Failure = smaller
			candidates = c.Smaller()
		}
	}
	t.Failure.Minimal = true
	return nil
}
