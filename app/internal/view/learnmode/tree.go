package learnmode

import (
	"fmt"
	"strings"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/learn"
	"rookery/app/internal/view/ui"
	"rookery/solver/board"
	"rookery/solver/trace"
)

// The tree's geometry, in the units of its viewBox.
const (
	treeWidth  = 380
	treeMargin = 22 // holds the number of branches left out
	treeColumn = (treeWidth - 2*treeMargin) / learn.TreeWidth
	treeRow    = 36
	treeNode   = 20 // its height
	treeDepth  = 5  // the most rows shown; the upper ones scroll away
)

// fateLook gives a branch's class, its symbol and its meaning.
func fateLook(fate trace.Fate) (class, symbol, meaning string) {
	switch fate {
	case trace.Current:
		return "current", "", "current"
	case trace.Pruned:
		return "pruned", "×", "pruned"
	case trace.Barren:
		return "barren", "∅", "no solution"
	case trace.Fruitful:
		return "fruitful", "✓", "solution found"
	}
	return "waiting", "", "not tried"
}

// tree draws backtracking's search tree near the current node.
func (m *mode) tree() goapp.UI {
	box, link := goapp.Div().ID("learn-tree"), m.Link()
	// The height is fixed for the whole run, so that nothing below it jumps.
	depth := min(link.K-len(link.Board.Find(board.Pinned)), treeDepth)
	if m.method() != learn.Backtracking || depth <= 0 {
		return box
	}
	rows := m.lesson.Tree()
	above := max(len(rows)-depth, 0)
	var svg, spoken strings.Builder
	parentX, root := treeWidth/2, "start"
	if above > 0 {
		root = fmt.Sprintf("%d more above", above)
	}
	fmt.Fprintf(&svg, `<svg viewBox="0 0 %d %d" aria-hidden="true"><text class="more" x="%d" y="7">%s</text>`, treeWidth, depth*treeRow+16, parentX, root)
	for i, row := range rows[above:] {
		top, left := (i+1)*treeRow-6, (treeWidth-len(row.Branches)*treeColumn)/2
		fmt.Fprintf(&spoken, " Level %d:", above+i+1)
		nextX := parentX
		for j, branch := range row.Branches {
			x, name := left+j*treeColumn+treeColumn/2, m.Coordinates().Name(link.Board, branch.Square)
			class, symbol, meaning := fateLook(branch.Fate)
			fmt.Fprintf(&svg, `<g class="%s"><path d="M%d %dv6H%dv10"/><rect x="%d" y="%d" width="%d" height="%d" rx="6"/><text x="%d" y="%d">%s%s</text></g>`,
				class, parentX, top-(treeRow-treeNode), x, x-treeColumn/2+2, top, treeColumn-4, treeNode, x, top+treeNode/2, symbol, name)
			fmt.Fprintf(&spoken, " %s %s.", name, meaning)
			if branch.Fate == trace.Current {
				nextX = x
			}
		}
		leftOut := func(x, n int) {
			if n > 0 {
				fmt.Fprintf(&svg, `<text class="more" x="%d" y="%d">+%d</text>`, x, top+treeNode/2, n)
			}
		}
		leftOut(treeMargin/2, row.Before)
		leftOut(treeWidth-treeMargin/2, row.After)
		parentX = nextX
	}
	return box.Body(
		goapp.Div().Role("img").Aria("label", "Search tree."+spoken.String()).Body(goapp.Raw(svg.String()+"</svg>")),
		ui.Remark("× pruned\u2003∅ no solution\u2003✓ solution found"),
	)
}
