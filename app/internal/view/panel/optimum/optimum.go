// Package optimum is the panel that searches for the most or the fewest
// pieces and proves it, and the line under the answer that says how K stands to that.
package optimum

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

type optimum struct {
	panel.Base
	aim     place.Aim
	sought  place.Optimum     // in the panel
	limit   place.Optimum     // under the answer
	proving protocol.Question // the board and piece whose proof is shown; any edit of them ends it
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &optimum{Base: base} }

func (p *optimum) Toggled(bool) {
	link := p.Link()
	p.aim = place.NaturalAim(link.Board)
	if board.IsBestK(link.K) {
		p.aim = place.Aim(link.K)
	}
	p.prove(false)
}

func (p *optimum) subject() protocol.Question { return protocol.Optimum.Ask.Of(p.Link()) }

func (p *optimum) prove(on bool) {
	p.proving = protocol.Question{}
	if on {
		p.proving = p.subject()
	}
	p.Ways().StopBrowsing()
}

func (p *optimum) isProving() bool {
	_, proved := p.sought.Proved()
	return proved && p.proving == p.subject()
}

func (p *optimum) Refresh() {
	p.sought = place.Optimum{}
	if _, fixed := p.Link().Board.FixedK(); !fixed {
		p.sought = place.Seek(place.Aimed(p.Link(), p.aim), p.aim, place.Thorough, p.Scheduler())
	}
}

func (p *optimum) Overlay() (panel.Overlay, bool) {
	best, found := p.sought.Best()
	draw := func(sc *scene.Scene) {
		sc.Put(best...)
		if p.isProving() {
			proof{p.sought}.draw(sc)
		}
	}
	return panel.Overlay{Label: "Showing " + place.Figure(p.Link()).Count(len(best)), Draw: draw}, found
}

func (p *optimum) Render() goapp.UI {
	link := p.Link()
	if why := place.WhyKIsFixed(link); why != "" {
		return ui.Stack(ui.Remark(why + " So there is no most or fewest to find.").ID("optimum-refusal"))
	}
	var explanation string
	if p.isProving() {
		explanation = proof{p.sought}.text()
	}
	question := "The " + p.aim.Name() + " " + place.Figure(link).Plural() + " " + purpose(p.sought, link.Board) + ": "
	return ui.Stack(
		ui.SegmentsOf("aim", "What to look for", p.aimButton(place.Most), p.aimButton(place.Fewest)),
		goapp.P().Class("two-lines").Body(goapp.Text(question), p.figure()),
		ui.Row(p.controls()...).Class("spread"),
		ui.Remark(explanation).ID("proof").Class("proof").Role("status"),
		ui.Remark(state(p.sought)).ID("optimum-state").Role("status"),
		p.ShowOverlay(),
	)
}

func (p *optimum) aimButton(aim place.Aim) goapp.UI {
	return ui.Pressed(ui.TextButton("aim-"+aim.Name(), "", "The "+aim.Name(), func() {
		p.aim = aim
		p.prove(false)
	}), p.aim == aim)
}

func (p *optimum) figure() goapp.UI {
	figure := goapp.Strong().ID("optimum-figure")
	n, proved := p.sought.Proved()
	switch {
	case proved:
		return figure.DataSet("value", strconv.Itoa(n)).Text(words.Number(n))
	case p.sought.Search.State == scheduler.Done:
		return figure.Text("there is no placement")
	case p.sought.IsOpen():
		return figure.Text(bounds(p.sought))
	}
	return figure.Text("…")
}

// controls are what can be done with the optimum now. The first is always to count its ways.
func (p *optimum) controls() []goapp.UI {
	o, search := p.sought, p.sought.Search
	isCounted := p.Link().K == int(p.aim) && p.Link().Board == o.Link.Board
	count := ui.TextButton("most", "", "Count these ways", func() { p.Edit(place.Aimed(p.Current(), p.aim)) }).
		Title("Make K the " + p.aim.Name() + ", whatever the board becomes")
	controls := []goapp.UI{ui.Enabled(count.Class("primary"), !isCounted)}
	n, proved := o.Proved()
	switch {
	case proved && n > 0:
		controls = append(controls, ui.Pressed(ui.TextButton("optimum-why", "", whyLabel(p.aim), func() { p.prove(!p.isProving()) }), p.isProving()))
	case search.State == scheduler.Working && search.Slow:
		controls = append(controls, ui.TextButton("optimum-most-cancel", "", "Stop", func() { p.Scheduler().Cancel(search.Question) }))
	case search.CanForce():
		controls = append(controls, ui.TextButton("optimum-most-retry", "", "Search on", func() { p.Scheduler().Force(search.Question) }))
	case search.State == scheduler.Cancelled, search.State == scheduler.Failed:
		controls = append(controls, ui.TextButton("optimum-most-retry", "", "Search on", func() { p.Scheduler().Retry(search.Question) }))
	}
	if best, _ := o.Best(); len(best) > 0 && !proved && (search.Slow || search.IsStopped()) {
		controls = append(controls, p.offer("optimum-offer", o))
	}
	return controls
}

// offer is a button that takes the goal and the number of an optimum's best placement.
func (p *optimum) offer(id string, o place.Optimum) goapp.UI {
	best, _ := o.Best()
	return ui.TextButton(id, "", "Place "+words.Number(len(best)), func() {
		link := p.Current()
		link.Board = link.Board.WithGoal(o.Link.Board.Goal())
		link.K = len(best)
		p.Edit(link)
	}).Class("primary")
}

func state(o place.Optimum) string {
	switch {
	case o.Search.State == scheduler.Working && o.Search.Slow:
		return "Still searching. The board shows the best placement so far."
	case o.Search.State == scheduler.Refused && o.IsOpen():
		return "The budget ended before the bounds met. Both are proved."
	case o.Search.State == scheduler.Refused:
		return "The search needs more memory than the budget has."
	case o.Search.State == scheduler.Cancelled:
		return "Stopped before the bounds met. Both are proved."
	case o.Search.State == scheduler.Failed:
		return "The search failed: " + o.Search.Error + "."
	}
	return ""
}
