package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/editor"
	"rookery/solver/board"
)

// settings are the controls of the first screen. Any other belongs in a panel.
func (m *mode) settings() goapp.UI {
	controls := []goapp.UI{editor.KStepper(m), editor.PieceChoiceWith(m, func() { m.OpenPanel("more-pieces") })}
	return goapp.Div().Class("settings").Body(append(controls, editor.SizeSteppers(m, board.MaxSide, editor.Reshape(m))...)...)
}
