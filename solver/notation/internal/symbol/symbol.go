// Package symbol knows the reader's vocabulary: which words are squares, what
// they mean unless the user says otherwise, and which are prose.
package symbol

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rookery/solver/board"
)

// These symbols stand for what a text does not spell.
const (
	Blank    = "blank"    // an empty cell
	Listed   = "listed"   // a square in a list of squares
	Unlisted = "unlisted" // the other squares
)

const (
	figurines   = "♔♕♖♗♘♙♚♛♜♝♞♟" // in the order of FENLetters
	longestWord = len("verdadeiro")
)

// Canonical gives a cell one spelling: "1.0" is "1", and "TRUE" is "true".
func Canonical(cell string) string {
	cell = strings.TrimSpace(cell)
	switch {
	case cell == "":
		return Blank
	case len(cell) == 1 || IsDigits(cell):
		return cell
	case Only(cell, Digits+"+-.,eE") && strings.ContainsAny(cell, Digits):
		return wholeNumber(cell)
	case len(cell) > longestWord:
		return cell
	}
	// Spreadsheets write true and false in the user's language.
	switch word := strings.ToLower(cell); word {
	case "false", "falsch", "faux", "falso", "onwaar":
		return "false"
	case "true", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar":
		return "true"
	case "open", "free", "empty", "wall", "blocked", "hole", "pinned":
		return word
	default:
		if IsVague(word) {
			return word
		}
	}
	return cell
}

// wholeNumber writes "1.0", "1,00" and "1e0" as "1", and leaves other text as it is.
func wholeNumber(text string) string {
	const largest = 1e6 // beyond any size or K
	x, err := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	if err != nil || x <= -largest || x >= largest || x != float64(int(x)) {
		return text
	}
	return strconv.Itoa(int(x))
}

// IsVague reports whether a canonical symbol is a word that people put in cells, but with no safe meaning.
func IsVague(symbol string) bool {
	switch symbol {
	case Blank, "none", "null", "nil", "nan", "na", "yes", "no":
		return true
	}
	return false
}

// Default returns what a canonical symbol means unless the user says otherwise,
// or 0 if it has no safe meaning.
func Default(symbol string) board.Cell {
	switch symbol {
	case ".", "0", "_", "false", "open", "free", "empty", Unlisted, "·", "□", "⬜":
		return board.Open
	case "#", "1", "true", "wall", "blocked", Listed, "■", "█", "⬛":
		return board.Wall
	case "~", "hole":
		return board.Hole
	case "@", "pinned":
		return board.Pinned
	}
	if IsCross(symbol) {
		return board.Wall
	}
	return chessPiece(symbol)
}

// IsCross reports whether symbol is a cross, which is a wall on a board and a hole in a table of who may do what.
func IsCross(symbol string) bool {
	return symbol == "x" || symbol == "X" || symbol == "×" || symbol == "✗" || symbol == "❌"
}

// IsOpen reports whether symbol is an open square by default.
func IsOpen(symbol string) bool { return Default(symbol) == board.Open }

// IsBlank reports whether symbol is an empty cell.
func IsBlank(symbol string) bool { return symbol == Blank }

// IsBit reports whether symbol is 0 or 1.
func IsBit(symbol string) bool { return symbol == "0" || symbol == "1" }

// chessPiece reads "R", "♖", and the "wR" and "bp" of chess programs.
func chessPiece(symbol string) board.Cell {
	if len(symbol) == len("♔") {
		at := strings.Index(figurines, symbol)
		if at >= 0 && at%len(symbol) == 0 {
			return board.Cell(FENLetters[at/len(symbol)])
		}
	}
	if len(symbol) != 1 && len(symbol) != 2 {
		return 0
	}
	letter := board.Cell(symbol[len(symbol)-1])
	switch {
	case !letter.IsPiece():
		return 0
	case len(symbol) == 1:
		return letter
	case symbol[0] == 'w':
		return letter.Piece().White()
	case symbol[0] == 'b' && (letter.IsWhite() || letter == 'p'): // "bb" or "bk" may be two squares
		return letter.Piece().Black()
	}
	return 0
}

// A Key holds what the user has said that canonical symbols mean.
type Key map[string]board.Cell

// Named reports whether the user has said what symbol means.
func (k Key) Named(symbol string) bool { return len(k) > 0 && k[symbol] != 0 }

// Known reports whether symbol has a meaning, by default or from the user.
func (k Key) Known(symbol string) bool { return Default(symbol) != 0 || k.Named(symbol) }

// CellLike reports whether symbol could be one square, known or not.
func (k Key) CellLike(symbol string) bool {
	if len(symbol) == 1 || utf8.RuneCountInString(symbol) == 1 {
		return true
	}
	isCode := len(symbol) == 2 && symbol[0] != '0' && IsDigits(strings.TrimPrefix(symbol, "-")) // "12" or "-1"
	return isCode || symbol == "--" || IsVague(symbol) || k.Known(symbol)
}

// IsRun reports whether word is known squares with nothing between them, such as "..#".
func (k Key) IsRun(word string) bool {
	for _, r := range word {
		if !k.Known(string(r)) {
			return false
		}
	}
	return word != ""
}

// IsName reports whether a cell is text, such as a name or a remark, rather than one square or several.
func (k Key) IsName(cell string) bool {
	if k.CellLike(cell) || cell[0] == '#' { // "#REF!" is a spreadsheet's error, in place of a square
		return false
	}
	// "Bob" and "Rob" are names, though "BB" may be two bishops.
	return strings.ContainsFunc(cell, unicode.IsLetter) && !k.IsRun(cell)
}

// Split cuts a row such as ".#.", "0 1 0" or "0,1,0" into canonical symbols.
func Split(row string) []string {
	cells := strings.FieldsFunc(row, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(cells) == 1 {
		return strings.Split(cells[0], "")
	}
	return Canonicals(cells)
}

// Canonicals makes each cell canonical, in place.
func Canonicals(cells []string) []string {
	for i, cell := range cells {
		cells[i] = Canonical(cell)
	}
	return cells
}
