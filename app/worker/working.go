package worker

import (
	"bufio"
	"context"
	"errors"
	"math/big"

	"rookery/app/internal/forbidden"
	"rookery/app/internal/protocol"
	"rookery/app/internal/words"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/working"
)

func derive(ctx context.Context, c *call, naming protocol.Naming) (working.Working, error) {
	name := c.problem.Board.Name
	if naming.RowColumn {
		name = board.Square.String
	}
	w, err := working.Derive(ctx, c.problem.Board, c.problem.Piece, c.problem.K, name, func(b board.Board) ([]*big.Int, error) {
		return solver.Polynomial(ctx, solver.Problem{Board: b}, c.options())
	})
	if err != nil && w.Steps != nil {
		c.partial(w)
	}
	return w, err
}

func named(ctx context.Context, c *call, naming protocol.Naming) (struct{}, error) {
	file, pairs := bufio.NewWriterSize(c.port, 1<<16), forbidden.Pairs(c.problem.Board, words.Coordinates(naming.RowColumn))
	err := c.writeEach(ctx, func(placement []board.Square) error {
		_, err := file.WriteString(forbidden.Line(pairs(placement)))
		return err
	})
	return struct{}{}, errors.Join(err, file.Flush())
}

func hits(ctx context.Context, c *call, _ struct{}) (protocol.Forbidden, error) {
	f, err := solver.Hits(ctx, c.problem, c.options())
	return protocol.Forbidden{Polynomial: decimals(f.Polynomial), Hits: decimals(f.Hits), Assignments: f.Assignments.String()}, err
}

func decimals(numbers []*big.Int) (digits []string) {
	for _, n := range numbers {
		digits = append(digits, n.String())
	}
	return digits
}
