package board

import (
	"cmp"
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Lot is so many pieces of one kind.
type Lot struct {
	Piece Piece
	Count int
}

// String gives "1 queen" or "2 kings".
func (l Lot) String() string {
	if l.Count == 1 || !l.Piece.IsNamed() {
		return strconv.Itoa(l.Count) + " " + l.Piece.String()
	}
	return strconv.Itoa(l.Count) + " " + l.Piece.Plural()
}

// MaxKinds is the most kinds in a Mix: the five of chess and three more. It keeps
// the kinds times the squares of the largest board within 15 bits.
const MaxKinds = 8

// A Mix asks for so many pieces of each of several kinds. Equal mixes compare
// equal with ==. The zero Mix asks for nothing, and leaves the piece and K to the problem.
//
// A placement of a Mix is still a list of squares: those of its first lot in
// row-major order, then those of its second, and so on. [Mix.Placed] names them.
type Mix struct {
	lots string // each as a piece and a count of four bytes, alphabetically; a string keeps a Board small and comparable
}

const lotBytes = 8

// NewMix adds up lots of the same piece, and leaves out those of no pieces.
func NewMix(lots ...Lot) (Mix, error) {
	const mostPieces = MaxSide * MaxSide
	var merged []Lot
	total := 0
	for _, lot := range lots {
		if !lot.Piece.Placeable() {
			return Mix{}, fmt.Errorf("cannot place a %v", lot.Piece)
		}
		if lot.Count < 0 || lot.Count > mostPieces-total {
			return Mix{}, fmt.Errorf("a board takes 0 to %d pieces in all, so it cannot take %v", mostPieces, lot)
		}
		total += lot.Count
		earlier := slices.IndexFunc(merged, func(other Lot) bool { return other.Piece == lot.Piece })
		if earlier >= 0 {
			merged[earlier].Count += lot.Count
		} else if lot.Count > 0 {
			merged = append(merged, lot)
		}
	}
	if total == 0 {
		return Mix{}, errors.New("mixed pieces need at least one piece, as in 2 kings, 1 queen")
	}
	if len(merged) > MaxKinds {
		return Mix{}, fmt.Errorf("at most %d kinds of piece can be mixed, not %d", MaxKinds, len(merged))
	}
	slices.SortFunc(merged, func(a, b Lot) int { return strings.Compare(a.Piece.String(), b.Piece.String()) })
	var packed []byte
	for _, lot := range merged {
		packed = binary.BigEndian.AppendUint32(packed, uint32(lot.Piece))
		packed = binary.BigEndian.AppendUint32(packed, uint32(lot.Count))
	}
	return Mix{string(packed)}, nil
}

// ParseMix reads lots such as "2 kings, 1 queen" or "2 kings and a queen".
func ParseMix(text string) (Mix, error) {
	var lots []Lot
	withCommas := strings.NewReplacer(" and ", ",", ";", ",", "+", ",", "&", ",").Replace(text)
	for words := range strings.SplitSeq(withCommas, ",") {
		if strings.TrimSpace(words) == "" {
			continue
		}
		lot, err := parseLot(strings.TrimSpace(words))
		if err != nil {
			return Mix{}, err
		}
		lots = append(lots, lot)
	}
	return NewMix(lots...)
}

// parseLot reads "2 kings", "2king", "a queen" or "queen".
func parseLot(text string) (Lot, error) {
	name := strings.TrimLeft(text, "0123456789")
	lot := Lot{Count: 1}
	var err error
	if digits := strings.TrimSuffix(text, name); digits != "" {
		if lot.Count, err = strconv.Atoi(digits); err != nil {
			return Lot{}, fmt.Errorf("%s is too many pieces", digits)
		}
	}
	if article, rest, _ := strings.Cut(text, " "); article == "a" || article == "an" {
		name = rest
	}
	lot.Piece, err = ParsePiece(strings.TrimSpace(name))
	return lot, err
}

// IsZero reports whether m asks for nothing.
func (m Mix) IsZero() bool { return m.lots == "" }

// Lots returns a lot for each kind, alphabetically.
func (m Mix) Lots() []Lot {
	var lots []Lot
	for packed := range slices.Chunk([]byte(m.lots), lotBytes) {
		lots = append(lots, Lot{Piece(binary.BigEndian.Uint32(packed)), int(binary.BigEndian.Uint32(packed[4:]))})
	}
	return lots
}

// Total returns the number of pieces, which is K.
func (m Mix) Total() int {
	total := 0
	for _, lot := range m.Lots() {
		total += lot.Count
	}
	return total
}

// String gives the text that [ParseMix] reads: "2 kings, 1 queen".
func (m Mix) String() string {
	var words []string
	for _, lot := range m.Lots() {
		words = append(words, lot.String())
	}
	return strings.Join(words, ", ")
}

// Placed is a piece on a square.
type Placed struct {
	Square
	Piece Piece
}

// Compare orders squares row by row.
func (s Square) Compare(other Square) int { return cmp.Or(s.Row-other.Row, s.Col-other.Col) }

// Placed names the pieces of one of m's placements, and puts them in row-major order.
func (m Mix) Placed(placement []Square) []Placed {
	pieces := make([]Placed, 0, len(placement))
	for _, lot := range m.Lots() {
		for range min(lot.Count, len(placement)-len(pieces)) {
			pieces = append(pieces, Placed{placement[len(pieces)], lot.Piece})
		}
	}
	slices.SortFunc(pieces, func(a, b Placed) int { return a.Compare(b.Square) })
	return pieces
}

// Mix returns the pieces that the board asks for, or the zero Mix.
func (b Board) Mix() Mix { return b.mix }

// IsMixed reports whether the board has a Mix. A problem's own piece and K then play no part.
func (b Board) IsMixed() bool { return !b.mix.IsZero() }

// WithMix returns the board with other mixed pieces, or with none for the zero
// Mix. A pin whose kind is not among them becomes a pin of any kind.
func (b Board) WithMix(mix Mix) Board {
	kinds := []byte(b.pinKinds)
	for i, kind := range kinds {
		if kind > 0 {
			kinds[i] = byte(mix.index(b.mix.Lots()[kind-1].Piece) + 1)
		}
	}
	b.mix, b.pinKinds = mix, layerOf(kinds)
	return b
}

func (m Mix) index(piece Piece) int {
	return slices.IndexFunc(m.Lots(), func(lot Lot) bool { return lot.Piece == piece })
}

// WithPin returns the board with pins of one of its mixed kinds on the squares.
// For a piece that is not among those, they are pins of any kind.
func (b Board) WithPin(piece Piece, squares ...Square) Board {
	b = b.With(Pinned, squares...)
	b.pinKinds = b.painted(b.pinKinds, b.mix.index(piece)+1, squares)
	return b
}

// Pin returns the kind of the pin on s, if [Board.WithPin] gave it one. Among
// mixed pieces, any kind may stand on the other pins.
func (b Board) Pin(s Square) (piece Piece, named bool) {
	kind := b.value(b.pinKinds, s)
	if kind == 0 {
		return 0, false
	}
	return b.mix.Lots()[kind-1].Piece, true
}

// Placed names the pieces of a placement in row-major order: by the board's
// Mix if it has one, and else each as the given piece.
func (b Board) Placed(piece Piece, placement []Square) []Placed {
	if b.IsMixed() {
		return b.mix.Placed(placement)
	}
	pieces := make([]Placed, len(placement))
	for i, s := range placement {
		pieces[i] = Placed{s, piece}
	}
	return pieces
}
