// Package forbidden reads a board as an assignment with forbidden positions:
// placements as pairs of names, and the hit numbers as chances.
package forbidden

import (
	"cmp"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"rookery/app/internal/words"
	"rookery/solver/board"
)

// Pairs returns a reader of placements by their names: "welder: shift 3". A
// row or column without one has its coordinate.
func Pairs(b board.Board, c words.Coordinates) func([]board.Square) []string {
	rows, cols := b.Names()
	for r := range rows {
		rows[r] = cmp.Or(rows[r], "row "+c.Row(b, r))
	}
	for i := range cols {
		cols[i] = cmp.Or(cols[i], "column "+c.Column(b, i))
	}
	return func(placement []board.Square) (pairs []string) {
		// A placement of mixed pieces comes kind by kind, so it is put in the order of the rows.
		for _, s := range b.Placed(board.Rook, placement) {
			pair := rows[s.Row] + ": " + cols[s.Col]
			if b.IsMixed() {
				pair += " (" + s.Piece.String() + ")"
			}
			pairs = append(pairs, pair)
		}
		return pairs
	}
}

// Line writes the pairs of one placement as a line of a file.
func Line(pairs []string) string { return strings.Join(pairs, "; ") + "\n" }

// Lines writes names as a text box shows them, one a line.
func Lines(names []string) string { return strings.TrimRight(strings.Join(names, "\n"), "\n") }

// SplitNames reads one name a line, or a row of cells pasted from a spreadsheet.
func SplitNames(text string) []string {
	lines := strings.ReplaceAll(strings.TrimRight(text, " \t\r\n"), "\t", "\n")
	return strings.Split(lines, "\n")
}

// ParseNames is SplitNames for n rows or columns, which must hold them.
func ParseNames(text string, n int, noun string) ([]string, error) {
	names := SplitNames(text)
	if len(names) > n {
		return nil, fmt.Errorf("there are %d names for %s: remove some, or enlarge the board first", len(names), words.Count(n, noun))
	}
	for i, name := range names {
		if length := len([]rune(strings.TrimSpace(name))); length > board.MaxName {
			return nil, fmt.Errorf("a name has at most %d characters, and that of %s %d has %d", board.MaxName, noun, i+1, length)
		}
	}
	return names, nil
}

// A Chance is a part of a whole, both in decimal.
type Chance struct{ Part, Whole string }

func (c Chance) ratio() *big.Rat {
	part, _ := new(big.Int).SetString(c.Part, 10)
	whole, _ := new(big.Int).SetString(c.Whole, 10)
	return new(big.Rat).SetFrac(part, whole)
}

// Percent has three figures. Only none and all are 0% and 100%.
func (c Chance) Percent() string {
	share, _ := c.ratio().Float64()
	switch {
	case c.Part == "0":
		return "0%"
	case c.Part == c.Whole:
		return "100%"
	case share < 1e-6:
		return "<0.0001%"
	case share >= 0.9995:
		return ">99.9%"
	}
	return strconv.FormatFloat(share*100, 'g', 3, 64) + "%"
}

// String gives the fraction, in lowest terms too, and the percentage: "25/120 = 5/24, or 20.8%".
func (c Chance) String() string {
	text := words.Short(c.Part) + "/" + words.Short(c.Whole)
	lowest := c.ratio()
	whole := lowest.Denom().String()
	isSimpler := whole != c.Whole && !lowest.IsInt() && !words.IsHuge(whole)
	if isSimpler {
		text += " = " + words.Short(lowest.Num().String()) + "/" + words.Short(whole)
	}
	return text + ", or " + c.Percent()
}
