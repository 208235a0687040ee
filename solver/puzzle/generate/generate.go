// Package generate makes puzzles that have exactly one solution.
package generate

import (
	"context"
	"errors"
	"fmt"
	"slices"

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
	// maxAttempts is far more than any seed has needed.
	maxAttempts = 2000
)

// attempts has, for each kind that is not carved from walls, one try at a puzzle.
var attempts = map[puzzle.Kind]func(d dice, size int, level puzzle.Level) (puzzle.Puzzle, bool){
	puzzle.Queens:     paintQueens,
	puzzle.StarBattle: paintStars,
	puzzle.LightUp:    lightUp,
}

// New returns a size×size puzzle of a kind, with one solution, which
// [puzzle.Puzzle.Rate] gives the level asked for. The same arguments give the
// same puzzle on every platform.
func New(ctx context.Context, kind puzzle.Kind, size int, level puzzle.Level, seed uint64) (puzzle.Puzzle, error) {
	if err := checkOrder(kind, size, level); err != nil {
		return puzzle.Puzzle{}, err
	}
	attempt, found := attempts[kind]
	if !found {
		return walled(ctx, kind, size, level, seed)
	}
	const afterPieces = 1 << 8 // the walled kinds number their dice by the piece
	d := newDice(seed, afterPieces|int(kind), size, level)
	for range maxAttempts {
		if err := ctx.Err(); err != nil {
			return puzzle.Puzzle{}, err
		}
		if p, found := attempt(d, size, level); found {
			return p, nil
		}
	}
	return puzzle.Puzzle{}, fmt.Errorf("%w: %s, %d×%d, %s", ErrNotFound, level, size, size, kind.Title())
}

func checkOrder(kind puzzle.Kind, size int, level puzzle.Level) error {
	if !slices.Contains(puzzle.Kinds(), kind) {
		return fmt.Errorf("there is no kind number %d", kind)
	}
	smallest, largest := kind.Sizes()
	switch {
	case size < smallest || size > largest:
		return fmt.Errorf("a puzzle of %s has %d to %d squares a side, not %d", kind.Title(), smallest, largest, size)
	case level < puzzle.Easy || level > puzzle.Hard:
		return fmt.Errorf("there is no level number %d", level)
	case level > kind.Hardest():
		return fmt.Errorf("a puzzle of %s is never %s: last free squares solve every one", kind.Title(), level)
	}
	return nil
}

// walled goes on to other seeds where Puzzle gives up, since every date must have its puzzle.
func walled(ctx context.Context, kind puzzle.Kind, size int, level puzzle.Level, seed uint64) (p puzzle.Puzzle, err error) {
	const seeds = 8
	level += puzzle.Hard - kind.Hardest() // a kind that is never hard is rated a level below its carving
	for i := range uint64(seeds) {
		p, err = Puzzle(ctx, kind.Piece(), size, level, seed^i<<56)
		if !errors.Is(err, ErrNotFound) {
			break
		}
	}
	return p, err
}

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
	open, _ := board.New(size, size)
	layout := reason.NewLayout(open, piece)
	c := carver{dice: newDice(seed, int(piece), size, level), size: size, level: level, ladder: layout.Ladder(), layout: layout}
	effort := size * size * effortPerSquare
	for range totalEffort / effort {
		if err := ctx.Err(); err != nil {
			return puzzle.Puzzle{}, err
		}
		cells := c.carve(effort)
		if cells == nil {
			continue
		}
		b := open.Map(func(s board.Square, _ board.Cell) board.Cell { return cells[s.Row*size+s.Col] })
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
