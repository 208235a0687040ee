package worker

import (
	"context"

	"rookery/app/internal/protocol"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

func (c *call) puzzle(ctx context.Context) (reply protocol.Reply, err error) {
	made, err := generate.Puzzle(ctx, c.Piece, c.Size, puzzle.Level(c.Level), c.Seed)
	reply.Board, reply.K = made.Board.String(), made.K
	return reply, err
}
