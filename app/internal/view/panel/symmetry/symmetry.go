// Package symmetry is the panel that counts the placements that really differ.
package symmetry

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

type symmetry struct {
	panel.Base
	classes place.Count
}

// New returns the panel.
func New(base panel.Base) panel.Panel { return &symmetry{Base: base} }

func (p *symmetry) Refresh() {
	p.classes.Result = p.Scheduler().Ask(protocol.Classes.Of(p.Answer().Problem))
}

func (p *symmetry) Render() goapp.UI {
	work := ui.Work(p, "symmetry", "Counting the classes", p.classes.Result)
	digits := p.classes.Digits()
	if digits == "" {
		return ui.Stack(work)
	}
	figure := goapp.Strong().ID("classes").DataSet("value", digits).Text(words.BigCount(digits, "class"))
	return ui.Stack(
		work,
		goapp.Div().Class("figures").Body(goapp.P().Body(figure, goapp.Text(" of placements")), ui.WholeNumber(p, "classes", digits)),
		ui.Remark("Two placements are in one class if a rotation or reflection that keeps this board the same turns one into the other."),
	)
}
