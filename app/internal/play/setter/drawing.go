// Package setter is for drawing a puzzle of one's own: the drawing, its history,
// and what is said of its solutions. A drawing is a link of Play with the key "set".
package setter

import (
	"rookery/app/internal/place"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// kindKey is the link's key for the kind of puzzle that is being drawn.
const kindKey = "set"

// A drawing's sides. The largest keeps a square wide enough for a finger on a tablet, and its regions to single letters.
const (
	SmallestSide = 4
	LargestSide  = 25
)

// MostStars is the most that fit the largest drawing, as N stars need a side of 4N.
const MostStars = LargestSide / 4

// A Drawing is a puzzle in the making. It need not yet have all that its kind asks for.
type Drawing struct {
	puzzle.Puzzle
	Kind puzzle.Kind
}

// Clean returns an empty drawing of the kind's usual size.
func Clean(kind puzzle.Kind) Drawing {
	size := 7
	if kind == puzzle.StarBattle {
		size = 10
	}
	b, _ := board.New(size, size)
	link := notation.Link{Board: b, Piece: kind.Piece(), K: size}
	switch kind {
	case puzzle.LightUp:
		link = place.AsLightUp(link)
	case puzzle.StarBattle:
		link = place.AsStarBattle(link)
	}
	return Drawing{Kind: kind}.With(link)
}

// With returns the drawing with the board, piece and K of a link.
func (d Drawing) With(link notation.Link) Drawing {
	d.Puzzle = puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}
	return d
}

// Of returns the drawing that a link holds, if it holds one.
func Of(link notation.Link) (Drawing, bool) {
	kind, err := puzzle.ParseKind(link.Extra[kindKey])
	return Drawing{Kind: kind}.With(link), err == nil && link.Board.Rows() > 0
}

// Link returns the link that opens the drawing in the setter.
func (d Drawing) Link() notation.Link {
	link := d.PuzzleLink()
	link.Extra = map[string]string{kindKey: d.Kind.String()}
	return link
}

// PuzzleLink returns the link that opens the drawing as a puzzle to play.
func (d Drawing) PuzzleLink() notation.Link {
	return notation.Link{Mode: notation.Play, Board: d.Board, Piece: d.Piece, K: d.K, HasK: true}
}

// HasRegions reports whether the kind is drawn with regions, rather than with walls.
func (d Drawing) HasRegions() bool { return d.Kind == puzzle.Queens || d.Kind == puzzle.StarBattle }

// WithStars returns a Star Battle with another number of stars.
func (d Drawing) WithStars(stars int) Drawing {
	d.Board = d.Board.WithStars(stars)
	d.K = d.Total()
	return d
}

// WithK returns the drawing with another number of pieces.
func (d Drawing) WithK(k int) Drawing {
	d.K = k
	return d
}

// Resized keeps the top left of the drawing.
func (d Drawing) Resized(rows, cols int) Drawing {
	d.Board, _ = d.Board.Resized(rows, cols) // the page keeps to the sides above
	d.K = d.Total()
	if d.Kind == puzzle.Queens {
		d.K = rows
	}
	return d
}

// Cleared keeps the size and the rules alone.
func (d Drawing) Cleared() Drawing {
	open, _ := board.New(d.Board.Rows(), d.Board.Cols())
	d.Board = open.WithGoal(d.Board.Goal()).WithStars(d.Board.Stars())
	return d
}

// IsBlank reports whether nothing is drawn yet.
func (d Drawing) IsBlank() bool { return d == d.Cleared() }

// regions returns the numbers of the regions that have a square.
func (d Drawing) regions() (numbers []int) {
	for i, squares := range d.Board.Regions() {
		if len(squares) > 0 {
			numbers = append(numbers, i+1)
		}
	}
	return numbers
}
