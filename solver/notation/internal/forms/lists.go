package forms

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

const listedWhy = "the text is a list of squares"

// drawLists puts the lists of a description on its board.
func (r *reader) drawLists(d description) (t table.Table, err error) {
	first := d.lists[0]
	isShape := symbol.OneOf(first.name, shapeWords)
	isOutline := isShape || first.name == "squares" && isPolyomino(first.squares())
	switch {
	case d.rows > 0:
	case len(d.lists) == 1 && !first.isChess && isOutline:
		t = table.Table{Rows: outline(first.squares()), Hint: table.Hint{Reading: "shape", Why: listedWhy}}
		if t.Rows == nil {
			return t, fmt.Errorf("the list of squares spans more than %d rows or columns", board.MaxSide)
		}
		return t, nil
	case symbol.All(d.lists, entry.isOfPieces) || first.isChess:
		d.rows, d.cols = chessSide, chessSide
		r.Note("no size comes with the list of squares, so the board is 8 by 8")
	default:
		return t, errors.New(`the text is a list of squares, and gives no size: write one before it, such as "n = 8" or "8x8"`)
	}
	if isShape {
		t.Hint.Reading = "shape"
	}
	t.Rows = table.Filled(d.rows, d.cols, symbol.Unlisted)
	origin := r.originOf(d)
	for _, list := range r.withColours(d.lists) {
		cell := list.symbol()
		if cell == symbol.Listed {
			t.Hint.Why = listedWhy
		}
		for _, s := range list.squares() {
			row, col := s.row-origin, s.col-origin
			if s.isChess {
				row, col = d.rows-s.row, s.col
			}
			if min(row, col) < 0 || row >= d.rows || col >= d.cols {
				return t, fmt.Errorf("the list of squares does not fit on %d by %d, whether it counts from 0 or from 1", d.rows, d.cols)
			}
			if had := t.Rows[row][col]; had != symbol.Unlisted && had != cell {
				return t, fmt.Errorf("row %d, column %d is in more than one list of squares", row+1, col+1)
			}
			t.Rows[row][col] = cell
		}
	}
	return t, nil
}

// withColours makes one piece stand against the others, where colours are not given.
func (r *reader) withColours(lists []entry) []entry {
	attacker := slices.IndexFunc(lists, func(e entry) bool { return e.isOfPieces() && !strings.HasSuffix(e.name, "s") })
	for i := range lists {
		if lists[i].isOfPieces() && lists[i].colour == "" && attacker >= 0 && i != attacker {
			lists[i].colour = "black"
			r.Note("the %s was read as white, and each other list of pieces as black", lists[attacker].name)
		}
	}
	return lists
}

// originOf returns the number of the first row and column. Where both fit, a
// program counts from 0 and a judge's input from 1.
func (r *reader) originOf(d description) int {
	var numbered []square
	for _, list := range d.lists {
		if !list.isChess {
			numbered = append(numbered, list.squares()...)
		}
	}
	fitting := origins(numbered, d.rows, d.cols)
	if numbered == nil || fitting == nil {
		return 0
	}
	if len(fitting) == 1 {
		r.Note("in the list of squares, each is a row and a column counted from %d", fitting[0])
		return fitting[0]
	}
	readings := []report.Reading{{Name: "from-0", Says: "rows and columns count from 0"}, {Name: "from-1", Says: "rows and columns count from 1"}}
	isProgram := slices.ContainsFunc(r.Tokens, func(t source.Token) bool { return t.Text == "[" || t.Text == "{" })
	if !isProgram {
		slices.Reverse(readings)
	}
	if r.Choose("the list of squares fits the board either way", readings...) == "from-1" {
		return 1
	}
	return 0
}

// origins returns the ways to count that keep every square on the board.
func origins(squares []square, rows, cols int) (fitting []int) {
	for origin := range 2 {
		fits := func(s square) bool { return min(s.row, s.col) >= origin && s.row < rows+origin && s.col < cols+origin }
		if symbol.All(squares, fits) {
			fitting = append(fitting, origin)
		}
	}
	return fitting
}

// outline draws squares in the smallest rectangle that holds them, or returns nil if that is no board.
func outline(squares []square) [][]string {
	low, height, width := bounds(squares)
	if max(height, width) > board.MaxSide {
		return nil
	}
	rows := table.Filled(height, width, symbol.Unlisted)
	for _, s := range squares {
		rows[s.row-low.row][s.col-low.col] = symbol.Listed
	}
	return rows
}

// isPolyomino reports whether the squares, three or more and all different, are joined by their sides.
func isPolyomino(squares []square) bool {
	t := table.Table{Rows: outline(squares)}
	if len(squares) < 3 || t.Count(func(cell string) bool { return cell == symbol.Listed }) != len(squares) {
		return false
	}
	others := 0
	for r, row := range t.Rows {
		for c := range row {
			if row[c] == symbol.Unlisted {
				row[c] = strconv.Itoa((r + c) % 2) // chequered, so that each is an area by itself
				others++
			}
		}
	}
	return table.Areas(t.Rows) == others+1
}
