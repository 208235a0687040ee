// Package rows counts placements that put a fixed number of pieces in every row,
// as n pieces on n rows do, and as Star Battle does. It fills one row at a time.
//
// A state has two independent halves. The far half is how many pieces each column
// or region holds. The near half is what the last few rows ban in the next few,
// and has few values. So a level is a hash table of far halves, each with a dense
// vector of counts by near half, and only two levels are kept.
//
// The time is far halves × patterns of a row × near halves, and the memory 16 bytes
// for each state of the widest level: about 2^n × n² and 2^n × √n for n dragons.
package rows

import (
	"math"
	"math/big"

	"rookery/solver/internal/count/internal/keys"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

const (
	patternTime = 2.5 // to find that a pattern overfills some counter
	lookupTime  = 30  // or else to find its far half
	edgeTime    = 1.3
	stateBytes  = 16
)

// Count is the engine.
func Count(c *work.Crew, t work.Task, _ float64) *work.Plan {
	rows, fills := filledRows(t)
	if !fills {
		return nil
	}
	far, fits := newCounters(t.Graph, rows)
	if !fits {
		return nil
	}
	steps, small := compile(c, t.Graph, rows, far)
	if !small {
		return nil
	}
	cost := price(steps)
	return &work.Plan{Cost: cost, Serial: cost.Time, Run: func(c *work.Crew) tally.Tally {
		return c.Alone(func() tally.Numbers {
			c.MakeRoom(cost.Memory)
			return tally.Numbers{run(c, steps, far)}.Shifted(t.Low)
		})
	}}
}

func price(steps []step) (cost work.Cost) {
	before, bytesBefore := 1.0, 0.0
	for _, s := range steps {
		// About half of the patterns fit a far half.
		cost.Time += before * (float64(len(s.patterns))*(patternTime+lookupTime/2) + float64(s.edges)*edgeTime/2)
		bytes := s.farHalves * (stateBytes*float64(s.nearHalves) + 32)
		cost.Time += bytes / 2
		cost.Memory = max(cost.Memory, bytes+bytesBefore)
		before, bytesBefore = s.farHalves, bytes
	}
	return cost
}

// A count is high × 2^lowBits + low. The spare bits of low let many be added before one carry.
type count struct{ low, high uint64 }

const (
	lowBits  = 48
	mostBits = lowBits + 63
)

// A level holds the counts of far half i at counts[i*nearHalves:].
type level struct {
	far        keys.Table
	nearHalves int
	counts     []count
}

func (l *level) reset(farHalves float64, nearHalves int) {
	l.far.Reset(1, int(farHalves))
	l.nearHalves = nearHalves
	if size := int(farHalves) * nearHalves; cap(l.counts) < size {
		l.counts = nil // so that the collector may take the old ones first
		l.counts = make([]count, 0, size)
	}
	l.counts = l.counts[:0]
}

// at returns the counts of a far half, which are zeros if it is new.
func (l *level) at(far uint64) []count {
	first := l.far.NumberWord(far) * l.nearHalves
	if first == len(l.counts) {
		l.counts = append(l.counts, make([]count, l.nearHalves)...)
	}
	return l.counts[first : first+l.nearHalves]
}

func run(c *work.Crew, steps []step, far *counters) *big.Int {
	now, next, tab := &level{}, &level{}, c.Tab()
	now.reset(1, 1)
	now.at(far.empty)[0].low = 1
	for _, s := range steps {
		if 8*stateBytes*s.farHalves*float64(s.nearHalves) > c.Memory {
			next.counts = nil
			c.MakeRoom(math.Inf(1))
		}
		next.reset(s.farHalves, s.nearHalves)
		for i, key := range now.far.Words() {
			tab.Charge(s.extend(key, now.counts[i*now.nearHalves:][:now.nearHalves], next, far.full))
		}
		now, next = next, now
	}
	tab.Pay()
	total := new(big.Int)
	for _, ways := range now.counts {
		total.Add(total, new(big.Int).Lsh(new(big.Int).SetUint64(ways.high), lowBits))
		total.Add(total, new(big.Int).SetUint64(ways.low))
	}
	return total
}

// extend adds each pattern of a row to the states of one far half, and returns the time that it took.
func (s *step) extend(key uint64, counts []count, next *level, overflows uint64) (time float64) {
	lookups, edges := 0, 0
	for i := range s.patterns {
		p := &s.patterns[i]
		after := key + p.adds
		overfills := after&overflows != 0
		fallsShort := (after+s.slack)&s.owing != s.owing
		if overfills || fallsShort {
			continue
		}
		targets := next.at(after &^ s.closing)
		for _, arrival := range p.arrivals {
			sum := targets[arrival.to]
			for _, from := range arrival.from {
				sum.low += counts[from].low
				sum.high += counts[from].high
			}
			targets[arrival.to] = count{sum.low & (1<<lowBits - 1), sum.high + sum.low>>lowBits}
			edges += len(arrival.from)
		}
		lookups++
	}
	return patternTime*float64(len(s.patterns)) + lookupTime*float64(lookups) + edgeTime*float64(edges)
}
