package trace_test

import (
	"fmt"

	"rookery/solver/board"
	"rookery/solver/trace"
)

func ExampleBacktracking() {
	run, _ := trace.Backtracking(board.MustParse(".. .."), board.Rook, 2)
	for !run.NextSolution(1000) {
		// A user interface would draw a frame here.
	}
	fmt.Println(run.Step().Pieces)

	run.GoTo(run.Step().Index-3, 1000)
	step := run.Step()
	fmt.Println(step.Event == trace.Conflict, step.Square, step.Other)
	// Output:
	// [[0,0] [1,1]]
	// true [1,0] [0,0]
}

func ExampleTrace_Explore() {
	run, _ := trace.BruteForce(board.MustParse(".#. ... #.."), board.Rook, 2)
	for !run.Explore(1000) {
	}
	fmt.Printf("%+v\n", run.Furthest().Work)
	// Output: {Candidates:21 Checks:21 Solutions:12}
}
