package reason

import (
	"slices"

	"rookery/solver/puzzle/proof"
)

// Refute shows why s cannot hold a piece, or why it cannot be without one. The
// last deduction supposes that it is so. Where that leads nowhere yet, the puzzle
// is solved on until it does, and the deductions that it rests on come first.
func (p *Position) Refute(s int32, piece bool) []proof.Deduction {
	const hintsWorth = 4
	p.giveUp = p.Effort + hintsWorth*hintEffort
	wrong := supposition{s, piece}
	later := new(Position).copyFrom(p)
	var lemmas []argument
	for later.isFree[s] && later.open() && !later.isTired() {
		if last := later.refutation(wrong); last.exists() {
			return p.publishAll(p.needful(append(lemmas, last)))
		}
		next := later.next()
		if !next.exists() {
			break
		}
		lemmas = append(lemmas, next)
		later.advance(next)
	}
	return nil
}

func (p *Position) refutation(wrong supposition) argument {
	c := newCiter(p)
	plain := c.lightestWhatIf([]supposition{wrong}, lastSquaresOnly)
	if plain.exists() && plain.weight() <= lightEnough {
		return plain
	}
	return lighter(plain, c.lightestWhatIf([]supposition{wrong}, allCounts))
}

// concluded returns what an argument shows of the free squares.
func (p *Position) concluded(a argument) (o outcome) {
	if a.supposed == nil {
		return p.follow(a.counts[0])
	}
	for _, s := range a.supposed {
		switch {
		case !p.isFree[s.square] || len(p.replay(s, a.counts)) != len(a.counts):
		case s.piece:
			o.empty = append(o.empty, s.square)
		default:
			o.pieces = append(o.pieces, s.square)
		}
	}
	return o
}

// advance makes an argument's moves as a player would, and reports whether it had any.
func (p *Position) advance(a argument) bool {
	o := p.concluded(a)
	for _, s := range o.empty {
		p.RuleOut(s)
	}
	for _, s := range o.pieces {
		p.Place(s)
	}
	return !o.dead && o.isNews()
}

// needful leaves out the arguments that the last one, and those it rests on, can do without.
func (p *Position) needful(arguments []argument) []argument {
	holds := func(arguments []argument) bool {
		later := new(Position).copyFrom(p)
		return !slices.ContainsFunc(arguments, func(a argument) bool { return !later.advance(a) })
	}
	for i := len(arguments) - 2; i >= 0; i-- {
		if fewer := slices.Concat(arguments[:i], arguments[i+1:]); holds(fewer) {
			arguments = fewer
		}
	}
	return arguments
}

func (p *Position) publishAll(arguments []argument) (deductions []proof.Deduction) {
	later := new(Position).copyFrom(p)
	for _, a := range arguments {
		deductions = append(deductions, later.publish(a))
		later.advance(a)
	}
	return deductions
}
