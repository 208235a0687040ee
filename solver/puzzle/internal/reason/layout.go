// Package reason solves placement puzzles as a person would, without search.
//
// The rules split the squares, in several ways, into groups that hold at most
// one piece: row segments, column segments, regions, 2×2 blocks and so on. One
// such split is a family. When a family has just as many groups with a free
// square as there are pieces left, it is tight: each of those groups needs a
// piece. A square to be guarded and a numbered wall are needs from the start.
// Every deduction begins with a group that needs pieces.
package reason

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// A Shape is a kind of group.
type Shape int

// The shapes.
const (
	Row Shape = iota
	Column
	Diagonal
	Block // 2×2 squares
	Leap  // two squares one leap apart
	Line  // the squares that any other repeated leap joins
	Region
	Watch // a square and those from which it is attacked
	Clue  // the squares beside a numbered wall
)

const none = -1

// A Layout is the groups of one board. Squares are numbered in row-major
// order. Holes belong to the lines that pass over them, so that a hint names
// a segment as it is seen.
type Layout struct {
	families []family
	counted  int // so many families, the first, may be tight
	regions  int // the family of the regions, or none
	needs

	cells      []board.Cell
	groupOf    []int32 // at square*len(families)+family
	members    []int32 // the squares of all groups, one group after another
	start      []int32 // where each group begins in members, and where the last ends
	firstGroup []int32 // the groups of a family are numbered consecutively
}

// NewLayout returns the groups of a board.
func NewLayout(b board.Board, piece board.Piece) *Layout {
	l := &Layout{needs: needsOf(model.New(b, piece))}
	l.findFamilies(b, piece)
	l.groupOf = make([]int32, b.Rows()*b.Cols()*len(l.families))
	l.firstGroup = make([]int32, len(l.families)+1)
	var cells []board.Cell
	for _, cell := range b.All() {
		cells = append(cells, cell)
	}
	l.Load(cells)
	return l
}

// Load gives a flat board without needs other walls. It reuses its memory,
// because a generator tries thousands.
func (l *Layout) Load(cells []board.Cell) {
	members, start, n := l.members[:0], l.start[:0], len(l.families)
	for f, family := range l.families {
		l.firstGroup[f] = int32(len(start))
		for _, track := range family.tracks {
			inGroup := false
			for _, s := range track {
				if cells[s] == board.Wall {
					inGroup = inGroup && !family.cutByWalls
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

// LoadRegions redraws the board's regions, from the number of each square's, counted from 0.
func (l *Layout) LoadRegions(regionOf []int8) {
	tracks := l.families[l.regions].tracks
	for i := range tracks {
		tracks[i] = tracks[i][:0]
	}
	for s, region := range regionOf {
		tracks[region] = append(tracks[region], int32(s))
	}
	l.Load(l.cells)
}

// Capacity is the number of groups in the smallest family. No more pieces fit.
func (l *Layout) Capacity() int {
	fewest := len(l.cells)
	for f := range l.families {
		fewest = min(fewest, int(l.firstGroup[f+1]-l.firstGroup[f]))
	}
	return fewest
}

// IsMatching reports whether placements are the matchings of a bipartite graph, as those of rooks are.
func (l *Layout) IsMatching() bool { return len(l.families) == 2 && len(l.list) == 0 }

// Ladder returns the strongest rule of the easy, medium and hard levels.
//
// Matchings have their own. When the largest is unique some vertex has only
// one edge, so last squares solve every such puzzle.
func (l *Layout) Ladder() [3]Rule {
	if l.IsMatching() {
		return [3]Rule{Nook, LastSquare, Chain}
	}
	return [3]Rule{Chain, Crossfire, WhatIf}
}

func (l *Layout) squaresOf(group int32) []int32 { return l.members[l.start[group]:l.start[group+1]] }

func (l *Layout) groupsOf(s int32) []int32 {
	n := len(l.families)
	return l.groupOf[int(s)*n : int(s)*n+n]
}

// excludes reports whether a piece on a leaves none on b.
func (l *Layout) excludes(a, b int32) bool {
	others := l.groupsOf(b)
	for f, group := range l.groupsOf(a) {
		if group == others[f] {
			return true
		}
	}
	return false
}

// A need is a group that must hold some pieces: at least so many if it is a Watch, exactly if a Clue.
type need struct {
	shape   Shape
	at      int32 // the square to guard, or the numbered wall
	want    int16
	squares []int32
}

type needs struct {
	list    []need    // clues first, as players look at them first
	needsAt [][]int32 // for each square, the needs that a piece there serves
}

func needsOf(m *model.Model) needs {
	n := needs{needsAt: make([][]int32, m.Board.Rows()*m.Board.Cols())}
	for i, group := range slices.Concat(m.Clues(), m.Watches()) {
		next := need{shape: Watch, at: number(m, group.At), want: 1, squares: numbers(m, group)}
		if group.Kind == model.Clue {
			next.shape, next.want = Clue, int16(group.Least)
		}
		for _, s := range next.squares {
			n.needsAt[s] = append(n.needsAt[s], int32(i))
		}
		n.list = append(n.list, next)
	}
	return n
}

// SetClue changes the number on a wall that had one when the layout was made. A negative n rubs it out.
func (l *Layout) SetClue(wall int32, n int) {
	clue := &l.list[slices.IndexFunc(l.list, func(other need) bool { return other.at == wall })]
	if clue.shape, clue.want = Clue, int16(n); n < 0 {
		clue.shape, clue.want = Watch, 0 // at least none
	}
}

func number(m *model.Model, s board.Square) int32 { return int32(s.Row*m.Board.Cols() + s.Col) }

func numbers(m *model.Model, group model.Group) []int32 {
	squares := make([]int32, len(group.Members))
	for i, v := range group.Members {
		squares[i] = number(m, m.Squares[v])
	}
	return squares
}
