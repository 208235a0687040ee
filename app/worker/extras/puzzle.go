package extras

import (
	"context"
	"errors"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/generate"
)

func puzzleOf(c *worker.Call) puzzle.Puzzle {
	return puzzle.Puzzle{Board: c.Problem.Board, Piece: c.Problem.Piece, K: c.Problem.K}
}

func puzzleLink(p puzzle.Puzzle) string {
	return notation.Link{Mode: notation.Play, Board: p.Board, Piece: p.Piece, K: p.K, HasK: true}.String()
}

func makePuzzle(ctx context.Context, _ *worker.Call, order protocol.PuzzleOrder) (string, error) {
	made, err := generate.New(ctx, order.Kind, order.Size, order.Level, order.Seed)
	return puzzleLink(made), err
}

func rate(_ context.Context, c *worker.Call, _ struct{}) (protocol.Rating, error) {
	p := puzzleOf(c)
	_, level, settled := p.Rate()
	return protocol.Rating{Settled: settled, Level: level, Needed: p.Needed()}, nil
}

func makeUnique(ctx context.Context, c *worker.Call, _ struct{}) (string, error) {
	mended, err := generate.Unique(ctx, puzzleOf(c))
	if errors.Is(err, generate.ErrNotFound) {
		return "", nil
	}
	return puzzleLink(mended), err
}
