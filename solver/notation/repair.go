package notation

import (
	"fmt"
	"slices"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// repair makes t a rectangle, where that needs no guess about a wall or a piece.
func (r *reader) repair(t *table.Table) error {
	if len(t.Rows) > board.MaxSide {
		return fmt.Errorf("a board has 1 to %d rows, not %d", board.MaxSide, len(t.Rows))
	}
	var rowsOfWidth [board.MaxSide + 1]int
	for i, row := range t.Rows {
		if len(row) == 0 || len(row) > board.MaxSide {
			return fmt.Errorf("row %d has %d squares, and a board has 1 to %d columns", i+1, len(row), board.MaxSide)
		}
		rowsOfWidth[len(row)]++
		if err := r.repairDots(row, i); err != nil {
			return err
		}
	}
	usual := 0 // the first row of the commonest width
	for i, row := range t.Rows {
		if rowsOfWidth[len(row)] > rowsOfWidth[len(t.Rows[usual])] {
			usual = i
		}
	}
	width := len(t.Rows[usual])
	mostAgree := 2*rowsOfWidth[width] > len(t.Rows)
	for i, row := range t.Rows {
		if len(row) == width {
			continue
		}
		isEmpty := r.legend.meaning(row[0], t) == board.Open && symbol.All(row, func(cell string) bool { return cell == row[0] })
		isALittleShort := len(row) < width && 2*len(row) > width
		if !isEmpty || !isALittleShort || !mostAgree {
			others := fmt.Sprintf("row %d has", usual+1)
			if rowsOfWidth[width] == len(t.Rows)-1 && len(t.Rows) > 2 {
				others = "the others have"
			}
			return fmt.Errorf("row %d has %s and %s %d", i+1, report.Count(len(row), "square"), others, width)
		}
		r.Note("%srow %d is short and empty, so it was padded from %d to %d squares", r.where, i+1, len(row), width)
		t.Rows[i] = slices.Repeat(row[:1], width)
	}
	return nil
}

// repairDots reads a stray ".." among "." as one more of them. Among numbers,
// "..." is where NumPy or pandas left part of the board out.
func (r *reader) repairDots(row []string, i int) error {
	for c, cell := range row {
		switch {
		case len(cell) < 2 || r.legend.named.Named(cell):
		case cell == ".." && slices.Contains(row, "."):
			r.Note("%sthe cell %q in row %d, column %d was read as one empty square", r.where, cell, i+1, c+1)
			row[c] = "."
		case cell == "..." && slices.ContainsFunc(row, symbol.IsBit):
			return fmt.Errorf("%q in row %d, column %d stands for squares that were left out: print the whole board", cell, i+1, c+1)
		}
	}
	return nil
}
