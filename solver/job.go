package solver

import (
	"context"
	"fmt"
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// An Ask is a question whose work can be split over processes.
type Ask int

// The questions of [Count], [Polynomial], [Heat], [Classes] and [ClassPolynomial].
const (
	AskCount Ask = iota
	AskPolynomial
	AskHeat
	AskClasses
	AskClassPolynomial
)

// A Job is a question for [Split], [RunShare] and [Join]. They spread it over
// processes that share no memory, such as a browser's workers.
type Job struct {
	Problem
	Ask Ask
}

// A question is what differs between the Asks.
type question struct {
	everyK bool // it ignores the problem's K
	// offer returns a first plan, which may be slow or beyond the budget.
	offer func(*work.Crew, instance) *work.Plan
	// fromList gives the same numbers from the vertices of all placements.
	fromList func(instance, [][]int) tally.Numbers
	// finish puts the pins back into the engines' numbers, of which there are none if no placement is possible.
	finish func(instance, tally.Numbers) []*big.Int
}

var questions = [...]question{
	AskCount:           {offer: offerBy(plan.Total), fromList: countListed, finish: oneNumber},
	AskPolynomial:      {offer: offerBy(plan.Counts), fromList: sizesListed, finish: polynomial, everyK: true},
	AskHeat:            {offer: offerHeat, fromList: heatListed, finish: heatMap},
	AskClasses:         {offer: offerBy(plan.Classes), fromList: oneOfEachClass(countListed), finish: oneNumber},
	AskClassPolynomial: {offer: offerBy(plan.ClassCounts), fromList: oneOfEachClass(sizesListed), finish: polynomial, everyK: true},
}

func offerBy(planner func(*work.Crew, work.Task) *work.Plan) func(*work.Crew, instance) *work.Plan {
	return func(c *work.Crew, z instance) *work.Plan { return planner(c, z.task) }
}

func oneNumber(_ instance, numbers tally.Numbers) []*big.Int { return []*big.Int{numbers.At(0)} }

func polynomial(z instance, numbers tally.Numbers) []*big.Int {
	return numbers.Shifted(len(z.Pins)).Trimmed()
}

// problem returns the job's, without a K that its question ignores.
func (j Job) problem() (Problem, error) {
	switch {
	case j.Ask < 0 || int(j.Ask) >= len(questions):
		return j.Problem, fmt.Errorf("%d is no question", j.Ask)
	case questions[j.Ask].everyK:
		return j.overEveryK("a count for every K")
	}
	return j.Problem, nil
}

func (j Job) solve(ctx context.Context, o Options, f func(*work.Crew, instance)) error {
	p, err := j.problem()
	if err != nil {
		return err
	}
	return p.solve(ctx, o, "", f)
}

func (j Job) offer(c *work.Crew, z instance) *work.Plan {
	if !z.possible {
		return work.Known(nil)
	}
	return questions[j.Ask].offer(c, z)
}

// Listing is tried for this long where counting is refused, or would take slowPlan.
const (
	listingTime = 350 * work.Millisecond
	slowPlan    = 10 * listingTime
)

func listFew(c *work.Crew, z instance) (all [][]int, complete bool) {
	return plan.Few(c, z.task, min(listingTime, c.Budget.Time/4))
}

// accept returns p if it is within the budget, and else stops the crew, unless
// the placements are so few that listing them gives the answer.
func (j Job) accept(c *work.Crew, z instance, p *work.Plan) *work.Plan {
	if p.Time > slowPlan || !p.Within(c.Limit()) {
		if all, complete := listFew(c, z); complete {
			return work.Known(questions[j.Ask].fromList(z, all))
		}
	}
	c.Claim(p.Cost)
	return p
}

// run does the crew's share of a plan. It reports false for a share that stays
// idle, because the memory does not stretch to it.
func run(c *work.Crew, p *work.Plan) (tally.Tally, bool) {
	c.Shares = affordableShares(p, c.Memory, c.Shares)
	if c.Share >= c.Shares {
		return tally.Tally{}, false
	}
	c.Memory /= float64(c.Shares)
	c.Expect(max(p.Time/float64(c.Shares), p.Serial))
	return p.Run(c), true
}

// affordableShares leaves a margin, since a plan's memory may be a forecast.
func affordableShares(p *work.Plan, memory float64, wanted int) int {
	affordable := memory / max(1.5*p.Memory, 1)
	return max(1, int(min(float64(wanted), affordable)))
}

// best returns the job's plan, improved and accepted.
func (j Job) best(c *work.Crew, z instance) *work.Plan { return j.accept(c, z, j.offer(c, z).Best()) }

// complete runs the whole of a plan, and returns the answer.
func (j Job) complete(c *work.Crew, z instance, p *work.Plan) []*big.Int {
	result, _ := run(c, p)
	return questions[j.Ask].finish(z, result.Resolve())
}

func (j Job) answer(ctx context.Context, o Options) (numbers []*big.Int, err error) {
	err = j.solve(ctx, o, func(c *work.Crew, z instance) { numbers = j.complete(c, z, j.best(c, z)) })
	return numbers, err
}
