package picture

// Which squares are walls, on a board without regions. First the floor is
// found: two colours that alternate as on a chessboard, or else the commonest
// that is not dark. A colour much darker than the floor is a wall. Any other is
// a highlight, such as a lit square or the last move, and stays open with a doubt.

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/picture/internal/raster"
)

// Shades are lumas, as a share of the floor's.
const (
	wallShade  = 0.7  // anything darker is a wall
	floorShade = 0.93 // a grey between the two is a wall in doubt
)

// A plainBoard is what the colours mean if there are no regions.
type plainBoard struct {
	kinds       []kind // of each square
	isChequered bool
	floorLuma   float64 // of the darker colour, if there are two
}

// is tells the squares of some kinds.
func (p plainBoard) is(kinds ...kind) func(i int) bool {
	return func(i int) bool { return slices.Contains(kinds, p.kinds[i]) }
}

func (r *reader) asPlain(byColour partition) plainBoard {
	members := byColour.members()
	floor, isChequered := r.chequer(byColour)
	if !isChequered {
		floor[0] = r.plainFloor(members)
		floor[1] = floor[0]
	}
	grounds := [2]raster.Colour{r.groundOf(members[floor[0]]), r.groundOf(members[floor[1]])}
	plain := plainBoard{make([]kind, r.size()), isChequered, min(grounds[0].Luma(), grounds[1].Luma())}
	for _, squares := range members {
		ground := r.groundOf(squares)
		for _, i := range squares {
			if ground.Distance(grounds[r.parity(i)]) > surelyApart {
				plain.kinds[i] = plain.kindOf(ground)
			}
		}
	}
	return plain
}

func (r *reader) readWalls(plain plainBoard) {
	r.Board = r.Board.With(board.Wall, r.where(plain.is(wall, greyWall, lightWall))...)
	r.doubtSquares("a grey square was read as a wall", plain.is(greyWall))
	r.doubtSquares("a light square on a dark board was read as a wall", plain.is(lightWall))
	r.doubtSquares("a square of another colour was read as open", plain.is(highlight))
	if 2*len(r.where(plain.is(wall))) > r.size() {
		r.doubt("most squares are dark, and were read as walls")
	}
	if plain.isChequered && plain.floorLuma < 60 {
		r.doubt("the black squares alternate, so they were read as a chessboard's and not as walls")
	}
}

// A kind is what a colour is taken for.
type kind int

const (
	open kind = iota
	wall
	greyWall
	lightWall
	highlight
)

// kindOf judges a colour that is not the floor's.
func (p plainBoard) kindOf(colour raster.Colour) kind {
	isDarkFloor := !p.isChequered && p.floorLuma < 100
	const grey, vivid = 30, 110 // chroma
	shade := colour.Luma() / max(p.floorLuma, 1)
	switch {
	case shade < wallShade && colour.Chroma() < vivid:
		return wall
	case shade < floorShade && colour.Chroma() < grey:
		return greyWall
	case isDarkFloor && colour.Luma() > p.floorLuma+inkStep && colour.Chroma() < grey:
		return lightWall
	}
	return highlight
}

// chequer returns the colours of the even and the odd squares, if they alternate.
func (r *reader) chequer(byColour partition) (floor [2]int, isChequered bool) {
	var most [2]int
	for colour, squares := range byColour.members() {
		var counts [2]int
		for _, i := range squares {
			counts[r.parity(i)]++
		}
		for parity, count := range counts {
			keepsParity := 10*counts[1-parity] <= count // a large piece may pass for the other colour
			if keepsParity && count > most[parity] {
				floor[parity], most[parity] = colour, count
			}
		}
	}
	// Each has half the squares, less the walls.
	return floor, min(most[0], most[1]) >= max(r.size()/8, 2)
}

// plainFloor returns the colour of the open squares on a board that is not chequered.
func (r *reader) plainFloor(members [][]int) int {
	commonest, lightest := 1, 1
	luma := func(colour int) float64 { return r.groundOf(members[colour]).Luma() }
	for colour := 1; colour < len(members); colour++ {
		if len(members[colour]) > len(members[commonest]) {
			commonest = colour
		}
		if luma(colour) > luma(lightest) {
			lightest = colour
		}
	}
	if luma(commonest) >= wallShade*luma(lightest) {
		return commonest
	}
	// Most squares are dark. On a dark page that is the theme, and on a light one they are walls.
	if r.pageLuma() < wallShade*luma(lightest) {
		return commonest
	}
	return lightest
}

// pageLuma returns the lightness of what surrounds the board.
func (r *reader) pageLuma() float64 {
	around := r.grid.Bounds().Inset(-int(r.grid.X.Pitch / 2))
	var lumas []float64
	for _, x := range []int{around.Min.X, around.Max.X} {
		for _, y := range []int{around.Min.Y, around.Max.Y} {
			lumas = append(lumas, r.pixels.At(x, y).Luma())
		}
	}
	return raster.Quantile(lumas, 0.5)
}
