package notation

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// A Mode is one of the page's views.
type Mode string

// The modes, as a link spells them.
const (
	Place    Mode = "place"
	Captures Mode = "captures"
	Learn    Mode = "learn"
	Play     Mode = "play"
	Code     Mode = "code"
)

// MaxK is the largest K that is read: a piece on every square of the largest board.
const MaxK = board.MaxSide * board.MaxSide

// A Link is the state that the page keeps in its address.
type Link struct {
	Mode  Mode
	Piece board.Piece
	K     int // or board.AnyK, board.MostK or board.FewestK
	HasK  bool
	Board board.Board       // the zero Board if the link names none
	Extra map[string]string // other keys; only letters, digits and inner dashes, or the pair is not read back
}

// Version returns the oldest version of the format that holds l. A reader of
// an older one would pass over some rule, and show a wrong count.
func (l Link) Version() int {
	_, starsOrMix := l.Board.FixedK()
	bestK := l.HasK && board.IsBestK(l.K)
	anyK := l.HasK && l.K == board.AnyK
	fairyPiece := l.namesPiece() && !l.Piece.IsChess()
	switch {
	case starsOrMix, bestK, l.Mode == Code:
		return 3
	case !l.Board.IsPlain(), fairyPiece, anyK:
		return 2
	}
	return 1
}

func (l Link) namesPiece() bool { return l.Mode != Captures && l.Mode != Code && !l.Board.IsMixed() }

// Settled returns l with the K that its stars or mixed pieces decide, and with
// the first mixed kind for its piece. [ParseLink] returns settled links.
func (l Link) Settled() Link {
	if k, fixed := l.Board.FixedK(); fixed {
		l.K, l.HasK = k, true
	}
	if l.Board.IsMixed() {
		l.Piece = l.Board.Mix().Lots()[0].Piece
	}
	return l
}

// String gives the fragment, without its "#".
func (l Link) String() string {
	version := l.Version()
	text := "v=" + strconv.Itoa(version) + "&mode=" + string(l.Mode)
	if l.namesPiece() {
		text += "&piece=" + l.Piece.String()
	}
	if _, fixed := l.Board.FixedK(); l.HasK && !fixed {
		text += "&k=" + FormatK(l.K)
	}
	extra := maps.Clone(l.Extra)
	for _, rule := range ruleKeys {
		value := rule.encode(l.Board)
		if value != "" {
			text += "&" + rule.key + "=" + value
		}
		if value != "" || rule.version > 1 && version >= rule.version {
			delete(extra, rule.key)
		}
	}
	for _, key := range slices.Sorted(maps.Keys(extra)) {
		text += "&" + key + "=" + extra[key]
	}
	if l.Board.Rows() > 0 {
		text += "&board=" + encodeRuns(l.Board)
	}
	return text
}

const latestVersion = 3

// ParseLink reads a whole address or only its fragment. It forgives what chat
// programs do to links: percent-encoding, and punctuation at the end.
func ParseLink(text string) (Link, error) {
	link := Link{Mode: Place}
	known, hasPiece := false, false
	version := latestVersion
	others := map[string]string{}
	for pair := range strings.SplitSeq(fragmentOf(text), "&") {
		key, value, _ := strings.Cut(pair, "=")
		var err error
		switch key {
		case "v":
			version = slices.Index([]string{"1", "2", "3"}, value) + 1
			if version == 0 {
				err = fmt.Errorf("the link has version %q, and this Rookery reads versions 1 to 3", value)
			}
		case "mode":
			link.Mode = Mode(value)
			if !slices.Contains([]Mode{Place, Captures, Learn, Play, Code}, link.Mode) {
				err = fmt.Errorf("%q is no mode: choose place, captures, learn, play or code", value)
			}
		case "piece":
			link.Piece, err = board.ParsePiece(value)
			hasPiece = true
		case "k":
			link.K, err = ParseK(value)
			link.HasK = true
		case "board":
			link.Board, err = decodeRuns(value)
		default:
			others[key] = value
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
	for _, rule := range ruleKeys {
		if value, given := others[rule.key]; given && rule.version <= version {
			b, err := rule.decode(link.Board, value)
			if err == nil {
				link.Board = b
				delete(others, rule.key)
			} else if rule.version > 1 { // version 1 lets any other key hold anything
				return Link{}, err
			}
		}
	}
	maps.DeleteFunc(others, func(key, value string) bool { return !isPlain(key) || !isPlain(value) })
	if len(others) > 0 {
		link.Extra = others
	}
	if link.Board.Stars() > 0 && !hasPiece {
		link.Piece = board.King
	}
	return link.Settled(), nil
}

const linkAlphabet = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-"

// isPlain reports whether text would reach the other end of a chat unchanged.
func isPlain(text string) bool {
	return text != "" && strings.Trim(text, linkAlphabet) == "" && !strings.HasSuffix(text, "-")
}

// kWords are the values of K that are no numbers.
var kWords = map[int]string{board.AnyK: "all", board.MostK: "max", board.FewestK: "min"}

// FormatK writes a number of pieces as [ParseK] reads it.
func FormatK(k int) string {
	if word, isWord := kWords[k]; isWord {
		return word
	}
	return strconv.Itoa(k)
}

// ParseK reads a number of pieces, or "all", "max" or "min" for [board.AnyK],
// [board.MostK] and [board.FewestK].
func ParseK(text string) (int, error) {
	for k, word := range kWords {
		if strings.EqualFold(strings.TrimSpace(text), word) {
			return k, nil
		}
	}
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
		rows[r] = row + strings.Repeat(".", run)
		if rows[r] == "" {
			return board.Board{}, fmt.Errorf("row %d has no squares", r+1)
		}
	}
	return board.Parse(strings.Join(rows, "\n"))
}
