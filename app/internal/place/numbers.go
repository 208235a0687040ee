package place

import (
	"math/big"
	"strings"

	"rookery/app/internal/words"
	"rookery/solver/board"
)

// NumberAt writes the number, counted from 1, of the placement so far after index.
func NumberAt(index *big.Int, after int) string {
	return new(big.Int).Add(index, big.NewInt(int64(after)+1)).String()
}

// Describe names a placement for a screen reader: "Placement 3: a1 b2".
func (r Report) Describe(number string, placement []board.Square, coordinates words.Coordinates) string {
	const listed = 16 // more than this is no longer worth hearing
	text := "Placement " + words.Short(number)
	if len(placement) > 0 && len(placement) <= listed {
		text += ": " + strings.Join(coordinates.Names(r.Link.Board, placement), " ")
	}
	return text
}

// Step shows the placement so many on from the one in r, stopping at either end.
func (e *Explorer) Step(r Report, by int) {
	if index, moves := r.Step(by); moves {
		e.Show(index)
	}
}
