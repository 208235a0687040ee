package check_test

import (
	"context"
	"fmt"
	"strings"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/check"
)

func ExampleAnswer() {
	problem := solver.Problem{Board: board.MustParse(".# #."), Piece: board.Rook, K: 2}
	report, err := check.Answer(context.Background(), problem, strings.NewReader("[]"), check.Options{})
	fmt.Println(report.Right, err)
	fmt.Println(report)
	// Output:
	// false <nil>
	// The answer lists 0 placements, and there is 1.
	// This slip gives just that answer: rooks also attack along diagonals.
	// 1 placement is missing:
	//   [[0,0],[1,1]]
}
