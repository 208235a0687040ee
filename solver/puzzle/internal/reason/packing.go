package reason

import (
	"slices"

	"rookery/solver/internal/bitset"
)

// A group that lacks several stars can be cramped although it has free squares
// enough: a block holds one star at most, so squares that lie in fewer blocks
// than there are stars will not do. Here a block is any group whose squares
// attack each other. Lists of squares are kept on p.stack, and each function
// pops what it has pushed.

// A block is group g of a family of attacks.
type block struct {
	family int
	g      int32
}

func (p *Position) pop(height int) { p.stack = p.stack[:height] }

// pushFree pushes and returns the free squares of a group.
func (p *Position) pushFree(g int32) []int32 {
	height := len(p.stack)
	p.stack = p.appendFree(p.stack, p.squaresOf(g))
	return p.stack[height:]
}

// noteAttacks tabulates the attacks, since packing asks little else.
func (l *Layout) noteAttacks() {
	l.attacked = bitset.Many(len(l.cells), len(l.cells))
	l.largestBlock = 1
	for g := l.firstGroup[l.starred]; g < l.firstGroup[len(l.families)]; g++ {
		l.largestBlock = max(l.largestBlock, len(l.squaresOf(g)))
		for _, a := range l.squaresOf(g) {
			for _, b := range l.squaresOf(g) {
				l.attacked[a].Add(int(b))
			}
		}
	}
}

// attacks reports whether a piece on a leaves none for b, as it does for a itself.
func (l *Layout) attacks(a, b int32) bool { return a == b || l.attacked[a].Has(int(b)) }

func (l *Layout) attacksAny(s int32, squares []int32) bool {
	for _, other := range squares {
		if l.attacks(s, other) {
			return true
		}
	}
	return false
}

// pushApart pushes and returns up to most of the squares, taken greedily, of which no two attack each other.
func (p *Position) pushApart(squares []int32, most int) []int32 {
	height := len(p.stack)
	for _, s := range squares {
		if len(p.stack)-height == most {
			break
		}
		p.Effort += 2
		if !p.attacksAny(s, p.stack[height:]) {
			p.stack = append(p.stack, s)
		}
	}
	return p.stack[height:]
}

// fitIn reports whether the squares lie in so many blocks. If they do, and used
// is not nil, it appends those of the blocks that hold more than one of them.
func (p *Position) fitIn(blocks int, squares []int32, used *[]block) bool {
	if len(squares) <= blocks {
		return true
	}
	height := len(p.stack)
	tooSpread := len(p.pushApart(squares, blocks+1)) > blocks
	p.pop(height)
	if tooSpread || p.isTired() {
		return false
	}
	for f := p.starred; f < len(p.families); f++ {
		g := p.groupsOf(squares[0])[f]
		for _, s := range squares {
			if p.groupsOf(s)[f] != g {
				p.stack = append(p.stack, s)
			}
		}
		rest := p.stack[height:]
		fits := len(rest) < len(squares)-1 && p.fitIn(blocks-1, rest, used)
		p.pop(height)
		p.Effort += len(squares)
		if fits {
			if used != nil {
				*used = append(*used, block{f, g})
			}
			return true
		}
	}
	return p.fitIn(blocks-1, squares[1:], used)
}

// isCramped reports whether a needed group's free squares lie in fewer blocks than it lacks stars.
func (p *Position) isCramped(g int32) bool {
	if int(p.free[g]) > (p.room(g)-1)*p.largestBlock {
		return false
	}
	defer p.pop(len(p.stack))
	return p.fitIn(p.room(g)-1, p.pushFree(g), nil)
}

// pushWitness pushes and returns some of the free squares, which a group can do
// without any other: one way to place its stars, if that is quickly found.
func (p *Position) pushWitness(free []int32, stars int) []int32 {
	if apart := p.pushApart(free, stars); len(apart) == stars {
		return apart
	}
	return free
}

// appendVital appends the squares without which a needed group would be cramped.
func (p *Position) appendVital(found []int32, g int32) []int32 {
	stars := p.room(g)
	if int(p.free[g]) > 1+(stars-1)*p.largestBlock {
		return found
	}
	defer p.pop(len(p.stack))
	free := p.pushFree(g)
	if !p.fitIn(stars, free, nil) {
		return found
	}
	for _, vital := range p.pushWitness(free, stars) {
		height := len(p.stack)
		for _, s := range free {
			if s != vital {
				p.stack = append(p.stack, s)
			}
		}
		if p.fitIn(stars-1, p.stack[height:], nil) {
			found = append(found, vital)
		}
		p.pop(height)
	}
	return found
}

// appendCramping appends the squares on which a star would leave a needed group
// cramped. Such a star excludes a square of every way to fill the group.
func (p *Position) appendCramping(found []int32, family int, g int32) []int32 {
	defer p.pop(len(p.stack))
	free := p.pushFree(g)
	for _, s := range p.pushRivals(p.pushWitness(free, p.room(g))) {
		stars := p.room(g)
		if p.groupsOf(s)[family] == g {
			stars--
		}
		if p.cramps(s, free, stars) {
			found = append(found, s)
		}
	}
	return found
}

// cramps reports whether a star on s leaves the free squares too little room for so many others.
func (p *Position) cramps(s int32, free []int32, stars int) bool {
	height := len(p.stack)
	// Most squares are cleared at once by the far end of the group.
	for _, target := range slices.Backward(free) {
		if p.attacks(s, target) || p.attacksAny(target, p.stack[height:]) || p.fillsGroupOf(s, target) {
			continue
		}
		p.stack = append(p.stack, target)
		if len(p.stack)-height == stars {
			p.pop(height)
			return false
		}
	}
	p.pop(height)
	for _, target := range free {
		if !p.attacks(s, target) && !p.fillsGroupOf(s, target) {
			p.stack = append(p.stack, target)
		}
	}
	p.Effort += 2 * len(free)
	cramped := p.fitIn(stars-1, p.stack[height:], nil)
	p.pop(height)
	return cramped
}

// fillsGroupOf reports whether a star on s would be the last of a row, column or region that holds the target.
func (p *Position) fillsGroupOf(s, target int32) bool {
	others := p.groupsOf(target)
	for f, g := range p.groupsOf(s)[:p.starred] {
		if g == others[f] && p.starsLeft[g] == 1 {
			return true
		}
	}
	return false
}

// pushRivals pushes and returns the free squares that exclude any of the squares, each once.
func (p *Position) pushRivals(squares []int32) []int32 {
	if len(p.tried) != len(p.cells) {
		p.tried = make([]bool, len(p.cells))
	}
	height := len(p.stack)
	for _, target := range squares {
		for _, g := range p.groupsOf(target) {
			if p.room(g) > 1 {
				continue
			}
			for _, s := range p.squaresOf(g) {
				if p.isFree[s] && !p.tried[s] {
					p.tried[s] = true
					p.stack = append(p.stack, s)
				}
			}
		}
	}
	for _, s := range p.stack[height:] {
		p.tried[s] = false
	}
	return p.stack[height:]
}

// fewestBlocks cites the fewest blocks that hold the squares, if up to most do.
// A square that has a block to itself is counted, and not cited.
func (p *Position) fewestBlocks(squares []int32, most int) (cited []group, blocks int, found bool) {
	for blocks := 0; blocks <= most; blocks++ {
		var used []block
		if !p.fitIn(blocks, squares, &used) {
			continue
		}
		for _, b := range slices.Backward(used) {
			cited = append(cited, p.cite(b.family, b.g))
		}
		return cited, blocks, true
	}
	return nil, 0, false
}
