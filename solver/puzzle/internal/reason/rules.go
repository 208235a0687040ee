package reason

// A Rule is a kind of reasoning. Each includes those before it.
type Rule int

// The rules, weakest first.
const (
	// Nook: a needed group has only one square.
	Nook Rule = iota
	// LastSquare: the pieces in nooks attack all squares of a needed group but one.
	LastSquare
	// Chain: the same, with pieces that were themselves found that way.
	Chain
	// Crossfire: a square is out if it attacks every free square of a needed group.
	Crossfire
	// WhatIf: a square is out if a piece on it forces others until the rest do not fit.
	WhatIf
)

const (
	// shortChain is the most forced pieces in a what-if that a person can
	// be asked to follow in their head.
	shortChain = 3
	// maxWhatIfSquares bounds the board for what-ifs, whose cost grows with
	// the square of its area.
	maxWhatIfSquares = 32 * 32
	// maxEffort ends a Solve on a large board before a page would stall.
	// A 10×10 board needs far less.
	maxEffort = 10_000_000
)

// A Grade is what solving a puzzle took.
type Grade struct {
	Rule   Rule // the strongest rule that was needed
	Rounds int  // how often that rule was needed
}

func (g *Grade) note(rule Rule) {
	if rule > g.Rule {
		*g = Grade{Rule: rule}
	}
	if rule == g.Rule {
		g.Rounds++
	}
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
		if p.placeLastSquares(false) {
			grade.note(Chain)
		} else if limit >= Crossfire && p.ruleOutCrossfire() {
			grade.note(Crossfire)
		} else if limit >= WhatIf && p.ruleOutWhatIf() {
			grade.note(WhatIf)
		} else {
			break
		}
	}
	return grade, p.Solved()
}

// placeLastSquares fills, all at once, the needed groups with one free square.
func (p *Position) placeLastSquares(nooksOnly bool) bool {
	p.forced = p.forced[:0]
	for _, group := range p.needed {
		if p.free[group] == 1 && (!nooksOnly || len(p.squaresOf(group)) == 1) {
			p.forced = append(p.forced, p.firstFree(group))
		}
	}
	for _, s := range p.forced {
		// A square may be listed twice. If it is attacked instead, its family falls short.
		if p.isFree[s] {
			p.Place(s)
		}
	}
	return len(p.forced) > 0
}

// lastSquare returns the shortest needed group with one free square.
func (p *Position) lastSquare() (family int, group int32) {
	family, group = none, none
	for f, g := range p.needed {
		if p.free[g] == 1 && (group == none || len(p.squaresOf(g)) < len(p.squaresOf(group))) {
			family, group = f, g
		}
	}
	return family, group
}

// crossfire appends the free squares outside a group that attack all of its
// free squares.
func (p *Position) crossfire(found []int32, family int, group int32) []int32 {
	for f, crossing := range p.groupsOf(p.firstFree(group)) {
		if f == family {
			continue
		}
		for _, s := range p.squaresOf(crossing) {
			if p.isFree[s] && p.groupsOf(s)[family] != group && p.attacksAll(s, group) {
				found = append(found, s)
			}
		}
	}
	return found
}

func (p *Position) attacksAll(s, group int32) bool {
	for _, target := range p.squaresOf(group) {
		p.Effort++
		if p.isFree[target] && !p.attacks(s, target) {
			return false
		}
	}
	return true
}

func (p *Position) ruleOutCrossfire() bool {
	p.forced = p.forced[:0]
	for f, group := range p.needed {
		p.forced = p.crossfire(p.forced, f, group)
	}
	for _, s := range p.forced {
		p.RuleOut(s)
	}
	return len(p.forced) > 0
}

// refute supposes a piece on s and follows at most limit forced pieces. If the
// rest then do not fit, it returns that dead position.
func (p *Position) refute(s int32, limit int) *Position {
	t := p.suppose(s)
	for t.open() && len(t.Placed) <= limit {
		_, group := t.lastSquare()
		if group == none {
			break
		}
		t.Place(t.firstFree(group))
	}
	if p.Effort += t.Effort; t.Impossible() {
		return t
	}
	return nil
}

func (p *Position) ruleOutWhatIf() bool {
	if len(p.cells) > maxWhatIfSquares {
		return false
	}
	for s, free := range p.isFree {
		if free && p.refute(int32(s), shortChain) != nil {
			p.RuleOut(int32(s))
			return true
		}
	}
	return false
}
