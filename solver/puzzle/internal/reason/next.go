package reason

import "slices"

// A Deduction is one step of reasoning, with what is needed to explain it.
type Deduction struct {
	Rule    Rule    // Nook, LastSquare, Crossfire or WhatIf
	Squares []int32 // the square that takes a piece, or those ruled out
	Shape   Shape   // of the family that is counted
	Group   []int32 // the needed group; in a what-if, one that is left without a free square, if any
	Forced  []int32 // in a what-if, the pieces that would follow
}

// Next returns the simplest deduction that the position allows.
func (p *Position) Next() (Deduction, bool) {
	if !p.open() {
		return Deduction{}, false
	}
	if f, group := p.lastSquare(); group != none {
		d := p.about(LastSquare, f, group, p.firstFree(group))
		if len(d.Group) == 1 {
			d.Rule = Nook
		}
		return d, true
	}
	if d, found := p.bestCrossfire(); found {
		return d, true
	}
	return p.shortestWhatIf()
}

func (p *Position) about(rule Rule, family int, group int32, squares ...int32) Deduction {
	return Deduction{Rule: rule, Squares: squares, Shape: p.families[family].shape, Group: p.squaresOf(group)}
}

// bestCrossfire prefers the group with the fewest free squares, where it is easiest to see.
func (p *Position) bestCrossfire() (best Deduction, found bool) {
	var fewest int16
	for f, group := range p.needed {
		if found && p.free[group] >= fewest {
			continue
		}
		if squares := p.crossfire(nil, f, group); len(squares) > 0 {
			slices.Sort(squares)
			best, fewest, found = p.about(Crossfire, f, group, slices.Compact(squares)...), p.free[group], true
		}
	}
	return best, found
}

func (p *Position) shortestWhatIf() (best Deduction, found bool) {
	if len(p.cells) > maxWhatIfSquares {
		return best, false
	}
	// Longer chains than Solve's are allowed, so that no correct move by a
	// player can lead to a position where this finds nothing.
	limit := p.left
	for s, free := range p.isFree {
		if !free || limit < 0 {
			continue
		}
		if dead := p.refute(int32(s), limit); dead != nil {
			best = Deduction{Rule: WhatIf, Squares: []int32{int32(s)}, Shape: p.families[dead.shortFamily()].shape}
			if f, group := p.starved(dead); group != none {
				best = p.about(WhatIf, f, group, int32(s))
			}
			best.Forced, found = slices.Clone(dead.Placed[1:]), true
			limit = len(best.Forced) - 1
		}
	}
	return best, found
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

// TightShapes returns the shapes whose families are all tight.
func (p *Position) TightShapes() (shapes []Shape) {
	loose := map[Shape]bool{}
	for f, family := range p.families {
		shapes = append(shapes, family.shape)
		loose[family.shape] = loose[family.shape] || p.live[f] != p.left || !p.open()
	}
	return slices.DeleteFunc(slices.Compact(shapes), func(s Shape) bool { return loose[s] })
}
