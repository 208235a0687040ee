package main

import (
	"context"
	"fmt"
	"strings"

	"rookery/solver"
)

var boardVerb = verb{
	name:   "board",
	prints: "the board as it was read",
	example: `
$ echo '[[0,1],[1,0]]' | solve board
.#
#.`,
	answer:  (*request).board,
	letters: lettersAreAsRead,
}

func (r *request) board(_ context.Context, p solver.Problem) error {
	if r.current > 0 && !r.json {
		fmt.Fprintln(r.out)
	}
	var rows []any
	for row := range strings.SplitSeq(p.Board.String(), "\n") {
		rows = append(rows, row)
	}
	return r.print(reply{answer: rows[0], more: rows[1:], keys: object{"rows": rows}})
}
