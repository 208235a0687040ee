package screenshot

import (
	"fmt"
	"slices"

	"rookery/app/internal/place"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// renumbered returns the board without the regions that corrections have emptied.
func (d Draft) renumbered() board.Board {
	b := d.Board
	inUse := slices.DeleteFunc(b.Regions(), func(squares []board.Square) bool { return len(squares) == 0 })
	for i, squares := range inUse {
		b = b.WithRegion(i+1, squares...)
	}
	return b
}

// IsPuzzle reports whether the board has as many regions as rows and columns, as in Queens and Star Battle.
func (d Draft) IsPuzzle() bool {
	b := d.renumbered()
	return b.HasRegions() && b.Rows() == b.Cols() && len(b.Regions()) == b.Rows()
}

// Link returns the question that the board asks. The stars count only for regions, and one star is Queens.
func (d Draft) Link(stars int) notation.Link {
	link := notation.Link{Mode: notation.Place, Board: d.renumbered()}
	switch {
	case d.hasPieces():
		link.Mode = notation.Captures
	case link.Board.HasClues():
		link.Board = link.Board.WithGoal(board.Both)
		link.K = board.AnyK
		link.HasK = true
	case link.Board.HasRegions() && stars > 1:
		link = place.WithStars(link, stars)
	case link.Board.HasRegions():
		link.Piece = scene.Dragon
	}
	return link
}

func (d Draft) hasPieces() bool {
	for _, cell := range d.Board.All() {
		if cell.IsPiece() {
			return true
		}
	}
	return false
}

// Summary names the board in a few words, such as "9×9 Queens".
func (d Draft) Summary(stars int) string {
	b := d.renumbered()
	size := fmt.Sprintf("%d×%d", b.Rows(), b.Cols())
	switch {
	case !d.HasBoard():
		return ""
	case d.hasPieces():
		return size + " position"
	case b.HasClues():
		return size + " Light Up"
	case d.IsPuzzle() && stars > 1:
		return size + ", " + words.Count(stars, "star")
	case d.IsPuzzle():
		return size + " Queens"
	case b.HasRegions():
		return size + ", " + words.Count(len(b.Regions()), "region")
	}
	return size + ", " + words.Count(len(b.Find(board.Wall)), "wall")
}

// Notes returns the sentences that tell the user what to check. A doubt goes once its squares are decided.
func (d Draft) Notes() []string {
	var notes []string
	unread := len(d.Unread())
	if unread > 0 {
		notes = append(notes, fmt.Sprintf("%s could not be read. Choose what each ? is, or it is left out.", words.Count(unread, "mark")))
	}
	for _, doubt := range d.doubts {
		left := len(d.unsettled(doubt.Squares))
		switch {
		case len(doubt.Squares) == 0:
			notes = append(notes, words.Sentence(doubt.Why))
		case left == 1:
			notes = append(notes, words.Sentence(doubt.Why+": check the square in dashes"))
		case left > 1:
			notes = append(notes, words.Sentence(fmt.Sprintf("%s: check the %s in dashes", doubt.Why, words.Count(left, "square"))))
		}
	}
	return notes
}
