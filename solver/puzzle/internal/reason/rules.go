package reason

import "slices"

// A Rule is a kind of reasoning. Each includes those before it.
type Rule int

// The rules, weakest first.
const (
	// Nook: a needed group has only one square.
	Nook Rule = iota
	// LastSquare: a group has just as many free squares as it needs pieces.
	LastSquare
	// Filled: a numbered wall has all its pieces, so its other neighbours are out.
	Filled
	// Chain: those two, again and again.
	Chain
	// Crossfire: a square is out if a piece on it leaves a group too few free squares.
	Crossfire
	// Crowding: some needed groups lie within as many groups of another family, whose other squares are out.
	Crowding
	// WhatIf: a square is out if a piece on it forces others until the rest do not fit.
	WhatIf
)

// maxEffort ends the reasoning on a large board before a page would stall.
// The generated puzzles need far less.
const maxEffort = 10_000_000

// A Grade is what solving a puzzle took.
type Grade struct {
	Rule   Rule            // the strongest rule that was needed
	Rounds [WhatIf + 1]int // how often each was needed
}

func (g *Grade) note(rule Rule) {
	g.Rule = max(g.Rule, rule)
	g.Rounds[rule]++
}

// Solve applies rules up to limit, always the weakest that helps. If that
// solves the puzzle, it has exactly one solution.
func (p *Position) Solve(limit Rule) (grade Grade, solved bool) {
	giveUp := p.Effort + maxEffort
	for p.open() && p.placeLastSquares(true) {
	}
	if limit >= LastSquare && p.open() && p.placeLastSquares(false) {
		grade.note(LastSquare)
	}
	for limit >= Chain && p.open() && p.Effort < giveUp {
		if p.ruleOutFilled() || p.placeLastSquares(false) {
			grade.note(Chain)
		} else if limit >= Crossfire && p.ruleOutCrossfire() {
			grade.note(Crossfire)
		} else if limit >= Crowding && p.ruleOutCrowded() {
			grade.note(Crowding)
		} else if limit >= WhatIf && p.ruleOutWhatIf(giveUp) {
			grade.note(WhatIf)
		} else {
			break
		}
	}
	return grade, p.Solved()
}

// placeLastSquares fills, all at once, the groups that need all their free squares.
func (p *Position) placeLastSquares(nooksOnly bool) bool {
	p.forced = p.forced[:0]
	for _, group := range p.needed {
		if p.free[group] == 1 && (!nooksOnly || p.size[group] == 1) {
			p.forced = append(p.forced, p.firstFree(p.squaresOf(group)))
		}
	}
	for n := 0; n < len(p.list) && !nooksOnly; n++ {
		if p.needsAll(n) {
			p.forced = p.appendFree(p.forced, p.list[n].squares)
		}
	}
	p.Effort += len(p.list)
	for _, s := range p.forced {
		// A square may be listed twice. If it is attacked instead, its group falls short.
		if p.isFree[s] {
			p.Place(s)
		}
	}
	return len(p.forced) > 0
}

func (p *Position) needsAll(n int) bool { return p.want[n] > 0 && p.room[n] == p.want[n] }

// lastSquare returns the shortest needed group with one free square.
func (p *Position) lastSquare() (family int, group int32) {
	family, group = none, none
	for f, g := range p.needed {
		if p.free[g] == 1 && (group == none || p.size[g] < p.size[group]) {
			family, group = f, g
		}
	}
	return family, group
}

// tightNeed returns a need that takes all its free squares.
func (p *Position) tightNeed() int {
	p.Effort += len(p.list)
	for n := range p.list {
		if p.needsAll(n) {
			return n
		}
	}
	return none
}

func (p *Position) isFilled(n int32) bool {
	return p.want[n] == 0 && p.room[n] > 0 && p.list[n].shape == Clue
}

func (p *Position) ruleOutFilled() bool {
	p.forced = p.forced[:0]
	for n := range p.list {
		if p.isFilled(int32(n)) {
			p.forced = p.appendFree(p.forced, p.list[n].squares)
		}
	}
	return p.ruleOutForced()
}

func (p *Position) ruleOutForced() bool {
	for _, s := range p.forced {
		p.RuleOut(s)
	}
	return len(p.forced) > 0
}

// crossfire appends the free squares outside a group that exclude all of its
// free squares.
func (p *Position) crossfire(found []int32, family int, group int32) []int32 {
	squares := p.squaresOf(group)
	for f, crossing := range p.groupsOf(p.firstFree(squares)) {
		if f == family {
			continue
		}
		for _, s := range p.squaresOf(crossing) {
			if p.isFree[s] && p.groupsOf(s)[family] != group && p.leavesFewer(s, squares, 1) {
				found = append(found, s)
			}
		}
	}
	return found
}

// needCrossfire appends the free squares outside a need that leave it too few.
// Such a square excludes one of any want free squares, so only their groups are searched.
func (p *Position) needCrossfire(found []int32, n int) []int32 {
	squares, want := p.list[n].squares, int(p.want[n])
	for i, tried := 0, 0; i < len(squares) && tried < want; i++ {
		if !p.isFree[squares[i]] {
			continue
		}
		tried++
		for _, crossing := range p.groupsOf(squares[i]) {
			for _, s := range p.squaresOf(crossing) {
				if !p.isFree[s] {
					continue
				}
				if _, inside := slices.BinarySearch(squares, s); !inside && p.leavesFewer(s, squares, want) {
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
		if p.isFree[target] && !p.excludes(s, target) {
			if want--; want == 0 {
				return false
			}
		}
	}
	return true
}

func (p *Position) ruleOutCrossfire() bool {
	p.forced = p.forced[:0]
	for f, group := range p.needed {
		p.forced = p.crossfire(p.forced, f, group)
	}
	for n := range p.list {
		p.forced = p.needCrossfire(p.forced, n)
	}
	return p.ruleOutForced()
}
