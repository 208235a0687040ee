package solver

import (
	"context"
	"fmt"
	"math/big"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/fit"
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

func (j Job) prepare() (puzzle, error) {
	if j.Ask < AskCount || j.Ask > AskClasses {
		return puzzle{}, fmt.Errorf("%d is no question", j.Ask)
	}
	if j.Ask == AskPolynomial {
		j.K = 0
	}
	return j.Problem.prepare()
}

// offer returns a first plan, which may be slow or beyond the budget.
func (j Job) offer(c *work.Crew, z puzzle) *work.Plan {
	switch {
	case j.Ask == AskPolynomial && z.graph != nil:
		return plan.Counts(c, work.Task{Graph: z.graph, High: z.graph.Len()})
	case z.impossible() || j.Ask == AskHeat && z.k == 0:
		return work.Known(nil)
	case j.Ask == AskHeat:
		return plan.Heat(c, z.graph, z.k)
	case j.Ask == AskClasses:
		return plan.Classes(c, z.graph, z.k)
	}
	return plan.Count(c, z.graph, z.k)
}

// accept returns p if it is within the budget, and else stops the crew, unless
// there is no placement to count.
func (j Job) accept(c *work.Crew, z puzzle, p *work.Plan) *work.Plan {
	if !p.Within(c.Limit()) && j.Ask != AskPolynomial && z.provedEmpty(c) {
		return work.Known(nil)
	}
	c.Claim(p.Cost)
	return p
}

// provedEmpty searches briefly for a proof that the pieces do not fit.
func (z puzzle) provedEmpty(c *work.Crew) bool {
	fits := true
	c.Try(150*work.Millisecond, func(c *work.Crew) { fits = fit.New(c, z.graph).Fits(bitset.Full(z.graph.Len()), z.k) })
	return !fits
}

// run plans the job and does the crew's share of it. It reports false for a
// share that stays idle, because the memory does not stretch to it.
func (j Job) run(c *work.Crew, z puzzle) (tally.Tally, bool) {
	p := j.accept(c, z, plan.Best(j.offer(c, z)))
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
	if err := o.run(ctx, easierQuestions(j.Piece), func(c *work.Crew) { result, _ = j.run(c, z) }); err != nil {
		return nil, err
	}
	return j.finish(z, result.Resolve()), nil
}

// finish puts the pins back into the engines' numbers.
func (j Job) finish(z puzzle, numbers tally.Numbers) []*big.Int {
	switch j.Ask {
	case AskPolynomial:
		return append(tally.Zeros(len(z.pins)), numbers...).Trimmed()
	case AskHeat:
		return j.heatMap(z, numbers)
	case AskClasses:
		return []*big.Int{numbers.At(0)}
	}
	return []*big.Int{numbers.At(z.k)}
}

func (j Job) heatMap(z puzzle, heat tally.Numbers) []*big.Int {
	cols := j.Board.Cols()
	squares := tally.Zeros(j.Board.Rows() * cols)
	if z.impossible() {
		return squares
	}
	// A pin is in every placement, and each placement adds k to the other squares.
	count := big.NewInt(1)
	if z.k > 0 {
		count.SetInt64(0)
		for v, s := range z.graph.Squares {
			count.Add(count, squares[s.Row*cols+s.Col].Set(heat.At(v)))
		}
		count.Quo(count, big.NewInt(int64(z.k)))
	}
	for _, s := range z.pins {
		squares[s.Row*cols+s.Col].Set(count)
	}
	return squares
}
