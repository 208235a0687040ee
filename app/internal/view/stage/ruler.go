package stage

import (
	"cmp"
	"slices"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A ruler names the rows down the side, or the columns along the bottom.
type ruler struct {
	goapp.Compo
	Class  string
	Labels string // one a line
	Named  bool   // by the user
}

// rulers labels every step-th row and column.
func rulers(b board.Board, c words.Coordinates, step int) (side, bottom *ruler) {
	rows, cols := b.Names()
	side = newRuler("ranks", rows, step, func(row int) string { return c.Row(b, row) })
	bottom = newRuler("files", cols, step, func(col int) string { return c.Column(b, col) })
	return side, bottom
}

// newRuler gives a line without a name its coordinate.
func newRuler(class string, names []string, step int, coordinate func(int) string) *ruler {
	labels := make([]string, len(names))
	for i := 0; i < len(names); i += step {
		labels[i] = cmp.Or(names[i], coordinate(i))
	}
	named := slices.ContainsFunc(names, func(name string) bool { return name != "" })
	return &ruler{Class: class, Labels: strings.Join(labels, "\n"), Named: named}
}

func (r *ruler) Render() goapp.UI {
	var labels []goapp.UI
	for label := range strings.SplitSeq(r.Labels, "\n") {
		labels = append(labels, goapp.Span().Text(label))
	}
	return goapp.Div().Class("ruler", r.Class).Aria("hidden", "true").Body(labels...)
}
