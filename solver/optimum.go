package solver

import (
	"context"

	"rookery/solver/board"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
)

// Most is a largest placement and the reason why no more pieces fit.
type Most struct {
	Placement Placement
	// Proof has one group for each piece. The squares of a group all attack each
	// other or share a region, so it holds at most one piece, and the groups cover
	// the pins and every open square that no pin excludes. Groups are whole lines
	// for rooks and bishops, and may cross; they are pairs and single squares for
	// knights, and a pin is a group alone. For other pieces and rules Proof is nil
	// where only a search shows that no more fit.
	Proof [][]board.Square
}

// Fewest is a smallest placement and the reason why no fewer pieces will do.
// Both reasons are nil where only a search shows it.
type Fewest struct {
	Placement Placement
	// Proof has a square for each piece beside the pins: an open one, or a numbered
	// wall. Each needs a piece to guard it or to stand beside it, no pin does so,
	// and no piece that can join the pins serves two of them.
	Proof []board.Square
	// Crossing, where there is no Proof, has a line for each piece in one direction
	// and then as many in another, for a piece that attacks in only those two. Each
	// of the first crosses each of the second. Fewer pieces would leave a line of
	// each kind empty, and the square where they cross unguarded.
	Crossing [][]board.Square
}

// Bounds is what is known of the most or the fewest pieces while the search goes on.
type Bounds struct {
	// Low and High are proved: if there is a placement, the answer is between them.
	Low, High int
	// Placement is the best so far. It has Low pieces for [Maximum] and High for
	// [Minimum], and is nil until one is found.
	Placement Placement
}

// Maximum returns a placement of as many pieces as the board's rules allow. It
// ignores p.K, and returns [ErrNoPlacement] if there is none of any size. For
// safe rooks, bishops and knights it is quick on every board.
//
// The time of the search cannot be foreseen, so it is not refused beforehand. It
// tells o.Bounds what it has found, and gives a [*BudgetError] when o.Time is spent.
func Maximum(ctx context.Context, p Problem, o Options) (most Most, err error) {
	most.Placement, err = p.optimise(ctx, o, true, func(c *work.Crew, z instance, vertices []int) {
		most.Proof = z.groups(optimum.Cover(c, z.task.Graph, vertices))
	})
	return most, err
}

// Minimum is [Maximum] for as few pieces as the rules allow. Unless the board's
// goal is to guard it, or it has clues, those are just the pins.
func Minimum(ctx context.Context, p Problem, o Options) (fewest Fewest, err error) {
	fewest.Placement, err = p.optimise(ctx, o, false, func(c *work.Crew, z instance, vertices []int) {
		if fewest.Proof = optimum.Witnesses(c, z.task.Graph, vertices); fewest.Proof != nil {
			return
		}
		if lines := optimum.Crossing(z.Model); len(lines) == 2*(len(vertices)+len(z.Pins)) {
			for _, line := range lines {
				fewest.Crossing = append(fewest.Crossing, squaresOf(z.Model.Squares, line.Members))
			}
		}
	})
	return fewest, err
}

// optimise finds the most or the fewest, and hands the vertices to prove.
func (p Problem) optimise(ctx context.Context, o Options, most bool, prove func(*work.Crew, instance, []int)) (Placement, error) {
	p, err := p.overEveryK("the most or the fewest")
	if err != nil {
		return nil, err
	}
	z, vertices, err := p.find(ctx, o, "the best placement so far, and bounds", func(c *work.Crew, z instance) ([]int, bool) {
		c.Expect(c.Budget.Time)
		vertices := plan.Optimum(c, z.task.Graph, most, func(r optimum.Result) {
			if o.Bounds != nil {
				o.Bounds(z.bounds(r, most))
			}
		})
		if vertices != nil {
			prove(c, z, vertices)
		}
		return vertices, vertices != nil
	})
	if err != nil {
		return nil, err
	}
	return z.placement(vertices), nil
}

func (z instance) bounds(r optimum.Result, most bool) (b Bounds) {
	reached := len(r.Placement)
	if r.Placement != nil {
		b.Placement = z.placement(r.Placement)
	} else if !most {
		reached = z.task.Len()
	}
	b.Low, b.High = len(z.Pins)+min(reached, r.Bound), len(z.Pins)+max(reached, r.Bound)
	return b
}

// groups returns the squares of a proof's groups and then each pin, or nil for no proof.
func (z instance) groups(proof [][]int) [][]board.Square {
	if proof == nil {
		return nil
	}
	groups := make([][]board.Square, 0, len(proof)+len(z.Pins))
	for _, group := range proof {
		groups = append(groups, squaresOf(z.task.Squares, group))
	}
	for _, pin := range z.SquaresOf(z.Pins) {
		groups = append(groups, []board.Square{pin})
	}
	return groups
}

func squaresOf(all []board.Square, numbers []int) []board.Square {
	squares := make([]board.Square, len(numbers))
	for i, v := range numbers {
		squares[i] = all[v]
	}
	return squares
}
