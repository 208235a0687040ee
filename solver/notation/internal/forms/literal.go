package forms

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// literal reads one group as a board. It gives no rows if the group is something else.
func (r *reader) literal(n node) (a array, err error) {
	if n.isMatrix() || n.text == "array2d" {
		if shaped := r.shapedByCall(n); shaped.Rows != nil {
			return shaped, nil
		}
	}
	items := withoutConversions(n.items)
	if len(items) == 0 || n.open == '(' && (len(items) < 2 || !makesList(n.text)) {
		return array{}, nil
	}
	if err := r.checkBrackets(n, items); err != nil {
		return array{}, err
	}
	switch {
	case slices.ContainsFunc(items, node.hasLabel):
		return array{}, nil
	case slices.ContainsFunc(items, node.isGroup):
		a, err = r.nestedRows(n, items)
	default:
		a = r.flatRows(n, items)
	}
	if a.Rows == nil || err != nil {
		return array{}, err
	}
	a.Span = n.Span
	if !r.areMostlyCells(a.Rows) {
		a.rank = flat
	}
	rows, cols := int(n.declared[0]), int(n.declared[1])
	colsAgree := cols == len(a.Rows[0]) || items[0].quoted // a string has room for its end
	isAsDeclared := rows == 0 || rows == len(a.Rows) && colsAgree
	switch {
	case a.rank == flat && (!n.closed || n.open == '('):
		return array{}, nil
	case !n.closed:
		return array{}, r.unclosed(n, len(a.Rows))
	case n.text == "cbind":
		a.transpose()
	case a.rank == nested && !isAsDeclared:
		r.Note("the array is declared as %d by %d, and only the values that are written out were read", rows, cols)
	}
	return a, nil
}

// withoutConversions makes "..#".toCharArray() a row like "..#".
func withoutConversions(items []node) []node {
	isConversion := func(n node) bool { return n.isGroup() && n.items == nil && strings.HasPrefix(n.text, ".") }
	if !slices.ContainsFunc(items, isConversion) {
		return items
	}
	return slices.DeleteFunc(slices.Clone(items), isConversion)
}

// checkBrackets blames a missing closing bracket on its row. Such a row swallows
// the next one, and then the bracket that should have closed the board.
func (r *reader) checkBrackets(n node, items []node) error {
	isWhole := func(item node) bool { return item.closed && !slices.ContainsFunc(item.items, node.isGroup) }
	if !items[0].isGroup() || n.closed && (len(items) == 1 || symbol.All(items, isWhole)) {
		return nil
	}
	isRow := func(n node) bool { return n.isGroup() && n.items != nil && symbol.All(n.items, r.isCell) }
	rows := 0
	for _, item := range items {
		cells := slices.IndexFunc(item.items, node.isGroup)
		beginsAsRow := cells > 0 && symbol.All(item.items[:cells], r.isCell)
		swallowsRow := beginsAsRow && item.items[cells].open == item.open && isRow(item.items[cells])
		switch {
		case swallowsRow && (!n.closed || rows > 0):
			return fmt.Errorf("row %d has no closing bracket", rows+1)
		case item.isGroup() && !item.closed && (rows > 0 || isRow(item)):
			return r.unclosedRow(item, rows+1)
		case !isRow(item) && !n.closed && rows > 0 && n.open == items[0].open:
			return fmt.Errorf("the board has no closing bracket after row %d", rows)
		case !isRow(item):
			return nil
		}
		rows++
	}
	return nil
}

func (r *reader) unclosedRow(row node, number int) error {
	if row.To == len(r.Tokens) {
		return fmt.Errorf("the text ends inside row %d", number)
	}
	return fmt.Errorf("row %d has no closing bracket", number)
}

func (r *reader) unclosed(n node, rows int) error {
	if n.To == len(r.Tokens) {
		return fmt.Errorf("the text ends after row %d, before the closing bracket", rows)
	}
	return fmt.Errorf("the board has no closing bracket after row %d", rows)
}

