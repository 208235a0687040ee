package working

import (
	"fmt"
	"math/big"
	"strings"

	"rookery/solver/board"
	"rookery/solver/model"
)

// open states the exercise and brings it to a textbook's board, which it
// returns if that can be drawn. A trivial exercise gets its answer here.
func (w *writer) open(x *exercise) (s shape, drawn bool) {
	given := Figure{Grid: strings.Fields(x.Board.Plain().String())}
	if x.Board.HasNames() {
		given.Rows, given.Cols = x.Board.Names()
	}
	text := fmt.Sprintf("Count the ways to place %s on this board, no two in one line.", x.pieces(x.k))
	if x.Board.Wrap() != board.Flat {
		text += fmt.Sprintf(" The board is a %v, so lines go round its edges.", x.Board.Wrap())
	}
	if reason, count := x.trivial(); reason != "" {
		w.add(0, text, []Figure{given})
		w.answer(x, count, reason)
		return nil, false
	}
	text += " Write $r_{k}(B)$ for the ways to place $k$ pieces on a board $B$, " +
		"and $R(B) = r_{0} + r_{1}x + r_{2}x^{2} + …$ for its rook polynomial."
	rows, cols := x.freeLines(x.lines[0]), x.freeLines(x.lines[1])
	usesEveryLine := len(rows) == x.Board.Rows() && len(cols) == x.Board.Cols()
	isTextbook := x.isGrid(rows, cols) && usesEveryLine && len(x.Board.Find(board.Wall)) == 0
	if isTextbook {
		given.Name = "B"
		w.add(0, text, []Figure{given})
		return x.shape(rows, cols), true
	}
	w.add(0, text, []Figure{given})
	return w.redraw(x, rows, cols)
}

// redraw writes the step from a board with pins, walls or other lines to a textbook's.
func (w *writer) redraw(x *exercise, rows, cols []model.Group) (s shape, drawn bool) {
	text := ""
	if len(x.Pins) > 0 {
		text = "Each pin is in every placement, so take it away with the squares that it attacks. "
		if x.k != board.AnyK {
			text += "That leaves " + x.pieces(x.toPlace) + " to place. "
		}
	}
	isGrid := x.isGrid(rows, cols)
	if isGrid {
		text += "The rows and columns that have a free square make the board $B$."
	} else {
		text += fmt.Sprintf("A segment is a line as far as it runs, from wall or edge to wall or edge, and holds one piece at most. "+
			"Give the %d segments of one direction a row each, and the %d of the other a column each. "+
			"Where two cross on a free square, the board $B$ has a square.", len(rows), len(cols))
	}
	if max(len(rows), len(cols)) > board.MaxSide {
		w.add(0, text+" It is too large to draw.", nil)
		return nil, false
	}
	s = x.shape(rows, cols)
	absent := byte(Forbidden)
	if !isGrid && s.missing() >= s.size() { // segments that do not cross forbid nothing
		absent = Absent
	}
	w.add(0, text, []Figure{{Grid: s.grid(absent), Name: "B", Rows: x.labels(rows), Cols: x.labels(cols)}})
	return s, true
}

// trivial gives the count and its reason, where no polynomial is needed.
func (x *exercise) trivial() (reason string, count *big.Int) {
	switch {
	case x.clash != nil:
		first, second := x.Squares[x.clash[0]], x.Squares[x.clash[1]]
		return fmt.Sprintf("The pins on %s and %s share a line. ", x.name(first), x.name(second)), number(0)
	case x.k != board.AnyK && x.toPlace < 0:
		return "The pins alone are more than that. ", number(0)
	case len(x.free) == 0 && x.toPlace > 0:
		return "No square is free. ", number(0)
	case len(x.free) == 0:
		return "No square is free, and none is needed. ", number(1)
	}
	return "", nil
}

// isGrid reports whether the lines are the board's own rows and columns, uncut.
func (x *exercise) isGrid(rows, cols []model.Group) bool {
	if rows[0].Step != (board.Square{Col: 1}) || cols[0].Step != (board.Square{Row: 1}) {
		return false
	}
	usedRows, usedCols := map[int]bool{}, map[int]bool{}
	for _, v := range x.free {
		usedRows[x.Squares[v].Row] = true
		usedCols[x.Squares[v].Col] = true
	}
	return len(usedRows) == len(rows) && len(usedCols) == len(cols)
}

// shape gives each line a row or a column, and each of their crossings a square.
func (x *exercise) shape(rows, cols []model.Group) shape {
	s, column := make(shape, len(rows)), map[int]int{}
	for c, line := range cols {
		for _, v := range line.Members {
			column[v] = c
		}
	}
	for r, line := range rows {
		for _, v := range line.Members {
			if c, free := column[v]; free {
				s[r] |= 1 << c
			}
		}
	}
	return s
}

// labels names each line by its ends, after its row's or column's name if it has one.
func (x *exercise) labels(lines []model.Group) (labels []string) {
	rowNames, colNames := x.Board.Names()
	for _, line := range lines {
		squares := x.Along(line)
		first, last := squares[0], squares[len(squares)-1]
		label, name := x.name(first), ""
		if last != first {
			label += "–" + x.name(last)
		}
		if line.Step.Row == 0 {
			name = rowNames[first.Row]
		} else if line.Step.Col == 0 {
			name = colNames[first.Col]
		}
		labels = append(labels, strings.TrimSpace(name+" "+label))
	}
	return labels
}
