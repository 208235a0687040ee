package notation

import (
	"strconv"
	"strings"

	"rookery/solver/board"
)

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
	_, fixedK := b.FixedK()
	pinKinds := encodePinKinds(b)
	set("mode", string(Captures), l.Mode == Captures)
	set(fromKey, l.Extra[fromKey], l.Mode == Captures && l.Extra[fromKey] != "")
	set("k", FormatK(l.K), l.HasK && !fixedK)
	set("piece", l.Piece.String(), l.Mode != Captures && !b.IsMixed())
	set("pieces", b.Mix().String(), b.IsMixed())
	set("pins", pinKinds, pinKinds != "")
	set("stars", encodeStars(b), b.Stars() > 0)
	set("wrap", b.Wrap().String(), b.Wrap() != board.Flat)
	set("goal", b.Goal().String(), b.Goal() != board.Safe || b.HasClues())
	for r := range b.Rows() {
		set("regions", regionLabels(b, r), b.HasRegions())
	}
	rows, cols := b.Names()
	set("rows", quoted(rows), b.HasNames())
	set("columns", quoted(cols), b.HasNames())
	return text.String()
}

func regionLabels(b board.Board, row int) string {
	labels := make([]string, b.Cols())
	for col := range labels {
		labels[col] = "."
		if n := b.Region(board.Square{Row: row, Col: col}); n > 0 {
			labels[col] = board.RegionLabel(n)
		}
	}
	return strings.Join(labels, " ")
}

func quoted(names []string) string {
	for i, name := range names {
		// Unescaped, the replacement character would be read as the bytes of another encoding.
		names[i] = strings.ReplaceAll(strconv.Quote(name), "\ufffd", `\ufffd`)
	}
	return strings.Join(names, ", ")
}
