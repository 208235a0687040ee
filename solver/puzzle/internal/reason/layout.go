// Package reason solves placement puzzles as a person would, without search.
//
// The squares are split, in several ways, into groups whose members all attack
// each other: row segments, column segments, 2×2 blocks and so on. One such
// split is a family. A group holds at most one piece, so when a family has just
// as many groups with a free square as there are pieces left, the family is
// tight: each of those groups needs a piece. Every deduction starts there.
package reason

import "rookery/solver/board"

// A Shape is the kind of group that a family is made of.
type Shape int

// The shapes.
const (
	Row Shape = iota
	Column
	Diagonal
	Block // 2×2 squares
	Leap  // two squares a knight's move apart
)

// A family says how to split the board. Lines and leaps run in the direction
// (down, right); blocks are shifted by it.
type family struct {
	shape       Shape
	down, right int
	phase       int // for leaps: which bands of rows start a pair
}

const maxFamilies = 8

func familiesOf(piece board.Piece) []family {
	lines := []family{{Row, 0, 1, 0}, {Column, 1, 0, 0}, {Diagonal, 1, 1, 0}, {Diagonal, 1, -1, 0}}
	switch piece {
	case board.Rook:
		return lines[:2]
	case board.Bishop:
		return lines[2:]
	case board.Queen:
		return lines
	case board.King:
		return []family{{Block, 0, 0, 0}, {Block, 0, 1, 0}, {Block, 1, 0, 0}, {Block, 1, 1, 0}}
	}
	var leaps []family
	for phase := range 2 {
		leaps = append(leaps, family{Leap, 1, 2, phase}, family{Leap, 1, -2, phase}, family{Leap, 2, 1, phase}, family{Leap, 2, -1, phase})
	}
	return leaps
}

const none = -1

// tracks lists a family's groups on a board without walls.
func (f family) tracks(rows, cols int) (tracks [][]int32) {
	trackOf := map[board.Square]int{}
	for i := range rows * cols {
		key := f.anchor(board.Square{Row: i / cols, Col: i % cols})
		if _, seen := trackOf[key]; !seen {
			trackOf[key], tracks = len(tracks), append(tracks, nil)
		}
		tracks[trackOf[key]] = append(tracks[trackOf[key]], int32(i))
	}
	return tracks
}

// anchor is the same for all squares of a track, and may be off the board.
func (f family) anchor(s board.Square) board.Square {
	switch {
	case f.shape == Row:
		return board.Square{Row: s.Row}
	case f.shape == Block:
		return board.Square{Row: (s.Row + f.down) / 2, Col: (s.Col + f.right) / 2}
	case f.shape != Leap:
		return board.Square{Col: s.Col - s.Row*f.right}
	case s.Row/f.down%2 != f.phase:
		return board.Square{Row: s.Row - f.down, Col: s.Col - f.right}
	}
	return s
}

// A Layout is the groups of one board. Squares are numbered in row-major order.
type Layout struct {
	families []family
	tracks   [][][]int32 // for each family

	cells      []board.Cell
	groupOf    []int32                // at square*len(families)+family
	members    []int32                // the squares of all groups, one group after another
	start      []int32                // where each group begins in members, and where the last ends
	firstGroup [maxFamilies + 1]int32 // the groups of a family are numbered consecutively
}

// NewLayout prepares for boards of one size. Call Load before using it.
func NewLayout(piece board.Piece, rows, cols int) *Layout {
	l := &Layout{families: familiesOf(piece)}
	for _, f := range l.families {
		l.tracks = append(l.tracks, f.tracks(rows, cols))
	}
	l.groupOf = make([]int32, rows*cols*len(l.families))
	return l
}

func standable(cell board.Cell) bool { return cell == board.Open || cell == board.Pinned }

// Load finds the groups of a board. It reuses its memory, because a generator
// loads thousands.
func (l *Layout) Load(cells []board.Cell) {
	members, start, n := l.members[:0], l.start[:0], len(l.families)
	for f, tracks := range l.tracks {
		l.firstGroup[f] = int32(len(start))
		cutByWalls := l.families[f].shape <= Diagonal
		for _, track := range tracks {
			inGroup := false
			for _, s := range track {
				if cell := cells[s]; !standable(cell) {
					inGroup = inGroup && (cell == board.Hole || !cutByWalls)
					continue
				}
				if !inGroup {
					start, inGroup = append(start, int32(len(members))), true
				}
				l.groupOf[int(s)*n+f], members = int32(len(start)-1), append(members, s)
			}
		}
	}
	l.firstGroup[n] = int32(len(start))
	l.cells, l.members, l.start = cells, members, append(start, int32(len(members)))
}

// Capacity is the number of groups in the smallest family. No more pieces fit.
func (l *Layout) Capacity() int {
	fewest := len(l.cells)
	for f := range l.families {
		fewest = min(fewest, int(l.firstGroup[f+1]-l.firstGroup[f]))
	}
	return fewest
}

func (l *Layout) squaresOf(group int32) []int32 { return l.members[l.start[group]:l.start[group+1]] }

func (l *Layout) groupsOf(s int32) []int32 {
	n := len(l.families)
	return l.groupOf[int(s)*n : int(s)*n+n]
}

func (l *Layout) attacks(a, b int32) bool {
	others := l.groupsOf(b)
	for f, group := range l.groupsOf(a) {
		if group == others[f] {
			return true
		}
	}
	return false
}
