package main

import (
	"context"

	"rookery/solver"
)

// A verb is one question. It has either answer or run.
type verb struct {
	name, help string
	flags      []string // those that it takes beside the ones that all verbs take

	// answer prints the result for one board of the input.
	answer           func(*request, context.Context, solver.Problem) error
	needsK           bool
	position         bool   // a lone letter in the input is a chess piece, not a pin
	positionWithoutK bool   // the same, unless there is a K
	instead          string // what to try after a refusal
	between          string // printed between the answers for several boards

	// run does all the work of a verb that reads no boards, or reads them itself.
	run func(*request, context.Context) error
}

var verbs = []verb{
	{name: "list", help: "the placements of K pieces, as JSON", flags: []string{"offset", "limit", "format", "symmetry"}, answer: (*request).list, instead: ` "solve max" gives a largest placement, without its number.`, needsK: true},

	{name: "count", help: "how many there are", flags: []string{"symmetry"}, answer: (*request).count, instead: ` "solve estimate" gives about how many.`, needsK: true},

	{name: "estimate", help: "about how many, by sampling, and a 95% interval", flags: []string{"seed"}, answer: (*request).estimate, needsK: true},

	{name: "poly", help: "the counts for K = 0, 1, ... up to the largest K that fits", answer: (*request).polynomial},

	{name: "max", help: "the largest K, and one such placement", answer: (*request).maximum},

	{name: "min", help: "the fewest pieces that guard every square, and one such placement", answer: (*request).minimum},

	{name: "heat", help: "for each square, how many placements use it", answer: (*request).heat, needsK: true},

	{name: "random", help: "one placement, drawn uniformly", flags: []string{"seed"}, answer: (*request).random, needsK: true},

	{name: "unique", help: "whether there are none, one or many, and where they differ", answer: (*request).unique, needsK: true},

	{name: "hits", help: "how many full placements of rooks have 0, 1, ... of them on holes", answer: (*request).hits},

	{name: "table", help: "a line for each open n by n board, as in an OEIS b-file", flags: []string{"n", "ask", "format", "symmetry"}, run: (*request).table},

	{name: "captures", help: "how many enemy pieces the white rook attacks", flags: []string{"from"}, answer: (*request).captures, position: true},

	{name: "board", help: "the board as it was read", answer: (*request).board, between: "\n"},

	{name: "check", help: "whether a claimed list, count, placement or number of captures is right", flags: []string{"answer", "ordered", "list", "from"}, answer: (*request).check, positionWithoutK: true},
	{name: "tests", help: "test cases for a problem, as JSON Lines, smallest first", flags: []string{"language"}, run: (*request).tests},
	{name: "judge", help: "whether a program passes them, and else a smallest input that it fails", flags: []string{"ordered", "count", "timeout", "site"}, run: (*request).judge},

	{name: "puzzle", help: "a link to a new puzzle of a kind: queens, lightup, walled-queens, rooks or bishops", flags: []string{"level", "seed", "limit", "site"}, run: (*request).puzzle},
	{name: "rate", help: "a puzzle's number of solutions, and its level", answer: (*request).rate, needsK: true},
}
