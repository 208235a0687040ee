// Package subsets counts rooks on a dense board with a short side. It adds the
// long side's lines one at a time, and keeps the number of ways to use each
// subset of the short side's n lines. A subset's size is the number of rooks,
// so an entry is one word. It takes 2^n words, and 2^(n-1) additions a square.
package subsets

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

const (
	// A sum of 65 values of this many bits, and a little more, fits a word.
	modulusBits = 57
	widest      = 32 // lines, which take 32 GB

	blockBits = 3
	blockTime = 9.0 // to visit a block
	addTime   = 4.0 // to add one block to another
	pieceBits = 12  // a piece of work is at most 2^pieceBits blocks
)

// A block holds the subsets that differ only in the first three lines.
type block [1 << blockBits]uint64

// Count is the engine.
func Count(_ *work.Crew, t work.Matchings, _ float64) *work.Plan {
	if min(t.Left, t.Right) > widest || len(t.Edges) == 0 {
		return nil
	}
	rows, width := arrange(t.Bipartite)
	rounds := tally.RoundsBelow(modulusBits, entryBits(rows, width), 0, width)
	if len(rounds) > 1 {
		// The entries wrap around, so the moduli must cover their sums too.
		rounds = tally.RoundsBelow(modulusBits, entryBits(rows, width)+float64(width), 0, width)
	}
	pass := work.Cost{Memory: 8 * math.Exp2(float64(max(width, blockBits)))}
	var seen uint64
	for _, row := range rows {
		seen |= row
		pass.Time += math.Exp2(float64(bits.Len64(seen>>blockBits))) * timePerBlock(row)
	}
	cost := work.Cost{Time: pass.Time * float64(len(rounds)), Memory: pass.Memory}
	return &work.Plan{Cost: cost, Serial: pass.Time, Run: func(c *work.Crew) tally.Tally {
		if len(rounds) == 1 {
			return c.Alone(func() tally.Numbers { return count(c, rows, width, 1<<modulusBits, pass) })
		}
		values := make([][]uint64, len(rounds))
		c.Each(len(rounds), work.Cost{}, func() func(int) {
			return func(i int) {
				modulus := new(big.Int).SetUint64(rounds[i].Modulus)
				for _, sum := range count(c, rows, width, rounds[i].Modulus, pass) {
					values[i] = append(values[i], sum.Mod(sum, modulus).Uint64())
				}
			}
		})
		return tally.Remainders(rounds, values)
	}}
}

func timePerBlock(row uint64) float64 {
	return blockTime + addTime*float64(bits.OnesCount64(row))/2
}

// arrange returns the long side's lines as masks over the short side's. Those
// that bring the fewest new lines come first, so that the table grows late.
func arrange(g *graph.Bipartite) (rows []uint64, width int) {
	pending := make([]uint64, max(g.Left, g.Right))
	for _, e := range g.Edges {
		if g.Left < g.Right {
			e.Left, e.Right = e.Right, e.Left
		}
		pending[e.Left] |= 1 << e.Right
	}
	var number [widest]int
	for seen := uint64(0); len(pending) > 0; {
		next := slices.MinFunc(pending, func(a, b uint64) int {
			fewerNew := bits.OnesCount64(a&^seen) - bits.OnesCount64(b&^seen)
			longer := bits.OnesCount64(b) - bits.OnesCount64(a)
			return cmp.Or(fewerNew, longer)
		})
		i := slices.Index(pending, next)
		pending = slices.Delete(pending, i, i+1)
		var row uint64
		for ; next != 0; next &= next - 1 {
			line := bits.TrailingZeros64(next)
			if seen>>line&1 == 0 {
				seen |= 1 << line
				number[line] = width
				width++
			}
			row |= 1 << number[line]
		}
		rows = append(rows, row)
	}
	return rows, width
}

// entryBits bounds the ways to fill any subset of the columns. Padding its s
// columns with n-s full ones makes a square matrix, to which Brègman's
// inequality applies: a column of d squares gives a factor of d!^(1/d).
func entryBits(rows []uint64, width int) float64 {
	logFactorial := func(n int) float64 {
		log, _ := math.Lgamma(float64(n + 1))
		return log / math.Ln2
	}
	factors := make([]float64, width)
	for column := range factors {
		degree := 0
		for _, row := range rows {
			degree += int(row >> column & 1)
		}
		factors[column] = logFactorial(degree) / float64(degree)
	}
	slices.Sort(factors)
	n, product, most := len(rows), 0.0, 0.0
	for s := 1; s <= width; s++ {
		product += factors[width-s]
		most = max(most, product+logFactorial(n)*float64(n-s)/float64(n)-logFactorial(n-s))
	}
	return most + 0.01
}
