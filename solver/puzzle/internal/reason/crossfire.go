package reason

func (p *Position) ruleOutCrossfire() bool {
	p.found = p.found[:0]
	for f, g := range p.needed {
		p.found = p.appendCrossfire(p.found, f, g)
	}
	for n := range p.needs {
		p.found = p.appendNeedCrossfire(p.found, n)
	}
	return p.ruleOutFound()
}

// appendCrossfire appends the free squares that leave a needed group too little
// room. If it lacks one piece, they exclude all its free squares, and so the first.
func (p *Position) appendCrossfire(found []int32, family int, g int32) []int32 {
	if p.room(g) > 1 {
		return p.appendCramping(found, family, g)
	}
	squares := p.squaresOf(g)
	for f, crossing := range p.groupsOf(p.firstFree(squares)) {
		if f == family || p.room(crossing) > 1 {
			continue
		}
		for _, s := range p.squaresOf(crossing) {
			if p.isFree[s] && p.groupsOf(s)[family] != g && p.leavesFewer(s, squares, 1) {
				found = append(found, s)
			}
		}
	}
	return found
}

// appendNeedCrossfire appends the free squares outside a need that leave it too
// few. Of any so many free squares as it lacks pieces, such a square excludes
// one. So only their groups are searched.
func (p *Position) appendNeedCrossfire(found []int32, n int) []int32 {
	need := &p.needs[n]
	lacks := int(p.needLacks[n])
	tried := 0
	for _, target := range need.squares {
		if tried >= lacks {
			break
		}
		if !p.isFree[target] {
			continue
		}
		tried++
		for _, crossing := range p.groupsOf(target) {
			for _, s := range p.squaresOf(crossing) {
				if p.isFree[s] && !need.has(s) && p.leavesFewer(s, need.squares, lacks) {
					found = append(found, s)
				}
			}
			p.Effort += len(p.squaresOf(crossing))
		}
	}
	return found
}

// leavesFewer reports whether a piece on s leaves fewer than want of the squares free.
func (p *Position) leavesFewer(s int32, squares []int32, want int) bool {
	for _, target := range squares {
		p.Effort++
		if !p.isFree[target] || p.excludes(s, target) {
			continue
		}
		want--
		if want == 0 {
			return false
		}
	}
	return true
}
