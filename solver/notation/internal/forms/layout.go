package forms

import (
	"slices"
	"strings"

	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// keepContent makes the lines of a grid of those that are not mere layout.
func (g *grid) keepContent() {
	g.lines = make([]line, 0, len(g.Lines))
	for i := range g.Lines {
		l, comment := g.newLine(&g.Lines[i])
		g.lines = append(g.lines, l)
		if comment.To > 0 {
			g.claims = append(g.claims, comment)
		}
	}
	g.dropRules()
	g.dropDoubleSpacing()
}

func (r *reader) hasProse(l source.Line) bool {
	return slices.ContainsFunc(r.In(l.Span), func(t source.Token) bool { return symbol.IsProse(t.Text) || isSetting(t) })
}

func isRule(l line) bool {
	strokes := "-=+|: \t"
	if hasStarsAtCorners := strings.Contains(l.Text, "*-") && strings.Count(l.Text, "*") == 2; hasStarsAtCorners {
		strokes = "*- "
	}
	isSpacedRow := strings.Contains(l.Text, "- -")
	return symbol.Only(l.Text, strokes) && strings.ContainsAny(l.Text, "-=") && !isSpacedRow
}

// dropRules removes the lines that frame or underline a table, and the empty header that Markdown demands.
func (g *grid) dropRules() {
	rules := symbol.Count(g.lines, isRule)
	if rules == 0 {
		return
	}
	barred := slices.ContainsFunc(g.lines, func(l line) bool { return strings.Contains(l.Text, "|") })
	// Where other lines use dashes, a line of them may be a row.
	dashesAreCells := slices.ContainsFunc(g.lines, func(l line) bool {
		return !isRule(l) && strings.Contains(l.Text, "-") && !g.hasProse(*l.Line)
	})
	kept := g.lines[:0]
	previous := at(nil, 0)
	for _, l := range g.lines {
		underlines := !dashesAreCells && isRule(l) && g.hasProse(*previous.Line)
		isShortRule := !dashesAreCells && (rules == 1 || strings.Contains(l.Text, "+")) // as |-|-| is
		frames := barred && isRule(l) && (symbol.HasAny(l.Text, "-- ==") || isShortRule)
		switch {
		case !underlines && !frames:
			kept = append(kept, l)
		case isRule(previous): // one frame ends and the next begins
			kept = append(kept, line{Line: l.Line})
		case rules == 1 && symbol.Only(previous.Text, "| "):
			kept = kept[:len(kept)-1]
		}
		if underlines || frames {
			g.claims = append(g.claims, l.Span)
			g.isRuled = true
		}
		previous = l
	}
	g.lines = kept
}

// dropDoubleSpacing removes the empty line that some programs put after every line.
func (g *grid) dropDoubleSpacing() {
	if len(g.lines) < 3 {
		return
	}
	hasTab := func(l line) bool { return strings.Contains(l.Text, "\t") }
	tabs := slices.ContainsFunc(g.lines, hasTab)
	for i, l := range g.lines {
		wasTrimmed := tabs && !hasTab(l) // then an empty line is an empty row
		if !l.isBlank() && (wasTrimmed || !at(g.lines, i-1).isBlank()) {
			return
		}
	}
	isOpenRow := func(l line) bool { return l.isBlank() && len(l.Text) > 1 }
	isOfMaze := func(l line) bool { return l.Text == "" || isWallsAndSpaces(l.Text) }
	if slices.ContainsFunc(g.lines, isOpenRow) && symbol.All(g.lines, isOfMaze) {
		return
	}
	g.lines = slices.DeleteFunc(g.lines, line.isBlank)
	if symbol.Count(g.lines, func(l line) bool { return !g.hasProse(*l.Line) }) > 1 {
		g.Note("every line is followed by an empty one, so the empty lines were skipped")
	}
}
