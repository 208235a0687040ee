package reason

import "rookery/solver/board"

// A Position is a partly solved puzzle.
type Position struct {
	*Layout
	Placed []int32 // the pieces, pins included, in the order they were put down
	Effort int     // roughly how many squares were visited, for callers with a budget

	isFree []bool           // for each square, whether a piece may still go there
	free   []int16          // for each group, its free squares
	live   [maxFamilies]int // for each family, its groups with a free square
	left   int              // pieces still to place
	clash  bool             // a piece was put where it may not stand

	trial  *Position // scratch for what-ifs
	forced []int32   // scratch for one round of last squares
}

// Reset starts the puzzle of placing k pieces on the board that l has loaded.
func (p *Position) Reset(l *Layout, k int) {
	p.Layout, p.left, p.clash = l, k, false
	p.Placed, p.isFree, p.free = p.Placed[:0], p.isFree[:0], p.free[:0]
	for _, cell := range l.cells {
		p.isFree = append(p.isFree, standable(cell))
	}
	for group := range len(l.start) - 1 {
		p.free = append(p.free, int16(l.start[group+1]-l.start[group]))
	}
	for f := range l.families {
		p.live[f] = int(l.firstGroup[f+1] - l.firstGroup[f])
	}
	for s, cell := range l.cells {
		if cell == board.Pinned {
			p.Place(int32(s))
		}
	}
	p.Effort += len(l.groupOf)
}

// Place puts a piece on s and rules out the squares it attacks.
func (p *Position) Place(s int32) {
	if !p.isFree[s] {
		p.clash = true
		return
	}
	p.left--
	p.Placed = append(p.Placed, s)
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
		if p.free[group]--; p.free[group] == 0 {
			p.live[f]--
		}
	}
}

// Solved reports whether all pieces stand safely.
func (p *Position) Solved() bool { return p.left == 0 && !p.clash }

// Impossible reports whether the position plainly has no solution.
func (p *Position) Impossible() bool { return p.clash || p.left < 0 || p.shortFamily() != none }

func (p *Position) open() bool { return p.left > 0 && !p.Impossible() }

// shortFamily returns a family with too few groups for the pieces left.
func (p *Position) shortFamily() int {
	for f := range p.families {
		if p.live[f] < p.left {
			return f
		}
	}
	return none
}

// needed visits the groups that must each take one of the pieces left.
func (p *Position) needed(yield func(family int, group int32) bool) {
	for f := range p.families {
		if p.live[f] != p.left {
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

func (p *Position) firstFree(group int32) int32 {
	for _, s := range p.squaresOf(group) {
		if p.isFree[s] {
			return s
		}
	}
	return none
}

// suppose returns a scratch copy of the position with a piece on s.
func (p *Position) suppose(s int32) *Position {
	if p.trial == nil {
		p.trial = new(Position)
	}
	t := p.trial
	t.Layout, t.live, t.left, t.clash = p.Layout, p.live, p.left, false
	t.isFree, t.free = append(t.isFree[:0], p.isFree...), append(t.free[:0], p.free...)
	t.Placed, t.Effort = t.Placed[:0], 0
	t.Place(s)
	return t
}
