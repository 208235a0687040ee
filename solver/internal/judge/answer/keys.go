package answer

import (
	"bytes"
	"encoding/binary"
	"slices"

	"rookery/solver/board"
)

// A placement's key sorts as placements do. It has two bytes for the size, and
// for each piece a byte for its row, its column and, among mixed pieces, its kind.
const sizeBytes = 2

func bySquare(a, b board.Placed) int { return a.Compare(b.Square) }

// encode overwrites key with that of a valid placement in row-major order.
func (c *checker) encode(key []byte, pieces []board.Placed) []byte {
	key = binary.BigEndian.AppendUint16(key[:0], uint16(len(pieces)))
	for _, p := range pieces {
		key = append(key, byte(p.Row), byte(p.Col))
		if len(c.judge.Kinds) > 1 {
			key = append(key, byte(slices.Index(c.judge.Kinds, p.Piece)))
		}
	}
	return key
}

func (c *checker) decode(key []byte) (pieces []board.Placed) {
	kinds := c.judge.Kinds
	for rest := key[sizeBytes:]; len(rest) > 0; {
		p := board.Placed{Square: board.Square{Row: int(rest[0]), Col: int(rest[1])}, Piece: kinds[0]}
		rest = rest[2:]
		if len(kinds) > 1 {
			p.Piece = kinds[rest[0]]
			rest = rest[1:]
		}
		pieces = append(pieces, p)
	}
	return pieces
}

// firstOfClass returns the least key among a placement's images, where classes are asked for.
func (c *checker) firstOfClass(key []byte) []byte {
	first := key
	for _, symmetry := range c.symmetries {
		image := c.decode(key)
		for i := range image {
			image[i].Square = symmetry.Apply(c.Board, image[i].Square)
		}
		slices.SortFunc(image, bySquare)
		if other := c.encode(nil, image); bytes.Compare(other, first) < 0 {
			first = other
		}
	}
	return first
}

// named overwrites pieces with those of one of the solver's placements, in row-major order.
func (c *checker) named(pieces []board.Placed, placement []board.Square) []board.Placed {
	if c.Board.IsMixed() {
		return c.Board.Placed(c.Piece, placement)
	}
	pieces = pieces[:0]
	for _, s := range placement {
		pieces = append(pieces, board.Placed{Square: s, Piece: c.Piece})
	}
	return pieces
}