// nestedRows reads [[0,1],[1,0]].
func (r *reader) nestedRows(n node, items []node) (array, error) {
	if symbol.All(items, r.isListOfRows) {
		return array{}, nil // several boards
	}
	a := array{rank: nested}
	stray := slices.IndexFunc(items, func(item node) bool { return !item.isGroup() })
	for _, item := range items {
		row, ok := r.row(item)
		if ok {
			a.Rows = append(a.Rows, row)
		} else if item.isGroup() {
			return array{}, nil
		}
	}
	isRecord := symbol.All(items, func(item node) bool { return item.isGroup() || item.quoted })
	switch {
	case stray < 0:
		return a, nil
	case n.open != '[' || !r.areMostlyCells(a.Rows) || isRecord:
		return array{}, nil
	case stray+1 < len(items) && r.isCell(items[stray]) && !items[stray+1].isGroup():
		return array{}, fmt.Errorf("row %d has no opening bracket", stray+1)
	}
	return array{}, fmt.Errorf("%s stands where row %d should be: write every row out, since code is not run", report.Quote(items[stray].text), stray+1)
}

// flatRows reads ["..#", "..."], the [0 1; 1 0] of MATLAB, the [| 0, 1 | 1, 0 |] of MiniZinc, and a plain list.
func (r *reader) flatRows(n node, items []node) array {
	if a, ok := r.rowStrings(items); ok {
		return a
	}
	a := array{rank: nested}
	cells := cellsOf(items)
	if n.declared[0] > 0 && len(cells) > 1 {
		a.reshape(cells, int(n.declared[0]), int(n.declared[1]))
		return a
	}
	marksRows := slices.ContainsFunc(items, func(item node) bool { return item.newRow })
	if marksRows && n.open != '[' {
		return array{} // a block of statements
	}
	start := 0
	for i := 1; i <= len(items); i++ {
		if i == len(items) || items[i].newRow || items[i].breaks > 0 {
			a.Rows = append(a.Rows, cells[start:i])
			start = i
		}
	}
	if isIndented := !marksRows && len(a.Rows) == len(items); isIndented || len(a.Rows) == 1 {
		a.Rows = table.Folded(cells, r.key)
	}
	if a.Rows == nil {
		a.Rows, a.rank = [][]string{cells}, flat
	}
	return a
}

// rowStrings reads a list whose items are each a row.
func (r *reader) rowStrings(items []node) (a array, ok bool) {
	isList := r.isListOfRows(node{items: items})
	if !isList && !items[0].quoted && !symbol.StartsWith(items[0].text, symbol.Letters) {
		return array{}, false
	}
	var texts []string
	for _, item := range items[:min(len(items), 2*board.MaxSide)] {
		texts = append(texts, item.text)
		a.Rows = append(a.Rows, symbol.Split(item.text))
	}
	a.rank = nested
	if drawn := r.drawnWithSpaces(texts); drawn != nil {
		a.Rows, a.Marks = drawn, true
		return a, true
	}
	isRowText := func(n node) bool { return n.quoted && !slices.ContainsFunc(strings.Fields(n.text), symbol.IsProse) }
	areCells := symbol.All(items, func(n node) bool { return r.isCell(n) || symbol.IsVague(symbol.Canonical(n.text)) })
	return a, isList || symbol.All(items, isRowText) && !areCells || table.AreRegions(a.Rows, r.key)
}

// row reads a group of plain values, inside whatever calls make it a list.
func (r *reader) row(n node) (cells []string, ok bool) {
	isType := func(item node) bool { return item.label == "dtype" }
	wrapsList := func(n node) bool { return len(n.items) > 0 && n.items[0].isGroup() && symbol.All(n.items[1:], isType) }
	for n.open == '(' && wrapsList(n) && makesList(n.text) {
		n = n.items[0]
	}
	isValue := func(item node) bool { return !item.isGroup() && !item.hasLabel() }
	if !n.isGroup() || !symbol.All(n.items, isValue) || n.open == '(' && !makesList(n.text) {
		return nil, false
	}
	if len(n.items) == 1 && n.items[0].quoted && !r.isCell(n.items[0]) {
		return symbol.Split(n.items[0].text), true
	}
	return cellsOf(n.items), true
}

// isListOfRows reports whether n holds several runs of squares such as ".Q..".
func (r *reader) isListOfRows(n node) bool {
	return len(n.items) > 1 && symbol.All(n.items, func(item node) bool {
		isRun := len(item.text) > 1 && symbol.Only(item.text, symbol.GridSymbols)
		return isRun && !item.isGroup() && !r.key.Known(symbol.Canonical(item.text))
	})
}

