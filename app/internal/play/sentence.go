package play

import (
	"fmt"
	"strings"

	"rookery/app/internal/desk"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// Goal says what the puzzle asks, or that it is solved.
func (g *Game) Goal() string {
	pieces := words.Count(g.K, g.Piece.String())
	switch {
	case !g.Solved():
		return "Place " + pieces + " safely"
	case g.Hints == 0:
		return "Solved, with no hints!"
	}
	return "Solved, with " + words.Count(g.Hints, "hint") + "!"
}

// Status says how the game stands.
func (g *Game) Status() string {
	placed := len(g.Standing())
	status := fmt.Sprintf("%d of %d placed", placed, g.K)
	if conflicts := len(g.Conflicts()); conflicts > 0 {
		return status + ", " + words.Count(conflicts, "conflict")
	}
	if placed > g.K {
		return status + ": too many"
	}
	return status
}

// Rules says how to play, and where to start on this board.
func (g *Game) Rules() string {
	rules := fmt.Sprintf("No two %ss may attack each other.", g.Piece)
	if len(g.Board.Find(board.Wall)) > 0 && g.Piece != board.King && g.Piece != board.Knight {
		rules += " Walls stop attacks, and cut the lines into segments."
	}
	var groups []string
	for _, shape := range g.needed {
		groups = append(groups, "every "+shapeName(shape))
	}
	if len(groups) > 0 && len(g.Board.Find(board.Pinned)) == 0 {
		rules += fmt.Sprintf(" Here %s needs a %s.", words.List(groups), g.Piece)
	}
	return rules
}

func shapeName(shape puzzle.Shape) string {
	switch shape {
	case puzzle.RowSegment:
		return "row segment"
	case puzzle.ColumnSegment:
		return "column segment"
	case puzzle.DiagonalSegment:
		return "diagonal segment"
	case puzzle.Block:
		return "2×2 block"
	}
	return "knight's-move pair"
}

// Say puts a hint into words.
func (g *Game) Say(h Hint, coordinates words.Coordinates) string {
	square := coordinates.Name(g.Board, h.Square)
	switch h.Kind {
	case Thinking:
		return "Looking for a way to finish…"
	case Clash:
		return fmt.Sprintf("The %s on %s is attacked by the one on %s.", g.Piece, square, coordinates.Name(g.Board, h.Other))
	case Surplus:
		return fmt.Sprintf("The puzzle asks for only %s. Take back the one on %s.", words.Count(g.K, g.Piece.String()), square)
	case WrongPiece:
		return fmt.Sprintf("The %s on %s is wrong: with it there, the rest do not fit.", g.Piece, square)
	case WrongMark:
		return fmt.Sprintf("The mark on %s is wrong: without that square, the rest do not fit.", square)
	case Deduced:
		return g.explain(h.Deduction, coordinates)
	case Suggested:
		return fmt.Sprintf("No simple rule forces a square, but the board can be finished with a %s on %s.", g.Piece, square)
	case Unsolvable:
		return fmt.Sprintf("This board has no way to place %s.", words.Count(g.K, g.Piece.String()))
	case Unknown:
		if h.Waiting.State == desk.Failed {
			return words.Sentence("there is no hint, because " + h.Waiting.Error)
		}
		return "No two pieces attack each other, but whether the rest fit takes too long to tell."
	}
	return ""
}

func (g *Game) explain(d puzzle.Deduction, coordinates words.Coordinates) string {
	shape, squares := shapeName(d.Shape), words.List(coordinates.Names(g.Board, d.Squares))
	group := groupName(d.Shape, coordinates.Names(g.Board, d.Group))
	left := g.K - len(g.Standing())
	counted := fmt.Sprintf("With %d %ss left for %d %ss, each needs one.", left, g.Piece, left, shape)
	if left == 1 {
		counted = fmt.Sprintf("No other %s has room for the last %s.", shape, g.Piece)
	}
	switch d.Rule {
	case puzzle.LastSquare:
		return fmt.Sprintf("A %s goes on %s, the only free square of %s. %s", g.Piece, squares, group, counted)
	case puzzle.Crossfire:
		return fmt.Sprintf("Rule out %s. A %s there would attack every free square of %s. %s", squares, g.Piece, group, counted)
	}
	would := "would"
	if len(d.Forced) > 0 {
		would = "would force " + strings.Join(coordinates.Names(g.Board, d.Forced), ", then ") + ", and so"
	}
	if len(d.Group) == 0 {
		return fmt.Sprintf("Rule out %s. A %s there %s leave fewer %ss with a free square than %ss to place.", squares, g.Piece, would, shape, g.Piece)
	}
	return fmt.Sprintf("Rule out %s. A %s there %s leave no free square in %s, which needs a %s.", squares, g.Piece, would, group, g.Piece)
}

func groupName(shape puzzle.Shape, squares []string) string {
	if len(squares) > 1 {
		squares = []string{squares[0], squares[len(squares)-1]}
	}
	return "the " + shapeName(shape) + " " + strings.Join(squares, "–")
}
