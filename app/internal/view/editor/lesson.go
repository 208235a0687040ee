package editor

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/examples"
	"rookery/app/internal/view/ui"
)

// Lesson says what the board teaches, while it is an unchanged example.
func Lesson(p ui.Links) goapp.UI {
	example, _ := examples.Of(p.Link())
	return ui.Remark(example.Lesson).ID("lesson")
}
