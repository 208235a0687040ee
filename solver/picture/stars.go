package picture

// How many stars a puzzle has. Its grid does not say, and the wrong number
// gives an answer that looks right. But a published puzzle has exactly one
// solution, and with the wrong number of stars it has many or none.

import (
	"context"
	"time"

	"rookery/solver"
	"rookery/solver/board"
)

// IsPuzzle reports whether a board has as many regions as rows and columns, as in Queens and Star Battle.
func IsPuzzle(b board.Board) bool { return b.Rows() == b.Cols() && len(b.Regions()) == b.Rows() }

// LikelyStars returns the fewest stars with which a puzzle is found to have exactly one solution.
// If a few seconds of work find no such number, it returns 1 and false.
func LikelyStars(ctx context.Context, b board.Board) (stars int, isUnique bool) {
	const rowsPerStar = 4 // stars that do not touch need so much room
	budget := solver.Options{Time: 2 * time.Second}
	for stars := 1; stars <= max(b.Rows()/rowsPerStar, 1); stars++ {
		puzzle := solver.Problem{Board: b.WithStars(stars), Piece: board.King}
		variety, err := solver.Survey(ctx, puzzle, budget)
		if err == nil && len(variety.Examples) == 1 {
			return stars, true
		}
	}
	return 1, false
}
