package claim

import (
	"bufio"
	"bytes"
	"fmt"
	"io"
	"strconv"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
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
)

// A scanner holds one token. Commas, semicolons and white space only separate.
type scanner struct {
	in      *bufio.Reader
	ahead   []byte // read from in, and not yet scanned
	failure error  // of the reader

	token  token
	text   []byte
	value  int
	line   int
	header bool // a CSV header came first
}

func newScanner(r io.Reader) *scanner {
	// PowerShell's > writes UTF-16.
	return &scanner{in: bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), 16<<10), line: 1}
}

// more reports whether a byte is ahead.
func (s *scanner) more() bool { return len(s.ahead) > 0 || s.fill() }

func (s *scanner) fill() bool {
	s.in.Discard(s.in.Buffered())
	var err error
	if s.ahead, err = s.in.Peek(s.in.Size()); err != nil && err != io.EOF {
		s.failure = err
	}
	return len(s.ahead) > 0
}

func (s *scanner) next() {
	s.token = end
	for c := byte(0); s.token == end && s.more(); {
		before := c
		switch c = s.ahead[0]; c {
		case '\r', '\n':
			if before != '\r' || c != '\n' {
				s.line++
			}
		case ' ', ',', '\t', ';', 0xC2, 0xA0: // the last two make a no-break space
		case '[', '(', '{':
			s.token = opening
		case ']', ')', '}':
			s.token = closing
		default:
			s.scanWord()
			return
		}
		s.ahead = s.ahead[1:]
	}
}

var endsWord = func() (table [256]bool) {
	for _, c := range "\n ,\t\r;[({])}" {
		table[c] = true
	}
	return table
}()

func (s *scanner) scanWord() {
	s.text, s.value, s.token = s.text[:0], 0, number
	for s.more() && !endsWord[s.ahead[0]] {
		c := s.ahead[0]
		if c == 0xC2 && s.token == number {
			break
		}
		if s.text, s.ahead = append(s.text, c), s.ahead[1:]; len(s.text) == maxToken {
			s.token = word
			return
		}
		if c-'0' < 10 {
			s.value = min(s.value*10+int(c-'0'), maxValue)
		} else if c != '-' || len(s.text) > 1 {
			s.token = word
		}
	}
	switch {
	case s.token == word || string(s.text) == "-":
		s.classify()
	case s.text[0] == '-':
		s.value = -s.value
	}
}

func (s *scanner) classify() {
	switch text := strings.ToLower(string(s.text)); {
	case text == "null" || text == "none" || text == "nil":
		s.token = null
	case strings.HasPrefix(text, "...") || strings.HasPrefix(text, "…"):
		s.token = ellipsis
	case strings.HasPrefix(text, "explanation"):
		s.token = end
	case strings.HasPrefix(text, "```"):
		s.token = end
		if s.skipLine(); s.line == 1 {
			s.next()
		}
	default:
		s.token = word
		if n, err := strconv.Atoi(strings.Trim(text, `"`)); err == nil && s.header { // a quoted cell of CSV
			s.token, s.value = number, max(-maxValue, min(n, maxValue))
		}
	}
}

func (s *scanner) skipLine() {
	for s.more() && s.ahead[0] != '\n' && s.ahead[0] != '\r' {
		s.ahead = s.ahead[1:]
	}
}

// preamble scans the first token after a label or a CSV header.
func (s *scanner) preamble() {
	if s.next(); s.token != word {
		return
	}
	switch strings.ToLower(strings.Trim(string(s.text), `*:"`)) {
	case "row1":
		s.header = true
		s.skipLine()
		s.next()
		if s.token == end {
			s.token = null
		}
	case "output", "answer":
		s.next()
	}
}

// loneNumber takes the token as a count, such as 12 or 5,040, if no other number follows.
func (s *scanner) loneNumber() (digits string, alone bool) {
	rest := s.ahead
	for len(s.text) <= 3 && len(rest) >= 4 && rest[0] == ',' && len(bytes.Trim(rest[1:4], "0123456789")) == 0 {
		rest = rest[4:]
	}
	after := bytes.TrimLeft(rest, " ,;\t\r\n")
	if s.header || len(after) > 0 && (after[0]-'0' < 10 || after[0] == '-') {
		return "", false
	}
	digits, s.ahead = string(s.text)+string(s.ahead[:len(s.ahead)-len(rest)]), rest
	s.next()
	return digits, true
}

func (s *scanner) describe() string {
	switch s.token {
	case opening:
		return "an opening bracket"
	case closing:
		return "a closing bracket"
	}
	const shown = 24
	if len(s.text) > shown {
		return strconv.Quote(strings.ToValidUTF8(string(s.text[:shown]), "") + "…")
	}
	return strconv.Quote(string(s.text))
}

func errorAt(line int, what string) error {
	return fmt.Errorf("line %d of the answer %s", line, what)
}
