package reason

const (
	// shortChain is the most forced pieces in a what-if that a person can
	// be asked to follow in their head.
	shortChain = 3
	// maxWhatIfSquares bounds the board for what-ifs, whose cost grows with
	// the square of its area.
	maxWhatIfSquares = 32 * 32
)

// ruleOutWhatIf rules out the first square that a short what-if refutes.
func (p *Position) ruleOutWhatIf() bool {
	if len(p.cells) > maxWhatIfSquares {
		return false
	}
	for s, free := range p.isFree {
		if free && !p.isTired() && p.leadsNowhere(int32(s)) {
			p.RuleOut(int32(s))
			return true
		}
	}
	return false
}

// leadsNowhere supposes a piece on s, follows a short chain of forced pieces,
// and reports whether the rest then do not fit.
func (p *Position) leadsNowhere(s int32) bool {
	t := p.scratch()
	t.suppose(s)
	cramped := t.hasCramped(p)
	for forced := 0; !cramped && t.open() && forced < shortChain; forced++ {
		next := t.forcedSquare(p)
		if next == none {
			break
		}
		t.suppose(next)
		cramped = t.hasCramped(p)
	}
	p.Effort += t.Effort
	return cramped || t.impossible()
}

// suppose puts down a piece, and rules out the other squares of the needs that it fills.
func (p *Position) suppose(s int32) {
	p.Place(s)
	for _, n := range p.needsAt[s] {
		if p.isFilled(int(n)) {
			p.ruleOutAll(p.needs[n].squares)
		}
	}
}

// forcedSquare returns a square that must hold a piece, or none. There was none in the position before.
func (p *Position) forcedSquare(before *Position) int32 {
	if g := p.lastSquare(); g != none {
		return p.firstFree(p.squaresOf(g))
	}
	if n := p.tightNeed(); n != none {
		return p.firstFree(p.needs[n].squares)
	}
	for g := range int32(len(p.starsLeft)) {
		if !p.hasShrunk(g, before) {
			continue
		}
		p.found = p.appendVital(p.found[:0], g)
		if len(p.found) > 0 {
			return p.found[0]
		}
	}
	return none
}

// hasCramped reports whether a group is cramped. None was in the position before.
func (p *Position) hasCramped(before *Position) bool {
	for g := range int32(len(p.starsLeft)) {
		if p.hasShrunk(g, before) && p.isCramped(g) {
			return true
		}
	}
	return false
}

// hasShrunk reports whether a group lacks several stars, and has lost a free square.
func (p *Position) hasShrunk(g int32, before *Position) bool {
	return p.starsLeft[g] > 1 && p.free[g] < before.free[g]
}
