package board

import "slices"

// A layer holds a byte for each square. It is empty where all are 0, so that equal boards compare equal.
type layer string

func layerOf(values []byte) layer {
	if !slices.ContainsFunc(values, func(v byte) bool { return v != 0 }) {
		return ""
	}
	return layer(values)
}

func (b *Board) value(l layer, s Square) int {
	if l == "" || !b.Contains(s) {
		return 0
	}
	return int(l[s.Row*b.cols+s.Col])
}

func (b *Board) painted(l layer, value int, squares []Square) layer {
	values := make([]byte, len(b.cells))
	copy(values, l)
	for _, s := range squares {
		if b.Contains(s) {
			values[s.Row*b.cols+s.Col] = byte(value)
		}
	}
	return layerOf(values)
}

// onlyOn clears a layer on the squares that do not hold cell.
func (b *Board) onlyOn(cell Cell, l layer) layer {
	values := []byte(l)
	for i := range values {
		if Cell(b.cells[i]) != cell {
			values[i] = 0
		}
	}
	return layerOf(values)
}

// MaxRegion is the highest number of a region, so that one byte holds it.
const MaxRegion = 255

// HasRegions reports whether any square is in a region.
func (b Board) HasRegions() bool { return b.regions != "" }

// Region returns the number of the region that s is in, from 1, or 0 for none.
// A region holds at most one piece, or exactly [Board.Stars], and need not be connected.
func (b Board) Region(s Square) int { return b.value(b.regions, s) }

// WithRegion returns the board with the squares in region n. Any n outside 1
// to MaxRegion takes them out of their regions.
func (b Board) WithRegion(n int, squares ...Square) Board {
	if n < 0 || n > MaxRegion {
		n = 0
	}
	b.regions = b.painted(b.regions, n, squares)
	return b
}

// Regions returns the squares of each region, by its number less one, up to the highest in use.
func (b Board) Regions() [][]Square {
	var regions [][]Square
	for i, n := range []byte(b.regions) {
		for len(regions) < int(n) {
			regions = append(regions, nil)
		}
		if n > 0 {
			regions[n-1] = append(regions[n-1], Square{i / b.cols, i % b.cols})
		}
	}
	return regions
}

// RegionLabel names region n: A to Z, then Aa, Ab and so on. Only a label's
// first letter is a capital, so labels need nothing between them.
func RegionLabel(n int) string {
	index := rune(n - 1)
	if index < 26 {
		return string('A' + index)
	}
	return string([]rune{'A' + index/26 - 1, 'a' + index%26})
}

// MaxClue is the highest number on a wall: a piece on each side.
const MaxClue = 4

// HasClues reports whether any wall has a number.
func (b Board) HasClues() bool { return b.clues != "" }

// Clue returns the number on the wall at s, if it has one. Exactly so many of
// the squares [Board.Beside] it hold a piece.
func (b Board) Clue(s Square) (n int, numbered bool) {
	value := b.value(b.clues, s)
	return max(value-1, 0), value > 0
}

// WithClue returns the board with walls numbered n on the squares. Any n
// outside 0 to MaxClue gives walls without a number.
func (b Board) WithClue(n int, squares ...Square) Board {
	b = b.With(Wall, squares...)
	if n >= 0 && n <= MaxClue {
		b.clues = b.painted(b.clues, n+1, squares)
	}
	return b
}

// Beside returns the squares that share a side with s, in row-major order. A joined edge is no side.
func (b Board) Beside(s Square) []Square {
	sides := []Square{{s.Row - 1, s.Col}, {s.Row, s.Col - 1}, {s.Row, s.Col + 1}, {s.Row + 1, s.Col}}
	return slices.DeleteFunc(sides, func(side Square) bool { return !b.Contains(side) })
}
