package forms

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"
)

// literal reads one group as a board. It gives no rows if the group is something else.
func (r *Reader) literal(n node) (Table, error) {
	if n.isMatrix() {
		if t := r.shapedByCall(n); t.Rows != nil {
			return t, nil
		}
	}
	// "..#".toCharArray() is a row like "..#".
	items := slices.DeleteFunc(slices.Clone(n.items), func(item node) bool {
		return item.isGroup() && len(item.items) == 0 && strings.HasPrefix(item.text, ".")
	})
	if len(items) == 0 || slices.ContainsFunc(items, func(item node) bool { return item.label != "" }) ||
		n.open == '(' && (len(items) < 2 || !makesList(n.text)) {
		return Table{}, nil
	}
	var t Table
	var err error
	if slices.ContainsFunc(items, node.isGroup) {
		t, err = r.nestedRows(n, items)
	} else {
		t = r.flatRows(n, items)
	}
	if t.Rows == nil || err != nil {
		return Table{}, err
	}
	if !r.mostlyCells(t.Rows) {
		t.rank = doubtful
	}
	switch last := items[len(items)-1]; {
	case t.rank == doubtful && (!n.closed || n.open == '('):
		return Table{}, nil
	case last.isGroup() && !last.closed:
		return Table{}, fmt.Errorf("the text ends inside row %d", len(t.Rows))
	case !n.closed:
		return Table{}, fmt.Errorf("the text ends after row %d, before the closing bracket", len(t.Rows))
	case n.text == "cbind":
		transpose(&t)
	case len(n.declared) == 2 && t.rank == nested && (n.declared[0] != len(t.Rows) || !items[0].quoted && n.declared[1] != len(t.Rows[0])):
		r.Note("the array is declared as %d by %d, and only the values that are written out were read", n.declared[0], n.declared[1])
	}
	return t, nil
}

// nestedRows reads [[0,1],[1,0]].
func (r *Reader) nestedRows(n node, items []node) (Table, error) {
	if all(items, r.isListOfRows) {
		return Table{}, nil // several boards
	}
	t, stray := Table{rank: nested}, -1
	for i, item := range items {
		row, ok := r.row(item)
		switch {
		case ok:
			t.Rows = append(t.Rows, row)
		case item.open == n.open && !n.closed && item.text == "" && len(item.items) > 1 && !item.items[0].isGroup() && r.isCell(item.items[0]):
			return Table{}, fmt.Errorf("row %d has no closing bracket", i+1)
		case item.isGroup():
			return Table{}, nil
		case stray < 0:
			stray = i
		}
	}
	if stray < 0 {
		return t, nil
	}
	if n.open != '[' || !r.mostlyCells(t.Rows) || all(items, func(item node) bool { return item.isGroup() || item.quoted }) {
		return Table{}, nil
	}
	if stray+1 < len(items) && r.isCell(items[stray]) && !items[stray+1].isGroup() {
		return Table{}, fmt.Errorf("row %d has no opening bracket", stray+1)
	}
	return Table{}, fmt.Errorf("%s stands where row %d should be: write every row out, since code is not run", Quote(items[stray].text), stray+1)
}

// flatRows reads ["..#", "..."], MATLAB's [0 1; 1 0], and a plain list.
func (r *Reader) flatRows(n node, items []node) Table {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = item.text
	}
	if drawn, ok := r.drawnWithSpaces(texts); ok {
		return drawn
	}
	t := Table{rank: nested}
	for _, text := range texts[:min(len(texts), 2*maxSide)] {
		t.Rows = append(t.Rows, splitRow(text))
	}
	if r.isListOfRows(node{items: items}) || items[0].quoted && (all(items, isRowText) && !all(items, r.isCell) || r.areLabels(t.Rows)) {
		return t
	}
	t.Rows = nil
	cells := cellsOf(items)
	if len(n.declared) == 2 && len(cells) > 1 {
		reshape(&t, cells, n.declared[0], n.declared[1])
		return t
	}
	semicolons := slices.ContainsFunc(items, func(item node) bool { return item.newRow })
	if semicolons && n.open != '[' {
		return Table{} // a block of statements
	}
	start := 0
	for i := 1; i <= len(items); i++ {
		if i == len(items) || items[i].startsRow() {
			t.Rows, start = append(t.Rows, cells[start:i]), i
		}
	}
	if !semicolons && len(t.Rows) == len(items) { // an indented list
		t.Rows = [][]string{cells}
	}
	if len(t.Rows) == 1 {
		t.rank = doubtful
	}
	return t
}

// row reads a group of plain values, inside whatever calls make it a list.
func (r *Reader) row(n node) ([]string, bool) {
	for n.open == '(' && makesList(n.text) && len(n.items) > 0 && n.items[0].isGroup() &&
		all(n.items[1:], func(item node) bool { return item.label == "dtype" }) {
		n = n.items[0]
	}
	if !n.isGroup() || n.open == '(' && !makesList(n.text) ||
		slices.ContainsFunc(n.items, func(item node) bool { return item.isGroup() || item.label != "" }) {
		return nil, false
	}
	if len(n.items) == 1 && n.items[0].quoted && !r.isCell(n.items[0]) {
		return splitRow(n.items[0].text), true
	}
	return cellsOf(n.items), true
}

// isListOfRows reports whether n holds several strings such as ".Q..".
func (r *Reader) isListOfRows(n node) bool {
	return len(n.items) > 1 && all(n.items, func(item node) bool {
		return !item.isGroup() && len(item.text) > 1 && consistsOf(item.text, gridSymbols) && !r.known(Canonical(item.text))
	})
}

func isRowText(n node) bool { return n.quoted && !slices.ContainsFunc(strings.Fields(n.text), wordy) }

func (r *Reader) isCell(n node) bool {
	symbol := Canonical(n.text)
	return utf8.RuneCountInString(symbol) == 1 || r.known(symbol) || symbol == Blank
}

func cellsOf(items []node) []string {
	cells := make([]string, len(items))
	for i, item := range items {
		cells[i] = Canonical(item.text)
	}
	return cells
}

func (r *Reader) mostlyCells(rows [][]string) bool {
	surplus := 0
	for _, row := range rows {
		surplus += 2*countOf(row, r.cellLike) - len(row)
	}
	return surplus > 0 || r.areLabels(rows)
}

// makesList reports whether a call with this name gives back its arguments as a list.
func makesList(call string) bool {
	return call == "" || isOneOf(call, "c rbind cbind byte rune tuple seq") || hasAny(strings.ToLower(call), "list array vec tensor matrix dataframe")
}
