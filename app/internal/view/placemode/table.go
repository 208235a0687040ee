package placemode

import (
	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/panel/edges"
	"rookery/app/internal/view/panel/gallery"
	"rookery/app/internal/view/panel/goal"
	"rookery/app/internal/view/panel/heat"
	"rookery/app/internal/view/panel/hits"
	"rookery/app/internal/view/panel/names"
	"rookery/app/internal/view/panel/optimum"
	"rookery/app/internal/view/panel/pieces"
	"rookery/app/internal/view/panel/polynomial"
	"rookery/app/internal/view/panel/regions"
	"rookery/app/internal/view/panel/reshape"
	"rookery/app/internal/view/panel/sequence"
	"rookery/app/internal/view/panel/symmetry"
)

// A row registers a panel. Its fold's button has the id.
type row struct {
	id, title string
	new       func(panel.Base) panel.Panel
}

// The panels about the answer.
var answerPanels = []row{
	{"gallery", "All placements", gallery.New},
	{"optimum", "The most and the fewest", optimum.New},
	{"polynomial", "Every K: the polynomial", polynomial.New},
	{"heat", "Heat map", heat.New},
	{"symmetry", "Symmetry", symmetry.New},
	{"hits", "Forbidden positions", hits.New},
	{"sequence", "A table for n = 1, 2, 3…", sequence.New},
}

// The panels that change the question.
var questionPanels = []row{
	{"goals", "Goal and numbered walls", goal.New},
	{"more-pieces", "More pieces, or any number", pieces.New},
	{"edges", "Join the edges", edges.New},
	{"regions", "Regions", regions.New},
	{"names", "Name the rows and columns", names.New},
	{"board-actions", "Rotate, clear or scatter", reshape.New},
}

func (m *mode) newGroups() []*group {
	nothing := func() goapp.UI { return goapp.Div() }
	return []*group{
		m.newGroup("explore", "Explore the answer", "Every placement, the most that fit, the working", answerPanels, m.browser, m.otherModes),
		m.newGroup("change", "Change the board and rules", "More pieces, joined edges, regions, guarding", questionPanels, nothing, nothing),
	}
}
