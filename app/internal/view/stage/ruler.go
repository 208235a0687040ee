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
	along := func(class string, names []string, n int, coordinate func(board.Board, int) string) *ruler {
		labels, named := make([]string, n), slices.ContainsFunc(names, func(name string) bool { return name != "" })
		for i := 0; i < n; i += step {
			if labels[i] = coordinate(b, i); named {
				labels[i] = cmp.Or(names[i], labels[i])
			}
		}
		return &ruler{Class: class, Labels: strings.Join(labels, "\n"), Named: named}
	}
	rows, cols := b.Names()
	return along("ranks", rows, b.Rows(), c.Row), along("files", cols, b.Cols(), c.Column)
}

func (r *ruler) Render() goapp.UI {
	var labels []goapp.UI
	for label := range strings.SplitSeq(r.Labels, "\n") {
		labels = append(labels, goapp.Span().Text(label))
	}
	return goapp.Div().Class("ruler", r.Class).Aria("hidden", "true").Body(labels...)
}
