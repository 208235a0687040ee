package forms

import (
	"slices"
	"strconv"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// sizeOnEachLine reads several described boards: "8 3", "4 6 2" or "5x5, k = 2" on each line.
// A judge's input may begin with their number, and end with "0 0".
func (r *reader) sizeOnEachLine() *candidate {
	const mostLines = 4096
	lines := slices.DeleteFunc(slices.Clone(r.Lines[:min(len(r.Lines), mostLines+1)]), func(l source.Line) bool { return l.From == l.To })
	if len(lines) < 2 || len(r.Lines) > mostLines {
		return nil
	}
	c := &candidate{rank: certain, sizeOnly: true}
	numbersOf := func(l source.Line) []int { return numbersIn(r.words(r.In(l.Span))) }
	if last := lines[len(lines)-1]; endsInput(numbersOf(last)) && len(lines) > 2 {
		c.claims, lines = append(c.claims, last.Span), lines[:len(lines)-1]
	}
	if slices.Equal(numbersOf(lines[0]), []int{len(lines) - 1}) {
		c.claims, lines = append(c.claims, lines[0].Span), lines[1:]
	}
	squares, allBits := 0, true
	for i, l := range lines {
		numbers := numbersOf(l)
		mayBeRow := numbers != nil && (i == 0 && len(lines) > 1 || areBits([][]int{numbers})) // below its size
		allBits = allBits && mayBeRow
		t, ok := r.describedOn(l, numbers)
		if !ok || numbers != nil && len(numbers) != len(numbersOf(lines[0])) {
			return nil
		}
		squares += len(t.Rows) * t.Width()
		if squares > maxSquares {
			return failure(certain, errTooLarge)
		}
		if t.Rows != nil {
			c.tables = append(c.tables, t)
			c.sizeOnly = c.sizeOnly && t.All(symbol.IsOpen)
		}
	}
	isAlone := len(c.tables) == 1 && c.claims == nil // then it is one description
	if allBits || isAlone || c.tables == nil {
		return nil
	}
	return c
}

// describedOn gives no rows for a line of settings.
func (r *reader) describedOn(l source.Line, numbers []int) (t table.Table, ok bool) {
	if numbers == nil {
		c := r.describe(l.Span)
		isWord := func(t source.Token) bool { return isSetting(t) || t.IsValue() && !symbol.IsNumber(t.Text) }
		if c == nil || c.err != nil || c.claims != nil || !slices.ContainsFunc(r.In(l.Span), isWord) {
			return t, !slices.ContainsFunc(r.In(l.Span), source.Token.IsValue)
		}
		return c.tables[0], true
	}
	meaning, smallest := "rows, columns and K", 2 // three small numbers are more likely a row of squares
	if len(numbers) == 2 {
		numbers = []int{numbers[0], numbers[0], numbers[1]}
		meaning, smallest = "a side and K", 1
	}
	if len(numbers) < 3 {
		return t, false
	}
	rows, cols, k := numbers[0], numbers[1], numbers[2]
	if min(rows, cols) < smallest || max(rows, cols) > board.MaxSide || k < 0 {
		return t, false
	}
	r.Note("each line was read as %s", meaning)
	t = table.Table{Rows: table.Filled(rows, cols, "."), Span: l.Span}
	t.Settings[source.K] = strconv.Itoa(k)
	return t, true
}
