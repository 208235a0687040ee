package solver

import (
	"context"
	"fmt"
	"iter"
	"math"
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/stream"
	"rookery/solver/internal/work"
)

// Placements visits every placement in order. It counts nothing and needs
// constant memory, but has no budget: near the most pieces that fit, even the
// first can be a long search. It ends early when ctx ends, and is empty for an
// invalid problem; [Stream] reports both. The caller may keep each placement.
func Placements(ctx context.Context, p Problem) iter.Seq[Placement] {
	z, err := p.prepare()
	if err != nil || z.impossible() {
		return noPlacements
	}
	return copies(z.list(ctx, nil))
}

func noPlacements(func(Placement) bool) {}

// Stream is [Placements] with its errors. If the problem is invalid, or ctx
// ends before the list does, the last pair holds no placement but the cause.
func Stream(ctx context.Context, p Problem) iter.Seq2[Placement, error] {
	return func(yield func(Placement, error) bool) {
		z, err := p.prepare()
		if err == nil && !z.impossible() {
			for placement := range copies(z.list(ctx, nil)) {
				if !yield(placement, nil) {
					return
				}
			}
			err = ctx.Err()
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

// PlacementsFrom is [Placements] without the first offset of them. It finds
// its first placement before it returns, within the budget; the rest are not
// limited. An offset of 0 needs no counting, and one past the end gives none.
func PlacementsFrom(ctx context.Context, p Problem, offset *big.Int, o Options) (iter.Seq[Placement], error) {
	if offset.Sign() < 0 {
		return nil, fmt.Errorf("the offset cannot be %v", offset)
	}
	z, first, err := p.nth(ctx, offset, o)
	return o.sequence(z.list(ctx, first), err)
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

// walk stands a cursor on each placement in turn, from first on, or on all of
// them if that is nil.
func (z instance) walk(c *work.Crew, first []int) iter.Seq[*stream.Position] {
	return plan.Walk(c, z.task(), first)
}

// list visits what walk does, without a budget. It overwrites one slice.
func (z instance) list(ctx context.Context, first []int) iter.Seq[Placement] {
	if z.graph != nil {
		z.graph.Attacks() // made now, so that the sequence may be used concurrently
	}
	return func(yield func(Placement) bool) {
		// The only error is the end of ctx, which the caller can see there.
		_ = Options{Time: math.MaxInt64, Workers: 1}.run(ctx, "", func(c *work.Crew) {
			var current Placement
			for cursor := range z.walk(c, first) {
				switch {
				case current == nil || len(current) != len(cursor.Chosen)+len(z.pins):
					current = z.placement(cursor.Chosen)
				case len(z.pins) > 0:
					z.fill(current, cursor.Chosen)
				default:
					for i := cursor.Kept; i < len(current); i++ {
						current[i] = z.graph.Squares[cursor.Chosen[i]]
					}
				}
				if !yield(current) || ctx.Err() != nil {
					return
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
