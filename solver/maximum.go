package solver

import (
	"context"

	"rookery/solver/board"
	"rookery/solver/internal/fit"
	"rookery/solver/internal/work"
)

// Most is a largest placement and the reason why no more pieces fit.
type Most struct {
	Placement Placement
	// Proof has one group for each piece. The squares of a group all attack
	// each other, so it holds at most one piece, and the groups cover the pins
	// and every open square that no pin attacks. Groups are whole lines for
	// rooks and bishops, and may cross; they are pairs and single squares for
	// knights, and a pin is a group alone. For queens and kings Proof is nil
	// where only a search shows that no more fit.
	Proof [][]board.Square
}

// Maximum returns a placement of as many pieces as fit. It ignores p.K, and
// returns [ErrNoPlacement] if the pins attack each other. For rooks, bishops
// and knights it is quick on every board.
func Maximum(ctx context.Context, p Problem, o Options) (Most, error) {
	p.K = board.AnyK
	var groups [][]int
	z, vertices, err := p.find(ctx, o, "the first placements of a chosen number of pieces", func(c *work.Crew, z instance) (vertices []int, _ bool) {
		vertices, groups = fit.New(c, z.graph).Largest()
		return vertices, true
	})
	if err != nil {
		return Most{}, err
	}
	most := Most{Placement: z.placement(vertices)}
	if groups == nil {
		return most, nil
	}
	most.Proof = make([][]board.Square, len(groups), len(most.Placement))
	for i, group := range groups {
		for _, v := range group {
			most.Proof[i] = append(most.Proof[i], z.graph.Squares[v])
		}
	}
	for _, pin := range z.pins {
		most.Proof = append(most.Proof, []board.Square{pin})
	}
	return most, nil
}
