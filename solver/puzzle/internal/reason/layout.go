package reason

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/model"
)

const none = -1

// A Layout is the groups of one board. Squares are numbered in row-major
// order. Holes belong to the lines that pass over them, so that a hint names
// a segment as it is seen.
type Layout struct {
	// OneEach is set where the rules say outright that each row, column and region
	// holds a piece. A deduction then need not count the groups to show it.
	OneEach bool

	cols  int
	cells []board.Cell
	all   []int32 // every square, once total has been asked for

	families []family
	starred  int // so many families, the first, hold stars pieces in each group; the others hold one at most
	stars    int
	counted  int // so many families, the first, may be tight; none if there are stars
	regions  int // the family of the regions, or none

	groupOf    []int32 // at square*len(families)+family
	members    []int32 // the squares of all groups, one group after another
	start      []int32 // where each group begins in members, and where the last ends
	firstGroup []int32 // the groups of a family are numbered consecutively

	attacked     []bitset.Set // with stars, for each square those that a piece there attacks
	largestBlock int          // and the most squares that all attack each other

	needs   []group   // clues first, as players look at them first
	needsAt [][]int32 // for each square, the needs that a piece there serves
}

// A group is one of the model's, by the numbers of its squares.
type group struct {
	kind        model.Kind
	least, most int
	step, at    board.Square
	squares     []int32
}

func (g *group) isExact() bool { return g.least == g.most }

func (g *group) has(s int32) bool {
	_, found := slices.BinarySearch(g.squares, s)
	return found
}

// NewLayout returns the groups of a board with one kind of piece.
func NewLayout(b board.Board, piece board.Piece) *Layout {
	l := &Layout{cols: b.Cols(), regions: none, needsAt: make([][]int32, b.Rows()*b.Cols())}
	m := model.New(b, piece)
	for _, need := range slices.Concat(m.Clues(), m.Watches()) {
		l.addNeed(m, need)
	}
	if b.Stars() > 0 {
		l.addStars(m)
	}
	l.addExclusions(b, piece)
	l.groupOf = make([]int32, b.Rows()*b.Cols()*len(l.families))
	l.firstGroup = make([]int32, len(l.families)+1)
	var cells []board.Cell
	for _, cell := range b.All() {
		cells = append(cells, cell)
	}
	l.Load(cells)
	if l.stars > 0 {
		l.noteAttacks()
	}
	return l
}

func (l *Layout) addNeed(m *model.Model, given model.Group) {
	need := group{kind: given.Kind, least: given.Least, most: given.Most, at: given.At, squares: l.numbers(m, given)}
	for _, s := range need.squares {
		l.needsAt[s] = append(l.needsAt[s], int32(len(l.needs)))
	}
	l.needs = append(l.needs, need)
}

// Load gives a flat board without needs other walls. It reuses its memory,
// because a generator tries thousands.
func (l *Layout) Load(cells []board.Cell) {
	members, start := l.members[:0], l.start[:0]
	families := len(l.families)
	for f, family := range l.families {
		l.firstGroup[f] = int32(len(start))
		for _, track := range family.tracks {
			inGroup := false
			for _, s := range track {
				if cells[s] == board.Wall {
					inGroup = inGroup && family.kind != model.Line
					continue
				}
				if !inGroup {
					start = append(start, int32(len(members)))
					inGroup = true
				}
				l.groupOf[int(s)*families+f] = int32(len(start) - 1)
				members = append(members, s)
			}
		}
	}
	l.firstGroup[families] = int32(len(start))
	l.cells = cells
	l.members = members
	l.start = append(start, int32(len(members)))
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

// SetClue changes the number on a wall that had one when the layout was made. A negative n rubs it out.
func (l *Layout) SetClue(wall board.Square, n int) {
	clue := &l.needs[slices.IndexFunc(l.needs, func(need group) bool { return need.at == wall })]
	if n < 0 {
		clue.least, clue.most = 0, model.Unlimited
	} else {
		clue.least, clue.most = n, n
	}
}

// Capacity is the number of groups in the smallest family. Without stars, no more pieces fit.
func (l *Layout) Capacity() int {
	fewest := len(l.cells)
	for f := range l.families {
		fewest = min(fewest, l.groupsIn(f))
	}
	return fewest
}

// IsMatching reports whether placements are the matchings of a bipartite graph, as those of rooks are.
func (l *Layout) IsMatching() bool { return len(l.families) == 2 && len(l.needs) == 0 && l.stars == 0 }

// Number returns the number of a square.
func (l *Layout) Number(s board.Square) int32 { return int32(s.Row*l.cols + s.Col) }

// Squares returns the squares with these numbers.
func (l *Layout) Squares(numbers []int32) (squares []board.Square) {
	for _, n := range numbers {
		squares = append(squares, board.Square{Row: int(n) / l.cols, Col: int(n) % l.cols})
	}
	return squares
}

func (l *Layout) numbers(m *model.Model, given model.Group) []int32 {
	squares := make([]int32, len(given.Members))
	for i, v := range given.Members {
		squares[i] = l.Number(m.Squares[v])
	}
	return squares
}

func (l *Layout) groupsIn(family int) int { return int(l.firstGroup[family+1] - l.firstGroup[family]) }

func (l *Layout) squaresOf(g int32) []int32 { return l.members[l.start[g]:l.start[g+1]] }

// groupsOf returns the group of each family that holds s.
func (l *Layout) groupsOf(s int32) []int32 {
	n := len(l.families)
	return l.groupOf[int(s)*n : int(s)*n+n]
}

// cite returns group g of a family, as a count cites it.
func (l *Layout) cite(family int, g int32) group {
	f := l.families[family]
	cited := group{kind: f.kind, step: f.step, most: 1, squares: l.squaresOf(g)}
	if family < l.starred {
		cited.least, cited.most = l.stars, l.stars
	}
	return cited
}
