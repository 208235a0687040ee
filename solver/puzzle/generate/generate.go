// Package generate makes puzzles that have exactly one solution.
package generate

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/internal/reason"
)

// ErrNotFound means that the bounded search met no puzzle of the kind asked for.
var ErrNotFound = errors.New("no such puzzle was found")

const (
	// effortPerSquare, in visits to a square, lets one attempt settle. It keeps
	// a 10×10 attempt well under a second as WebAssembly.
	effortPerSquare = 100_000
	// totalEffort bounds all attempts together: three of them at 10×10.
	totalEffort = 300 * effortPerSquare
	// maxWallPercent turns away boards that are mostly wall.
	maxWallPercent = 44
)

// Puzzle returns a size×size puzzle of walls and open squares, for rooks,
// bishops or queens. Reasoning of the given level solves it and weaker
// reasoning does not, and the counting engine has confirmed its one solution.
// The same arguments give the same puzzle on every platform.
// Hard bishop puzzles are not found below 6×6.
func Puzzle(ctx context.Context, piece board.Piece, size int, level puzzle.Level, seed uint64) (puzzle.Puzzle, error) {
	switch {
	case piece != board.Rook && piece != board.Bishop && piece != board.Queen:
		return puzzle.Puzzle{}, fmt.Errorf("puzzles are made for rooks, bishops and queens, not for %ss", piece)
	case size < puzzle.MinSize || size > puzzle.MaxSize:
		return puzzle.Puzzle{}, fmt.Errorf("a puzzle has %d to %d squares a side, not %d", puzzle.MinSize, puzzle.MaxSize, size)
	case level < puzzle.Easy || level > puzzle.Hard:
		return puzzle.Puzzle{}, fmt.Errorf("there is no level number %d", level)
	}
	c := carver{
		size: size, ladder: reason.Ladder(piece), level: level,
		random: rand.NewPCG(seed, uint64(piece)<<16|uint64(size)<<8|uint64(level)),
		layout: reason.NewLayout(piece, size, size),
	}
	effort := size * size * effortPerSquare
	for range totalEffort / effort {
		if err := ctx.Err(); err != nil {
			return puzzle.Puzzle{}, err
		}
		cells := c.carve(effort)
		if cells == nil {
			continue
		}
		b, _ := board.New(size, size)
		b = b.Map(func(s board.Square, _ board.Cell) board.Cell { return cells[s.Row*size+s.Col] })
		if 100*len(b.Find(board.Wall)) <= maxWallPercent*size*size {
			c.layout.Load(cells)
			return proved(ctx, puzzle.Puzzle{Board: b, Piece: piece, K: c.layout.Capacity()})
		}
	}
	return puzzle.Puzzle{}, fmt.Errorf("%w: %s, %d×%d, %ss", ErrNotFound, level, size, size, piece)
}

// proved has the engine count the solutions, independently of the reasoning.
func proved(ctx context.Context, p puzzle.Puzzle) (puzzle.Puzzle, error) {
	count, err := solver.Count(ctx, solver.Problem{Board: p.Board, Piece: p.Piece, K: p.K}, solver.Options{})
	if err != nil {
		return puzzle.Puzzle{}, fmt.Errorf("the puzzle could not be proved: %w", err)
	}
	if !count.IsInt64() || count.Int64() != 1 {
		return puzzle.Puzzle{}, fmt.Errorf("the puzzle has %s solutions instead of one", count)
	}
	return p, nil
}
