package reason

import "slices"

const (
	// shortChain is the most forced pieces in a what-if that a person can
	// be asked to follow in their head.
	shortChain = 3
	// maxWhatIfSquares bounds the board for what-ifs, whose cost grows with
	// the square of its area.
	maxWhatIfSquares = 32 * 32
)

// suppose puts down a piece, and rules out the neighbours of the walls that it fills.
func (p *Position) suppose(s int32) {
	p.Place(s)
	for _, n := range p.needsAt[s] {
		if p.isFilled(n) {
			for _, other := range p.list[n].squares {
				p.RuleOut(other)
			}
		}
	}
}

// refute supposes a piece on s and follows at most limit forced pieces. If the
// rest then do not fit, it returns that dead position.
func (p *Position) refute(s int32, limit int) *Position {
	t := p.scratch()
	for t.suppose(s); t.open() && len(t.Placed) <= limit; {
		if _, group := t.lastSquare(); group != none {
			t.suppose(t.firstFree(t.squaresOf(group)))
		} else if n := t.tightNeed(); n != none {
			t.suppose(t.firstFree(t.list[n].squares))
		} else {
			break
		}
	}
	if p.Effort += t.Effort; t.Impossible() {
		return t
	}
	return nil
}

func (p *Position) ruleOutWhatIf(giveUp int) bool {
	if len(p.cells) > maxWhatIfSquares {
		return false
	}
	for s, free := range p.isFree {
		if free && p.Effort < giveUp && p.refute(int32(s), shortChain) != nil {
			p.RuleOut(int32(s))
			return true
		}
	}
	return false
}

// shortestWhatIf allows longer chains than Solve does, so that no correct move
// by a player can lead to a position where it finds nothing.
func (p *Position) shortestWhatIf() (Deduction, bool) {
	if len(p.cells) > maxWhatIfSquares {
		return Deduction{}, false
	}
	var best []int32
	giveUp := p.Effort + maxEffort
	for _, limit := range [2]int{shortChain, min(p.left, len(p.cells))} {
		for s := 0; s < len(p.cells) && len(best) != 1 && p.Effort < giveUp; s++ {
			if !p.isFree[s] {
				continue
			}
			if dead := p.refute(int32(s), limit); dead != nil {
				if chain := p.trimmed(slices.Clone(dead.Placed)); best == nil || len(chain) < len(best) {
					best = chain
				}
			}
		}
		if best != nil {
			return p.aboutWhatIf(best), true
		}
	}
	return Deduction{}, false
}

// Refute returns the what-if that rules out s, if a short one does.
func (p *Position) Refute(s int32) (Deduction, bool) {
	if !p.open() || !p.isFree[s] {
		return Deduction{}, false
	}
	dead := p.refute(s, shortChain)
	if dead == nil {
		return Deduction{}, false
	}
	return p.aboutWhatIf(p.trimmed(slices.Clone(dead.Placed))), true
}

// trimmed leaves out the forced pieces that play no part in the dead end.
func (p *Position) trimmed(chain []int32) []int32 {
	for i := len(chain) - 1; i > 0; i-- {
		if shorter := slices.Delete(slices.Clone(chain), i, i+1); p.replay(shorter) != nil {
			chain = shorter
		}
	}
	return chain
}

// replay returns the dead position after a chain, or nil if it is alive or a piece of it is not forced.
func (p *Position) replay(chain []int32) *Position {
	t := p.scratch()
	for i, s := range chain {
		if i > 0 && !t.isForced(s) {
			return nil
		}
		t.suppose(s)
	}
	if p.Effort += t.Effort; t.Impossible() {
		return t
	}
	return nil
}

func (p *Position) isForced(s int32) bool {
	for f, live := range p.live {
		if live == p.left && p.free[p.groupsOf(s)[f]] == 1 {
			return p.isFree[s]
		}
	}
	return p.isFree[s] && slices.ContainsFunc(p.needsAt[s], func(n int32) bool { return p.needsAll(int(n)) })
}

// aboutWhatIf names what the chain leaves short: a need, a needed group, or else a whole family.
func (p *Position) aboutWhatIf(chain []int32) (d Deduction) {
	dead := p.replay(chain)
	switch f, group := p.starved(dead); {
	case dead.failed != none:
		d = p.aboutNeed(WhatIf, int(dead.failed), nil)
	case group != none:
		d = p.about(WhatIf, f, group, nil)
	case dead.shortFamily() != none:
		f = dead.shortFamily()
		d = Deduction{Rule: WhatIf, Shape: p.families[f].shape, Groups: dead.liveGroups(f)}
	default: // the pieces have run out
		d = p.aboutNeed(WhatIf, int(dead.lacking()), nil)
	}
	d.Squares, d.Forced = chain[:1], chain[1:]
	return d
}

// starved returns a needed group that has neither a free square nor a piece in
// dead, if there is one.
func (p *Position) starved(dead *Position) (family int, group int32) {
	for f, g := range p.needed {
		filled := slices.ContainsFunc(dead.Placed, func(s int32) bool { return p.groupsOf(s)[f] == g })
		if dead.free[g] == 0 && !filled {
			return f, g
		}
	}
	return none, none
}
