package main

import (
	"context"
	"math/big"

	"rookery/solver"
)

var countVerb = verb{
	name:   "count",
	prints: "the number of placements",
	example: `
$ printf '.#.\n...\n#..\n' | solve count -k 2
12`,
	flags:   []anyFlag{symmetryFlag},
	instead: `"solve estimate" gives about how many.`,
	answer:  (*request).count,
	needsK:  true,
}

func (r *request) count(ctx context.Context, p solver.Problem) error {
	count := solver.Count
	if r.asksForClasses() {
		count = solver.Classes
	}
	n, err := count(ctx, p, r.options)
	if err != nil {
		return err
	}
	return r.print(reply{answer: n.String()})
}

// asksForClasses reads -symmetry, and records it in the question.
func (r *request) asksForClasses() bool {
	if symmetryFlag.value(r) {
		r.question["symmetry"] = true
	}
	return symmetryFlag.value(r)
}

var polyVerb = verb{
	name:   "poly",
	prints: "the counts for K = 0, 1, ... up to the largest K that fits",
	example: `
$ solve poly -size 3
1 9 18 6`,
	flags:  []anyFlag{symmetryFlag},
	answer: (*request).polynomial,
}

func (r *request) polynomial(ctx context.Context, p solver.Problem) error {
	polynomial := solver.Polynomial
	if r.asksForClasses() {
		polynomial = solver.ClassPolynomial
	}
	counts, err := polynomial(ctx, p, r.options)
	if err != nil {
		return err
	}
	if len(counts) == 0 {
		counts = []*big.Int{new(big.Int)}
	}
	return r.print(reply{answer: decimals(counts)})
}

var heatVerb = verb{
	name:   "heat",
	prints: "for each square, how many placements use it",
	example: `
$ solve heat -size 3 -piece king -k 2
5 3 5
3 0 3
5 3 5`,
	answer: (*request).heat,
	needsK: true,
}

func (r *request) heat(ctx context.Context, p solver.Problem) error {
	counts, err := solver.Heat(ctx, p, r.options)
	if err != nil {
		return err
	}
	var rows []any
	for _, row := range counts {
		rows = append(rows, decimals(row))
	}
	return r.print(reply{answer: rows[0], more: rows[1:], keys: object{"rows": rows}})
}

var hitsVerb = verb{
	name:   "hits",
	prints: "how many full placements of rooks have 0, 1, ... of them on holes",
	example: `
$ printf '~..\n.~.\n..~\n' | solve hits
2 3 0 1`,
	answer: (*request).hits,
}

func (r *request) hits(ctx context.Context, p solver.Problem) error {
	forbidden, err := solver.Hits(ctx, p, r.options)
	if err != nil {
		return err
	}
	return r.print(reply{
		answer: decimals(forbidden.Hits),
		keys:   object{"polynomial": decimals(forbidden.Polynomial), "assignments": forbidden.Assignments.String()},
	})
}
