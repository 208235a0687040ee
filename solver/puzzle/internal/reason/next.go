package reason

import "slices"

// A Deduction is one step of reasoning, with what is needed to explain it.
type Deduction struct {
	Rule    Rule    // LastSquare, Filled, Crossfire, Crowding or WhatIf
	Squares []int32 // those that take a piece, or those ruled out
	Shape   Shape
	Group   []int32   // the needed group; in a what-if, one that is left short, if any
	At      int32     // the square of a Watch, or the wall of a Clue
	Groups  [][]int32 // those of Shape that were counted, or the crowd
	Across  Shape
	Within  [][]int32 // the groups of Across that a crowd takes
	Forced  []int32   // in a what-if, the pieces that would follow
}

// Next returns the simplest deduction that the position allows.
func (p *Position) Next() (Deduction, bool) {
	if !p.open() {
		return Deduction{}, false
	}
	if f, group := p.lastSquare(); group != none {
		return p.about(LastSquare, f, group, p.appendFree(nil, p.squaresOf(group))), true
	}
	// Rubbing out a wall's spare neighbours comes before the lines that only then have one square left.
	tight := p.tightNeed()
	for n := range p.list {
		if p.isFilled(int32(n)) && (tight == none || p.list[tight].shape != Clue) {
			return p.aboutNeed(Filled, n, p.appendFree(nil, p.list[n].squares)), true
		}
	}
	if tight != none {
		return p.aboutNeed(LastSquare, tight, p.appendFree(nil, p.list[tight].squares)), true
	}
	if d, found := p.bestCrossfire(); found {
		return d, true
	}
	if c, squares := p.smallestCrowd(nil); len(squares) > 0 {
		return Deduction{
			Rule: Crowding, Squares: sorted(squares),
			Shape: p.families[c.inner].shape, Groups: p.chosen(c.inner, c.groups),
			Across: p.families[c.outer].shape, Within: p.chosen(c.outer, c.within),
		}, true
	}
	return p.shortestWhatIf()
}

func (p *Position) about(rule Rule, family int, group int32, squares []int32) Deduction {
	return Deduction{Rule: rule, Squares: squares, Shape: p.families[family].shape, Group: p.squaresOf(group), Groups: p.liveGroups(family)}
}

func (p *Position) aboutNeed(rule Rule, n int, squares []int32) Deduction {
	return Deduction{Rule: rule, Squares: squares, Shape: p.list[n].shape, Group: p.list[n].squares, At: p.list[n].at}
}

func (p *Position) liveGroups(family int) (groups [][]int32) {
	for group := p.firstGroup[family]; group < p.firstGroup[family+1]; group++ {
		if p.free[group] > 0 {
			groups = append(groups, p.squaresOf(group))
		}
	}
	return groups
}

func sorted(squares []int32) []int32 {
	slices.Sort(squares)
	return slices.Compact(squares)
}

// bestCrossfire prefers the group with the fewest free squares, where it is easiest to see.
func (p *Position) bestCrossfire() (best Deduction, found bool) {
	var fewest int16
	for f, group := range p.needed {
		if found && p.free[group] >= fewest {
			continue
		}
		if squares := p.crossfire(nil, f, group); len(squares) > 0 {
			best, fewest, found = p.about(Crossfire, f, group, sorted(squares)), p.free[group], true
		}
	}
	for n, room := range p.room {
		if found && room >= fewest {
			continue
		}
		if squares := p.needCrossfire(nil, n); len(squares) > 0 {
			best, fewest, found = p.aboutNeed(Crossfire, n, sorted(squares)), room, true
		}
	}
	return best, found
}

// TightShapes returns the shapes whose families are all tight.
func (p *Position) TightShapes() (shapes []Shape) {
	loose := map[Shape]bool{}
	for f, live := range p.live {
		shape := p.families[f].shape
		if !slices.Contains(shapes, shape) {
			shapes = append(shapes, shape)
		}
		loose[shape] = loose[shape] || live != p.left || !p.open()
	}
	return slices.DeleteFunc(shapes, func(s Shape) bool { return loose[s] })
}
