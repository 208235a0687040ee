package picture

// Colours, borders and regions all divide the squares into parts. Squares are
// numbered row by row, and parts are joined by union-find.

import (
	"slices"

	"rookery/solver/board"
)

// A shape is the size of a board.
type shape struct{ rows, cols int }

func (s shape) size() int { return s.rows * s.cols }

func (s shape) square(i int) board.Square { return board.Square{Row: i / s.cols, Col: i % s.cols} }

// parity is 0 or 1, as the colours of a chessboard are.
func (s shape) parity(i int) int { return (i/s.cols + i%s.cols) % 2 }

// where returns the squares that meet a condition.
func (s shape) where(condition func(i int) bool) []board.Square {
	var squares []board.Square
	for i := range s.size() {
		if condition(i) {
			squares = append(squares, s.square(i))
		}
	}
	return squares
}

// A pair is two squares, the earlier first.
type pair struct{ a, b int }

// neighbours returns the pairs of squares that share a side.
func (s shape) neighbours() []pair {
	var pairs []pair
	for i := range s.size() {
		if (i+1)%s.cols != 0 {
			pairs = append(pairs, pair{i, i + 1})
		}
		if i+s.cols < s.size() {
			pairs = append(pairs, pair{i, i + s.cols})
		}
	}
	return pairs
}

// A partition gives each square the number of its part, from 1 in order of appearance, or 0 for none.
// So equal partitions are equal slices.
type partition []int

// join returns the partition in which the squares of each pair are together.
func join(size int, pairs []pair) partition {
	parent := make([]int, size)
	for i := range parent {
		parent[i] = i
	}
	root := func(i int) int {
		for parent[i] != i {
			parent[i] = parent[parent[i]]
			i = parent[i]
		}
		return i
	}
	for _, p := range pairs {
		parent[root(p.a)] = root(p.b)
	}
	return numbered(size, func(i int) int { return root(i) + 1 })
}

// numbered returns the partition with a part for each key but 0.
func numbered(size int, key func(i int) int) partition {
	numbers := map[int]int{0: 0}
	parts := make(partition, size)
	for i := range parts {
		_, known := numbers[key(i)]
		if !known {
			numbers[key(i)] = len(numbers)
		}
		parts[i] = numbers[key(i)]
	}
	return parts
}

func (p partition) count() int { return slices.Max(p) }

// members returns the squares of each part, by its number.
func (p partition) members() [][]int {
	members := make([][]int, p.count()+1)
	for i, part := range p {
		members[part] = append(members[part], i)
	}
	return members
}

// without takes some squares out of their parts.
func (p partition) without(leftOut func(i int) bool) partition {
	return numbered(len(p), func(i int) int {
		if leftOut(i) {
			return 0
		}
		return p[i]
	})
}

// splitBy divides each part by the parts of another partition.
func (p partition) splitBy(other partition) partition {
	return numbered(len(p), func(i int) int {
		if p[i] == 0 {
			return 0
		}
		return p[i]*(len(p)+1) + other[i]
	})
}

// pieces divides each part into its connected pieces.
func (p partition) pieces(s shape) partition {
	together := slices.DeleteFunc(s.neighbours(), func(n pair) bool { return p[n.a] != p[n.b] })
	return p.splitBy(join(len(p), together))
}

// strays tells the squares outside the largest piece of their part, given a finer partition into pieces.
func (p partition) strays(pieces partition) func(i int) bool {
	members := pieces.members()
	largest := make([]int, p.count()+1)
	for i, part := range p {
		if largest[part] == 0 || len(members[pieces[i]]) > len(members[largest[part]]) {
			largest[part] = pieces[i]
		}
	}
	return func(i int) bool { return pieces[i] != largest[p[i]] }
}

// differences tells the squares that either partition parts from most of their fellows in the other.
func (p partition) differences(other partition) func(i int) bool {
	both := p.splitBy(other)
	partedByOther, partedByP := p.strays(both), other.strays(both)
	return func(i int) bool { return partedByOther(i) || partedByP(i) }
}
