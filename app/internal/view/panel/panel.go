// Package panel is what Place and its folds know of each other. Each fold is a
// package under this one, and a row in Place's table.
package panel

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/view/editor"
	"rookery/app/internal/view/ui"
)

// Place is the mode, as a panel sees it.
type Place interface {
	// Report is all that is known of the problem on the screen.
	Report() place.Report
	// Explorer is where the user is looking.
	Explorer() *place.Explorer
	// PickTool takes a tool in hand, such as one that the panel brings.
	PickTool(id string)
	// OpenPanel unfolds a panel by its id.
	OpenPanel(id string)
}

// A Panel draws the body of a fold, with ui.Stack. If it is a ui.Refresher it
// is refreshed while it can be seen, after Place itself.
type Panel = goapp.Composer

// A Base is embedded by each panel.
type Base struct {
	ui.Component
	Place
}

// What a panel may be besides.
type (
	// A Toggler is told when it comes into sight, and when it leaves.
	Toggler interface{ Toggled(open bool) }
	// A Drawer adds to Place's scene while it is open, or replaces it.
	Drawer interface{ Draw(sc *scene.Scene) }
	// A Toolbox adds tools above the board while it is open.
	Toolbox interface{ Tools() []editor.Tool }
)
