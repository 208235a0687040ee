package working

import (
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
			earlierColumns := row&-row - 1
			packed |= 1 << bits.OnesCount64(used&earlierColumns)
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
	for _, row := range s {
		if row&done != 0 {
			continue
		}
		columns := s.connectedTo(row)
		done |= columns
		isElsewhere := func(row uint64) bool { return row&columns == 0 }
		parts = append(parts, trimmed(slices.DeleteFunc(slices.Clone(s), isElsewhere)))
	}
	return parts
}

// connectedTo returns the columns that chains of rows join to the given ones.
func (s shape) connectedTo(columns uint64) uint64 {
	for before := uint64(0); before != columns; {
		before = columns
		for _, row := range s {
			if row&columns != 0 {
				columns |= row
			}
		}
	}
	return columns
}

func (s shape) transposed() shape {
	t := make(shape, s.cols())
	for _, at := range s.squares() {
		t[at.Col] |= 1 << at.Row
	}
	return t
}

// grid draws s, with absent standing for the squares that it lacks.
func (s shape) grid(absent byte) []string {
	rows, cols := make([]string, len(s)), s.cols()
	for r := range s {
		row := make([]byte, cols)
		for c := range row {
			row[c] = absent
			if s.has(board.Square{Row: r, Col: c}) {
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
