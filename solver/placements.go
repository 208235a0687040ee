package solver

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
)

// Placements visits every placement in order. It counts nothing and needs
// constant memory, but has no budget: near the most pieces that fit, even the
// first can be a long search. It ends early when ctx ends, and is empty for an
// invalid problem; [Stream] reports both. The caller may keep each placement.
func Placements(ctx context.Context, p Problem) iter.Seq[Placement] {
	return copies(func(yield func(Placement) bool) {
		_ = p.stream(ctx, yield) // Stream is for those who want the error
	})
}

func noPlacements(func(Placement) bool) {}

// Stream is [Placements] with its errors. If the problem is invalid, or ctx
// ends before the list does, the last pair holds no placement but the cause.
func Stream(ctx context.Context, p Problem) iter.Seq2[Placement, error] {
	return func(yield func(Placement, error) bool) {
		var err error
		for placement := range copies(func(yield func(Placement) bool) { err = p.stream(ctx, yield) }) {
			if !yield(placement, nil) {
				return
			}
		}
		if cause := cmp.Or(err, ctx.Err()); cause != nil {
			yield(nil, cause)
		}
	}
}

// unlimited are the options of a list, which goes on for as long as its reader does.
var unlimited = Options{Time: math.MaxInt64, Workers: 1}

func (p Problem) stream(ctx context.Context, yield func(Placement) bool) error {
	return p.solve(ctx, unlimited, "", func(c *work.Crew, z instance) {
		if z.possible {
			z.walk(ctx, c, nil, nil, yield)
		}
	})
}

// PlacementsFrom is [Placements] without the first offset of them. It finds
// its first placement before it returns, within the budget; the rest are not
// limited. An offset of 0 needs no counting, and one past the end gives none.
func PlacementsFrom(ctx context.Context, p Problem, offset *big.Int, o Options) (iter.Seq[Placement], error) {
	if offset.Sign() < 0 {
		return nil, fmt.Errorf("the offset cannot be %v", offset)
	}
	z, first, err := p.nth(ctx, offset, o)
	return o.sequence(z.list(ctx, first, nil), err)
}

// sequence hands over a list whose first placement was looked for with the given result.
func (o Options) sequence(list iter.Seq[Placement], err error) (iter.Seq[Placement], error) {
	switch {
	case err == ErrNoPlacement:
		return noPlacements, nil
	case err != nil:
		return nil, err
	case o.ReusePlacement:
		return list, nil
	}
	return copies(list), nil
}

// list is walk as a sequence.
func (z instance) list(ctx context.Context, first []int, wanted func(vertices []int) bool) iter.Seq[Placement] {
	return func(yield func(Placement) bool) {
		// The only error is the end of ctx, which the caller can see there.
		_ = unlimited.run(ctx, "", func(c *work.Crew) { z.walk(ctx, c, first, wanted, yield) })
	}
}

// walk yields the placements from first on, or all if that is nil. If wanted is
// not nil, it leaves out the others. It overwrites one slice.
func (z instance) walk(ctx context.Context, c *work.Crew, first []int, wanted func([]int) bool, yield func(Placement) bool) {
	var current Placement
	// Where each vertex has its own place in the slice, only those that moved need writing.
	inPlace := len(z.Pins) == 0 && len(z.Kinds) == 1 && wanted == nil
	for cursor := range plan.Walk(c, z.task, first) {
		switch {
		case wanted != nil && !wanted(cursor.Chosen):
			continue
		case current == nil || len(current) != len(cursor.Chosen)+len(z.Pins):
			current = z.placement(cursor.Chosen)
		case inPlace:
			for i := cursor.Kept; i < len(current); i++ {
				current[i] = z.task.Squares[cursor.Chosen[i]]
			}
		default:
			z.fill(current, cursor.Chosen)
		}
		if !yield(current) || ctx.Err() != nil {
			return
		}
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
