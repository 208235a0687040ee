package board

import "slices"

// Rotated returns the board turned a quarter clockwise, with its regions, clues
// and names. A cylinder still joins left and right.
func (b Board) Rotated() Board {
	rows, cols := b.Names()
	slices.Reverse(rows)
	source := func(s Square) Square { return Square{b.rows - 1 - s.Col, s.Row} }
	return b.rearranged(b.cols, b.rows, source).WithNames(cols, rows)
}

// Mirrored returns the board with left and right exchanged.
func (b Board) Mirrored() Board {
	rows, cols := b.Names()
	slices.Reverse(cols)
	source := func(s Square) Square { return Square{s.Row, b.cols - 1 - s.Col} }
	return b.rearranged(b.rows, b.cols, source).WithNames(rows, cols)
}

// Resized keeps the top left of b and its rules, and adds open squares where it grows.
func (b Board) Resized(rows, cols int) (Board, error) {
	if _, err := New(rows, cols); err != nil {
		return b, err
	}
	return b.rearranged(rows, cols, func(s Square) Square { return s }).WithNames(b.Names()), nil
}

// rearranged fills each square of a new board from its source on b, or leaves it open.
func (b Board) rearranged(rows, cols int, source func(Square) Square) Board {
	moved := func(l layer, empty byte) []byte {
		values := make([]byte, rows*cols)
		for i := range values {
			values[i] = empty
			if s := source(Square{i / cols, i % cols}); b.Contains(s) {
				values[i] = byte(b.value(l, s))
			}
		}
		return values
	}
	next := b
	next.rows, next.cols = rows, cols
	next.cells = string(moved(layer(b.cells), byte(Open)))
	next.regions = layerOf(moved(b.regions, 0))
	next.clues = layerOf(moved(b.clues, 0))
	next.pinKinds = layerOf(moved(b.pinKinds, 0))
	return next
}
