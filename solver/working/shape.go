package working

import (
	"cmp"
	"math/bits"
	"slices"

	"rookery/solver/board"
)

// A shape is a board as a textbook draws it: squares in rows and columns, with
// no walls. Bit c of a row is column c, and no row or column is empty.
type shape []uint64

// trimmed returns rows as a shape, without the empty rows and columns.
func trimmed(rows []uint64) shape {
	var used uint64
	for _, row := range rows {
		used |= row
	}
	s := make(shape, 0, len(rows))
	for _, row := range rows {
		var packed uint64
		for ; row != 0; row &= row - 1 {
			packed |= 1 << bits.OnesCount64(used&(row&-row-1))
		}
		if packed != 0 {
			s = append(s, packed)
		}
	}
	return s
}

func (s shape) cols() int {
	var used uint64
	for _, row := range s {
		used |= row
	}
	return bits.Len64(used)
}

func (s shape) size() (n int) {
	for _, row := range s {
		n += bits.OnesCount64(row)
	}
	return n
}

func (s shape) has(at board.Square) bool { return s[at.Row]>>at.Col&1 != 0 }

func (s shape) squares() (all []board.Square) {
	for r, row := range s {
		for ; row != 0; row &= row - 1 {
			all = append(all, board.Square{Row: r, Col: bits.TrailingZeros64(row)})
		}
	}
	return all
}

// missing is the number of forbidden squares in the rectangle around s.
func (s shape) missing() int { return len(s)*s.cols() - s.size() }

func (s shape) isLine() bool { return len(s) == 1 || s.cols() == 1 }

// isFerrers reports whether, of any two rows, one lies within the other.
func (s shape) isFerrers() bool {
	for i, a := range s {
		for _, b := range s[:i] {
			if a&b != a && a&b != b {
				return false
			}
		}
	}
	return true
}

// staircase returns a Ferrers board in its usual order, shortest row first.
func (s shape) staircase() shape {
	sorted := make(shape, len(s))
	for r, row := range s {
		sorted[r] = 1<<bits.OnesCount64(row) - 1
	}
	slices.Sort(sorted)
	return sorted
}

func (s shape) complement() shape {
	rows, whole := slices.Clone(s), uint64(1)<<s.cols()-1
	for r := range rows {
		rows[r] ^= whole
	}
	return trimmed(rows)
}

// branches returns what is left of s without a rook on a square, and with one.
func (s shape) branches(at board.Square) (without, with shape) {
	rows := slices.Clone(s)
	rows[at.Row] &^= 1 << at.Col
	without = trimmed(rows)
	rows[at.Row] = 0
	for r := range rows {
		rows[r] &^= 1 << at.Col
	}
	return without, trimmed(rows)
}

// parts splits s into the boards that share no row or column.
func (s shape) parts() (parts []shape) {
	var done uint64
	for _, reach := range s {
		if reach&done != 0 {
			continue
		}
		for before := uint64(0); before != reach; {
			before = reach
			for _, row := range s {
				if row&reach != 0 {
					reach |= row
				}
			}
		}
		done |= reach
		parts = append(parts, trimmed(slices.DeleteFunc(slices.Clone(s), func(row uint64) bool { return row&reach == 0 })))
	}
	return parts
}

func (s shape) transposed() shape {
	t := make(shape, s.cols())
	for _, at := range s.squares() {
		t[at.Col] |= 1 << at.Row
	}
	return t
}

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
		sum := mix(colours[i]) * 3
		for ; line != 0; line &= line - 1 {
			sum += mix(crossing[bits.TrailingZeros64(line)])
		}
		colours[i] = sum
	}
}

func mix(x uint64) uint64 {
	high, low := bits.Mul64(x^0x9e3779b97f4a7c15, 0xd1342543de82ef95)
	return high ^ low
}

// breakTie singles out one of two unequal lines of one colour, if there are any.
func breakTie(colours []uint64, lines shape) bool {
	order := orderOf(colours)
	for i := 1; i < len(order); i++ {
		if a, b := order[i-1], order[i]; colours[a] == colours[b] && lines[a] != lines[b] {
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

// grid draws s, with absent standing for the squares that it lacks.
func (s shape) grid(absent byte) []string {
	rows, cols := make([]string, len(s)), s.cols()
	for r := range s {
		row := make([]byte, cols)
		for c := range row {
			if row[c] = absent; s.has(board.Square{Row: r, Col: c}) {
				row[c] = Square
			}
		}
		rows[r] = string(row)
	}
	return rows
}

// board returns s with holes for the squares that it lacks. s must not be empty.
func (s shape) board() board.Board {
	b, _ := board.New(len(s), s.cols())
	return b.Map(func(at board.Square, _ board.Cell) board.Cell {
		if s.has(at) {
			return board.Open
		}
		return board.Hole
	})
}
