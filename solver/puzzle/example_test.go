package puzzle_test

import (
	"fmt"

	"rookery/solver/board"
	"rookery/solver/puzzle"
)

func ExamplePuzzle_Solve() {
	staircase := puzzle.Puzzle{Board: board.MustParse(".## ..# ..."), Piece: board.Rook, K: 3}
	fmt.Println(staircase.Solve())
	// Output: [[0,0] [1,1] [2,2]] medium true
}

func ExamplePuzzle_Deduce() {
	queens := puzzle.Puzzle{Board: board.MustParse("#..# .... .... ...."), Piece: board.Queen, K: 4}
	d, _ := queens.Deduce()
	fmt.Println("a queen on any of", d.Empty, "attacks all of", d.Steps[0].Needs[0].Squares)
	// Output: a queen on any of [[1,1] [1,2]] attacks all of [[0,1] [0,2]]
}
