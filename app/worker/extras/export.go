package extras

import (
	"bufio"
	"context"
	"errors"

	"rookery/app/internal/forbidden"
	"rookery/app/internal/protocol"
	"rookery/app/internal/words"
	"rookery/app/worker"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func export(ctx context.Context, c *worker.Call) (protocol.Answer, error) {
	file := notation.NewPlacementWriter(c.File(), c.Format).Mixed(c.Problem.Board.Mix())
	if c.Format == notation.CSV && c.K == board.AnyK {
		// The header needs the longest row before any is written, so the range is listed twice.
		most, err := mostPieces(ctx, c)
		if err != nil {
			return protocol.Answer{}, err
		}
		file.UpTo(most)
	}
	if err := writeEach(ctx, c, file.Write); err != nil {
		return protocol.Answer{}, err
	}
	return protocol.Answer{}, file.Close()
}

func mostPieces(ctx context.Context, c *worker.Call) (most int, err error) {
	placements, err := c.Placements(ctx)
	if err != nil {
		return 0, err
	}
	for placement := range placements {
		most = max(most, len(placement))
	}
	return most, ctx.Err()
}

func named(ctx context.Context, c *worker.Call, naming protocol.Naming) (struct{}, error) {
	file := bufio.NewWriterSize(c.File(), 1<<16)
	pairs := forbidden.Pairs(c.Problem.Board, words.Coordinates(naming.RowColumn))
	err := writeEach(ctx, c, func(placement []board.Square) error {
		_, err := file.WriteString(forbidden.Line(pairs(placement)))
		return err
	})
	return struct{}{}, errors.Join(err, file.Flush())
}

// writeEach hands the question's range to write, and reports its progress.
func writeEach(ctx context.Context, c *worker.Call, write func([]board.Square) error) error {
	const clockEvery = 1024 // reading the clock costs more than writing a placement
	placements, err := c.Placements(ctx)
	if err != nil {
		return err
	}
	written := 0
	for placement := range placements {
		if err := write(placement); err != nil {
			return err
		}
		written++
		if c.Limit > 0 && written%clockEvery == 0 {
			c.Progress(float64(written) / float64(c.Limit))
		}
	}
	return ctx.Err()
}
