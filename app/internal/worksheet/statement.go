package worksheet

import (
	"fmt"

	"rookery/app/internal/captures"
	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// statement sets the task, with every rule that its picture cannot say.
func statement(link notation.Link, c words.Coordinates) string {
	b := link.Board
	if isPosition(link) {
		attacker := "the white rook"
		if from, found := captures.Chosen(link); found {
			attacker = "the " + b.At(from).String() + " on " + c.Name(b, from)
		}
		return "How many enemy pieces does " + attacker + " attack?" + key(b)
	}
	if rules, isPuzzle := puzzleRules(link); isPuzzle {
		return rules
	}
	task := fmt.Sprintf("place %s so that %s", place.Pieces(link), words.Goal(b.Goal()))
	text := "In how many ways can you " + task + "?"
	if link.Mode == notation.Play {
		text = words.Sentence(task)
	}
	return text + moves(link) + key(b)
}

// puzzleRules states the puzzles that have rules of their own. They name the piece that the key draws.
func puzzleRules(link notation.Link) (rules string, isPuzzle bool) {
	p := puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}
	switch {
	case link.Mode != notation.Play:
		return "", false
	case p.Is(puzzle.Queens):
		rules = "Put one queen in each row, column and region, so that no two touch, not even at a corner."
	case p.Is(puzzle.StarBattle):
		rules = "Put " + scene.Star.Count(p.Board.Stars()) +
			" in each row, column and region, so that no two touch, not even at a corner."
	case p.Is(puzzle.LightUp):
		rules = "Place rooks, which light their row and column up to a black square, so that every white square is lit " +
			"and no rook lights another. A number counts the rooks beside it."
	default:
		return "", false
	}
	return rules + givens(p.Board), true
}

// moves describes the pieces whose name does not say how they attack.
func moves(link notation.Link) (text string) {
	switch figure := place.Figure(link); {
	case link.Board.IsMixed():
		for _, lot := range link.Board.Mix().Lots() {
			if !lot.Piece.IsChess() {
				text += fmt.Sprintf(" In Betza's notation %s move as %s.", lot.Piece.Plural(), lot.Piece.Betza())
			}
		}
	case figure == scene.Star:
		return " A star attacks the eight squares around it."
	case place.IsQueens(link):
		return " Here a queen attacks its row, its column and the squares that it touches."
	case !link.Piece.IsChess():
		return " In Betza's notation they move as " + link.Piece.Betza() + "."
	}
	return text
}

func givens(b board.Board) (text string) {
	if len(b.Find(board.Hole)) > 0 {
		text += " A square with × is forbidden, but attacks pass over it."
	}
	if len(b.Find(board.Pinned)) > 0 {
		text += " The pieces shown stay, and count."
	}
	return text
}

// key explains what the board has beyond open squares.
func key(b board.Board) string {
	text := ""
	for _, entry := range []struct {
		applies bool
		meaning string
	}{
		{len(b.Find(board.Wall)) > 0, "A black square takes no piece, and stops a line of attack."},
		{b.HasClues(), "A number counts the pieces beside it."},
		{b.HasRegions() && b.Stars() == 0, "A region holds at most one piece."},
		{b.Stars() > 0, fmt.Sprintf("Each row, column and region holds exactly %d.", b.Stars())},
		{b.Wrap() == board.Cylinder, "The left and right edges are joined."},
		{b.Wrap() == board.Torus, "Opposite edges are joined."},
	} {
		if entry.applies {
			text += " " + entry.meaning
		}
	}
	return text + givens(b)
}
