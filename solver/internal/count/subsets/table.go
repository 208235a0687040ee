package subsets

import (
	"math/big"
	"math/bits"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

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
	linked := pieces & int(row>>(blockBits+pieceBits))
	time := float64(size) * timePerBlock(row)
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
				c.Spend(time)
				if piece == 0 {
					return
				}
			}
		}
	})
}

// addToBlocks lets the row's rook stand on each of its lines. The sums within a
// block are written out, with a mask for each of the first three lines that is
// all ones if the row has it. Subsets of more than most lines are still zero.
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
