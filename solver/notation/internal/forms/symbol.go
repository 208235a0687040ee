package forms

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"rookery/solver/board"
)

// Blank is the symbol of an empty cell.
const Blank = "blank"

const (
	digits      = "0123456789"
	lowerCase   = "abcdefghijklmnopqrstuvwxyz"
	upperCase   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	letters     = lowerCase + upperCase
	fenLetters  = "KQRBNPkqrbnp"
	figurines   = "♔♕♖♗♘♙♚♛♜♝♞♟" // in the order of fenLetters
	gridSymbols = ".#~@_xX01" + fenLetters

	// Spreadsheets write true and false in the user's language.
	falseWords = "false falsch faux falso onwaar"
	trueWords  = "true wahr vrai verdadero verdadeiro vero waar"
	// These words are cells, but have no safe meaning.
	otherWords = Blank + " none null nil nan na yes no"
)

// Canonical gives a cell one spelling: "1.0" is "1", and "TRUE" is "true".
func Canonical(cell string) string {
	switch cell = strings.TrimSpace(cell); {
	case cell == "":
		return Blank
	case len(cell) == 1 || consistsOf(cell, digits):
		return cell
	case consistsOf(cell, digits+"+-.,eE"):
		if x, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64); err == nil && x > -1e6 && x < 1e6 && x == float64(int(x)) {
			return strconv.Itoa(int(x))
		}
	case isOneOf(cell, falseWords):
		return "false"
	case isOneOf(cell, trueWords):
		return "true"
	case isOneOf(cell, otherWords+" open free empty wall blocked hole pinned"):
		return strings.ToLower(cell)
	}
	return cell
}

// Default returns what a canonical symbol means unless the user says otherwise,
// or 0 if it has no safe meaning.
func Default(symbol string) board.Cell {
	switch symbol {
	case ".", "0", "_", "false", "open", "free", "empty", Unlisted, "·", "□", "⬜":
		return board.Open
	case "#", "X", "x", "1", "true", "wall", "blocked", Listed, "×", "✗", "❌", "■", "█", "⬛":
		return board.Wall
	case "~", "hole":
		return board.Hole
	case "@", "pinned":
		return board.Pinned
	}
	switch len(symbol) {
	case 1:
		if cell := board.Cell(symbol[0]); cell.IsPiece() {
			return cell
		}
	case 2: // chess programs write "wR" and "bp"
		if cell := board.Cell(symbol[1]); cell.IsPiece() && symbol[0] == 'w' {
			return cell.Piece().White()
		} else if cell.IsPiece() && symbol[0] == 'b' && (cell.IsWhite() || cell == 'p') {
			return cell.Piece().Black()
		}
	case len("♔"):
		if at := strings.Index(figurines, symbol); at >= 0 && at%len(symbol) == 0 {
			return board.Cell(fenLetters[at/len(symbol)])
		}
	}
	return 0
}

// known reports whether a symbol has a meaning, by default or from the user.
func (r *Reader) known(symbol string) bool { return Default(symbol) != 0 || r.Named(symbol) }

// cellLike reports whether a symbol could be one square, known or not.
func (r *Reader) cellLike(symbol string) bool {
	return utf8.RuneCountInString(symbol) == 1 || r.known(symbol) || symbol == "--" || isOneOf(symbol, otherWords) ||
		len(symbol) == 2 && symbol[0] != '0' && consistsOf(symbol[1:], digits) && consistsOf(symbol[:1], digits+"-")
}

// wordy reports whether a token is a word of prose rather than a run of squares.
func wordy(token string) bool {
	var seen []rune
	letters, foreign := 0, 0
	for _, r := range token {
		if !unicode.IsLetter(r) {
			continue
		}
		letters++
		if r = unicode.ToLower(r); len(seen) < len(lowerCase) && !slices.Contains(seen, r) {
			seen = append(seen, r)
			if !strings.ContainsRune("kqrbnpxo", r) {
				foreign++
			}
		}
	}
	return 2*letters >= utf8.RuneCountInString(token) && foreign > 0 &&
		(len(seen) >= 3 || isCapitalised(token) || len(seen) == 2 && len(token) == 2 && consistsOf(token, lowerCase))
}

func isCapitalised(word string) bool {
	return len(word) > 2 && consistsOf(word[:1], upperCase) && consistsOf(strings.TrimRight(word[1:], ":"), lowerCase)
}

// splitRow splits ".#." or "0 1 0" or "0,1,0" into symbols.
func splitRow(text string) []string {
	cells := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || unicode.IsSpace(r) })
	if len(cells) == 1 {
		return strings.Split(cells[0], "")
	}
	return canonical(cells)
}

func canonical(cells []string) []string {
	for i, cell := range cells {
		cells[i] = Canonical(cell)
	}
	return cells
}
