package notation

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// A Mode is one of the page's four views.
type Mode string

// The modes, as a link spells them.
const (
	Place    Mode = "place"
	Captures Mode = "captures"
	Learn    Mode = "learn"
	Play     Mode = "play"
)

// MaxK is the largest K that is read: a piece on every square of the largest board.
const MaxK = board.MaxSide * board.MaxSide

// A Link is the state that the page keeps in its address.
type Link struct {
	Mode  Mode
	Piece board.Piece
	K     int
	HasK  bool
	Board board.Board       // the zero Board if the link names none
	Extra map[string]string // other keys; only letters, digits and inner dashes, or the pair is not read back
}

// String gives the fragment, without its "#".
func (l Link) String() string {
	text := "v=1&mode=" + string(l.Mode)
	if l.Mode != Captures {
		text += "&piece=" + l.Piece.String()
	}
	if l.HasK {
		text += "&k=" + strconv.Itoa(l.K)
	}
	for _, key := range slices.Sorted(maps.Keys(l.Extra)) {
		text += "&" + key + "=" + l.Extra[key]
	}
	if l.Board.Rows() > 0 {
		text += "&board=" + encodeRuns(l.Board)
	}
	return text
}

// ParseLink reads a whole address or only its fragment. It forgives what chat
// programs do to links: percent-encoding, and punctuation at the end.
func ParseLink(text string) (Link, error) {
	link, known := Link{Mode: Place}, false
	for pair := range strings.SplitSeq(fragmentOf(text), "&") {
		key, value, _ := strings.Cut(pair, "=")
		var err error
		switch key {
		case "v":
			if value != "1" {
				err = fmt.Errorf("the link has version %q, and this Rookery reads version 1", value)
			}
		case "mode":
			if link.Mode = Mode(value); !slices.Contains([]Mode{Place, Captures, Learn, Play}, link.Mode) {
				err = fmt.Errorf("%q is no mode: choose place, captures, learn or play", value)
			}
		case "piece":
			link.Piece, err = board.ParsePiece(value)
		case "k":
			link.K, err = ParseK(value)
			link.HasK = true
		case "board":
			link.Board, err = decodeRuns(value)
		default:
			if !isPlain(key) || !isPlain(value) {
				continue
			}
			if link.Extra == nil {
				link.Extra = map[string]string{}
			}
			link.Extra[key] = value
			continue
		}
		if err != nil {
			return Link{}, err
		}
		known = true
	}
	if !known {
		return Link{}, fmt.Errorf("the link names no mode and no board")
	}
	return link, nil
}

const linkAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

// isPlain reports whether text would reach the other end of a chat unchanged.
func isPlain(text string) bool {
	return text != "" && strings.Trim(text, linkAlphabet) == "" && !strings.HasSuffix(text, "-")
}

// ParseK reads a number of pieces.
func ParseK(text string) (int, error) {
	k, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || k < 0 || k > MaxK {
		return 0, fmt.Errorf("the number of pieces, K, must be a whole number from 0 to %d, not %q", MaxK, text)
	}
	return k, nil
}

// A link spells these cells with letters, which chat programs leave alone.
const linkCells, linkLetters = "#~@", "whx"

func encodeRuns(b board.Board) string {
	var text []byte
	run := 0
	for s, cell := range b.All() {
		if s.Col == 0 && s.Row > 0 {
			text = append(text, '-')
		}
		if cell == board.Open {
			run++
		}
		if run > 0 && (cell != board.Open || s.Col == b.Cols()-1) {
			text, run = strconv.AppendInt(text, int64(run), 10), 0
		}
		if i := strings.IndexByte(linkCells, byte(cell)); i >= 0 {
			text = append(text, linkLetters[i])
		} else if cell != board.Open {
			text = append(text, byte(cell))
		}
	}
	return string(text)
}

func decodeRuns(text string) (board.Board, error) {
	if n := strings.Count(text, "-") + 1; n > board.MaxSide {
		return board.Board{}, fmt.Errorf("a board has 1 to %d rows, not %d", board.MaxSide, n)
	}
	rows := strings.Split(text, "-")
	for r, runs := range rows {
		row, run := "", 0
		for _, symbol := range runs {
			if i := strings.IndexRune(linkLetters, symbol); i >= 0 {
				row, run = row+strings.Repeat(".", run)+linkCells[i:i+1], 0
			} else if symbol >= '0' && symbol <= '9' {
				run = run*10 + int(symbol-'0')
			} else if symbol <= 'z' && board.Cell(symbol).IsPiece() {
				row, run = row+strings.Repeat(".", run)+string(symbol), 0
			} else {
				return board.Board{}, fmt.Errorf("%q in row %d, column %d is no known square", string(symbol), r+1, len(row)+run+1)
			}
			if len(row)+run > board.MaxSide {
				return board.Board{}, fmt.Errorf("row %d has more than %d squares", r+1, board.MaxSide)
			}
		}
		if rows[r] = row + strings.Repeat(".", run); rows[r] == "" {
			return board.Board{}, fmt.Errorf("row %d has no squares", r+1)
		}
	}
	return board.Parse(strings.Join(rows, "\n"))
}
