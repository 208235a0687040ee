package puzzle

import (
	"fmt"
	"strings"

	"rookery/solver/board"
)

// A Kind is a sort of puzzle that package generate makes.
type Kind int

// The kinds. A seed's puzzle depends on its kind's number, so a new one comes last.
const (
	Queens       Kind = iota // one piece in each row, column and region, none touching
	LightUp                  // rooks light every square but not each other, and walls count their neighbours
	WalledQueens             // chess queens among walls
	Rooks                    // rooks among walls
	Bishops                  // bishops among walls
	StarBattle               // so many stars in each row, column and region, none touching
)

// The sides of the walled puzzles that package generate makes; see [Kind.Sizes]. Reasoning works on any board.
const (
	MinSize = 4
	MaxSize = 10
)

// The "queen" of the puzzle Queens attacks along rows and columns, and one step diagonally.
var dragon, _ = board.ParsePiece("dragon")

var kinds = [...]struct {
	name, title       string
	piece             board.Piece
	goal              board.Goal
	smallest, largest int
	hardest           Level
}{
	Queens:       {"queens", "Queens", dragon, board.Safe, 5, 11, Hard},
	LightUp:      {"lightup", "Light Up", board.Rook, board.Both, 7, 14, Hard},
	WalledQueens: {"walled-queens", "Walled queens", board.Queen, board.Safe, MinSize, MaxSize, Hard},
	Rooks:        {"rooks", "Rooks", board.Rook, board.Safe, MinSize, MaxSize, Medium},
	Bishops:      {"bishops", "Bishops", board.Bishop, board.Safe, 6, MaxSize, Medium},
	StarBattle:   {"starbattle", "Star Battle", board.King, board.Safe, 9, 14, Hard},
}

// Kinds returns all the kinds, in the order in which they are offered.
func Kinds() []Kind { return []Kind{Queens, StarBattle, LightUp, WalledQueens, Rooks, Bishops} }

// ParseKind reads a kind's name or title.
func ParseKind(name string) (Kind, error) {
	var names []string
	for _, k := range Kinds() {
		if strings.EqualFold(name, k.String()) || strings.EqualFold(name, k.Title()) {
			return k, nil
		}
		names = append(names, k.String())
	}
	return 0, fmt.Errorf("%q is no kind of puzzle: choose %s", name, strings.Join(names, ", "))
}

// String gives the name that a command line takes: "lightup".
func (k Kind) String() string { return kinds[k].name }

// Title gives the name that a player knows: "Light Up".
func (k Kind) Title() string { return kinds[k].title }

// Piece returns the piece that is placed.
func (k Kind) Piece() board.Piece { return kinds[k].piece }

// Sizes returns the least and the greatest side that is generated.
func (k Kind) Sizes() (smallest, largest int) { return kinds[k].smallest, kinds[k].largest }

// Stars returns the stars of a puzzle that is generated with this side, or 0 for a kind that has none.
func (k Kind) Stars(size int) int {
	const threeStarsFrom = 14
	switch {
	case k != StarBattle:
		return 0
	case size < threeStarsFrom:
		return 2
	}
	return 3
}

// Hardest returns the highest level, as [Puzzle.Rate] gives it, that the kind reaches.
func (k Kind) Hardest() Level { return kinds[k].hardest }

// Kind returns the kind whose rules the puzzle has, if there is one.
func (p Puzzle) Kind() (Kind, bool) {
	for _, k := range Kinds() {
		if p.Is(k) {
			return k, true
		}
	}
	return 0, false
}

// Is reports whether the puzzle has the rules of a kind.
func (p Puzzle) Is(k Kind) bool {
	b := p.Board
	sameMoves := p.Piece == k.Piece() && !b.IsMixed() && b.Wrap() == board.Flat
	if !sameMoves || b.Goal() != kinds[k].goal || (b.Stars() > 0) != (k == StarBattle) {
		return false
	}
	switch k {
	case Queens:
		return p.K == b.Rows() && isSquareOfRegions(b)
	case StarBattle:
		return isSquareOfRegions(b)
	case LightUp:
		return p.K == board.AnyK && !b.HasRegions()
	}
	onlyWalls := p.K >= 0 && !b.HasRegions() && !b.HasClues()
	return onlyWalls && (k != WalledQueens || len(b.Find(board.Wall)) > 0)
}

// isSquareOfRegions reports whether there are as many rows as columns and regions, which cover the board.
func isSquareOfRegions(b board.Board) bool {
	regions, covered := 0, 0
	for _, squares := range b.Regions() {
		regions += min(len(squares), 1)
		covered += len(squares)
	}
	n := b.Rows()
	return b.Cols() == n && regions == n && covered == n*n && len(b.Find(board.Wall)) == 0
}
