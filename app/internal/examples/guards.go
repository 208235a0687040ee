package examples

import (
	"math/rand/v2"

	"rookery/app/internal/session"
	"rookery/solver/board"
)

func guarding() []Example {
	open := openBoard(8)
	lightUp := board.MustParse("#..#1..2.1 ......2... 011.#..... ...#..1... ......1..# .....2.... 1......0.. .#.0...... 2...##.#.. ...1.#...#").
		WithGoal(board.Both)
	return []Example{
		{"five-queens", "Five queens guard the board", "Every square holds a queen or is attacked by one. Four queens are not enough.",
			link(board.Queen, 5, open.WithGoal(board.Guard))},
		{"peaceful-guards", "Five queens, safe as well", "The same five guards, but none may attack another.",
			link(board.Queen, 5, open.WithGoal(board.Both))},
		{"twelve-knights", "Twelve knights", "The fewest knights that guard the board, in one pattern and its mirror image.",
			link(board.Knight, 12, open.WithGoal(board.Guard))},
		{"nine-kings", "Nine kings", "Lower K to 8 and ask Why no fewer: nine squares lie too far apart to share a guard.",
			link(board.King, 9, open.WithGoal(board.Guard))},
		{"fewest-bishops", "The fewest bishops", "K is the fewest that guard every square. Change the size, and it is found again.",
			link(board.Bishop, board.FewestK, openBoard(5).WithGoal(board.Guard))},
		{"closing-in", "Closing in", "Open Results, then Most, fewest, and watch two bounds meet.",
			link(board.Queen, 2, session.Scattered(openBoard(26), board.Wall, 28, rand.New(rand.NewPCG(1, 26))))},
		{"light-up", "Light Up", "Rooks are lamps that light their row and column. Light every square, with no lamp lit by another.",
			link(board.Rook, board.AnyK, lightUp)},
		{"light-up-loose", "Light Up, one clue short", "The stripes show where the solutions differ. One more number makes it a puzzle.",
			link(board.Rook, board.AnyK, lightUp.WithClue(-1, board.Square{Row: 7, Col: 3}))},
	}
}
