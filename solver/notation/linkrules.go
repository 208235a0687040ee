package notation

import (
	"errors"
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"rookery/solver/board"
)

// ruleKeys are the keys of a link that add to its board. Each encodes as "" where the board needs none.
var ruleKeys = [...]struct {
	key     string
	version int // names change no answer, so an older reader may pass over them
	encode  func(board.Board) string
	decode  func(board.Board, string) (board.Board, error)
}{
	{"wrap", 2, encodeWrap, decodeWrap},
	{"goal", 2, encodeGoal, decodeGoal},
	{"regions", 2, encodeRegions, decodeRegions},
	{"clues", 2, encodeClues, decodeClues},
	{"stars", 3, encodeStars, decodeStars},
	{"pieces", 3, encodeMix, decodeMix},
	{"pins", 3, encodePinKinds, decodePinKinds},
	{"rownames", 1, encodeRowNames, decodeRowNames},
	{"colnames", 1, encodeColNames, decodeColNames},
}

func encodeWrap(b board.Board) string {
	if b.Wrap() == board.Flat {
		return ""
	}
	return b.Wrap().String()
}

var errNoBoard = errors.New("the link has rules but no board")

func decodeWrap(b board.Board, text string) (board.Board, error) {
	if b.Rows() == 0 {
		return b, errNoBoard
	}
	wrap, err := board.ParseWrap(text)
	return b.WithWrap(wrap), err
}

func encodeGoal(b board.Board) string {
	if b.Goal() == board.Safe {
		return ""
	}
	return b.Goal().String()
}

func decodeGoal(b board.Board, text string) (board.Board, error) {
	if b.Rows() == 0 {
		return b, errNoBoard
	}
	goal, err := board.ParseGoal(text)
	return b.WithGoal(goal), err
}

// encodeRegions writes each square's label, or 0 where it is in no region.
func encodeRegions(b board.Board) string {
	if !b.HasRegions() {
		return ""
	}
	var text []byte
	for s := range b.All() {
		if s.Col == 0 && s.Row > 0 {
			text = append(text, '-')
		}
		if n := b.Region(s); n > 0 {
			text = append(text, board.RegionLabel(n)...)
		} else {
			text = append(text, '0')
		}
	}
	return string(text)
}

func decodeRegions(b board.Board, text string) (board.Board, error) {
	if n := strings.Count(text, "-") + 1; n != b.Rows() {
		return b, fmt.Errorf("the regions have %d rows and the board has %d", n, b.Rows())
	}
	var regions [board.MaxRegion + 1][]board.Square
	for r, row := range strings.Split(text, "-") {
		c := 0
		for ; row != ""; c++ {
			n, size := int(row[0])-'A'+1, 1
			if len(row) > 1 && row[1] >= 'a' && row[1] <= 'z' {
				n, size = 26*n+int(row[1]-'a')+1, 2
			}
			if label := row[:size]; label == "0" {
				n = 0
			} else if n < 1 || n > board.MaxRegion || label != board.RegionLabel(n) {
				return b, fmt.Errorf("%q in row %d, column %d is no region's label", label, r+1, c+1)
			}
			regions[n] = append(regions[n], board.Square{Row: r, Col: c})
			row = row[size:]
		}
		if c != b.Cols() {
			return b, fmt.Errorf("row %d of the regions has %d squares and the board has %d", r+1, c, b.Cols())
		}
	}
	for n, squares := range regions {
		if squares != nil {
			b = b.WithRegion(n, squares...)
		}
	}
	return b, nil
}

// encodeClues writes a symbol for each wall, in row-major order: its number, or n for none.
func encodeClues(b board.Board) string {
	if !b.HasClues() {
		return ""
	}
	var text []byte
	for _, wall := range b.Find(board.Wall) {
		if n, numbered := b.Clue(wall); numbered {
			text = append(text, byte('0'+n))
		} else {
			text = append(text, 'n')
		}
	}
	return string(text)
}

func decodeClues(b board.Board, text string) (board.Board, error) {
	walls := b.Find(board.Wall)
	if len(text) != len(walls) {
		return b, fmt.Errorf("the link has %d clues for %d walls", len(text), len(walls))
	}
	var numbered [board.MaxClue + 1][]board.Square
	for i, symbol := range text {
		if n := symbol - '0'; n >= 0 && n <= board.MaxClue {
			numbered[n] = append(numbered[n], walls[i])
		} else if symbol != 'n' {
			return b, fmt.Errorf("%q is no clue: a wall has a number from 0 to %d, or n for none", string(symbol), board.MaxClue)
		}
	}
	for n, squares := range numbered {
		b = b.WithClue(n, squares...)
	}
	return b, nil
}

func encodeRowNames(b board.Board) string {
	rows, _ := b.Names()
	return encodeNames(rows)
}

func encodeColNames(b board.Board) string {
	_, cols := b.Names()
	return encodeNames(cols)
}

func decodeRowNames(b board.Board, text string) (board.Board, error) {
	_, cols := b.Names()
	rows, err := decodeNames(text)
	return b.WithNames(rows, cols), err
}

func decodeColNames(b board.Board, text string) (board.Board, error) {
	rows, _ := b.Names()
	cols, err := decodeNames(text)
	return b.WithNames(rows, cols), err
}

// A link holds no %, so in names this letter takes its place before a byte in hexadecimal.
const escape = 'Z'

func encodeNames(names []string) string {
	var text []byte
	for _, name := range names {
		for _, c := range []byte(name) {
			if c == escape || c == '-' || strings.IndexByte(linkAlphabet, c) < 0 {
				text = fmt.Appendf(text, "%c%02x", escape, c)
			} else {
				text = append(text, c)
			}
		}
		text = append(text, '-')
	}
	return strings.TrimRight(string(text), "-")
}

func decodeNames(text string) ([]string, error) {
	names := strings.Split(text, "-")
	for i, spelt := range names {
		parts := strings.Split(spelt, string(escape))
		name := []byte(parts[0])
		for _, part := range parts[1:] {
			c, err := strconv.ParseUint(part[:min(2, len(part))], 16, 8)
			if err != nil || len(part) < 2 {
				return nil, fmt.Errorf("name %d is damaged", i+1)
			}
			name = append(append(name, byte(c)), part[2:]...)
		}
		names[i] = string(name)
		if !utf8.Valid(name) {
			return nil, fmt.Errorf("name %d is damaged", i+1)
		}
	}
	return names, nil
}
