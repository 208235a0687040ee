// Package intake holds a board on its way into the page: the user's text, how
// it was read, and the user's answers about its symbols.
package intake

import (
	"maps"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Draft is a text being imported. The zero Draft is empty.
type Draft struct {
	Text    string
	Boards  []notation.Link // for the preview; squares still asked about are open
	Index   int             // which of them is shown
	Notices []string
	Legend  []Entry
	Err     error // why the board cannot be used yet

	options  notation.ReadOptions
	asWalls  []notation.Link // Boards, with the squares still asked about as walls
	original map[string]board.Cell
}

// An Entry is a symbol of the legend, with what it may be changed to.
type Entry struct {
	notation.Symbol
	Choices []board.Cell
}

// New starts on a pasted text or a file. With position set, letters that are
// all one piece are a position rather than pins.
func New(data []byte, position bool) Draft {
	d := Draft{options: notation.ReadOptions{Position: position}}
	d.Text = d.read(data).Text
	return d
}

// Edit reads a corrected text, keeping the user's answers.
func (d *Draft) Edit(text string) {
	d.Text = text
	d.read([]byte(text))
}

// SetPosition reads the text again for another mode of the page.
func (d *Draft) SetPosition(position bool) {
	d.options.Position = position
	d.Edit(d.Text)
}

// IsClearlyABoard reports whether text, pasted into a field of one line, was
// meant for the page rather than for the field.
func IsClearlyABoard(text string) bool {
	text = strings.TrimSpace(text)
	if !strings.Contains(text, "\n") && !strings.Contains(text, "[[") && !strings.Contains(text, "&board=") && strings.Count(text, "/") < 7 {
		return false
	}
	return New([]byte(text), false).Boards != nil
}

// Choose says what a symbol means.
func (d *Draft) Choose(symbol string, cell board.Cell) {
	if d.options.Symbols == nil {
		d.options.Symbols = map[string]board.Cell{}
	}
	for _, entry := range d.Legend {
		if strings.EqualFold(entry.Text, symbol) { // the reader would let X follow x
			d.options.Symbols[entry.Text] = entry.Cell
		}
	}
	d.options.Symbols[symbol] = cell
	d.read([]byte(d.Text))
}

// Step shows the next board, or with -1 the previous one.
func (d *Draft) Step(by int) { d.Index = max(0, min(d.Index+by, len(d.Boards)-1)) }

// Shown returns the board of the preview, or the zero Link.
func (d Draft) Shown() notation.Link {
	if d.Boards == nil {
		return notation.Link{}
	}
	return d.Boards[d.Index]
}

// Ready reports whether the shown board can be used.
func (d Draft) Ready() bool { return d.Boards != nil && d.Err == nil }

// Asked returns the squares of the shown board whose symbol has no meaning yet.
func (d Draft) Asked() (squares []board.Square) {
	if d.asWalls == nil {
		return nil
	}
	for s, cell := range d.Boards[d.Index].Board.All() {
		if d.asWalls[d.Index].Board.At(s) != cell {
			squares = append(squares, s)
		}
	}
	return squares
}

func (d *Draft) read(data []byte) notation.Input {
	input, err := notation.Read(data, d.options)
	d.Boards, d.Notices, d.Err, d.asWalls = input.Boards, input.Notices, err, nil
	if len(data) == 0 {
		d.Err = nil
	}
	d.fillLegend(input.Legend)
	if slices.ContainsFunc(input.Legend, func(s notation.Symbol) bool { return s.Cell == 0 }) {
		asOpen, asWalls := d.supposing(data, board.Open), d.supposing(data, board.Wall)
		if asOpen != nil && len(asOpen) == len(asWalls) {
			d.Boards, d.asWalls = asOpen, asWalls
		}
	}
	d.Step(0)
	return input
}

func (d *Draft) fillLegend(symbols []notation.Symbol) {
	if d.Legend = nil; d.original == nil {
		d.original = map[string]board.Cell{}
	}
	for _, symbol := range symbols {
		entry := Entry{symbol, []board.Cell{board.Open, board.Wall, board.Hole, board.Pinned}}
		if symbol.Cell.IsPiece() {
			d.original[symbol.Text] = symbol.Cell
		}
		if piece := d.original[symbol.Text]; piece != 0 {
			entry.Choices = append(entry.Choices, piece)
		}
		d.Legend = append(d.Legend, entry)
	}
}

// supposing reads data as if every open question had one answer.
func (d *Draft) supposing(data []byte, answer board.Cell) []notation.Link {
	options := notation.ReadOptions{Position: d.options.Position, Symbols: map[string]board.Cell{}}
	maps.Copy(options.Symbols, d.options.Symbols)
	for _, entry := range d.Legend {
		if entry.Cell == 0 {
			options.Symbols[entry.Text] = answer
		}
	}
	input, _ := notation.Read(data, options)
	return input.Boards
}
