package solver

import (
	"context"
	"encoding/binary"
	"fmt"
	"iter"
	"math"
	"math/big"
	"math/rand/v2"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/stream"
	"rookery/solver/internal/work"
)

// Placements visits every placement in order. It counts nothing, so it starts
// at once and needs constant memory. It ends early when ctx ends, and is empty
// for an invalid problem. The caller may keep each placement.
func Placements(ctx context.Context, p Problem) iter.Seq[Placement] {
	z, err := p.prepare()
	if err != nil || z.impossible() {
		return noPlacements
	}
	return copies(z.list(ctx, nil))
}

func noPlacements(func(Placement) bool) {}

// PlacementsFrom is [Placements] without the first offset of them. It finds
// its first placement before it returns, within the budget; the rest are not
// limited. An offset of 0 needs no counting, and one past the end gives none.
func PlacementsFrom(ctx context.Context, p Problem, offset *big.Int, o Options) (iter.Seq[Placement], error) {
	if offset.Sign() < 0 {
		return nil, fmt.Errorf("the offset cannot be %v", offset)
	}
	z, first, err := p.nth(ctx, offset, o)
	if err == ErrNoPlacement {
		return noPlacements, nil
	} else if err != nil {
		return nil, err
	}
	if o.ReusePlacement {
		return z.list(ctx, first), nil
	}
	return copies(z.list(ctx, first)), nil
}

// Nth returns the placement with the given 0-based index, without listing
// those before it. It returns [ErrNoPlacement] for an index out of range.
func Nth(ctx context.Context, p Problem, index *big.Int, o Options) (Placement, error) {
	z, vertices, err := p.nth(ctx, index, o)
	if err != nil {
		return nil, err
	}
	return z.placement(vertices), nil
}

// Random returns a placement drawn uniformly, or [ErrNoPlacement]. The same
// seed gives the same placement.
func Random(ctx context.Context, p Problem, seed uint64, o Options) (Placement, error) {
	z, vertices, err := p.find(ctx, o, easierQuestions(p.Piece), func(c *work.Crew, z puzzle) ([]int, bool) {
		return plan.Any(c, z.graph, z.k, func(count *big.Int) *big.Int { return below(count, seed) })
	})
	if err != nil {
		return nil, err
	}
	return z.placement(vertices), nil
}

// below draws a number less than limit by rejection, or 0 if there is none.
func below(limit *big.Int, seed uint64) *big.Int {
	var key [32]byte
	binary.LittleEndian.PutUint64(key[:], seed)
	source, digits, n := rand.NewChaCha8(key), make([]byte, limit.BitLen()/8+1), new(big.Int)
	for limit.Sign() > 0 {
		source.Read(digits)
		if n.Rsh(n.SetBytes(digits), uint(8*len(digits)-limit.BitLen())).Cmp(limit) < 0 {
			break
		}
	}
	return n
}

// Below listedIndices, listing is quicker than counting. Below listableIndices
// it is still a way forward where counting is beyond the budget.
const listedIndices, listableIndices = 1000, 10_000_000

func (p Problem) nth(ctx context.Context, index *big.Int, o Options) (z puzzle, vertices []int, err error) {
	if index.Cmp(big.NewInt(listedIndices)) >= 0 {
		z, vertices, err = p.find(ctx, o, easierQuestions(p.Piece), func(c *work.Crew, z puzzle) ([]int, bool) {
			return plan.Nth(c, z.graph, z.k, index)
		})
		if _, refused := err.(*BudgetError); !refused || index.Cmp(big.NewInt(listableIndices)) >= 0 {
			return z, vertices, err
		}
		o.Progress = nil // it may have risen already
	}
	return p.find(ctx, o, "placements of fewer pieces", func(c *work.Crew, z puzzle) ([]int, bool) {
		cursor, found := stream.New(c, z.graph, z.k), index.Sign() >= 0
		for i := index.Int64(); found && i >= 0; i-- {
			found = cursor.Next()
		}
		return cursor.Chosen, found
	})
}

// find runs a search for one placement. Its vertices are not nil if it succeeds.
func (p Problem) find(ctx context.Context, o Options, advice string, search func(*work.Crew, puzzle) ([]int, bool)) (z puzzle, vertices []int, err error) {
	if z, err = p.prepare(); err != nil {
		return z, nil, err
	}
	found := false
	if !z.impossible() {
		err = o.run(ctx, advice, func(c *work.Crew) { vertices, found = search(c, z) })
	}
	if err == nil && !found {
		err = ErrNoPlacement
	}
	return z, append([]int{}, vertices...), err
}

// list visits the placements from first on, or all of them if it is nil. It
// overwrites one slice.
func (z puzzle) list(ctx context.Context, first []int) iter.Seq[Placement] {
	z.graph.Attacks() // made now, so that the sequence may be used concurrently
	return func(yield func(Placement) bool) {
		// The only error is the end of ctx, which the caller can see there.
		_ = Options{Time: math.MaxInt64, Workers: 1}.run(ctx, "", func(c *work.Crew) {
			cursor := stream.New(c, z.graph, z.k)
			if first != nil {
				cursor.Seek(first)
			} else if !cursor.Next() {
				return
			}
			for current := z.placement(cursor.Chosen); yield(current) && ctx.Err() == nil && cursor.Next(); {
				if len(z.pins) > 0 {
					z.fill(current, cursor.Chosen)
					continue
				}
				for i := cursor.Kept; i < len(current); i++ {
					current[i] = z.graph.Squares[cursor.Chosen[i]]
				}
			}
		})
	}
}

// Copies are cut from blocks of about this many squares, which saves most allocations.
const blockSquares = 512

func copies(placements iter.Seq[Placement]) iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		block := Placement{}
		placements(func(p Placement) bool {
			if cap(block)-len(block) < len(p) {
				block = make(Placement, 0, max(len(p), blockSquares))
			}
			block = append(block[len(block):], p...)
			return yield(block[:len(p):len(p)])
		})
	}
}
