// Package reshape is the panel that sizes, clears, turns and scatters the board.
package reshape

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/ui"
)

type reshape struct {
	panel.Base
	actions editor.Actions
}

// New returns the panel.
func New(base panel.Base) panel.Panel {
	return &reshape{base, editor.Actions{Reshape: editor.Reshape(base.Page), Density: 20}}
}

func (p *reshape) Render() goapp.UI { return ui.Stack(p.actions.Controls(p)...) }
