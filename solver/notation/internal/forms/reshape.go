package forms

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

func isSageCall(n node) bool { return n.open == '(' && isOneOf(n.text, "matrix") }

func markSage(tables []Table) {
	for i := range tables {
		tables[i].Sage = true
	}
}

// shapedByCall reads a flat list whose shape is given beside it: Sage's
// matrix(ZZ, 2, 3, [...]) and R's matrix(c(...), nrow = 2).
func (f *finder) shapedByCall(n node) (Table, error) {
	if !isSageCall(n) {
		return Table{}, nil
	}
	var cells []string
	var shape [2]int
	t, given, byColumn := Table{rank: nested, Sage: true}, 0, false
	for _, item := range n.items {
		size, err := strconv.Atoi(item.text)
		switch row, isRow := f.row(item); {
		case isRow && cells == nil:
			cells, t.Sage, byColumn = row, item.text != "c", item.text == "c"
		case item.label == "byrow":
			byColumn = !isOneOf(item.text, "true t")
		case err != nil:
		case strings.HasPrefix(item.label, "ncol"):
			shape[1] = size
		case given < len(shape):
			shape[given] = size
			given++
		}
	}
	if cells == nil || shape == [2]int{} {
		return Table{}, nil
	}
	if !n.closed {
		return Table{}, fmt.Errorf("the text ends inside the matrix, after %s", Count(len(cells), "value"))
	}
	if !byColumn {
		return t, reshape(&t, cells, shape[0], shape[1])
	}
	if err := reshape(&t, cells, shape[1], shape[0]); err != nil {
		return Table{}, err
	}
	return t, transpose(&t)
}

// applySuffix carries out a .T or a .reshape(3, 3) after a board, and reports whether n was one.
func (f *finder) applySuffix(t *Table, n node) (bool, error) {
	switch {
	case n.text == "'" || n.text == ".T" || n.text == ".transpose":
		return true, transpose(t)
	case n.text == ".reshape" && n.isGroup():
		if len(n.items) == 1 && n.items[0].isGroup() {
			n = n.items[0]
		}
		if len(n.items) != 2 {
			return false, fmt.Errorf("reshape needs two sizes and nothing else, not %s", Count(len(n.items), "argument"))
		}
		rows, _ := strconv.Atoi(n.items[0].text)
		cols, _ := strconv.Atoi(n.items[1].text)
		t.rank = max(t.rank, nested)
		return true, reshape(t, slices.Concat(t.Rows...), rows, cols)
	case t.rank > doubtful && strings.HasPrefix(n.text, "*") && (n.text == "*" || consistsOf(n.text[1:2], digits+lowerCase)):
		return false, fmt.Errorf("%s after row %d is code, which is not run: write every row out", Quote(n.text), len(t.Rows))
	}
	return false, nil
}

// reshape cuts cells into rows. A size below 1 follows from the other.
func reshape(t *Table, cells []string, rows, cols int) error {
	if rows < 1 && cols > 0 {
		rows = len(cells) / cols
	} else if cols < 1 && rows > 0 {
		cols = len(cells) / rows
	}
	if rows < 1 || cols < 1 || len(cells)%cols != 0 || len(cells)/cols != rows {
		return fmt.Errorf("%s cannot fill %s of %d", Count(len(cells), "value"), Count(rows, "row"), cols)
	}
	t.Rows = slices.Collect(slices.Chunk(cells, cols))
	return nil
}

func transpose(t *Table) error {
	columns := make([][]string, len(t.Rows[0]))
	for r, row := range t.Rows {
		if len(row) != len(columns) || len(row) == 0 {
			return fmt.Errorf("row %d has %s and row 1 has %d", r+1, Count(len(row), "square"), len(columns))
		}
		for c, cell := range row {
			columns[c] = append(columns[c], cell)
		}
	}
	t.Rows = columns
	return nil
}
