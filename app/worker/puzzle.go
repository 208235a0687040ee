package worker

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

func makePuzzle(ctx context.Context, _ *call, order protocol.PuzzleOrder) (string, error) {
	made, err := generate.Puzzle(ctx, order.Piece, order.Size, puzzle.Level(order.Level), order.Seed)
	return notation.Link{Mode: notation.Play, Board: made.Board, Piece: order.Piece, K: made.K, HasK: true}.String(), err
}
