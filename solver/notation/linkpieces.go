package notation

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// These are the keys of version 3: stars=2, pieces=2king-1queen and pins=king-any.

func encodeStars(b board.Board) string {
	if b.Stars() == 0 {
		return ""
	}
	return strconv.Itoa(b.Stars())
}

func decodeStars(b board.Board, text string) (board.Board, error) {
	if b.Rows() == 0 {
		return b, errNoBoard
	}
	stars, err := board.ParseStars(text)
	return b.WithStars(stars), err
}

func encodeMix(b board.Board) string {
	var lots []string
	for _, lot := range b.Mix().Lots() {
		lots = append(lots, strconv.Itoa(lot.Count)+lot.Piece.String())
	}
	return strings.Join(lots, "-")
}

func decodeMix(b board.Board, text string) (board.Board, error) {
	if b.Rows() == 0 {
		return b, errNoBoard
	}
	mix, err := board.ParseMix(strings.ReplaceAll(text, "-", ","))
	return b.WithMix(mix), err
}

const anyKind = "any"

// encodePinKinds writes a word for each pin, in row-major order, if some pin has a kind.
func encodePinKinds(b board.Board) string {
	if !b.IsMixed() {
		return ""
	}
	var kinds []string
	anyNamed := false
	for _, s := range b.Find(board.Pinned) {
		kind := anyKind
		if piece, named := b.Pin(s); named {
			kind, anyNamed = piece.String(), true
		}
		kinds = append(kinds, kind)
	}
	if !anyNamed {
		return ""
	}
	return strings.Join(kinds, "-")
}

func decodePinKinds(b board.Board, text string) (board.Board, error) {
	pins, kinds := b.Find(board.Pinned), strings.Split(text, "-")
	if len(kinds) != len(pins) {
		return b, fmt.Errorf("the link names %d pinned pieces for %d pins", len(kinds), len(pins))
	}
	for i, kind := range kinds {
		if kind == anyKind {
			continue
		}
		piece, err := board.ParsePiece(kind)
		if err != nil {
			return b, err
		}
		b = b.WithPin(piece, pins[i])
		if _, named := b.Pin(pins[i]); !named {
			return b, fmt.Errorf("the link pins a %s, which is not among its pieces", piece.Singular())
		}
	}
	return b, nil
}
