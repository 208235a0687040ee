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
// wall, hole and pinned; a chess piece such as "black pawn"; and for a symbol
// that is a piece, white or black. The symbol of an empty cell is "blank".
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
		if piece := forms.Default(symbol); piece.IsPiece() && slices.Contains([]string{"white", "black"}, strings.ToLower(strings.TrimSpace(kind))) {
			kind = strings.TrimSpace(kind) + " " + piece.Piece().String()
		}
		kinds := []board.Cell(".#~@KQRBNPkqrbnp")
		i := slices.IndexFunc(kinds, func(c board.Cell) bool { return strings.EqualFold(strings.TrimSpace(kind), c.String()) })
		if i < 0 {
			return nil, fmt.Errorf("%s in the map is no kind of square: choose open, wall, hole, pinned or a piece such as black pawn", forms.Quote(kind))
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
	named, assumed map[string]board.Cell // by the user, and by the reading taken
	clues          bool                  // whether digits are numbered walls
	symbols        []Symbol
	firstIn        map[string]*forms.Table
}

func newLegend(named map[string]board.Cell) *legend {
	l := &legend{named: map[string]board.Cell{}, assumed: map[string]board.Cell{}, firstIn: map[string]*forms.Table{}}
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

func (l *legend) assume(symbols []string, cell board.Cell) {
	for _, symbol := range symbols {
		l.assumed[symbol] = cell
	}
}

// meaning returns the cell that a symbol of t stands for, or 0.
func (l *legend) meaning(symbol string, t *forms.Table) board.Cell {
	switch {
	case l.isNamed(symbol):
		return l.named[symbol]
	case l.clues && isClue(symbol):
		return board.Wall
	case symbol == forms.Blank && !t.Marks:
		return 0
	case l.assumed[symbol] != 0:
		return l.assumed[symbol]
	case symbol == forms.Blank:
		return board.Open
	case symbol == "B" && l.firstIn["W"] != nil, symbol == "N" && l.firstIn["Y"] != nil: // black and no, rather than chess pieces
		return 0
	}
	return forms.Default(symbol)
}

// gather lists the symbols of all tables.
func (l *legend) gather(tables []forms.Table) {
	index := map[string]int{}
	for i, t := range tables {
		for _, row := range t.Rows {
			for _, symbol := range row {
				at, seen := index[symbol]
				if !seen {
					at, l.symbols = len(l.symbols), append(l.symbols, Symbol{Text: symbol})
					index[symbol], l.firstIn[symbol] = at, &tables[i]
				}
				l.symbols[at].Count++
			}
		}
	}
}

// gatherCells lists the symbols of a board that is written in Rookery's own.
func (l *legend) gatherCells(grid string) {
	var counts [256]int
	for _, symbol := range []byte(grid) {
		if counts[symbol]++; counts[symbol] == 1 && symbol != '\n' {
			l.symbols = append(l.symbols, Symbol{Text: string(rune(symbol)), Cell: board.Cell(symbol)})
		}
	}
	for i := range l.symbols {
		s := &l.symbols[i]
		if s.Count = counts[s.Cell]; isClue(s.Text) {
			s.Cell = board.Wall
		}
	}
}

// board gives the cells of t, which is a rectangle of a legal size.
func (l *legend) board(t *forms.Table) (board.Board, error) {
	var text []byte
	for r, row := range t.Rows {
		for c, symbol := range row {
			cell := l.meaning(symbol, t)
			if cell == 0 {
				return board.Board{}, &symbolError{symbol, r + 1, c + 1}
			} else if l.clues && isClue(symbol) && !l.isNamed(symbol) {
				cell = board.Cell(symbol[0])
			}
			text = append(text, byte(cell))
		}
		text = append(text, '\n')
	}
	return board.Parse(string(text))
}

const askMeaning = "say whether it is open, a wall, a hole or pinned"

// A symbolError is for a symbol that has no safe meaning.
type symbolError struct {
	symbol   string
	row, col int
}

func (e *symbolError) Error() string {
	switch {
	case e.symbol == forms.Blank:
		return fmt.Sprintf("row %d, column %d is blank while other squares are filled in: %s", e.row, e.col, askMeaning)
	case utf8.RuneCountInString(e.symbol) == 1 && (e.symbol < "0" || e.symbol > "9"):
		return fmt.Sprintf("%q in row %d, column %d may be open, a wall, a hole or pinned: say which", e.symbol, e.row, e.col)
	}
	return fmt.Sprintf("%s in row %d, column %d is no known square: correct it, or %s", forms.Quote(e.symbol), e.row, e.col, askMeaning)
}
