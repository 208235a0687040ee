package place

import (
	"rookery/app/internal/scene"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// IsPuzzle reports whether link is something that a setter wants to have one
// solution: a board with clues or stars, or with a piece for each of its regions.
func IsPuzzle(link notation.Link) bool {
	b := link.Board
	return b.HasClues() || b.Stars() > 0 || b.HasRegions() && regionCount(b) == link.K
}

// regionCount leaves out the numbers that no square has.
func regionCount(b board.Board) int {
	count := 0
	for _, squares := range b.Regions() {
		if len(squares) > 0 {
			count++
		}
	}
	return count
}

// Each function below starts from a bare board, and carries over only what its
// puzzle is made of. A rule left over from another would change the count unseen.

// AsQueens returns link as the puzzle Queens: a piece in each row, column and
// region, no two of which touch. It keeps the regions.
func AsQueens(link notation.Link) notation.Link {
	link.Board = regionsAlone(link.Board)
	link.Piece = scene.Dragon
	link.K = link.Board.Rows()
	return link
}

// AsStarBattle returns link as a Star Battle, which keeps its regions and any number of stars that it has.
func AsStarBattle(link notation.Link) notation.Link {
	const leastSideForTwo = 8 // on a smaller board, two stars in each line must touch
	stars := link.Board.Stars()
	if stars == 0 && link.Board.Rows() >= leastSideForTwo {
		stars = 2
	}
	link.Board = regionsAlone(link.Board).WithStars(max(stars, 1))
	link.Piece = board.King
	return link.Settled()
}

// regionsAlone returns an open square board with b's rows and regions.
func regionsAlone(b board.Board) board.Board {
	bare, _ := board.New(b.Rows(), b.Rows()) // the side is that of a board
	for i, squares := range b.Regions() {
		bare = bare.WithRegion(i+1, squares...)
	}
	return bare
}

// AsLightUp returns link under the rules of Light Up. It keeps the walls and their numbers.
func AsLightUp(link notation.Link) notation.Link {
	b := link.Board
	bare, _ := board.New(b.Rows(), b.Cols())
	walls := b.Find(board.Wall)
	var numbered [board.MaxClue + 1][]board.Square
	for _, wall := range walls {
		if n, has := b.Clue(wall); has {
			numbered[n] = append(numbered[n], wall)
		}
	}
	bare = bare.With(board.Wall, walls...)
	for n, squares := range numbered {
		bare = bare.WithClue(n, squares...)
	}
	link.Board = bare.WithGoal(board.Both)
	link.Piece = board.Rook
	link.K = board.AnyK
	return link
}

// WithStars returns link with so many pieces in each row, column and region, or
// with 0 for no such rule. Rooks and the queens of Queens, which cannot share a row, become stars.
func WithStars(link notation.Link, stars int) notation.Link {
	link = link.Settled() // so that K stays when the stars go
	isFirst := link.Board.Stars() == 0 && stars > 0
	if isFirst && (link.Piece == board.Rook || link.Piece == scene.Dragon) {
		link.Piece = board.King
	}
	link.Board = link.Board.WithStars(stars)
	return link.Settled()
}

// IsForbiddenPositions reports whether b is an assignment with forbidden
// positions: it has holes, and no wall to cut its rows.
func IsForbiddenPositions(b board.Board) bool {
	return b.Find(board.Hole) != nil && b.Find(board.Wall) == nil
}
