// Package subsets counts rooks on a dense board with a short side. It adds the
// long side's lines one at a time, and keeps the number of ways to use each
// subset of the short side's n lines. A subset's size is the number of rooks,
// so an entry is one word. It takes 2^n words, and 2^(n-1) additions a square.
package subsets

import (
	"math"
	"math/big"
	"math/bits"
	"slices"

	"rookery/solver/internal/graph"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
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
func Count(_ *work.Crew, t work.Task, _ float64) *work.Plan {
	if t.Lines == nil || min(t.Lines.Left, t.Lines.Right) > widest || t.Len() == 0 {
		return nil
	}
	rows, width := arrange(t.Lines)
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
			return 64*(bits.OnesCount64(a&^seen)-bits.OnesCount64(b&^seen)) + bits.OnesCount64(b) - bits.OnesCount64(a)
		})
		i := slices.Index(pending, next)
		pending = slices.Delete(pending, i, i+1)
		var row uint64
		for ; next != 0; next &= next - 1 {
			line := bits.TrailingZeros64(next)
			if seen>>line&1 == 0 {
				seen, number[line], width = seen|1<<line, width, width+1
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

// count returns the sum of the entries of each size.
func count(c *work.Crew, rows []uint64, width int, modulus uint64, pass work.Cost) tally.Numbers {
	c.MakeRoom(pass.Memory)
	table := make([]block, 1<<max(width-blockBits, 0))
	table[0][0] = 1
	var seen uint64
	for done, row := range rows {
		seen |= row
		addRow(c, table[:1<<bits.Len64(seen>>blockBits)], row, done+1, 1<<modulusBits-modulus)
	}
	var low, high [widest + 1]uint64
	for i := range table {
		for j, ways := range &table[i] {
			size := bits.OnesCount(uint(i<<blockBits | j))
			low[size] += ways
			high[size] += low[size] >> modulusBits
			low[size] &= 1<<modulusBits - 1
		}
		if (i+1)%(1<<pieceBits) == 0 {
			c.Spend(blockTime * (1 << pieceBits))
		}
	}
	sums := tally.Of(high[:width+1]...)
	for size, sum := range sums {
		sum.Add(sum.Lsh(sum, modulusBits), new(big.Int).SetUint64(low[size]))
	}
	return sums
}

// addRow updates the table in place, larger subsets first. Subsets that differ
// in a line which the row lacks never meet, so those lines divide the work.
func addRow(c *work.Crew, table []block, row uint64, most int, excess uint64) {
	size := min(len(table), 1<<pieceBits)
	pieces := len(table)/size - 1
	linked, time := pieces&int(row>>(blockBits+pieceBits)), float64(size)*timePerBlock(row)
	var groups []int
	for group := range pieces + 1 {
		if group&linked == 0 {
			groups = append(groups, group)
		}
	}
	c.Spread(len(groups), work.Cost{Time: time * float64(pieces+1)}, func() func(int) {
		return func(i int) {
			for piece := linked; ; piece = (piece - 1) & linked {
				addToBlocks(table, (groups[i]|piece)*size, size, row, most, excess)
				if c.Spend(time); piece == 0 {
					return
				}
			}
		}
	})
}

func addToBlocks(table []block, first, size int, row uint64, most int, excess uint64) {
	const mask = 1<<modulusBits - 1
	m0, m1, m2 := -(row & 1), -(row >> 1 & 1), -(row >> 2 & 1)
	for i := first + size - 1; i >= first; i-- {
		if bits.OnesCount(uint(i)) > most {
			continue
		}
		b := &table[i]
		s0, s1, s2, s3 := b[0], b[1]+b[0]&m0, b[2]+b[0]&m1, b[3]+b[2]&m0+b[1]&m1
		s4, s5, s6, s7 := b[4]+b[0]&m2, b[5]+b[4]&m0+b[1]&m2, b[6]+b[4]&m1+b[2]&m2, b[7]+b[6]&m0+b[5]&m1+b[3]&m2
		for lines := i & int(row>>blockBits); lines != 0; lines &= lines - 1 {
			a := &table[i^(lines&-lines)]
			s0, s1, s2, s3, s4, s5, s6, s7 = s0+a[0], s1+a[1], s2+a[2], s3+a[3], s4+a[4], s5+a[5], s6+a[6], s7+a[7]
		}
		b[0], b[1], b[2], b[3], b[4], b[5], b[6], b[7] = s0, s1, s2, s3, s4, s5, s6, s7
		if (s0|s1|s2|s3|s4|s5|s6|s7)>>modulusBits != 0 {
			for j, s := range b {
				b[j] = s&mask + s>>modulusBits*excess
			}
		}
	}
}
