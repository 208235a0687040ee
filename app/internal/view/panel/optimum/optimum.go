// Package optimum is the panel that searches for the most or the fewest pieces.
package optimum

import (
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

type optimum struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &optimum{base} }

func (p *optimum) Toggled(open bool) {
	aim := place.NoAim
	if open {
		aim = place.NaturalAim(p.Link().Board)
	}
	p.Explorer().Watch(aim)
}

func (p *optimum) Render() goapp.UI {
	r := p.Report()
	o := r.Optimum
	aims := []ui.Option{{Value: place.Most.Name(), Label: "The most"}, {Value: place.Fewest.Name(), Label: "The fewest"}}
	figure := goapp.Strong().ID("optimum-figure").Text(o.Figure())
	if n, proved := o.Proved(); proved {
		figure = figure.DataSet("value", strconv.Itoa(n))
	} else if o.Search.State == scheduler.Done {
		figure = figure.Text("there is no placement")
	} else if !o.IsOpen() {
		figure = figure.Text("…")
	}
	return ui.Stack(
		ui.Segments("aim", "What to look for", o.Aim.Name(), aims, func(name string) {
			aim := place.Most
			if name == place.Fewest.Name() {
				aim = place.Fewest
			}
			p.Explorer().Watch(aim)
		}),
		goapp.Div().Body(goapp.P().Text("The "+o.Aim.Name()+" "+r.Link.Piece.Plural()+" "+r.Purpose()+":"), goapp.P().Body(figure)),
		Controls(p, p.Place, "optimum-", goapp.Text("")),
		ui.Remark(state(r)).ID("optimum-state").Role("status"),
	)
}

func state(r place.Report) string {
	switch o := r.Optimum; {
	case r.Overlay == place.ProofOverlay:
		return r.Proof()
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

// Controls is a row that ends in what can be done with the optimum: take its K,
// and see its proof or stop or resume its search. The ids start with prefix.
func Controls(page ui.Page, mode panel.Place, prefix string, before goapp.UI) goapp.UI {
	r := mode.Report()
	o, proving := r.Optimum, r.Overlay == place.ProofOverlay
	var offer, next goapp.UI = goapp.Text(""), goapp.Text("")
	if link, found := r.Offer(); found {
		offer = ui.TextButton(prefix+"offer", "", "Place "+strconv.Itoa(link.K), func() {
			if link, found := mode.Report().Offer(); found {
				page.Edit(link)
			}
		}).Class("primary")
	}
	switch n, proved := o.Proved(); {
	case proved && n > 0:
		next = ui.Pressed(ui.TextButton(prefix+"why", "", o.Aim.Question(), func() {
			if mode.Explorer().Prove(!proving); !proving {
				page.RevealBoard()
			}
		}), proving)
	case o.Pursued && o.Search.State == scheduler.Working && o.Search.Slow:
		next = ui.TextButton(prefix+"most-cancel", "", "Stop", func() { page.Scheduler().Cancel(o.Search.Question) })
	case o.Search.State == scheduler.Cancelled || o.Search.State == scheduler.Failed || o.Search.State == scheduler.Refused && (!o.Pursued || o.Search.CanForce()):
		next = ui.TextButton(prefix+"most-retry", "", "Search on", func() {
			if mode.Explorer().Pursue(o.Aim); o.Pursued && o.Search.State == scheduler.Refused {
				page.Scheduler().Force(o.Search.Question)
			} else {
				page.Scheduler().Retry(o.Search.Question)
			}
		})
	}
	return ui.Row(before, offer, next)
}
