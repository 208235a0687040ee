package worker

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/solver/notation"
	"rookery/solver/puzzle/generate"
)

func makePuzzle(ctx context.Context, _ *call, order protocol.PuzzleOrder) (string, error) {
	made, err := generate.New(ctx, order.Kind, order.Size, order.Level, order.Seed)
	return notation.Link{Mode: notation.Play, Board: made.Board, Piece: made.Piece, K: made.K, HasK: true}.String(), err
}
