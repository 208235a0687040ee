package naive

import (
	"math/rand/v2"
	"slices"

	"rookery/solver/board"
)

// Scatter returns a board with walls and holes on random squares.
func Scatter(rows, cols, walls, holes int, seed uint64) board.Board {
	b, err := board.New(rows, cols)
	if err != nil {
		panic(err)
	}
	var squares []board.Square
	for _, i := range rand.New(rand.NewPCG(seed, 0)).Perm(rows * cols) {
		squares = append(squares, board.Square{Row: i / cols, Col: i % cols})
	}
	return b.With(board.Wall, squares[:walls]...).With(board.Hole, squares[walls:walls+holes]...)
}

// Wider returns a board with the given goal and a random choice of everything
// else: walls, holes, pins, wrapping and regions. It has no clues.
func Wider(rows, cols int, goal board.Goal, seed uint64) board.Board {
	random := rand.New(rand.NewPCG(seed, 1))
	b := Scatter(rows, cols, random.IntN(rows*cols/3+1), random.IntN(rows*cols/5+1), seed).WithGoal(goal)
	for range random.IntN(5) - 2 {
		b = b.With(board.Pinned, board.Square{Row: random.IntN(rows), Col: random.IntN(cols)})
	}
	b = b.WithWrap(board.Wrap(max(0, random.IntN(5)-2)))
	if random.IntN(3) == 0 {
		for s := range b.All() {
			b = b.WithRegion(random.IntN(2*max(rows, cols))-2, s)
		}
	}
	return b
}

// Numbered returns b with numbers on about a given part of its walls. They are
// those that a random placement gives, of those that cannot take another piece,
// so the clues can usually be met.
func Numbered(b board.Board, piece board.Piece, part float64, seed uint64) board.Board {
	random, j := rand.New(rand.NewPCG(seed, 2)), newJudge(b.WithGoal(board.Safe), piece)
	chosen, open := b.Find(board.Pinned), b.Find(board.Open)
	for _, i := range random.Perm(len(open)) {
		if !slices.ContainsFunc(chosen, func(other board.Square) bool { return j.clash(other, open[i]) }) {
			chosen = append(chosen, open[i])
		}
	}
	for _, wall := range b.Find(board.Wall) {
		if random.Float64() < part {
			b = b.WithClue(beside(wall, chosen), wall)
		}
	}
	return b
}

// Mixed returns b with two or three kinds of piece, and a kind for about half of its pins.
func Mixed(b board.Board, seed uint64) board.Board {
	random := rand.New(rand.NewPCG(seed, 4))
	lots := []board.Lot{{Piece: Piece(random.Uint64()), Count: 1 + random.IntN(2)}}
	for range 1 + random.IntN(2) {
		lots = append(lots, board.Lot{Piece: Piece(random.Uint64()), Count: 1 + random.IntN(3)/2})
	}
	mix, err := board.NewMix(lots...)
	if err != nil {
		panic(err)
	}
	b = b.WithMix(mix)
	for _, pin := range b.Find(board.Pinned) {
		if random.IntN(2) == 0 {
			b = b.WithPin(lots[random.IntN(len(lots))].Piece, pin)
		}
	}
	return b
}

// Piece returns a named piece or, one time in four, some other set of moves.
func Piece(seed uint64) board.Piece {
	random, named := rand.New(rand.NewPCG(seed, 3)), board.Pieces()
	if random.IntN(4) > 0 {
		return named[random.IntN(len(named))]
	}
	atoms := []string{"W", "F", "D", "N", "A", "H", "C", "Z", "G", "DD", "NN", "AA", "R", "B", "sW", "vD", "sR", "vR", "vDD"}
	piece, err := board.ParsePiece(atoms[random.IntN(len(atoms))] + atoms[random.IntN(len(atoms))])
	if err != nil { // such as R twice
		return board.Rook
	}
	return piece
}
