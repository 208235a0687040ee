package puzzle

import (
	"fmt"
	"strings"

	"rookery/solver/board"
)

// A Kind is a sort of puzzle that package generate makes.
type Kind int

// The kinds.
const (
	Queens       Kind = iota // one piece in each row, column and region, none touching
	LightUp                  // rooks light every square but not each other, and walls count their neighbours
	WalledQueens             // chess queens among walls
	Rooks                    // rooks among walls
	Bishops                  // bishops among walls
)

// The "queen" of the puzzle Queens attacks along rows and columns, and one step diagonally.
var dragon, _ = board.ParsePiece("dragon")

var kinds = [...]struct {
	name, title       string
	piece             board.Piece
	goal              board.Goal
	regions           bool
	smallest, largest int
	hardest           Level
}{
	Queens:       {"queens", "Queens", dragon, board.Safe, true, 5, 11, Hard},
	LightUp:      {"lightup", "Light Up", board.Rook, board.Both, false, 7, 14, Hard},
	WalledQueens: {"walled-queens", "Walled queens", board.Queen, board.Safe, false, MinSize, MaxSize, Hard},
	Rooks:        {"rooks", "Rooks", board.Rook, board.Safe, false, MinSize, MaxSize, Medium},
	Bishops:      {"bishops", "Bishops", board.Bishop, board.Safe, false, 6, MaxSize, Medium},
}

// Kinds returns all the kinds.
func Kinds() []Kind { return []Kind{Queens, LightUp, WalledQueens, Rooks, Bishops} }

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

// Hardest returns the highest level, as [Puzzle.Rate] gives it, that the kind reaches.
func (k Kind) Hardest() Level { return kinds[k].hardest }

// Kind returns the kind whose rules the puzzle has, if there is one.
func (p Puzzle) Kind() (Kind, bool) {
	b := p.Board
	for _, k := range Kinds() {
		row := kinds[k]
		if p.Piece != row.piece || b.Goal() != row.goal || b.HasRegions() != row.regions || b.Wrap() != board.Flat {
			continue
		}
		if k == LightUp {
			return k, p.K == board.AnyK
		}
		return k, !b.HasClues() && p.K != board.AnyK && (k != Queens || p.isSquareOfRegions())
	}
	return 0, false
}

// isSquareOfRegions reports whether there are K rows, K columns and K regions, which cover the board.
func (p Puzzle) isSquareOfRegions() bool {
	regions, covered := 0, 0
	for _, squares := range p.Board.Regions() {
		regions, covered = regions+min(len(squares), 1), covered+len(squares)
	}
	return p.Board.Rows() == p.K && p.Board.Cols() == p.K && regions == p.K && covered == p.K*p.K && len(p.Board.Find(board.Wall)) == 0
}
