package board

import (
	"fmt"
	"slices"
	"strings"
	"sync"
)

// A Piece is a kind of piece: one with a name, or any set of moves that
// Betza's notation can write. Pieces that move alike are equal. The zero value is Rook.
type Piece int

// The chess pieces. A Pawn occurs in positions only; it is never placed.
// [ParsePiece] gives the others.
const (
	Rook Piece = iota
	Bishop
	Queen
	King
	Knight
	Pawn
)

// named defines the pieces that have names. A row's index is its Piece, so new rows go last.
var named = [...]struct{ name, plural, letter, betza string }{
	Rook:   {"rook", "rooks", "R", "R"},
	Bishop: {"bishop", "bishops", "B", "B"},
	Queen:  {"queen", "queens", "Q", "Q"},
	King:   {"king", "kings", "K", "K"},
	Knight: {"knight", "knights", "N", "N"},
	Pawn:   {"pawn", "pawns", "P", ""},
	{"amazon", "amazons", "A", "QN"},
	{"empress", "empresses", "E", "RN"},
	{"princess", "princesses", "Pr", "BN"},
	{"dragon", "dragons", "D", "RF"},
	{"nightrider", "nightriders", "Nr", "NN"},
	{"camel", "camels", "C", "C"},
	{"zebra", "zebras", "Z", "Z"},
	{"wazir", "wazirs", "W", "W"},
	{"ferz", "ferzes", "F", "F"},
}

// otherNames are those under which problemists and the OEIS know some of the pieces.
var otherNames = map[string]string{"archbishop": "princess", "chancellor": "empress", "superqueen": "amazon"}

// A piece without a name is this bit and its moveSet.
const unnamed Piece = 1 << moveSetBits

// A Move is one direction of attack.
type Move struct {
	Step    Square // the rows and columns of one leap
	Repeats bool   // whether the leap goes on until an edge or a wall
}

// The pawn is the one piece whose moves Betza's capitals cannot write, as they go one way only.
var (
	whitePawn = []Move{{Step: Square{-1, -1}}, {Step: Square{-1, 1}}}
	blackPawn = []Move{{Step: Square{1, -1}}, {Step: Square{1, 1}}}
)

// Each named piece is parsed when it is first used, which keeps a program's start short.
var namedSets, namedMoves = func() (sets [len(named)]func() moveSet, moves [len(named)]func() []Move) {
	for p, row := range named {
		sets[p] = sync.OnceValue(func() moveSet {
			set, _ := parseBetza(row.betza)
			return set
		})
		moves[p] = sync.OnceValue(func() []Move { return sets[p]().moves() })
	}
	moves[Pawn] = func() []Move { return whitePawn }
	return sets, moves
}()

// Pieces returns the named pieces that can be placed, those of chess first.
func Pieces() []Piece {
	var all []Piece
	for p := range Piece(len(named)) {
		if p.Placeable() {
			all = append(all, p)
		}
	}
	return all
}

// ParsePiece returns the placeable piece with the given English name, or with
// the given moves in Betza's notation, such as "QN" or "sWF".
func ParsePiece(name string) (Piece, error) {
	if usual, known := otherNames[strings.TrimSuffix(strings.ToLower(name), "s")]; known {
		name = usual
	}
	var names []string
	for p, row := range named {
		if row.betza == "" {
			continue
		}
		if strings.EqualFold(name, row.name) || strings.EqualFold(name, row.plural) {
			return Piece(p), nil
		}
		names = append(names, row.name)
	}
	if !looksLikeBetza(name) {
		return 0, fmt.Errorf("%q is no piece to place: choose %s, or moves in Betza's notation, such as QN", name, strings.Join(names, ", "))
	}
	set, err := parseBetza(name)
	if err != nil {
		return 0, err
	}
	return set.piece(), nil
}

// PieceWith returns the piece that has these moves, and those that mirror
// them. A straight move keeps to its axis; any other goes in all directions.
func PieceWith(moves ...Move) (Piece, error) {
	var set moveSet
	for _, move := range moves {
		i := slices.IndexFunc(leaps[:], func(l leap) bool { return slices.Contains(l.steps(), move.Step) })
		if i < 0 {
			return 0, fmt.Errorf("a leap goes 1 to %d squares each way, not %v", MaxLeap, move.Step)
		}
		set |= moveSetOf(i, move.Repeats)
	}
	if set == 0 {
		return 0, fmt.Errorf("a piece needs at least one move")
	}
	return set.piece(), nil
}

func (set moveSet) piece() Piece {
	for p := range Piece(len(named)) {
		if p.set() == set {
			return p
		}
	}
	return unnamed | Piece(set)
}

// IsNamed reports whether p has a name, rather than only its moves.
func (p Piece) IsNamed() bool { return p >= 0 && int(p) < len(named) }

// Placeable reports whether p is a piece that can be placed. Such a piece
// attacks another exactly when the other attacks it.
func (p Piece) Placeable() bool { return p.set() != 0 }

// set is empty for a pawn, and for a number that is no piece.
func (p Piece) set() moveSet {
	if p.IsNamed() {
		return namedSets[p]()
	}
	if set := moveSet(p &^ unnamed); p > unnamed && p < 2*unnamed && set.valid() {
		return set
	}
	return 0
}

// String gives the piece's English name in lower case, or else its moves in
// Betza's notation. [ParsePiece] reads either.
func (p Piece) String() string {
	switch {
	case p.IsNamed():
		return named[p].name
	case p.Placeable():
		return p.Betza()
	}
	return "unknown piece"
}

// Singular names one such piece in a sentence: "rook", "sWF piece".
func (p Piece) Singular() string {
	if p.IsNamed() || !p.Placeable() {
		return p.String()
	}
	return p.String() + " piece"
}

// Plural names several: "rooks", "empresses", "sWF pieces".
func (p Piece) Plural() string {
	if p.IsNamed() {
		return named[p].plural
	}
	return p.Singular() + "s"
}

// Letter gives one or two letters to stand for the piece on a board; "X" for one without a name.
func (p Piece) Letter() string {
	if p.IsNamed() {
		return named[p].letter
	}
	return "X"
}

// Betza gives the moves of a placeable piece in Betza's notation.
func (p Piece) Betza() string {
	if p.IsNamed() {
		return named[p].betza
	}
	return p.set().String()
}

// Moves returns the piece's moves, clockwise from the top, the shorter first.
func (p Piece) Moves() []Move { return slices.Clone(p.moves()) }

func (p Piece) moves() []Move {
	if p.IsNamed() {
		return namedMoves[p]()
	}
	return p.set().moves()
}
