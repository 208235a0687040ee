package forms

import (
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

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
	// With no separator at all, only regions show where the rows end.
	if len(text) > 4*board.MaxSide*board.MaxSide || !symbol.Only(text, symbol.Letters+symbol.Digits+", ") {
		return nil
	}
	return table.Folded(symbol.Split(text), r.key)
}
