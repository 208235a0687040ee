package picture

// Whether the board has regions, and which. Thick borders and colours are two
// witnesses, and either may be missing or coarse: a colour may serve two regions
// or highlight a row, and a border may be too thin to tell. A puzzle has as many
// regions as rows and columns, so the division with that number is believed.
// Any other is offered with a doubt.

import (
	"fmt"
	"slices"

	"rookery/solver/board"
)

// readRegions reports whether the board has regions, and if so puts them in the reading.
func (r *reader) readRegions(c colours, plain plainBoard) bool {
	isWall := r.blackSquares(c.partition)
	hasColours := isColourful(c.without(isWall), plain)
	if !hasColours {
		isWall = plain.is(wall)
	}
	c.partition = c.without(isWall)
	b, hasBorders := r.findBorders(isWall)
	hasBorders = hasBorders && r.areBelievable(b, plain)

	var regions partition
	switch {
	case hasBorders && hasColours:
		regions = r.reconcile(b, c)
	case hasBorders:
		regions = r.fromBorders(b)
		r.doubtSquares("a shaded square was read as open, and may be a wall", r.shaded(regions, c.partition))
	case hasColours:
		regions = r.fromColours(c)
	}
	if regions == nil || regions.count() > board.MaxRegion {
		return false
	}
	r.Board = r.Board.With(board.Wall, r.where(isWall)...)
	for region := 1; region <= regions.count(); region++ {
		r.Board = r.Board.WithRegion(region, r.where(func(i int) bool { return regions[i] == region })...)
	}
	r.doubtSquares("a black square among regions was read as a wall", isWall)
	if !r.isPuzzle(regions) {
		r.doubt(fmt.Sprintf("%d regions were found in %d rows and %d columns, where a puzzle has as many of each",
			regions.count(), r.rows, r.cols))
	}
	return true
}

// areBelievable tells borders from the guide lines and uneven lines of a board without regions.
func (r *reader) areBelievable(b borders, plain plainBoard) bool {
	isRuling := r.isRuling(b.partition)
	if r.isPuzzle(b.partition) {
		return !(plain.isChequered && isRuling) // on a small board, walls can make that number by chance
	}
	return b.count() > 1 && !plain.isChequered && !isRuling
}

func (r *reader) isPuzzle(p partition) bool { return r.rows == r.cols && p.count() == r.rows }

// blackSquares tells the squares so much darker than the rest that they are walls even among regions.
func (r *reader) blackSquares(byColour partition) func(i int) bool {
	const black, grey, muchLighter = 90, 40, 80
	lightest := 0.0
	for _, s := range r.squares {
		lightest = max(lightest, s.ground.Luma())
	}
	isOnePiecePerColour := slices.Equal(byColour, byColour.pieces(r.shape))
	if r.isPuzzle(byColour) && isOnePiecePerColour && r.rows > 3 {
		return func(int) bool { return false } // one of the regions may be black
	}
	isBlack := make([]bool, r.size())
	for _, squares := range byColour.members() {
		ground := r.groundOf(squares)
		for _, i := range squares {
			isBlack[i] = ground.Luma() < min(black, lightest-muchLighter) && ground.Chroma() < grey
		}
	}
	return func(i int) bool { return isBlack[i] }
}

// isColourful reports whether there are more colours than a plain board has with its walls and highlights.
func isColourful(byColour partition, plain plainBoard) bool {
	const fewest = 4
	hasSeveralLight := byColour.without(plain.is(wall)).count() > 1
	return !plain.isChequered && byColour.count() >= fewest && hasSeveralLight
}

// reconcile chooses between borders and colours where a board has both.
func (r *reader) reconcile(b borders, c colours) partition {
	switch {
	case slices.Equal(b.partition, c.partition):
		return b.partition
	case r.isPuzzle(c.partition) && !r.isPuzzle(b.partition):
		return r.fromColours(c)
	case r.isPuzzle(c.partition):
		r.doubtSquares("the borders and the colours disagree", b.differences(c.partition))
		return c.partition
	case r.isPuzzle(b.partition):
		return r.fromBorders(b)
	case len(b.loose) == 0 && slices.Equal(b.splitBy(c.partition), b.partition): // each region is of one colour
		return r.fromBorders(b)
	}
	return r.fromColours(c)
}

func (r *reader) fromBorders(b borders) partition {
	const clear = 1.3
	isLoose := map[int]bool{}
	for _, n := range b.loose {
		isLoose[n.a], isLoose[n.b] = true, true
	}
	r.doubtSquares("a thick line ends without closing a region", func(i int) bool { return isLoose[i] })
	if b.jump < clear && !r.isPuzzle(b.partition) {
		r.doubt("the thick lines are hard to tell from the thin ones")
	}
	if r.isRuling(b.partition) {
		r.doubt("the thick lines run right across the board, and may not be borders")
	}
	return b.partition
}

func (r *reader) fromColours(c colours) partition {
	r.doubtSquares("a pattern hides the colour of a square", func(i int) bool { return r.squares[i].patterned })
	pieces := c.pieces(r.shape)
	isClear := len(r.where(c.unsure)) == 0
	if isClear && r.isPuzzle(pieces) {
		return pieces // a colour may serve regions that do not touch
	}
	hasTooMany := c.count() != r.rows && pieces.count() > r.rows
	if r.rows == r.cols && (!isClear || hasTooMany) {
		grown := r.growRegions(c.partition)
		if r.isPuzzle(grown) {
			disagree := grown.differences(pieces)
			r.doubtSquares("some colours are hard to tell apart", func(i int) bool { return disagree(i) || c.unsure(i) })
			return grown
		}
	}
	r.doubtSquares("some colours are hard to tell apart", c.unsure)
	r.doubtSquares("a colour lies in separate places, which were read as one region", c.strays(pieces))
	return c.partition
}

// shaded tells the squares that are much darker than the rest of their region.
func (r *reader) shaded(regions, byColour partition) func(i int) bool {
	members := regions.members()
	isOdd := regions.strays(regions.splitBy(byColour))
	return func(i int) bool {
		return isOdd(i) && r.squares[i].ground.Luma() < wallShade*r.groundOf(members[regions[i]]).Luma()
	}
}
