package reason

import (
	"math"
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// A Position is a partly solved puzzle.
type Position struct {
	*Layout
	Effort int // roughly how many squares were visited, for callers with a budget

	k        int    // or board.AnyK
	left     int    // pieces still to place; huge for any K
	isFree   []bool // for each square, whether a piece may still go there
	hasPiece []bool
	clash    bool // a piece was put where it may not stand

	size      []int16 // for each group of a family, its squares that are no holes
	free      []int16 // and its free squares
	starsLeft []int16 // for each group of a starred family, the pieces that it lacks
	live      []int   // for each counted family, its groups with a free square

	needLacks []int16 // for each need, the pieces that it lacks
	needFree  []int16 // and its free squares
	failed    int32   // a need that cannot be met any more, or none

	giveUp int       // the Effort at which reasoning stops
	trial  *Position // scratch for what-ifs
	found  []int32   // scratch for one round of a rule
	stack  []int32   // scratch for packing
	tried  []bool    // scratch for packing, all false between calls
}

// Reset starts the puzzle of placing k pieces, or board.AnyK, on the board that l has loaded.
func (p *Position) Reset(l *Layout, k int) {
	p.Layout = l
	p.k, p.left = k, k
	if k == board.AnyK {
		p.left = math.MaxInt32
	}
	p.clash = false
	p.isFree = p.isFree[:0]
	for _, cell := range l.cells {
		p.isFree = append(p.isFree, cell != board.Wall)
	}
	p.hasPiece = append(p.hasPiece[:0], make([]bool, len(l.cells))...)
	p.resetFamilies()
	p.resetNeeds()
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

func (p *Position) resetFamilies() {
	p.free, p.starsLeft, p.live = p.free[:0], p.starsLeft[:0], p.live[:0]
	for g := range len(p.start) - 1 {
		p.free = append(p.free, int16(p.start[g+1]-p.start[g]))
	}
	for range p.firstGroup[p.starred] {
		p.starsLeft = append(p.starsLeft, int16(p.stars))
	}
	for f := 0; f < p.counted && p.k != board.AnyK; f++ {
		p.live = append(p.live, p.groupsIn(f))
	}
}

func (p *Position) resetNeeds() {
	p.needLacks, p.needFree = p.needLacks[:0], p.needFree[:0]
	p.failed = none
	for n := range p.needs {
		p.needLacks = append(p.needLacks, int16(p.needs[n].least))
		p.needFree = append(p.needFree, int16(len(p.needs[n].squares)))
		p.checkNeed(int32(n))
	}
}

// copyFrom makes p the same position as from, in p's own memory.
func (p *Position) copyFrom(from *Position) *Position {
	p.Layout, p.size = from.Layout, from.size
	p.k, p.left = from.k, from.left
	p.clash, p.failed = from.clash, from.failed
	p.Effort, p.giveUp = 0, from.giveUp-from.Effort
	p.hasPiece = append(p.hasPiece[:0], from.hasPiece...)
	p.isFree = append(p.isFree[:0], from.isFree...)
	p.free = append(p.free[:0], from.free...)
	p.starsLeft = append(p.starsLeft[:0], from.starsLeft...)
	p.live = append(p.live[:0], from.live...)
	p.needLacks = append(p.needLacks[:0], from.needLacks...)
	p.needFree = append(p.needFree[:0], from.needFree...)
	return p
}

// scratch returns a copy of the position that lasts until the next call.
func (p *Position) scratch() *Position {
	if p.trial == nil {
		p.trial = new(Position)
	}
	return p.trial.copyFrom(p)
}

// Place puts a piece on s, and rules out what a player sees shaded: the squares
// that it attacks, and the rest of a region, row or column that it fills.
func (p *Position) Place(s int32) {
	if !p.isFree[s] {
		p.clash = true
		return
	}
	p.stand(s)
	for _, g := range p.groupsOf(s) {
		if !p.isStarred(g) || p.starsLeft[g] == 0 {
			p.ruleOutGroup(g)
		}
	}
	if p.stars == 0 {
		return
	}
	for _, n := range p.needsAt[s] {
		if p.needs[n].kind != model.Clue && p.isFilled(int(n)) {
			p.ruleOutAll(p.needs[n].squares)
		}
	}
}

func (p *Position) ruleOutAll(squares []int32) {
	for _, s := range squares {
		p.RuleOut(s)
	}
}

// stand counts a piece on a free square, and rules nothing else out.
func (p *Position) stand(s int32) {
	p.left--
	p.hasPiece[s] = true
	for _, g := range p.groupsOf(s)[:p.starred] {
		p.starsLeft[g]--
	}
	for _, n := range p.needsAt[s] {
		p.needLacks[n]--
	}
	p.RuleOut(s)
}

func (p *Position) ruleOutGroup(g int32) {
	squares := p.squaresOf(g)
	for _, s := range squares {
		if p.isFree[s] {
			p.RuleOut(s)
		}
	}
	p.Effort += 2 * len(squares)
}

// RuleOut notes that s holds no further piece.
func (p *Position) RuleOut(s int32) {
	if !p.isFree[s] {
		return
	}
	p.isFree[s] = false
	for f, g := range p.groupsOf(s) {
		p.free[g]--
		if p.free[g] == 0 && f < len(p.live) {
			p.live[f]--
		}
	}
	for _, n := range p.needsAt[s] {
		p.needFree[n]--
		p.checkNeed(n)
	}
	p.Effort += len(p.needsAt[s])
}

func (p *Position) checkNeed(n int32) {
	lacks := p.needLacks[n]
	overfull := lacks < 0 && p.needs[n].isExact()
	if (overfull || p.needFree[n] < lacks) && p.failed == none {
		p.failed = n
	}
}

// IsFree reports whether a piece may still go on s.
func (p *Position) IsFree(s int32) bool { return p.isFree[s] }

// Pieces returns the squares that hold a piece, pins included, rising.
func (p *Position) Pieces() (pieces []int32) {
	for s, has := range p.hasPiece {
		if has {
			pieces = append(pieces, int32(s))
		}
	}
	return pieces
}

// Solved reports whether the pieces are a solution, and none can be added.
func (p *Position) Solved() bool { return !p.impossible() && p.full() }

func (p *Position) full() bool {
	return p.left == 0 || p.k == board.AnyK && !slices.Contains(p.isFree, true)
}

// impossible reports whether the position plainly has no solution.
func (p *Position) impossible() bool {
	if p.clash || p.left < 0 || p.failed != none || p.shortFamily() != none {
		return true
	}
	for g, lacks := range p.starsLeft {
		if lacks < 0 || p.free[g] < lacks {
			return true
		}
	}
	return p.left == 0 && p.unmetNeed() != none
}

func (p *Position) open() bool { return !p.full() && !p.impossible() }

func (p *Position) isTired() bool { return p.Effort >= p.giveUp }

// shortFamily returns a family with too few groups for the pieces left.
func (p *Position) shortFamily() int {
	for f, live := range p.live {
		if live < p.left {
			return f
		}
	}
	return none
}

func (p *Position) unmetNeed() int {
	return slices.IndexFunc(p.needLacks, func(lacks int16) bool { return lacks > 0 })
}

func (p *Position) isStarred(g int32) bool { return int(g) < len(p.starsLeft) }

// room returns how many more pieces a group with a free square can take.
func (p *Position) room(g int32) int {
	if p.isStarred(g) {
		return int(p.starsLeft[g])
	}
	return 1
}

// isNeeded reports whether each group of a family that has a free square must be filled.
func (p *Position) isNeeded(family int) bool {
	return family < p.starred || family < len(p.live) && p.live[family] == p.left
}

// needed visits the groups of families that must be filled, and have a free square.
func (p *Position) needed(yield func(family int, g int32) bool) {
	for f := range max(p.starred, len(p.live)) {
		if !p.isNeeded(f) {
			continue
		}
		p.Effort += p.left
		for g := p.firstGroup[f]; g < p.firstGroup[f+1]; g++ {
			if p.free[g] > 0 && !yield(f, g) {
				return
			}
		}
	}
}

// excludes reports whether a piece on a leaves none for the free square b.
func (p *Position) excludes(a, b int32) bool {
	others := p.groupsOf(b)
	for f, g := range p.groupsOf(a) {
		if g == others[f] && p.room(g) == 1 {
			return true
		}
	}
	return false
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
