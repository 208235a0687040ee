package reason

// placeNooks fills, all at once, the needed groups of one square.
func (p *Position) placeNooks() bool {
	p.found = p.found[:0]
	for _, g := range p.needed {
		if p.size[g] == 1 {
			p.found = p.appendFree(p.found, p.squaresOf(g))
		}
	}
	return p.placeFound()
}

// placeLastSquares fills, all at once, the squares that some group cannot do without.
func (p *Position) placeLastSquares() bool {
	p.found = p.found[:0]
	for _, g := range p.needed {
		if p.takesAll(g) {
			p.found = p.appendFree(p.found, p.squaresOf(g))
		} else if p.room(g) > 1 {
			p.found = p.appendVital(p.found, g)
		}
	}
	for n := range p.needs {
		if p.needTakesAll(n) {
			p.found = p.appendFree(p.found, p.needs[n].squares)
		}
	}
	p.Effort += len(p.needs)
	return p.placeFound()
}

// takesAll reports whether a needed group lacks as many pieces as it has free squares.
func (p *Position) takesAll(g int32) bool { return int(p.free[g]) == p.room(g) }

func (p *Position) needTakesAll(n int) bool {
	return p.needLacks[n] > 0 && p.needFree[n] == p.needLacks[n]
}

// lastSquare returns the shortest needed group that takes all its free squares, or none.
func (p *Position) lastSquare() int32 {
	shortest := int32(none)
	for _, g := range p.needed {
		if p.takesAll(g) && (shortest == none || p.size[g] < p.size[shortest]) {
			shortest = g
		}
	}
	return shortest
}

// tightNeed returns a need that takes all its free squares, or none.
func (p *Position) tightNeed() int {
	p.Effort += len(p.needs)
	for n := range p.needs {
		if p.needTakesAll(n) {
			return n
		}
	}
	return none
}

// isFilled reports whether a need has all the pieces that it may, and yet a free square.
func (p *Position) isFilled(n int) bool {
	return p.needLacks[n] == 0 && p.needFree[n] > 0 && p.needs[n].isExact()
}

func (p *Position) ruleOutFilled() bool {
	p.found = p.found[:0]
	for n := range p.needs {
		if p.isFilled(n) {
			p.found = p.appendFree(p.found, p.needs[n].squares)
		}
	}
	return p.ruleOutFound()
}
