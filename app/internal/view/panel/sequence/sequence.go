// Package sequence is the panel with one answer for each board of a family, and
// the formula that those answers suggest. The family is kept in the link, and
// takes its piece, edges and goal from the board on show.
package sequence

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/solver/table"
)

type sequence struct {
	panel.Base

	// A draft with a mistake cannot go in the link. It is shown in place of
	// the link's for as long as that one is still mistakenOver.
	mistaken, mistakenOver table.Draft

	terms terms
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &sequence{Base: base} }

func (p *sequence) LinkKey() string { return table.LinkKey }

// draft is what the controls show.
func (p *sequence) draft() table.Draft {
	linked := table.DraftOf(p.Current())
	if linked == p.mistakenOver {
		return p.mistaken
	}
	return linked
}

// change edits the draft. It becomes a step of undo as soon as it can be read.
func (p *sequence) change(edit func(*table.Draft)) {
	draft := p.draft()
	edit(&draft)
	if _, err := draft.Table(table.Rules{}); err != nil {
		p.mistaken = draft
		p.mistakenOver = table.DraftOf(p.Current())
		return
	}
	p.forgetMistake()
	p.Edit(draft.In(p.Current()))
}

func (p *sequence) forgetMistake() { p.mistakenOver = table.Draft{} }

func (p *sequence) Refresh() {
	if table.DraftOf(p.Current()) != p.mistakenOver {
		p.forgetMistake()
	}
	draft := p.draft()
	p.terms.follow(draft, table.RulesOf(p.Current()))
	p.terms.askRows(p.Scheduler())
	p.terms.askFormula(p.Scheduler(), draft.ExtendTo)
}

// Render puts last what grows as the answers come, so that no control moves.
func (p *sequence) Render() goapp.UI {
	t := &p.terms
	nextRow := "The row for n = " + strconv.Itoa(t.table.First+len(t.computed))
	return ui.Stack(
		p.examples(),
		p.firstTerms(),
		p.form(),
		ui.Remark(t.about()).ID("sequence-about"),
		p.exports(),
		p.plot(),
		ui.Work(p, "sequence", nextRow, t.waiting),
		p.formula(),
		p.extension(),
		ui.Work(p, "sequence-formula", "Looking for a formula", t.guess),
		p.rows(),
	).Class("sequence")
}
