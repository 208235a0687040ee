// Package symmetry is the panel that counts the placements that really differ.
package symmetry

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

type symmetry struct{ panel.Base }

// New returns the panel.
func New(base panel.Base) panel.Panel { return &symmetry{base} }

func (p *symmetry) Toggled(open bool) { p.Explorer().Classes = open }

func (p *symmetry) Render() goapp.UI {
	result := p.Report().Classes
	work := ui.Work(p, "symmetry", "Counting the classes", result)
	if result.State != scheduler.Done {
		return ui.Stack(work)
	}
	classes := result.Numbers[0]
	return ui.Stack(
		work,
		goapp.Div().Class("figures").Body(
			goapp.P().Body(goapp.Strong().ID("classes").DataSet("value", classes).Text(words.BigCount(classes, "class")), goapp.Text(" of placements")),
			ui.WholeNumber(p, "classes", classes),
		),
		ui.Remark("Two placements are in one class if a rotation or reflection that keeps this board the same turns one into the other."),
	)
}
