package queens

import (
	"math/bits"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
)

// A stretch is the usable squares of a row between two walls. It holds at most one queen.
type stretch struct {
	row             int
	next            *stretch
	open, following uint64 // its columns, and those of the next stretch
	// The rows down to the next stretch, and the attacks that no wall stops on the way.
	drop              uint
	down, left, right uint64
}

// pass carries attacks on to the next stretch.
func (s *stretch) pass(down, left, right uint64) (uint64, uint64, uint64) {
	return down & s.down, left >> (s.drop & 63) & s.left, right << (s.drop & 63) & s.right
}

func walls(b board.Board, row int) (mask uint64) {
	for col := range b.Cols() {
		if b.At(board.Square{Row: row, Col: col}) == board.Wall {
			mask |= 1 << col
		}
	}
	return mask
}

func cut(g *graph.Graph) []stretch {
	var stretches []stretch
	lines, _ := g.GroupsIn(g.Families()[0])
	for v, line := range lines {
		if line == len(stretches) {
			stretches = append(stretches, stretch{row: g.Squares[v].Row})
		}
		stretches[line].open |= 1 << g.Squares[v].Col
	}
	for i := 1; i < len(stretches); i++ {
		s, next := &stretches[i-1], &stretches[i]
		s.next, s.following, s.drop = next, next.open, uint(next.row-s.row)
		s.down, s.left, s.right = ^uint64(0), ^uint64(0), ^uint64(0)
		for row := s.row + 1; row <= next.row; row++ {
			blocked := walls(g.Model.Board, row)
			s.down, s.left, s.right = s.down&^blocked, s.left>>1&^blocked, s.right<<1&^blocked
		}
	}
	return stretches
}

// A start is the position after the first queen, and how many such it stands for.
type start struct {
	position
	copies uint64
}

// starts lists the first queens. On a board that is its own mirror image, a
// first queen on the left of an unbroken row also stands for the one on the right.
func (s *search) starts(g *graph.Graph) []start {
	cols := g.Model.Board.Cols()
	mirror := func(mask uint64) uint64 { return bits.Reverse64(mask) >> (64 - cols) }
	var open [board.MaxSide]uint64
	for _, each := range s.stretches {
		open[each.row] |= each.open
	}
	symmetric := true
	for row := range g.Model.Board.Rows() {
		blocked := walls(g.Model.Board, row)
		symmetric = symmetric && open[row] == mirror(open[row]) && blocked == mirror(blocked)
	}
	var starts []start
	s.moves(position{}, func(p position, free uint64) {
		paired := symmetric && free == open[s.stretches[p.stretch].row]
		for ; free != 0; free &= free - 1 {
			switch queen := free & -free; {
			case !paired || queen == mirror(queen):
				starts = append(starts, start{s.after(p, queen), 1})
			case queen < mirror(queen):
				starts = append(starts, start{s.after(p, queen), 2})
			}
		}
	})
	return starts
}
