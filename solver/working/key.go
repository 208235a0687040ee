package working

import (
	"cmp"
	"math/bits"
	"slices"
)

// key is the same only for shapes that differ by the order of their rows and
// columns, or by a transposition. It may miss such a pair, which makes the
// working longer but never wrong.
func (s shape) key() string {
	t := s.transposed()
	switch {
	case len(s) < len(t):
		return sortedMatrix(s, t)
	case len(s) > len(t):
		return sortedMatrix(t, s)
	}
	return min(sortedMatrix(s, t), sortedMatrix(t, s))
}

// sortedMatrix writes s with its rows and columns ordered by colour refinement.
func sortedMatrix(s, transposed shape) string {
	rows, cols := make([]uint64, len(s)), make([]uint64, len(transposed))
	for {
		for range 3 {
			recolour(rows, s, cols)
			recolour(cols, transposed, rows)
		}
		if !breakTie(rows, s) && !breakTie(cols, transposed) {
			break
		}
	}
	var text []byte
	colOrder := orderOf(cols)
	for _, r := range orderOf(rows) {
		for _, c := range colOrder {
			text = append(text, '0'+byte(s[r]>>c&1))
		}
		text = append(text, '/')
	}
	return string(text)
}

// recolour mixes into each line's colour those of the lines that cross it.
func recolour(colours []uint64, lines shape, crossing []uint64) {
	for i, line := range lines {
		sum := hash(colours[i]) * 3
		for ; line != 0; line &= line - 1 {
			sum += hash(crossing[bits.TrailingZeros64(line)])
		}
		colours[i] = sum
	}
}

func hash(x uint64) uint64 {
	high, low := bits.Mul64(x^0x9e3779b97f4a7c15, 0xd1342543de82ef95)
	return high ^ low
}

// breakTie singles out one of two unequal lines of one colour, if there are any.
func breakTie(colours []uint64, lines shape) bool {
	order := orderOf(colours)
	for i := 1; i < len(order); i++ {
		a, b := order[i-1], order[i]
		if colours[a] == colours[b] && lines[a] != lines[b] {
			colours[a]++
			return true
		}
	}
	return false
}

func orderOf(colours []uint64) []int {
	order := make([]int, len(colours))
	for i := range order {
		order[i] = i
	}
	slices.SortFunc(order, func(a, b int) int { return cmp.Compare(colours[a], colours[b]) })
	return order
}
