package placemode

import (
	"rookery/app/internal/art"
	"rookery/app/internal/view/panel"
	"rookery/app/internal/view/panel/edges"
	"rookery/app/internal/view/panel/gallery"
	"rookery/app/internal/view/panel/goal"
	"rookery/app/internal/view/panel/heat"
	"rookery/app/internal/view/panel/hits"
	"rookery/app/internal/view/panel/howmany"
	"rookery/app/internal/view/panel/names"
	"rookery/app/internal/view/panel/onward"
	"rookery/app/internal/view/panel/optimum"
	"rookery/app/internal/view/panel/pieces"
	"rookery/app/internal/view/panel/polynomial"
	"rookery/app/internal/view/panel/puzzles"
	"rookery/app/internal/view/panel/regions"
	"rookery/app/internal/view/panel/reshape"
	"rookery/app/internal/view/panel/sequence"
	"rookery/app/internal/view/panel/symmetry"
	"rookery/app/internal/view/panel/unique"
)

// A row registers a panel. Its heading or its tab has the id, and its body the id with "-body".
type row struct {
	id, title string // a panel without a title has no heading
	new       func(panel.Base) panel.Panel
}

// A groupRow registers a button of the bar, with the panels that it opens.
type groupRow struct {
	id, title string
	icon      art.Icon
	// The panels of a tabbed group are open one at a time, since each computes and may take the board.
	tabbed bool
	rows   []row
}

// piecesGroup is where "More pieces…" leads.
const piecesGroup = "more-pieces"

var table = []groupRow{
	{id: "board-actions", title: "Board", icon: art.Grid, rows: []row{
		{"reshape", "", reshape.New},
		{"names", "Names", names.New},
	}},
	{id: piecesGroup, title: "Pieces", icon: art.Crown, rows: []row{
		{"number-of-pieces", "How many", howmany.New},
		{"kinds", "Which piece", pieces.New},
	}},
	{id: "change", title: "Rules", icon: art.Rules, rows: []row{
		{"puzzles", "Set a puzzle", puzzles.New},
		{"regions-and-stars", "Regions and stars", regions.New},
		{"goals", "Goal", goal.New},
		{"edges", "Edges", edges.New},
	}},
	{id: "explore", title: "Results", icon: art.Chart, tabbed: true, rows: []row{
		{"gallery", "All ways", gallery.New},
		{"optimum", "Most, fewest", optimum.New},
		{"polynomial", "Every K", polynomial.New},
		{"heat", "Heat map", heat.New},
		{"symmetry", "Symmetry", symmetry.New},
		{"unique", "Unique?", unique.New},
		{"hits", "Forbidden squares", hits.New},
		{"sequence", "Sequence", sequence.New},
	}},
	{id: "onward", title: "More", icon: art.More, rows: []row{
		{"uses", "", onward.New},
	}},
}
