package forms

import (
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A grid is a text being read a row to a line.
type grid struct {
	*reader
	candidate
	lines   []line
	isSheet bool // a separator parts its cells
	isDrawn bool // a space is a square, so no row or column is margin
	marks   bool // only the special squares are filled in

	isRuled             bool // it had lines of dashes
	barOpens, barCloses bool // a bar at that end of a line is the table's edge
}

// grids finds the boards that are written a row to a line. How the lines are cut
// into cells, what labels stand around them and what numbers stand between them
// are three separate steps, so that any mixture reads.
func (r *reader) grids() *candidate {
	g := &grid{reader: r}
	g.keepContent()
	if err := g.cut(); err != nil {
		return failure(unclear, err)
	}
	g.adoptRegions()
	g.adoptProse()
	if g.isSheet {
		g.tidySheet()
	}
	sortNumbers(g.lines)
	if err := g.assemble(); err != nil {
		return failure(unclear, err)
	}
	if g.tables == nil {
		return nil
	}
	first := g.tables[0]
	switch {
	case !first.IsSolid():
		g.rank = stray
	case first.All(g.isKnownOrBlank) || table.AreRegions(first.Rows, g.key):
		g.rank = gridded
	default:
		g.rank = unclear
	}
	return &g.candidate
}

func (g *grid) isKnownOrBlank(cell string) bool { return cell == symbol.Blank || g.key.Known(cell) }

// cut gives each line its cells and its role.
func (g *grid) cut() error {
	g.findEdges()
	separator := g.separator()
	g.isSheet = separator != ""
	for i := range g.lines {
		l := &g.lines[i]
		switch {
		case len(l.Text) > longestLine && !slices.ContainsFunc(strings.Fields(l.Text[:longestLine]), symbol.IsProse):
			return fmt.Errorf("line %d is too long for a row: a board has 1 to %d columns", i+1, board.MaxSide)
		case !l.isProse():
		case g.isSheet:
			g.cutBySeparator(l, separator)
		default:
			g.cutBySpaces(l)
		}
	}
	if g.cutFrames() || !g.isSheet && g.cutMaze() {
		g.isSheet, g.isDrawn, g.marks = false, true, true
		return nil
	}
	if g.isSheet {
		return nil
	}
	return g.cutAligned()
}

// adoptRegions makes rows of lines such as "ACB", which read as words until they are seen together.
func (g *grid) adoptRegions() {
	for start, end := 0, 0; start < len(g.lines); start = end {
		width := len(g.lines[start].cells)
		for end++; end < len(g.lines) && len(g.lines[end].cells) == width; {
			end++
		}
		run := g.lines[start:end]
		if width < 2 || len(run) < 2 || len(run) > widestRow || !slices.ContainsFunc(run, line.isProse) {
			continue
		}
		if len(run) == width+1 && g.areRegions(run[1:]) { // a title as wide as the grid
			run[0].role, run = min(run[0].role, prose), run[1:]
		} else if !g.areRegions(run) {
			continue
		}
		for i := range run {
			run[i].role = row
		}
	}
}

func (g *grid) areRegions(lines []line) bool {
	t := table.Table{Rows: cellsOfLines(lines)}
	t.CutLabels(nil, g.key, g.Draft())
	return table.AreRegions(t.Rows, g.key)
}

// adoptProse makes rows of the doubtful lines that stand among rows.
func (g *grid) adoptProse() {
	adopt := func(l *line, neighbour line) {
		if l.role != maybeRow && l.role != likeRow || len(l.cells) < 2 {
			return
		}
		isAsWide := len(l.cells) == len(neighbour.cells)
		labelsColumns := neighbour.isRow() && len(l.cells) > 2 && table.IsSequence(l.cells)
		isBacked := neighbour.isRow() || l.role == likeRow && neighbour.role == likeRow
		if isAsWide && isBacked || labelsColumns {
			l.role = row
		}
	}
	for i := range g.lines {
		adopt(&g.lines[i], at(g.lines, i-1))
	}
	for i := range slices.Backward(g.lines) {
		adopt(&g.lines[i], at(g.lines, i+1))
	}
}

func cellsOfLines(lines []line) [][]string {
	rows := make([][]string, len(lines))
	for i, l := range lines {
		rows[i] = l.cells
	}
	return rows
}
