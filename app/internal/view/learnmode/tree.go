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
	box := goapp.Div().ID("learn-tree")
	link := m.Link()
	// The height is fixed for the whole run, so that nothing below it jumps.
	depth := min(link.K-len(link.Board.Find(board.Pinned)), treeDepth)
	if m.method() != learn.Backtracking || depth <= 0 || m.method().Unfit(link) != nil {
		return box
	}
	rows := m.lesson.Tree()
	above := max(len(rows)-depth, 0)
	root := "start"
	if above > 0 {
		root = fmt.Sprintf("%d more above", above)
	}
	d := treeDrawing{parentX: treeWidth / 2}
	d.name = func(s board.Square) string { return m.Coordinates().Name(link.Board, s) }
	fmt.Fprintf(&d.svg, `<svg viewBox="0 0 %d %d" aria-hidden="true">`, treeWidth, depth*treeRow+16)
	d.remark(d.parentX, 7, root)
	for i, row := range rows[above:] {
		fmt.Fprintf(&d.spoken, " Level %d:", above+i+1)
		d.row(row, (i+1)*treeRow-6)
	}
	return box.Body(
		goapp.Div().Role("img").Aria("label", "Search tree."+d.spoken.String()).Body(goapp.Raw(d.svg.String()+"</svg>")),
		ui.Remark("× pruned\u2003∅ no solution\u2003✓ solution found"),
	)
}

// A treeDrawing is made from the top down, as a picture and in words.
type treeDrawing struct {
	svg, spoken strings.Builder
	name        func(board.Square) string
	parentX     int // of the node that the next row hangs from
}

func (d *treeDrawing) row(row learn.TreeRow, top int) {
	left := (treeWidth - len(row.Branches)*treeColumn) / 2
	currentX := d.parentX
	for i, branch := range row.Branches {
		x := left + i*treeColumn + treeColumn/2
		d.branch(branch, x, top)
		if branch.Fate == trace.Current {
			currentX = x
		}
	}
	if row.Before > 0 {
		d.remark(treeMargin/2, top+treeNode/2, fmt.Sprint("+", row.Before))
	}
	if row.After > 0 {
		d.remark(treeWidth-treeMargin/2, top+treeNode/2, fmt.Sprint("+", row.After))
	}
	d.parentX = currentX
}

func (d *treeDrawing) branch(branch trace.Branch, x, top int) {
	class, symbol, meaning := fateLook(branch.Fate)
	name := d.name(branch.Square)
	fmt.Fprintf(&d.svg, `<g class="%s"><path d="M%d %dv6H%dv10"/>`, class, d.parentX, top-(treeRow-treeNode), x)
	fmt.Fprintf(&d.svg, `<rect x="%d" y="%d" width="%d" height="%d" rx="6"/>`, x-treeColumn/2+2, top, treeColumn-4, treeNode)
	fmt.Fprintf(&d.svg, `<text x="%d" y="%d">%s%s</text></g>`, x, top+treeNode/2, symbol, name)
	fmt.Fprintf(&d.spoken, " %s %s.", name, meaning)
}

func (d *treeDrawing) remark(x, y int, text string) {
	fmt.Fprintf(&d.svg, `<text class="more" x="%d" y="%d">%s</text>`, x, y, text)
}
