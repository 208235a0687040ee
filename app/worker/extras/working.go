package extras

import (
	"context"
	"math/big"

	"rookery/app/internal/protocol"
	"rookery/app/worker"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/working"
)

func derive(ctx context.Context, c *worker.Call, naming protocol.Naming) (working.Working, error) {
	p := c.Problem
	name := p.Board.Name
	if naming.RowColumn {
		name = board.Square.String
	}
	polynomial := func(b board.Board) ([]*big.Int, error) {
		return solver.Polynomial(ctx, solver.Problem{Board: b}, c.Options())
	}
	w, err := working.Derive(ctx, p.Board, p.Piece, p.K, name, polynomial)
	if err != nil && w.Steps != nil {
		c.Partial(w)
	}
	return w, err
}

func hits(ctx context.Context, c *worker.Call, _ struct{}) (protocol.Forbidden, error) {
	f, err := solver.Hits(ctx, c.Problem, c.Options())
	return protocol.Forbidden{
		Polynomial:  protocol.Decimals(f.Polynomial),
		Hits:        protocol.Decimals(f.Hits),
		Assignments: f.Assignments.String(),
	}, err
}
