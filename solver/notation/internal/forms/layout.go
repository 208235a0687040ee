package forms

import (
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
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
	hasCorners := strings.Contains(l.Text, "*-") && strings.Count(l.Text, "*") == 2
	return (symbol.Only(l.Text, "-=+|: \t") || hasCorners && symbol.Only(l.Text, "*- ")) && strings.ContainsAny(l.Text, "-=") && !strings.Contains(l.Text, "- -")
}

// dropRules removes the lines that frame or underline a table, and the empty header that Markdown demands.
func (g *grid) dropRules() {
	rules := symbol.Count(g.lines, isRule)
	if rules == 0 {
		return
	}
	barred := slices.ContainsFunc(g.lines, func(l line) bool { return strings.Contains(l.Text, "|") })
	// Where other lines use dashes, a line of them may be a row.
	dashesAreCells := slices.ContainsFunc(g.lines, func(l line) bool { return !isRule(l) && strings.Contains(l.Text, "-") && !g.hasProse(*l.Line) })
	kept := g.lines[:0]
	previous := at(nil, 0)
	for _, l := range g.lines {
		underlines := !dashesAreCells && isRule(l) && g.hasProse(*previous.Line)
		frames := barred && isRule(l) && (strings.Contains(l.Text, "--") || strings.Contains(l.Text, "==") || !dashesAreCells && (rules == 1 || strings.Contains(l.Text, "+")))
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
	isDrawn := func(l line) bool { return l.isBlank() && len(l.Text) > 1 } // spaces may be open squares
	if slices.ContainsFunc(g.lines, isDrawn) && symbol.All(g.lines, func(l line) bool { return l.Text == "" || symbol.Only(l.Text, "#Xx█ ") }) {
		return
	}
	g.lines = slices.DeleteFunc(g.lines, line.isBlank)
	if symbol.Count(g.lines, func(l line) bool { return !g.hasProse(*l.Line) }) > 1 {
		g.Note("every line is followed by an empty one, so the empty lines were skipped")
	}
}

// foldedLines reads boards that have all their rows on one line: ".#./.../#..".
func (r *reader) foldedLines() *candidate {
	separators := []string{`\n`, "/", "|"}
	// Where the text has no other line, even a space or a comma ends a row.
	mayBeRow := func(l source.Line) bool {
		return slices.ContainsFunc(r.In(l.Span), source.Token.IsValue) && !r.isTitle(l)
	}
	if symbol.Count(r.Lines, mayBeRow) <= 1 {
		separators = append(separators, ";", ",", " ", "-")
	}
	c := &candidate{rank: loose}
	for i := range r.Lines {
		if len(r.Lines[i].Text) > board.MaxSide*longestLine/8 {
			continue
		}
		l, _ := r.newLine(&r.Lines[i])
		if !l.isProse() {
			continue
		}
		if rows := r.unfold(r.Spelling(r.In(l.body)), separators); rows != nil {
			c.tables = append(c.tables, table.Table{Rows: rows, Span: l.body})
			c.claims = append(c.claims, l.Span)
		}
	}
	if c.tables == nil {
		return nil
	}
	return c
}

func (r *reader) isTitle(l source.Line) bool {
	first := r.Tokens[l.From].Text
	return symbol.IsProse(first) && !r.key.CellLike(symbol.Canonical(first)) || first == "#" && r.hasProse(l)
}

func (r *reader) unfold(text string, separators []string) [][]string {
	text = strings.Trim(text, `"'`)
	for _, separator := range separators {
		parts := strings.Count(text, separator) + 1
		if parts < 2 || parts > 4*board.MaxSide || isDate(text) {
			continue
		}
		var rows [][]string
		areSquares := true
		for part := range strings.SplitSeq(strings.TrimSuffix(strings.TrimPrefix(text, separator), separator), separator) {
			part = strings.Trim(part, ` "'`)
			cells := symbol.Split(part)
			rows = append(rows, cells)
			isRow := len(cells) > 1 && symbol.All(cells, r.key.CellLike) && !symbol.IsProse(part) && !r.key.Known(symbol.Canonical(part))
			areSquares = areSquares && isRow && separator != "-" && !strings.ContainsAny(part, "[]{}()=")
		}
		if len(rows) > 1 && areSquares || len(rows) > 2 && table.AreRegions(rows, r.key) {
			return rows
		}
	}
	if len(text) < len("AABBAABBCCDDCCDD") || len(text) > 4*board.MaxSide*board.MaxSide || !symbol.Only(text, symbol.Letters+symbol.Digits+", ") {
		return nil
	}
	return table.Folded(symbol.Split(text), r.key)
}
