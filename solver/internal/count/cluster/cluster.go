// Package cluster counts a few pieces on a board of any size. The polynomial
// is a product with one factor for each square: the ratio of the polynomials
// with and without it. As a power series up to x^k, that ratio depends only on
// the chains of k-1 attacks that start there, so the cost is about
// squares × attacks^(k-2), whatever the board's width.
package cluster

import (
	"math"
	"math/big"
	"math/bits"
	"math/rand/v2"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

const (
	maxOrder = 15
	units    = 64
	samples  = 400

	callTime = 45.0 // for a ratio of order 3 or more
	leafTime = 6.0  // for one of order 2, and 1 for each word that it reads
)

type series [maxOrder + 1]int64

// Count is the engine.
func Count(c *work.Crew, t work.Task, _ float64) *work.Plan {
	if t.High > maxOrder || t.High < 2 {
		return nil
	}
	e := newExpansion(t)
	// A coefficient counts trees of attacks, and so is below (e × (attacks+1))^(k-1).
	if float64(t.High-1)*math.Log2(math.E*float64(e.mostAttacks+1)) > 61 {
		return nil
	}
	cost := work.Cost{Time: e.estimate(c, t.High) + float64(t.Len()*t.High*t.High)*30}
	return &work.Plan{Cost: cost, Serial: cost.Time / 16, Run: func(c *work.Crew) tally.Tally {
		factors := make([]tally.Tally, min(units, t.Len()))
		c.Each(len(factors), cost, func() func(int) {
			own := *e
			own.crew = c
			return func(unit int) { factors[unit] = tally.Sum(own.product(unit, len(factors), t.High)) }
		})
		return tally.Product(t.High, factors)
	}}
}

// A reach is the part of a square's attacks that is not zero.
type reach struct {
	first int
	words []uint64
}

type expansion struct {
	reaches     []reach
	mostAttacks int
	weights     []int // nil means one each

	crew    *work.Crew
	present bitset.Set
	removed []int
	unpaid  float64
}

func newExpansion(t work.Task) *expansion {
	e := &expansion{reaches: make([]reach, t.Len())}
	if t.IsWeighted() {
		for v := range t.Len() {
			e.weights = append(e.weights, t.Weight(v))
		}
	}
	for v, attacks := range t.Conflicts() {
		if first := attacks.First(); first >= 0 {
			e.reaches[v] = reach{first >> 6, attacks[first>>6 : attacks.Last()>>6+1]}
		}
		e.mostAttacks = max(e.mostAttacks, attacks.Len())
	}
	return e
}

// product multiplies the factors of the squares from first on, stride apart.
func (e *expansion) product(first, stride, order int) tally.Numbers {
	result := tally.Of(1)
	e.present = bitset.Full(len(e.reaches))
	for v := range e.reaches {
		if e.present.Remove(v); v%stride != first {
			continue
		}
		ratio, factor := e.ratio(v, order), make(tally.Numbers, order+1)
		for i := range factor {
			factor[i] = big.NewInt(ratio[i])
		}
		result = result.Times(factor, order)
		e.spend(float64(order*order) * 30)
	}
	return result
}

// ratio returns P(present and v) / P(present). That is 1 + x^weight/q, where q is the
// product of the ratios of v's neighbours as they are taken away in turn.
func (e *expansion) ratio(v, order int) series {
	weight, result := e.weight(v), series{1}
	if result[weight] = 1; weight >= order {
		return result
	}
	if order == 2 && e.weights == nil {
		return series{1, 1, -e.degree(v)}
	}
	q, mark, r := series{1}, len(e.removed), e.reaches[v]
	for i, word := range r.words {
		for word &= e.present[r.first+i]; word != 0; word &= word - 1 {
			u := (r.first+i)<<6 + bits.TrailingZeros64(word)
			e.present.Remove(u)
			e.removed = append(e.removed, u)
			if order == 3 && e.weights == nil {
				q[1], q[2] = q[1]+1, q[2]+q[1]-e.degree(u)
				continue
			}
			factor := e.ratio(u, order-weight)
			for k := order - weight; k > 0; k-- {
				for j := range k {
					q[k] += q[j] * factor[k-j]
				}
			}
		}
	}
	e.spend(e.time(v, order, len(e.removed)-mark))
	for _, u := range e.removed[mark:] {
		e.present.Add(u)
	}
	e.removed = e.removed[:mark]
	for k := weight + 1; k <= order; k++ {
		for j := 1; j <= k-weight; j++ {
			result[k] -= q[j] * result[k-j]
		}
	}
	return result
}

func (e *expansion) weight(v int) int {
	if e.weights == nil {
		return 1
	}
	return e.weights[v]
}

func (e *expansion) degree(v int) int64 {
	r := &e.reaches[v]
	return int64(bitset.Set(r.words).Common(e.present[r.first:]))
}

// time is that of one ratio, without the calls that it makes.
func (e *expansion) time(v, order, neighbours int) float64 {
	if e.weights != nil {
		return callTime + float64(neighbours)*callTime/2
	}
	if order == 3 {
		return callTime + float64(neighbours)*(leafTime+float64(len(e.reaches[v].words)))
	}
	return callTime
}

func (e *expansion) spend(time float64) {
	if e.unpaid += time; e.unpaid > 200*work.Microsecond {
		e.crew.Spend(e.unpaid)
		e.unpaid = 0
	}
}

// estimate follows random chains of attacks, by Knuth's method.
func (e *expansion) estimate(c *work.Crew, order int) float64 {
	n, total := len(e.reaches), 0.0
	random, drawn := rand.New(rand.NewPCG(1, 1)), min(samples, n)
	later, near, present := bitset.Full(n), bitset.New(n), bitset.New(n)
	for i, next := 0, 0; i < drawn; i++ {
		v, chains := i*n/drawn, 1.0
		for ; next <= v; next++ {
			later.Remove(next)
		}
		copy(present, later)
		for left := order; left > e.weight(v) && (left > 2 || e.weights != nil); {
			clear(near)
			copy(near[e.reaches[v].first:], e.reaches[v].words)
			near.And(present)
			neighbours := near.Len()
			if total += chains * e.time(v, left, neighbours); neighbours == 0 {
				break
			}
			left -= e.weight(v)
			v, chains = near.Pick(random.IntN(neighbours)), chains*float64(neighbours)
			for u := range near.All() {
				if present.Remove(u); u == v {
					break
				}
			}
		}
	}
	c.Spend(float64(drawn * order * (50 + 4*len(near))))
	return total * float64(n) / float64(drawn)
}
