package solver_test

import (
	"context"
	"errors"
	"fmt"
	"math/big"

	"rookery/solver"
	"rookery/solver/board"
)

var (
	ctx      = context.Background()
	twoRooks = solver.Problem{Board: board.MustParse(".#. ... #.."), Piece: board.Rook, K: 2}
)

func ExampleCount() {
	b := board.MustParse(`
		.#.
		...
		#..`)
	fmt.Println(solver.Count(ctx, solver.Problem{Board: b, Piece: board.Rook, K: 2}, solver.Options{}))
	// Output: 12 <nil>
}

func ExamplePolynomial() {
	fmt.Println(solver.Polynomial(ctx, solver.Problem{Board: board.MustParse("~.. .~. ..~")}, solver.Options{}))
	// Output: [1 6 9 2] <nil>
}

func ExamplePlacements() {
	b, _ := board.New(4, 4)
	for placement := range solver.Placements(ctx, solver.Problem{Board: b, Piece: board.Queen, K: 4}) {
		fmt.Println(placement)
	}
	// Output:
	// [[0,1] [1,3] [2,0] [3,2]]
	// [[0,2] [1,0] [2,3] [3,1]]
}

func ExamplePlacementsFrom() {
	rest, _ := solver.PlacementsFrom(ctx, twoRooks, big.NewInt(10), solver.Options{})
	for placement := range rest {
		fmt.Println(placement)
	}
	// Output:
	// [[1,1] [2,2]]
	// [[1,2] [2,1]]
}

func ExampleNth() {
	b, _ := board.New(10, 10)
	fmt.Println(solver.Nth(ctx, solver.Problem{Board: b, K: 10}, big.NewInt(999_999), solver.Options{}))
	// Output: [[0,2] [1,7] [2,8] [3,3] [4,9] [5,1] [6,5] [7,4] [8,6] [9,0]] <nil>
}

func ExampleRandom() {
	fmt.Println(solver.Random(ctx, twoRooks, 7, solver.Options{}))
	// Output: [[0,0] [0,2]] <nil>
}

func ExampleHeat() {
	fmt.Println(solver.Heat(ctx, twoRooks, solver.Options{}))
	// Output: [[5 0 4] [3 3 2] [0 4 3]] <nil>
}

func ExampleClasses() {
	b, _ := board.New(8, 8)
	fmt.Println(solver.Classes(ctx, solver.Problem{Board: b, Piece: board.Queen, K: 8}, solver.Options{}))
	// Output: 12 <nil>
}

func ExampleMaximum() {
	most, _ := solver.Maximum(ctx, solver.Problem{Board: board.MustParse("..#.")}, solver.Options{})
	fmt.Println(most.Placement, "and no more than one in each of", most.Proof)
	// Output: [[0,0] [0,3]] and no more than one in each of [[[0,0] [0,1]] [[0,3]]]
}

func ExampleCaptures() {
	b := board.MustParse(`
		..p..
		p.RBp
		.....`)
	rook, _ := solver.WhiteRook(b)
	fmt.Println(solver.Captures(b, rook))
	// Output: 2 <nil>
}

func ExampleBudgetError() {
	b, _ := board.New(30, 30)
	_, err := solver.Count(ctx, solver.Problem{Board: b, Piece: board.Queen, K: 30}, solver.Options{})
	if refusal, is := errors.AsType[*solver.BudgetError](err); is {
		fmt.Println("more than a year:", refusal.Time.Hours() > 365*24)
	}
	// Output: more than a year: true
}

func ExampleSplit() {
	job := solver.Job{Problem: twoRooks, Ask: solver.AskPolynomial}
	shares, _ := solver.Split(ctx, job, solver.Options{Workers: 4})
	parts := make([][]byte, shares)
	for i := range parts { // each of these could run in a process of its own
		parts[i], _ = solver.RunShare(ctx, job, i, shares, solver.Options{})
	}
	fmt.Println(solver.Join(job, parts))
	// Output: [1 7 12 5] <nil>
}
