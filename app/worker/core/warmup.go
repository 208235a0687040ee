package core

import (
	"context"
	"math/rand/v2"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
	"rookery/solver/board"
)

// warmUp counts rooks among walls, the commonest question that takes long
// enough to feel, on a board that takes about a tenth of a second.
func warmUp(ctx context.Context, _ *worker.Call) (protocol.Answer, error) {
	const side, oneWallIn = 17, 7
	random := rand.New(rand.NewPCG(1, 1))
	b, _ := board.New(side, side)
	b = b.Map(func(_ board.Square, open board.Cell) board.Cell {
		if random.IntN(oneWallIn) == 0 {
			return board.Wall
		}
		return open
	})
	_, err := solver.Count(ctx, solver.Problem{Board: b, Piece: board.Rook, K: side}, solver.Options{Workers: 1})
	return protocol.Answer{}, err
}
