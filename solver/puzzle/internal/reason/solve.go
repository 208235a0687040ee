package reason

// A Rule is a kind of reasoning. Each includes those before it.
type Rule int

// The rules, weakest first.
const (
	// Nook: a needed group has only one square.
	Nook Rule = iota
	// LastSquare: a group cannot get its pieces without a certain square.
	LastSquare
	// Chain: last squares again and again, and a need that is met rules out its other squares.
	Chain
	// Crossfire: a square is out if a piece on it leaves a group too little room.
	Crossfire
	// Crowding: some needed groups lie within groups of another family, and take all their pieces.
	Crowding
	// WhatIf: a square is out if a piece on it forces others until the rest do not fit.
	WhatIf
)

// maxEffort ends the reasoning on a large board within a fraction of a second.
// The generated puzzles need far less.
const maxEffort = 10_000_000

// Ladder returns the strongest rule of the easy, medium and hard levels.
func (l *Layout) Ladder() [3]Rule {
	switch {
	case l.IsMatching(): // where the largest is unique some vertex has one edge, so last squares do it all
		return [3]Rule{Nook, LastSquare, Chain}
	case l.stars > 1: // without crossfire, hardly a star can be placed
		return [3]Rule{Crossfire, Crowding, WhatIf}
	}
	return [3]Rule{Chain, Crossfire, WhatIf}
}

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
	p.giveUp = p.Effort + maxEffort
	for p.open() && p.placeNooks() {
	}
	if limit >= LastSquare && p.open() && p.placeLastSquares() {
		grade.note(LastSquare)
	}
	for limit >= Chain && p.open() && !p.isTired() {
		rule, helped := p.round(limit)
		if !helped {
			break
		}
		grade.note(rule)
	}
	return grade, p.Solved()
}

// round applies the weakest rule that helps.
func (p *Position) round(limit Rule) (rule Rule, helped bool) {
	switch {
	case p.ruleOutFilled(), p.placeLastSquares():
		return Chain, true
	case limit >= Crossfire && p.ruleOutCrossfire():
		return Crossfire, true
	case limit >= Crowding && p.ruleOutCrowded():
		return Crowding, true
	case limit >= WhatIf && p.ruleOutWhatIf():
		return WhatIf, true
	}
	return 0, false
}

func (p *Position) placeFound() bool {
	for _, s := range p.found {
		// A square may be listed twice. If it is attacked instead, its group falls short.
		if p.isFree[s] {
			p.Place(s)
		}
	}
	return len(p.found) > 0
}

func (p *Position) ruleOutFound() bool {
	p.ruleOutAll(p.found)
	return len(p.found) > 0
}
