// Package intake holds a board on its way into the page: the user's text, the
// user's choices about it, and how a worker read it.
package intake

import (
	"slices"
	"strings"
	"unicode"

	"rookery/app/internal/protocol"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Draft is a text being imported. The zero Draft is empty.
type Draft struct {
	// Preview is the latest reading, which may be of an earlier state: see Fresh.
	protocol.Preview
	// Link and Rivals are the Preview's links, parsed. Rivals runs by doubt and reading.
	Link   notation.Link
	Rivals [][]notation.Link

	data     string // the text, or a file's bytes until they are decoded
	args     protocol.ReadArgs
	read     protocol.Question     // the question that Preview answers
	defaults map[string]board.Cell // what each symbol meant before any choice
	position bool
	k        *int // if the user has set it
}

// New starts on a pasted text or a file. With position set, letters that are
// all one piece are first read as a position rather than as pins.
func New(data []byte, position bool) Draft {
	d := Draft{data: string(data), args: protocol.ReadArgs{Decode: true}}
	d.SetPosition(position)
	return d
}

// Text returns the text, and false while it is a file that is not yet decoded.
func (d *Draft) Text() (text string, known bool) { return d.data, !d.args.Decode }

// Question returns what to ask a worker, and false if there is nothing to read.
func (d *Draft) Question() (protocol.Question, bool) {
	return protocol.Read.OfText(d.data, d.args), d.data != ""
}

// Fresh reports whether the Preview is of the text and the choices as they are now.
func (d *Draft) Fresh() bool {
	q, _ := d.Question()
	return q == d.read
}

// Take accepts the answer to Question.
func (d *Draft) Take(p protocol.Preview) {
	if d.args.Decode {
		d.data = p.Text
		d.args.Decode = false
	}
	d.Preview = p
	d.Rivals = nil
	d.args.Index = p.Index
	d.read, _ = d.Question()
	d.Link, _ = notation.ParseLink(p.Link)
	for _, doubt := range p.Doubts {
		links := make([]notation.Link, len(doubt.Rivals))
		for i, rival := range doubt.Rivals {
			links[i], _ = notation.ParseLink(rival.Link)
		}
		d.Rivals = append(d.Rivals, links)
	}
	if d.defaults == nil {
		d.defaults = map[string]board.Cell{}
	}
	for _, symbol := range p.Legend {
		if _, chosen := d.args.Symbols[symbol.Text]; !chosen {
			d.defaults[symbol.Text] = symbol.Cell
		}
	}
}

// Edit takes the text as the user has changed it. A correction keeps the
// user's choices, and another text starts without them.
func (d *Draft) Edit(text string) {
	if from, isCorrection := correction(d.data, text); isCorrection {
		d.movePart(from, len(text)-len(d.data))
	} else {
		*d = Draft{Preview: d.Preview, Link: d.Link, Rivals: d.Rivals, position: d.position}
		d.SetPosition(d.position)
	}
	d.data = text
	d.args.Decode = false
	if text == "" {
		d.Take(protocol.Preview{})
	}
}

// correction returns where two texts begin to differ, and whether one key could have made after of before and left most of it.
func correction(before, after string) (start int, is bool) {
	const longestKey = 4 // in bytes
	shorter, end := min(len(before), len(after)), 0
	for start < shorter && before[start] == after[start] {
		start++
	}
	for start+end < shorter && before[len(before)-1-end] == after[len(after)-1-end] {
		end++
	}
	return start, len(after)-start-end <= longestKey && 2*(start+end) > len(before)
}

// SetPosition says whether the page is in Captures, where a lone piece is a position.
func (d *Draft) SetPosition(position bool) {
	d.args.As = slices.DeleteFunc(d.args.As, func(name string) bool { return name == "pins" || name == "position" })
	d.position = position
	if position {
		d.args.As = append(d.args.As, "position")
	}
}

// Prefer takes one reading of a doubt, in place of any earlier choice about the common symbols.
func (d *Draft) Prefer(doubt protocol.Doubt, reading int) {
	d.args.As = slices.DeleteFunc(d.args.As, isReadingOf(doubt))
	d.args.As = append(d.args.As, doubt.Rivals[reading].Name)
	for symbol := range d.args.Symbols {
		if cell := d.defaults[symbol]; cell != 0 && !cell.IsPiece() {
			delete(d.args.Symbols, symbol)
		}
	}
}

func isReadingOf(doubt protocol.Doubt) func(name string) bool {
	return func(name string) bool {
		return slices.ContainsFunc(doubt.Rivals, func(rival protocol.Rival) bool { return rival.Name == name })
	}
}

// Choices lists what a symbol may be made to mean. A chess piece may be of either
// colour, a digit that clue, and an unknown letter any clue, except among bits.
func (d *Draft) Choices(symbol string) []board.Cell {
	choices := []board.Cell{board.Open, board.Wall, board.Hole, board.Pinned}
	usual := d.defaults[symbol]
	isDigit := len(symbol) == 1 && notation.IsClue(board.Cell(symbol[0]))
	switch {
	case usual.IsPiece():
		choices = append(choices, usual.Piece().White(), usual.Piece().Black())
	case isDigit && (usual == 0 || notation.IsClue(usual)):
		choices = append(choices, board.Cell(symbol[0]))
	case usual == 0 && len(symbol) == 1 && unicode.IsLetter(rune(symbol[0])) && d.defaults["0"] != board.Open:
		for n := range board.MaxClue + 1 {
			choices = append(choices, notation.Clue(n))
		}
	}
	return choices
}

// Choose says what a symbol means.
func (d *Draft) Choose(symbol string, cell board.Cell) {
	if d.args.Symbols == nil {
		d.args.Symbols = map[string]board.Cell{}
	}
	for _, entry := range d.Legend {
		areCrosses := strings.EqualFold(entry.Text, "x") && strings.EqualFold(symbol, "x")
		if areCrosses && entry.Cell != 0 { // or the reader would let X follow x
			d.args.Symbols[entry.Text] = entry.Cell
		}
	}
	d.args.Symbols[symbol] = cell
	for _, doubt := range d.Doubts { // or the rivals would vanish, and the legend move up
		if !slices.ContainsFunc(d.args.As, isReadingOf(doubt)) {
			d.args.As = append(d.args.As, doubt.Rivals[doubt.Taken].Name)
		}
	}
}

// Step shows the next board, or with -1 the previous one.
func (d *Draft) Step(by int) { d.args.Index = max(0, min(d.args.Index+by, d.Boards-1)) }

// SetK gives K, whatever the text says.
func (d *Draft) SetK(k int) { d.k = &k }

// SetStars gives the number of stars, whatever the text says.
func (d *Draft) SetStars(n int) { d.args.Stars = n }

// Stars returns how many pieces the board has in each row, if it is a Star Battle or Queens, and else 0.
func (d *Draft) Stars() int {
	b := d.Link.Board
	isQueens := b.HasRegions() && d.Link.HasK && d.Link.K == b.Rows() && len(b.Regions()) == b.Rows() && b.Rows() == b.Cols()
	switch {
	case b.Stars() == 0 && !isQueens:
		return 0
	case d.args.Stars > 0:
		return d.args.Stars
	}
	return max(b.Stars(), 1)
}

// WithK returns a link of the Preview with the user's K, if there is one.
func (d *Draft) WithK(link notation.Link) notation.Link {
	if _, fixed := link.Board.FixedK(); d.k != nil && !fixed && link.Mode != notation.Captures {
		link.K, link.HasK = *d.k, true
	}
	return link
}

// CheckOrder has Check read the text as the user has chosen here.
func (d *Draft) CheckOrder() protocol.CheckOrder { return protocol.CheckOrder{Reading: d.args, K: d.k} }

// Ready reports whether the Preview's board can be used.
func (d *Draft) Ready() bool { return d.Boards > 0 && d.Problem == "" }

// IsClearlyABoard reports whether text, pasted into a field of one line, was
// meant for the page rather than for the field.
func IsClearlyABoard(text string) bool {
	text = strings.TrimSpace(text)
	if strings.Contains(text, "[[") || strings.Contains(text, "&board=") || strings.Contains(text, "puzz.link/p?") {
		return true
	}
	isRow := func(line string) bool {
		return len(line) > 1 && strings.Trim(line, ".#~@*xX01KQRBNPkqrbnp ,;\t\r") == ""
	}
	isGrid := strings.Contains(text, "\n") && slices.ContainsFunc(strings.SplitN(text, "\n", board.MaxSide), isRow)
	isFEN := strings.Count(text, "/") >= 7 && strings.Trim(strings.Fields(text)[0], "/12345678KQRBNPkqrbnp") == ""
	return isGrid || isFEN
}
