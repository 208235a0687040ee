package solver

import (
	"context"
	"fmt"
	"math/big"

	"rookery/solver/board"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// An Ask is a question whose work can be split over processes.
type Ask int

// The questions of [Count], [Polynomial], [Heat] and [Classes].
const (
	AskCount Ask = iota
	AskPolynomial
	AskHeat
	AskClasses
)

// A Job is a question for [Split], [RunShare] and [Join]. They spread it over
// processes that share no memory, such as a browser's workers.
type Job struct {
	Problem
	Ask Ask
}

// A question is what differs between the Asks.
type question struct {
	ignoresK bool
	// offer returns a first plan, which may be slow or beyond the budget.
	offer func(*work.Crew, instance) *work.Plan
	// fromList gives the same numbers from the vertices of all placements.
	fromList func(instance, [][]int) tally.Numbers
	// finish puts the pins back into the engines' numbers, of which there are none if no placement is possible.
	finish func(Job, instance, tally.Numbers) []*big.Int
}

var questions = [...]question{
	AskCount:      {offer: offerBy(plan.Total), fromList: countListed, finish: oneNumber},
	AskPolynomial: {offer: offerBy(plan.Counts), fromList: sizesListed, finish: polynomial, ignoresK: true},
	AskHeat:       {offer: offerHeat, fromList: heatListed, finish: heatMap},
	AskClasses:    {offer: offerBy(plan.Classes), fromList: classesListed, finish: oneNumber},
}

func offerBy(planner func(*work.Crew, work.Task) *work.Plan) func(*work.Crew, instance) *work.Plan {
	return func(c *work.Crew, z instance) *work.Plan { return planner(c, z.task()) }
}

func oneNumber(_ Job, _ instance, numbers tally.Numbers) []*big.Int { return []*big.Int{numbers.At(0)} }

func polynomial(_ Job, z instance, numbers tally.Numbers) []*big.Int {
	return append(tally.Zeros(len(z.pins)), numbers...).Trimmed()
}

// problem is the job's, without a K that its question ignores.
func (j Job) problem() Problem {
	if questions[j.Ask].ignoresK {
		j.K = board.AnyK
	}
	return j.Problem
}

func (j Job) prepare() (instance, error) {
	if j.Ask < 0 || int(j.Ask) >= len(questions) {
		return instance{}, fmt.Errorf("%d is no question", j.Ask)
	}
	return j.problem().prepare()
}

func (j Job) offer(c *work.Crew, z instance) *work.Plan {
	if z.impossible() {
		return work.Known(nil)
	}
	return questions[j.Ask].offer(c, z)
}

// Listing is tried for this long where counting is refused, or would take slowPlan.
const (
	listingTime = 350 * work.Millisecond
	slowPlan    = 10 * listingTime
)

// accept returns p if it is within the budget, and else stops the crew, unless
// the placements are so few that listing them gives the answer.
func (j Job) accept(c *work.Crew, z instance, p *work.Plan) *work.Plan {
	if p.Time > slowPlan || !p.Within(c.Limit()) {
		if all, complete := plan.Few(c, z.task(), listingTime); complete {
			return work.Known(questions[j.Ask].fromList(z, all))
		}
	}
	c.Claim(p.Cost)
	return p
}

// run plans the job and does the crew's share of it. It reports false for a
// share that stays idle, because the memory does not stretch to it.
func (j Job) run(c *work.Crew, z instance) (tally.Tally, bool) {
	return j.runPlan(c, z, plan.Best(j.offer(c, z)))
}

func (j Job) runPlan(c *work.Crew, z instance, p *work.Plan) (tally.Tally, bool) {
	p = j.accept(c, z, p)
	if c.Shares = affordableShares(p, c.Memory, c.Shares); c.Share >= c.Shares {
		return tally.Tally{}, false
	}
	c.Memory /= float64(c.Shares)
	c.Expect(max(p.Time/float64(c.Shares), p.Serial))
	return p.Run(c), true
}

// affordableShares leaves a margin, since a plan's memory may be a forecast.
func affordableShares(p *work.Plan, memory float64, wanted int) int {
	return max(1, int(min(float64(wanted), memory/max(1.5*p.Memory, 1))))
}

func (j Job) answer(ctx context.Context, o Options) ([]*big.Int, error) {
	z, err := j.prepare()
	if err != nil {
		return nil, err
	}
	var result tally.Tally
	if err := o.run(ctx, z.easierQuestions(), func(c *work.Crew) { result, _ = j.run(c, z) }); err != nil {
		return nil, err
	}
	return j.finish(z, result.Resolve()), nil
}

func (j Job) finish(z instance, numbers tally.Numbers) []*big.Int {
	return questions[j.Ask].finish(j, z, numbers)
}
