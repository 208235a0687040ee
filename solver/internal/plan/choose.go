package plan

import (
	"cmp"
	"math"
	"slices"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// A candidate is an engine and the least that asking it costs, for each square.
type candidate[T work.Task | work.Matchings] struct {
	engine   work.Engine[T]
	overhead float64
}

// An auction holds the offers for one task.
type auction struct {
	limit  work.Cost
	offers []*work.Plan
	// unasked are the engines whose overhead was more than the best offer. That offer may prove too low.
	unasked []bidder
}

type bidder struct {
	bid      func(rival float64) *work.Plan
	overhead float64
}

// cheapest returns the best offer for a task of so many squares, or nil if there is none.
// It asks no engine that takes longer to ask than the best offer takes to run.
func cheapest[T work.Task | work.Matchings](c *work.Crew, t T, squares int, candidates []candidate[T]) *work.Plan {
	a := &auction{limit: c.Limit()}
	for _, each := range candidates {
		bid := func(rival float64) *work.Plan { return each.engine(c, t, rival) }
		a.unasked = append(a.unasked, bidder{bid, each.overhead * float64(squares)})
	}
	a.ask(math.Inf(1))
	return a.result()
}

// ask takes an offer from each engine that is worth asking, and returns those.
func (a *auction) ask(outside float64) (offers []*work.Plan) {
	bidders := a.unasked
	a.unasked = nil
	for _, b := range bidders {
		if rival := min(outside, a.rival()); rival <= b.overhead {
			a.unasked = append(a.unasked, b)
		} else if offer := b.bid(rival); offer != nil {
			a.add(offer)
			offers = append(offers, offer)
		}
	}
	return offers
}

// either returns the better of some plans for the same answer.
func either(c *work.Crew, plans ...*work.Plan) *work.Plan {
	a := &auction{limit: c.Limit()}
	for _, p := range plans {
		a.add(p)
	}
	return a.result()
}

func (a *auction) add(offer *work.Plan) {
	if offer != nil {
		a.offers = append(a.offers, offer)
		slices.SortStableFunc(a.offers, a.compare)
	}
}

// rival returns the time to beat.
func (a *auction) rival() float64 {
	if len(a.offers) > 0 && a.offers[0].Within(a.limit) {
		return a.offers[0].Time
	}
	return math.Inf(1)
}

// result returns the best offer. Improving it gives every offer its chance, the best first.
func (a *auction) result() *work.Plan {
	if len(a.offers) == 0 {
		return nil
	}
	best := *a.offers[0]
	best.Improve = func(outside float64) *work.Plan {
		a.improve(slices.Clone(a.offers), outside)
		a.improve(a.ask(outside), outside)
		return a.result()
	}
	return &best
}

// improve sets each of some offers against the best of the others.
func (a *auction) improve(offers []*work.Plan, outside float64) {
	for _, offer := range offers {
		at := slices.Index(a.offers, offer)
		a.offers = slices.Delete(a.offers, at, at+1)
		a.add(offer.Improved(min(outside, a.rival())))
	}
}

// Among offers beyond the budget, a byte weighs as much as this many nanoseconds,
// as in the default budget. A fixed rate keeps a refusal's size the same for every budget.
const byteTime = 120 * work.Second / (512 << 20)

// compare orders offers within the budget by time, and after them the others by their larger need.
func (a *auction) compare(p, q *work.Plan) int {
	switch {
	case p.Within(a.limit) && q.Within(a.limit):
		return cmp.Compare(p.Time, q.Time)
	case p.Within(a.limit):
		return -1
	case q.Within(a.limit):
		return 1
	}
	return cmp.Compare(max(p.Time, p.Memory*byteTime), max(q.Time, q.Memory*byteTime))
}

// combine runs plans one after another, and joins their tallies.
func combine(c *work.Crew, plans []*work.Plan, join func([]tally.Tally) tally.Tally) *work.Plan {
	whole := &work.Plan{}
	for _, p := range plans {
		whole.Time += p.Time
		whole.Memory = max(whole.Memory, p.Memory)
		whole.Serial = max(whole.Serial, p.Serial)
	}
	whole.Run = func(c *work.Crew) tally.Tally {
		tallies := make([]tally.Tally, len(plans))
		for i, p := range plans {
			tallies[i] = p.Run(c)
		}
		return join(tallies)
	}
	whole.Improve = func(rival float64) *work.Plan {
		improved := slices.Clone(plans)
		for i, p := range plans {
			improved[i] = p.Improved(rival)
			if !improved[i].Within(c.Limit()) {
				break // the answer is a refusal, so rough estimates will do for the rest
			}
		}
		return combine(c, improved, join)
	}
	return whole
}

// product multiplies the polynomials of independent parts, up to degree high.
func product(c *work.Crew, plans []*work.Plan, high int) *work.Plan {
	if len(plans) == 1 {
		return plans[0]
	}
	return combine(c, plans, func(parts []tally.Tally) tally.Tally { return tally.Product(high, parts) })
}
