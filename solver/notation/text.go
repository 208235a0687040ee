package notation

import (
	"errors"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/puzzleid"
)

// fromKey is where a link keeps the piece that is chosen in Captures.
const fromKey = "from"

// Text writes the whole question so that [Read] gives it back: a line of
// symbols for each row, and then a line "name = value" for each setting.
func (l Link) Text() string {
	b := l.Board
	var text strings.Builder
	text.WriteString(b.String() + "\n")
	set := func(name, value string, needed bool) {
		if needed {
			text.WriteString(name + " = " + value + "\n")
		}
	}
	set("mode", string(Captures), l.Mode == Captures)
	set(fromKey, l.Extra[fromKey], l.Mode == Captures && l.Extra[fromKey] != "")
	set("k", FormatK(l.K), l.HasK)
	set("piece", l.Piece.String(), l.Mode != Captures)
	set("wrap", b.Wrap().String(), b.Wrap() != board.Flat)
	set("goal", b.Goal().String(), b.Goal() != board.Safe || b.HasClues())
	for r := range b.Rows() {
		labels := make([]string, b.Cols())
		for c := range labels {
			if n := b.Region(board.Square{Row: r, Col: c}); n > 0 {
				labels[c] = board.RegionLabel(n)
			} else {
				labels[c] = "."
			}
		}
		set("regions", strings.Join(labels, " "), b.HasRegions())
	}
	rows, cols := b.Names()
	set("rows", quoted(rows), b.HasNames())
	set("columns", quoted(cols), b.HasNames())
	return text.String()
}

func quoted(names []string) string {
	for i, name := range names {
		names[i] = strconv.Quote(name)
	}
	return strings.Join(names, ", ")
}

// LightUp writes the question as a game ID of Simon Tatham's Light Up and as a
// puzz.link address. The error says why it is not that puzzle.
func (l Link) LightUp() (gameID, address string, err error) {
	b := l.Board
	switch {
	case l.Mode == Captures || l.Piece != board.Rook || b.Goal() != board.Both:
		err = errors.New("a Light Up puzzle is rooks that are safe and guard every square")
	case b.Wrap() != board.Flat || b.HasRegions():
		err = errors.New("a Light Up puzzle has no joined edges and no regions")
	case strings.Trim(b.String(), ".#01234\n") != "":
		err = errors.New("a Light Up puzzle has no holes and no pinned pieces")
	default:
		return puzzleid.GameID(b), puzzleid.Address(b), nil
	}
	return "", "", err
}