func (r *reader) isCell(n node) bool {
	cell := symbol.Canonical(n.text)
	isSymbol := utf8.RuneCountInString(cell) == 1 || r.key.Known(cell) || cell == symbol.Blank
	return isSymbol && !n.isGroup() && !n.hasLabel()
}

func cellsOf(items []node) []string {
	cells := make([]string, len(items))
	for i, item := range items {
		cells[i] = symbol.Canonical(item.text)
	}
	return cells
}

// areMostlyCells counts without the first row and column, if those hold names.
func (r *reader) areMostlyCells(rows [][]string) bool {
	mostly := func(rows [][]string) bool {
		t := table.Table{Rows: rows}
		return 2*t.Count(r.key.CellLike) > t.Count(func(string) bool { return true })
	}
	return mostly(rows) || table.AreRegions(rows, r.key) || len(rows) > 2 && mostly(table.Cropped(rows[1:], 1, board.MaxSide))
}

// makesList reports whether a call with this name gives back its arguments as a list.
func makesList(call string) bool {
	return call == "" || symbol.OneOf(call, "c rbind cbind byte rune tuple seq") ||
		symbol.HasAny(strings.ToLower(call), "list array vec tensor matrix dataframe")
}

// shapedByCall reads a flat list whose shape is given beside it: Sage's matrix(ZZ, 2, 3, [...]),
// R's matrix(c(...), 2, 3, byrow) and MiniZinc's array2d(1..2, 1..3, [...]).
func (r *reader) shapedByCall(n node) (a array) {
	var cells, unnamed []string
	var args [3]string // nrow, ncol, byrow
	inR := false
	for _, item := range n.items {
		slot := slices.IndexFunc([]string{"nr", "nc", "by"}, func(prefix string) bool { return strings.HasPrefix(item.label, prefix) })
		row, isRow := r.row(item)
		size := strings.TrimPrefix(item.text, "1..")
		switch {
		case isRow && cells == nil:
			cells, inR = row, item.text == "c"
		case slot >= 0:
			args[slot] = item.text
		case !item.hasLabel() && (symbol.IsDigits(size) || inR || size != item.text):
			unnamed = append(unnamed, size)
		}
	}
	for i := range args {
		if args[i] == "" && len(unnamed) > 0 {
			args[i], unnamed = unnamed[0], unnamed[1:]
		}
	}
	rows, _ := strconv.Atoi(args[0])
	cols, _ := strconv.Atoi(args[1])
	if isSquare := !n.isMatrix() && args[0] == args[1]; isSquare { // "1..n, 1..n"
		for rows*rows < len(cells) && !symbol.IsDigits(args[0]) {
			rows++
		}
	}
	a.Span, a.rank = n.Span, nested
	switch {
	case len(cells) == 0 || rows == 0 && cols == 0:
	case !n.closed:
		a.Rows = [][]string{cells}
		a.err = fmt.Errorf("the text ends inside the matrix, after %s", report.Count(len(cells), "value"))
	case inR && !symbol.OneOf(args[2], "true t 1"):
		a.reshape(cells, cols, rows)
		a.transpose()
	default:
		a.reshape(cells, rows, cols)
		if !inR && n.isMatrix() {
			a.Hint.Reading = "usable"
		}
	}
	return a
}

// reshape cuts cells into rows. A size below 1 follows from the other.
func (a *array) reshape(cells []string, rows, cols int) {
	if rows < 1 && cols > 0 {
		rows = len(cells) / cols
	} else if cols < 1 && rows > 0 {
		cols = len(cells) / rows
	}
	if rows < 1 || cols < 1 || len(cells)%cols != 0 || len(cells)/cols != rows {
		a.Rows = [][]string{cells}
		a.err = fmt.Errorf("%s cannot fill %s of %d", report.Count(len(cells), "value"), report.Count(rows, "row"), cols)
		return
	}
	a.Rows = slices.Collect(slices.Chunk(cells, cols))
}

func (a *array) transpose() {
	columns := make([][]string, len(a.Rows[0]))
	for r, row := range a.Rows {
		if len(row) != len(columns) || len(row) == 0 {
			a.err = fmt.Errorf("row %d has %s and row 1 has %d", r+1, report.Count(len(row), "square"), len(columns))
			return
		}
		for c, cell := range row {
			columns[c] = append(columns[c], cell)
		}
	}
	a.Rows = columns
}
