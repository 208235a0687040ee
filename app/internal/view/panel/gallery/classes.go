package gallery

import (
	"math/big"
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
)

// classes is the gallery's place in the list of symmetry classes.
type classes struct {
	on          bool
	problem     protocol.Question
	offset      int
	page, total scheduler.Result
}

func (g *gallery) oneOfEachClass() sheet {
	c, r := &g.classes, g.Report()
	q := protocol.Representatives.Of(r.Link)
	if q != c.problem {
		c.problem, c.offset = q, 0
	}
	// One more than a page tells whether another follows.
	q.Offset, q.Limit = strconv.Itoa(c.offset), place.PageSize+1
	if c.page, c.total = (scheduler.Result{}), (scheduler.Result{}); !r.IsNone() {
		c.page, c.total = g.Scheduler().Ask(q), g.Scheduler().Ask(q.As(protocol.Classes))
	}
	found := c.page.Placements
	shown := found[:min(len(found), place.PageSize)]
	onBoard, _ := r.OnBoard()
	return sheet{
		question: q, start: big.NewInt(int64(c.offset)), placements: shown, hasMore: len(found) > len(shown),
		chosen: slices.IndexFunc(shown, func(p protocol.Squares) bool { return slices.Equal(p, onBoard) }),
		show:   func(i int) { g.Explorer().ShowUnnumbered(shown[i]) },
		turn: func(pages int) {
			if pages < 0 || len(found) > len(shown) {
				c.offset = max(0, c.offset+pages*place.PageSize)
			}
		},
	}
}

func (g *gallery) classSwitch() goapp.UI {
	return ui.Segments("gallery-shows", "Which placements", map[bool]string{false: "all", true: "classes"}[g.classes.on],
		[]ui.Option{{Value: "all", Label: "Every one"}, {Value: "classes", Label: "One per symmetry class"}},
		func(value string) { g.classes.on = value == "classes" })
}

func (g *gallery) classTotal() string {
	if !g.classes.on || g.classes.total.State != scheduler.Done {
		return ""
	}
	return " of " + words.BigCount(g.classes.total.Numbers[0], "class")
}

func (g *gallery) classWork() goapp.UI {
	var page scheduler.Result
	if g.classes.on {
		page = g.classes.page
	}
	return ui.Work(g, "classes", "Finding one of each class", page)
}
