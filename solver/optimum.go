package solver

import (
	"context"
	"fmt"

	"rookery/solver/board"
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

// Best is a [Most] or a [Fewest], for callers that treat the two alike.
type Best struct {
	Placement Placement
	Groups    [][]board.Square // the Proof of the most, or the Crossing of the fewest
	Witnesses []board.Square   // the Proof of the fewest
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
func Maximum(ctx context.Context, p Problem, o Options) (Most, error) {
	p.K = board.MostK
	best, err := Optimum(ctx, p, o)
	return Most{Placement: best.Placement, Proof: best.Groups}, err
}

// Minimum is [Maximum] for as few pieces as the rules allow. Unless the board's
// goal is to guard it, or it has clues, those are just the pins.
func Minimum(ctx context.Context, p Problem, o Options) (Fewest, error) {
	p.K = board.FewestK
	best, err := Optimum(ctx, p, o)
	return Fewest{Placement: best.Placement, Proof: best.Witnesses, Crossing: best.Groups}, err
}

// Optimum is [Maximum] where p.K is [board.MostK], and [Minimum] where it is [board.FewestK].
func Optimum(ctx context.Context, p Problem, o Options) (Best, error) {
	if !board.IsBestK(p.K) {
		return Best{}, fmt.Errorf("an optimum needs board.MostK or board.FewestK for its K, not %d", p.K)
	}
	extreme := extremeOf(p.K)
	p, err := p.overEveryK("the most or the fewest")
	if err != nil {
		return Best{}, err
	}
	var best Best
	_, _, err = p.find(ctx, o, "the best placement so far, and bounds", func(c *work.Crew, z instance) ([]int, bool) {
		c.Expect(c.Budget.Time)
		vertices := z.optimum(c, extreme, o.Bounds)
		if vertices != nil {
			best = z.proved(c, vertices, extreme)
		}
		return vertices, vertices != nil
	})
	return best, err
}

// extremeOf returns the end of the sizes that a best K stands for.
func extremeOf(k int) work.Extreme {
	if k == board.MostK {
		return work.Most
	}
	return work.Fewest
}

// optimum returns the vertices of a best placement of an instance of any K, or
// nil if there is none. It tells report, if that is set, what it knows on the way.
func (z instance) optimum(c *work.Crew, extreme work.Extreme, report func(Bounds)) []int {
	if !z.possible {
		return nil
	}
	return optimum.Search(c, z.task.Graph, extreme, func(r optimum.Result) {
		if report != nil {
			report(z.bounds(r, extreme))
		}
	})
}

func (z instance) bounds(r optimum.Result, extreme work.Extreme) Bounds {
	var b Bounds
	reached := len(r.Placement)
	if r.Placement != nil {
		b.Placement = z.placement(r.Placement)
	} else if extreme == work.Fewest {
		reached = z.task.Len()
	}
	b.Low = len(z.Pins) + min(reached, r.Bound)
	b.High = len(z.Pins) + max(reached, r.Bound)
	return b
}

// proved returns an optimum with a simple proof, if a short search finds one.
func (z instance) proved(c *work.Crew, vertices []int, extreme work.Extreme) Best {
	best := Best{Placement: z.placement(vertices)}
	if extreme == work.Most {
		best.Groups = z.cover(optimum.Cover(c, z.task.Graph, vertices))
		return best
	}
	best.Witnesses = optimum.Witnesses(c, z.task.Graph, vertices)
	lines := optimum.Crossing(z.Model)
	if best.Witnesses == nil && len(lines) == 2*len(best.Placement) {
		for _, line := range lines {
			best.Groups = append(best.Groups, z.SquaresOf(line.Members))
		}
	}
	return best
}

// cover returns the squares of a proof's groups and then each pin, or nil for no proof.
func (z instance) cover(proof [][]int) [][]board.Square {
	if proof == nil {
		return nil
	}
	groups := make([][]board.Square, 0, len(proof)+len(z.Pins))
	for _, group := range proof {
		groups = append(groups, z.squaresOf(group))
	}
	for _, pin := range z.SquaresOf(z.Pins) {
		groups = append(groups, []board.Square{pin})
	}
	return groups
}
