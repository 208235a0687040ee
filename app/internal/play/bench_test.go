package play

import (
	"math/rand/v2"
	"testing"

	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// BenchmarkOpenAndMove times what the page's own thread does for a user's large puzzle.
func BenchmarkOpenAndMove(b *testing.B) {
	for _, c := range []struct {
		name        string
		side, walls int
		piece       board.Piece
		goal        board.Goal
	}{
		{"queens-32", 32, 0, board.Queen, board.Safe},
		{"knights-64", 64, 0, board.Knight, board.Safe},
		{"lights-32", 32, 20, board.Rook, board.Both},
		{"lights-64", 64, 20, board.Rook, board.Both},
		{"guarding-queens-32", 32, 0, board.Queen, board.Both},
		{"guarding-queens-64", 64, 0, board.Queen, board.Both},
	} {
		random := rand.New(rand.NewPCG(1, 1))
		open, _ := board.New(c.side, c.side)
		p := puzzle.Puzzle{Piece: c.piece, K: c.side, Board: open.WithGoal(c.goal).Map(func(_ board.Square, cell board.Cell) board.Cell {
			if random.IntN(100) < c.walls {
				return board.Wall
			}
			return cell
		})}
		if c.goal.Guards() {
			p.K = board.AnyK
		}
		b.Run(c.name, func(b *testing.B) {
			for b.Loop() {
				g := NewGame(p)
				g.Edit(Moves{Pieces: p.Board.Find(board.Open)[:1]})
				g.Scene(nil)
			}
		})
	}
}
