package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/solver/board"
	"rookery/solver/notation/internal/forms"
)

// ParseMap reads "SYMBOL=KIND,..." for ReadOptions.Symbols. The kinds are open,
// wall, hole and pinned, and the symbol of an empty cell is "blank".
func ParseMap(text string) (map[string]board.Cell, error) {
	symbols := map[string]board.Cell{}
	for rest := strings.TrimSpace(text); rest != ""; {
		// The first character belongs to the symbol, even if it is "=" or ",".
		at := strings.Index(rest[1:], "=") + 1
		if at == 0 {
			return nil, fmt.Errorf("%s in the map is not SYMBOL=KIND", forms.Quote(rest))
		}
		symbol := forms.Canonical(rest[:at])
		kind, after, _ := strings.Cut(rest[at+1:], ",")
		kinds := []board.Cell{board.Open, board.Wall, board.Hole, board.Pinned}
		i := slices.IndexFunc(kinds, func(c board.Cell) bool { return strings.EqualFold(strings.TrimSpace(kind), c.String()) })
		if i < 0 {
			return nil, fmt.Errorf("%s in the map is no kind of square: choose open, wall, hole or pinned", forms.Quote(kind))
		}
		if had, ok := symbols[symbol]; ok && had != kinds[i] {
			return nil, fmt.Errorf("the map gives %s as both %v and %v", forms.Quote(symbol), had, kinds[i])
		}
		symbols[symbol], rest = kinds[i], strings.TrimSpace(after)
	}
	return symbols, nil
}

// A legend decides what each symbol means, and records it.
type legend struct {
	named   map[string]board.Cell
	symbols []Symbol
	index   map[string]int
}

func newLegend(named map[string]board.Cell) *legend {
	l := &legend{named: map[string]board.Cell{}, index: map[string]int{}}
	for symbol, cell := range named {
		if cell.Valid() {
			l.named[forms.Canonical(symbol)] = cell
		}
	}
	// People mix x and X freely.
	for _, pair := range [][2]string{{"x", "X"}, {"X", "x"}} {
		if l.isNamed(pair[0]) && !l.isNamed(pair[1]) {
			l.named[pair[1]] = l.named[pair[0]]
		}
	}
	return l
}

func (l *legend) isNamed(symbol string) bool { return l.named[symbol] != 0 }

// meaning returns the cell that a symbol of t stands for, or 0.
func (l *legend) meaning(symbol string, t forms.Table) board.Cell {
	_, hasWhite := l.index["W"]
	_, hasYes := l.index["Y"]
	switch {
	case l.isNamed(symbol):
		return l.named[symbol]
	case t.Sage && symbol == "1", t.Marks && symbol == forms.Blank:
		return board.Open
	case t.Sage && symbol == "0":
		return board.Hole
	case symbol == "B" && hasWhite, symbol == "N" && hasYes: // black and no, rather than chess pieces
		return 0
	}
	return forms.Default(symbol)
}

// gather lists the symbols of all tables.
func (l *legend) gather(tables []forms.Table, notices *forms.Notices) {
	var firstIn []int
	for i, t := range tables {
		for _, symbol := range slices.Concat(t.Rows...) {
			if _, seen := l.index[symbol]; !seen {
				l.index[symbol], firstIn = len(l.symbols), append(firstIn, i)
				l.symbols = append(l.symbols, Symbol{Text: symbol})
			}
			l.symbols[l.index[symbol]].Count++
		}
		if t.Sage && !l.isNamed("0") && !l.isNamed("1") {
			notices.Add("1 was read as an open square and 0 as a hole, as in Sage")
		}
	}
	for i := range l.symbols {
		l.symbols[i].Cell = l.meaning(l.symbols[i].Text, tables[firstIn[i]])
	}
}

// board gives the cells of t, which is a rectangle of a legal size.
func (l *legend) board(t forms.Table) (board.Board, error) {
	var text []byte
	for r, row := range t.Rows {
		for c, symbol := range row {
			cell := l.meaning(symbol, t)
			if cell == 0 {
				return board.Board{}, unknownSymbol(symbol, r+1, c+1)
			}
			text = append(text, byte(cell))
		}
		text = append(text, '\n')
	}
	return board.Parse(string(text))
}

func unknownSymbol(symbol string, row, col int) error {
	const ask = "say whether it is open, a wall, a hole or pinned"
	switch {
	case symbol == forms.Blank:
		return fmt.Errorf("row %d, column %d is blank while other squares are filled in: %s", row, col, ask)
	case utf8.RuneCountInString(symbol) == 1 && (symbol < "0" || symbol > "9"):
		return fmt.Errorf("%q in row %d, column %d may be open, a wall, a hole or pinned: say which", symbol, row, col)
	}
	return fmt.Errorf("%s in row %d, column %d is no known square: correct it, or %s", forms.Quote(symbol), row, col, ask)
}
