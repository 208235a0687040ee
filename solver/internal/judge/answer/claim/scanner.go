package claim

import (
	"bufio"
	"bytes"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode"
)

type token int

const (
	end token = iota
	opening
	closing
	number
	null
	ellipsis
	word // anything else
)

const (
	// A count has fewer digits than 2 to the power of the largest board's squares.
	maxToken = 2000
	// A coordinate stops growing here, far off any board.
	maxValue = 100_000_000
	// These two bytes make a no-break space.
	noBreakFirst, noBreakSecond = 0xC2, 0xA0
)

// A scanner holds one token. Commas, semicolons and white space only separate.
type scanner struct {
	in      *bufio.Reader
	ahead   []byte // read from in, and not yet scanned
	peeked  int    // the length of ahead when it was filled
	failure error  // of the reader

	token token
	text  []byte // of a number or a word
	value int    // of a number
	line  int

	hasHeader bool // a CSV header came first
	emptyRows int  // the lines of nothing but empty cells that were passed
}

// more reports whether a byte is ahead.
func (s *scanner) more() bool { return len(s.ahead) > 0 || s.fill() }

func (s *scanner) fill() bool {
	s.in.Discard(s.peeked)
	ahead, err := s.in.Peek(s.in.Size())
	if err != nil && err != io.EOF {
		s.failure = err
	}
	s.ahead, s.peeked = ahead, len(ahead)
	return len(ahead) > 0
}

func (s *scanner) next() {
	for s.more() {
		switch s.ahead[0] {
		case ' ', ',', '\t', ';', noBreakFirst, noBreakSecond:
			s.ahead = s.ahead[1:]
		case '\r', '\n':
			s.startLine()
		case '[', '(', '{':
			s.token = opening
			s.ahead = s.ahead[1:]
			return
		case ']', ')', '}':
			s.token = closing
			s.ahead = s.ahead[1:]
			return
		default:
			if s.scanWord() {
				return
			}
		}
	}
	s.token = end
}

// startLine passes over a line's end, and any empty cells that follow.
func (s *scanner) startLine() {
	s.skipByte("\r")
	s.skipByte("\n")
	s.line++
	if !s.hasHeader || !s.skipByte(",;\t") {
		return
	}
	for s.skipByte(",;\t ") {
	}
	if s.atLineEnd() {
		s.emptyRows++
	}
}

// skipByte passes over the next byte if it is one of these, and reports whether it was.
func (s *scanner) skipByte(these string) bool {
	if !s.more() || strings.IndexByte(these, s.ahead[0]) < 0 {
		return false
	}
	s.ahead = s.ahead[1:]
	return true
}

func (s *scanner) atLineEnd() bool { return !s.more() || s.ahead[0] == '\n' || s.ahead[0] == '\r' }

func (s *scanner) skipLine() {
	for !s.atLineEnd() {
		s.ahead = s.ahead[1:]
	}
}

var endsWord = func() (table [256]bool) {
	for _, c := range "\n ,\t\r;[({])}" {
		table[c] = true
	}
	return table
}()

func isDigit(c byte) bool { return c-'0' < 10 }

// scanWord reads a number or a word. It reports false for one that is no token.
func (s *scanner) scanWord() bool {
	s.text = s.text[:0]
	s.value = 0
	onlyDigits := true
	for s.more() && !endsWord[s.ahead[0]] {
		c := s.ahead[0]
		if c == noBreakFirst && onlyDigits {
			break
		}
		s.text = append(s.text, c)
		s.ahead = s.ahead[1:]
		if len(s.text) == maxToken {
			s.token = word
			return true
		}
		onlyDigits = onlyDigits && isDigit(c)
		if onlyDigits {
			s.value = min(s.value*10+int(c-'0'), maxValue)
		}
	}
	s.token = number
	return onlyDigits || s.classify()
}

// remarks start what a problem's page puts after an output.
var remarks = []string{"explanation", "note", "constraints"}

// classify names a word that is more than digits. It reports false for mere decoration.
func (s *scanner) classify() bool {
	text := string(s.text)
	plain := strings.TrimFunc(text, isDecoration)
	if s.hasHeader {
		plain = strings.Trim(plain, `"`)
	}
	heading, _, _ := strings.Cut(plain, ":")
	switch {
	case strings.HasPrefix(text, "```") && s.line == 1:
		s.skipLine()
		return false
	case strings.HasPrefix(text, "```"), isOneOf(strings.TrimFunc(heading, isDecoration), remarks...):
		s.token = end
	case strings.HasPrefix(text, "..."), strings.HasPrefix(text, "…"):
		s.token = ellipsis
	case plain == "":
		return false
	case isOneOf(plain, "null", "none", "nil"):
		s.token = null
	case isInteger(plain):
		n, _ := strconv.Atoi(plain) // a longer one gives the largest int
		s.token, s.text, s.value = number, []byte(plain), max(-maxValue, min(n, maxValue))
	default:
		s.token = word
	}
	return true
}

// isDecoration holds for Markdown's marks, and the signs and pictures before a page's labels.
func isDecoration(r rune) bool {
	isPicture := r != unicode.ReplacementChar && unicode.In(r, unicode.So, unicode.Variation_Selector)
	return isPicture || strings.ContainsRune("*_`>›»\u00a0", r)
}

func isOneOf(text string, words ...string) bool {
	return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(text, word) })
}

func isInteger(text string) bool {
	digits := strings.TrimPrefix(text, "-")
	return digits != "" && strings.Trim(digits, "0123456789") == ""
}

// preamble scans the first token after any label or CSV header.
func (s *scanner) preamble() {
	s.next()
	for s.token == word {
		label := strings.TrimFunc(string(s.text), func(r rune) bool { return r == ':' || r == '"' || isDecoration(r) })
		switch {
		case isOneOf(label, "row1"):
			s.hasHeader = true
			s.skipLine()
		case !isOneOf(label, "expected", "output", "answer"):
			return
		}
		s.next()
	}
}

// loneNumber takes the token as a count, such as 12 or 5,040, if no other number follows.
func (s *scanner) loneNumber() (digits string, alone bool) {
	digits = string(s.text)
	rest := s.ahead
	for len(s.text) <= 3 && startsWithThousands(rest) {
		digits += string(rest[1:4])
		rest = rest[4:]
	}
	after := bytes.TrimLeft(rest, " ,;\t\r\n")
	if len(after) > 0 && (isDigit(after[0]) || after[0] == '-') {
		return "", false
	}
	s.ahead = rest
	s.next()
	return digits, true
}

func startsWithThousands(text []byte) bool {
	return len(text) >= 4 && text[0] == ',' && isDigit(text[1]) && isDigit(text[2]) && isDigit(text[3])
}

func (s *scanner) describe() string {
	switch s.token {
	case opening:
		return "an opening bracket"
	case closing:
		return "a closing bracket"
	}
	return quote(string(s.text))
}

func quote(text string) string {
	const shown = 24
	if len(text) > shown {
		text = strings.ToValidUTF8(text[:shown], "") + "…"
	}
	return strconv.Quote(text)
}
