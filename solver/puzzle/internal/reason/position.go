package reason

import (
	"math"
	"slices"

	"rookery/solver/board"
)

// A Position is a partly solved puzzle.
type Position struct {
	*Layout
	Placed []int32 // the pieces, pins included, in the order they were put down
	Effort int     // roughly how many squares were visited, for callers with a budget

	isFree []bool  // for each square, whether a piece may still go there
	size   []int16 // for each group, its squares that are no holes
	free   []int16 // for each group, its free squares
	live   []int   // for each counted family, its groups with a free square
	want   []int16 // for each need, the pieces that it still lacks
	room   []int16 // for each need, its free squares
	left   int     // pieces still to place
	anyK   bool    // left means nothing
	clash  bool    // a piece was put where it may not stand
	failed int32   // a need that cannot be met any more, or none

	trial  *Position // scratch for what-ifs
	forced []int32   // scratch for one round of a rule
}

// Reset starts the puzzle of placing k pieces, or board.AnyK, on the board that l has loaded.
func (p *Position) Reset(l *Layout, k int) {
	p.Layout, p.left, p.anyK, p.clash, p.failed = l, k, k == board.AnyK, false, none
	p.Placed, p.isFree, p.free, p.live = p.Placed[:0], p.isFree[:0], p.free[:0], p.live[:0]
	if p.anyK {
		p.left = math.MaxInt32
	}
	for _, cell := range l.cells {
		p.isFree = append(p.isFree, cell != board.Wall)
	}
	for group := range len(l.start) - 1 {
		p.free = append(p.free, int16(l.start[group+1]-l.start[group]))
	}
	for f := 0; f < l.counted && !p.anyK; f++ {
		p.live = append(p.live, int(l.firstGroup[f+1]-l.firstGroup[f]))
	}
	p.want, p.room = p.want[:0], p.room[:0]
	for i, n := range l.list {
		p.want, p.room = append(p.want, n.want), append(p.room, int16(len(n.squares)))
		p.check(int32(i))
	}
	for s, cell := range l.cells {
		if cell == board.Hole {
			p.RuleOut(int32(s))
		}
	}
	p.size = append(p.size[:0], p.free...)
	for s, cell := range l.cells {
		if cell == board.Pinned {
			p.Place(int32(s))
		}
	}
	p.Effort += len(l.groupOf)
}

// Place puts a piece on s and rules out the squares that share a group with it.
func (p *Position) Place(s int32) {
	if !p.isFree[s] {
		p.clash = true
		return
	}
	p.left--
	p.Placed = append(p.Placed, s)
	for _, n := range p.needsAt[s] {
		p.want[n]--
	}
	p.RuleOut(s)
	for _, group := range p.groupsOf(s) {
		squares := p.squaresOf(group)
		for _, target := range squares {
			if p.isFree[target] {
				p.RuleOut(target)
			}
		}
		p.Effort += 2 * len(squares)
	}
}

// RuleOut notes that s holds no further piece.
func (p *Position) RuleOut(s int32) {
	if !p.isFree[s] {
		return
	}
	p.isFree[s] = false
	for f, group := range p.groupsOf(s) {
		if p.free[group]--; p.free[group] == 0 && f < len(p.live) {
			p.live[f]--
		}
	}
	for _, n := range p.needsAt[s] {
		p.room[n]--
		p.check(n)
	}
	p.Effort += len(p.needsAt[s])
}

func (p *Position) check(n int32) {
	if want := p.want[n]; (p.room[n] < want || want < 0 && p.list[n].shape == Clue) && p.failed == none {
		p.failed = n
	}
}

// IsFree reports whether a piece may still go on s.
func (p *Position) IsFree(s int32) bool { return p.isFree[s] }

// Solved reports whether the pieces are a solution, and none can be added.
func (p *Position) Solved() bool { return !p.Impossible() && p.full() }

func (p *Position) full() bool { return p.left == 0 || p.anyK && !slices.Contains(p.isFree, true) }

// Impossible reports whether the position plainly has no solution.
func (p *Position) Impossible() bool {
	return p.clash || p.left < 0 || p.failed != none || p.shortFamily() != none || p.left == 0 && p.lacking() != none
}

func (p *Position) open() bool { return !p.full() && !p.Impossible() }

// shortFamily returns a family with too few groups for the pieces left.
func (p *Position) shortFamily() int {
	for f, live := range p.live {
		if live < p.left {
			return f
		}
	}
	return none
}

// lacking returns a need that is not yet met.
func (p *Position) lacking() int32 {
	return int32(slices.IndexFunc(p.want, func(want int16) bool { return want > 0 }))
}

// needed visits the groups that must each take one of the pieces left.
func (p *Position) needed(yield func(family int, group int32) bool) {
	for f, live := range p.live {
		if live != p.left {
			continue
		}
		p.Effort += p.left
		for group := p.firstGroup[f]; group < p.firstGroup[f+1]; group++ {
			if p.free[group] > 0 && !yield(f, group) {
				return
			}
		}
	}
}

func (p *Position) firstFree(squares []int32) int32 {
	for _, s := range squares {
		if p.isFree[s] {
			return s
		}
	}
	return none
}

func (p *Position) appendFree(found, squares []int32) []int32 {
	for _, s := range squares {
		if p.isFree[s] {
			found = append(found, s)
		}
	}
	return found
}

// scratch returns a copy of the position that lasts until the next call.
func (p *Position) scratch() *Position {
	if p.trial == nil {
		p.trial = new(Position)
	}
	t := p.trial
	t.Layout, t.size, t.left, t.anyK, t.clash, t.failed = p.Layout, p.size, p.left, p.anyK, false, none
	t.isFree, t.free, t.live = append(t.isFree[:0], p.isFree...), append(t.free[:0], p.free...), append(t.live[:0], p.live...)
	t.want, t.room = append(t.want[:0], p.want...), append(t.room[:0], p.room...)
	t.Placed, t.Effort = t.Placed[:0], 0
	return t
}
