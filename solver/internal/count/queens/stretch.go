package queens

import (
	"math/bits"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
)

// A stretch is the usable squares of a row between two walls. It holds at most one queen.
type stretch struct {
	row            int
	next           *stretch
	open, nextOpen uint64 // its columns, and those of the next stretch
	// The rows down to the next stretch, and the attacks that no wall stops on the way.
	drop              uint
	down, left, right uint64
}

// pass carries attacks on to the next stretch.
func (s *stretch) pass(down, left, right uint64) (uint64, uint64, uint64) {
	drop := s.drop & 63 // which spares the shifts a test
	return down & s.down, left >> drop & s.left, right << drop & s.right
}

func wallsIn(b board.Board, row int) (columns uint64) {
	for col := range b.Cols() {
		if b.At(board.Square{Row: row, Col: col}) == board.Wall {
			columns |= 1 << col
		}
	}
	return columns
}

func stretchesOf(g *graph.Graph) []stretch {
	var stretches []stretch
	lines, _ := g.GroupsIn(g.Families()[0])
	for v, line := range lines {
		if line == len(stretches) {
			stretches = append(stretches, stretch{row: g.Squares[v].Row})
		}
		stretches[line].open |= 1 << g.Squares[v].Col
	}
	for i := 1; i < len(stretches); i++ {
		stretches[i-1].link(&stretches[i], g.Model.Board)
	}
	return stretches
}

func (s *stretch) link(next *stretch, b board.Board) {
	s.next = next
	s.nextOpen = next.open
	s.drop = uint(next.row - s.row)
	s.down, s.left, s.right = ^uint64(0), ^uint64(0), ^uint64(0)
	for row := s.row + 1; row <= next.row; row++ {
		walls := wallsIn(b, row)
		s.down &^= walls
		s.left = s.left >> 1 &^ walls
		s.right = s.right << 1 &^ walls
	}
}

// A start is the position after the first queen, and how many such it stands for.
type start struct {
	position
	copies uint64
}

// starts lists the first queens. On a board that is its own mirror image, a
// first queen on the left of an unbroken row also stands for the one on the right.
func (s *search) starts(g *graph.Graph) []start {
	b := g.Model.Board
	mirror := func(columns uint64) uint64 { return bits.Reverse64(columns) >> (64 - b.Cols()) }
	var open [board.MaxSide]uint64
	for _, each := range s.stretches {
		open[each.row] |= each.open
	}
	isSymmetric := true
	for row := range b.Rows() {
		walls := wallsIn(b, row)
		isSymmetric = isSymmetric && open[row] == mirror(open[row]) && walls == mirror(walls)
	}
	var starts []start
	s.eachStretch(position{}, func(at position, free uint64) {
		isPaired := isSymmetric && free == open[s.stretches[at.stretch].row]
		for ; free != 0; free &= free - 1 {
			queen := free & -free
			switch {
			case !isPaired || queen == mirror(queen):
				starts = append(starts, start{s.after(at, queen), 1})
			case queen < mirror(queen):
				starts = append(starts, start{s.after(at, queen), 2})
			}
		}
	})
	return starts
}
