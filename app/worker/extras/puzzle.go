package extras

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver/notation"
	"rookery/solver/puzzle/generate"
)

func makePuzzle(ctx context.Context, _ *worker.Call, order protocol.PuzzleOrder) (string, error) {
	made, err := generate.New(ctx, order.Kind, order.Size, order.Level, order.Seed)
	return notation.Link{Mode: notation.Play, Board: made.Board, Piece: made.Piece, K: made.K, HasK: true}.String(), err
}
