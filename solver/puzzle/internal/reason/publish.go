package reason

import (
	"slices"

	"rookery/solver/model"
	"rookery/solver/puzzle/proof"
)

// publish works an argument through, and writes down what each count finds.
func (p *Position) publish(a argument) proof.Deduction {
	o := p.concluded(a)
	d := proof.Deduction{Pieces: p.Squares(o.pieces), Empty: p.Squares(o.empty)}
	switch {
	case a.supposed == nil:
		d.Steps = []proof.Step{p.step(a.counts[0], o)}
	case len(a.supposed) > 1: // its one step stands for each square, so it is given as it is before any
		d.Steps = []proof.Step{p.step(a.counts[0], outcome{})}
	default:
		t := p.scratch()
		t.assume(a.supposed[0])
		for i, c := range a.counts {
			step := t.step(c, outcome{})
			made := t.apply(t.follow(c))
			step.Pieces, step.Empty = t.Squares(made.pieces), t.Squares(made.empty)
			if i == len(a.counts)-1 || !step.IsDeadEnd() {
				d.Steps = append(d.Steps, step)
			}
		}
	}
	return d
}

func (p *Position) step(c count, o outcome) proof.Step {
	unfilled := slices.DeleteFunc(slices.Clone(c.counted), func(g group) bool { return p.held(g) > 0 })
	return proof.Step{
		Needs: p.published(c.needs), Limits: p.published(c.limits), Counted: p.published(unfilled),
		Pieces: p.Squares(o.pieces), Empty: p.Squares(o.empty),
	}
}

func (l *Layout) published(groups []group) (cited []proof.Group) {
	for _, g := range groups {
		next := proof.Group{Kind: g.kind, Least: g.least, Most: g.most, Step: g.step, At: g.at}
		if g.kind != model.Total {
			next.Squares = l.Squares(g.squares)
		}
		cited = append(cited, next)
	}
	return cited
}

// NeededFamilies returns a group, without its squares, for each tight family of lines or regions.
func (p *Position) NeededFamilies() (kinds []proof.Group) {
	if !p.open() {
		return nil
	}
	for f, family := range p.families[:len(p.live)] {
		if p.isNeeded(f) && (family.kind == model.Line || family.kind == model.Region) {
			kinds = append(kinds, proof.Group{Kind: family.kind, Step: family.step, Least: 1, Most: 1})
		}
	}
	return kinds
}
