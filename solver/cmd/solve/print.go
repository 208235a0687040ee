package main

import (
	"errors"
	"fmt"
	"math/big"

	"rookery/solver"
	"rookery/solver/notation"
)

func (r *request) notice(clause string) { fmt.Fprintf(r.notices, "solve: notice: %s.\n", clause) }

// printRows prints a line for each row, unless the solver gave an error.
func (r *request) printRows(err error, rows ...[]*big.Int) error {
	for i := 0; i < len(rows) && err == nil; i++ {
		var line []byte
		for _, n := range rows[i] {
			line = append(n.Append(line, 10), ' ')
		}
		line[len(line)-1] = '\n'
		_, err = r.out.Write(line)
	}
	return err
}

// printPlacement prints a placement as JSON, or null if the solver found that there is none.
func (r *request) printPlacement(placement solver.Placement, err error) error {
	if errors.Is(err, solver.ErrNoPlacement) {
		r.notice("there is no placement")
		_, err = fmt.Fprintln(r.out, "null")
	} else if err == nil {
		w := notation.NewPlacementWriter(r.out, notation.JSONLines)
		err = errors.Join(w.Write(placement), w.Close())
	}
	return err
}
