package notation

import (
	"fmt"
	"unicode/utf8"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A legend decides what each symbol means, and records it.
type legend struct {
	named     symbol.Key            // by the user
	assumed   map[string]board.Cell // by the readings taken
	symbols   []Symbol
	firstIn   map[string]*table.Table
	hasPieces bool
}

func newLegend(named map[string]board.Cell) *legend {
	l := &legend{named: symbol.Key{}, assumed: map[string]board.Cell{}, firstIn: map[string]*table.Table{}}
	for text, meaning := range named {
		if meaning.Valid() || IsClue(meaning) {
			l.named[symbol.Canonical(text)] = meaning
		}
	}
	// People mix x and X freely.
	for one, other := range map[string]string{"x": "X", "X": "x"} {
		if l.named.Named(one) && !l.named.Named(other) {
			l.named[other] = l.named[one]
		}
	}
	return l
}

func (l *legend) assume(symbols []string, meaning board.Cell) {
	for _, text := range symbols {
		l.assumed[text] = meaning
	}
}

// meaning returns what a symbol of t stands for, or 0.
func (l *legend) meaning(text string, t *table.Table) board.Cell {
	switch {
	case l.named.Named(text):
		return l.named[text]
	case text == symbol.Blank && !t.Marks:
		return 0
	case l.assumed[text] != 0:
		return l.assumed[text]
	case text == symbol.Blank:
		return board.Open
	case text == "B" && l.firstIn["W"] != nil, text == "N" && l.firstIn["Y"] != nil: // black and no, rather than chess pieces
		return 0
	}
	return symbol.Default(text)
}

// gather lists the symbols of all tables.
func (l *legend) gather(tables []table.Table) {
	index := map[string]int{}
	for i := range tables {
		for _, row := range tables[i].Rows {
			at := 0
			for c, text := range row {
				if c == 0 || text != row[c-1] { // squares come in runs, which saves most of the looking up
					at = l.indexOf(text, index, &tables[i])
				}
				l.symbols[at].Count++
			}
		}
	}
}

func (l *legend) indexOf(text string, index map[string]int, t *table.Table) int {
	at, seen := index[text]
	if !seen {
		at = len(l.symbols)
		l.symbols = append(l.symbols, Symbol{Text: text})
		index[text], l.firstIn[text] = at, t
	}
	return at
}

// board gives the cells of t, which is a rectangle of a legal size.
func (l *legend) board(t *table.Table) (board.Board, error) {
	text := make([]byte, 0, len(t.Rows)*(len(t.Rows[0])+1))
	for r, row := range t.Rows {
		var meaning board.Cell
		for c, cell := range row {
			if c == 0 || cell != row[c-1] {
				meaning = l.meaning(cell, t)
			}
			if meaning == 0 {
				return board.Board{}, &symbolError{cell, r + 1, c + 1}
			}
			text = append(text, byte(meaning))
		}
		text = append(text, '\n')
	}
	return board.Parse(string(text))
}

// A symbolError is for a symbol that has no safe meaning.
type symbolError struct {
	symbol   string
	row, col int
}

func (e *symbolError) place() string {
	return fmt.Sprintf("%s in row %d, column %d", report.Quote(e.symbol), e.row, e.col)
}

func (e *symbolError) Error() string {
	const ask = "say whether it is open, a wall, a hole or pinned"
	switch {
	case e.symbol == symbol.Blank:
		return fmt.Sprintf("row %d, column %d is blank while other squares are filled in: %s", e.row, e.col, ask)
	case utf8.RuneCountInString(e.symbol) == 1 && !symbol.IsDigits(e.symbol):
		return e.place() + " may be open, a wall, a hole or pinned: say which"
	}
	return e.place() + " is no known square: correct it, or " + ask
}
