package source

import (
	"strconv"
	"strings"

	"rookery/solver/notation/internal/symbol"
)

// A Kind is a kind of token.
type Kind uint8

// The kinds. A space is no token, but a tab is one, since it may part cells.
const (
	Word      Kind = iota // whatever has no space, bracket or punctuation in it: "board", "..#", "1.0", "=="
	String                // in quotes that close on the same line
	Open                  // ( [ {
	Close                 // ) ] }
	Punct                 // a tab or , ; | &, or a sign: = : := <- =>
	OfSetting             // a whole setting, such as "k = 2"
)

// maxBreaks is enough to tell the next line from one after an empty line.
const maxBreaks = 2

// A Token is a piece of a line.
type Token struct {
	Text   string
	Start  int32
	Kind   Kind
	Breaks uint8 // the line ends between the token before it and this one, up to maxBreaks
}

// End returns the offset after t.
func (t Token) End() int { return int(t.Start) + len(t.Text) }

// IsSign reports whether t joins a name to its value.
func (t Token) IsSign() bool { return t.Kind == Punct && symbol.StartsWith(t.Text, "=:<") }

// IsValue reports whether t is a word or a string.
func (t Token) IsValue() bool { return t.Kind == Word || t.Kind == String }

// Value returns a string without its quotes and escapes, and another token as it is.
func (t Token) Value() string {
	if t.Kind != String {
		return t.Text
	}
	quoted := t.Text
	if quoted[0] != '"' && quoted[0] != '\'' { // a prefix
		quoted = quoted[1:]
	}
	inner := quoted[1 : len(quoted)-1]
	if len(inner) <= 1 {
		return inner
	}
	if !strings.Contains(inner, `\`) {
		return strings.ReplaceAll(inner, `""`, `"`)
	}
	unescaped, err := strconv.Unquote(`"` + inner + `"`)
	if err != nil {
		return inner
	}
	return strings.ReplaceAll(unescaped, "\r", "")
}

// stringPrefixes are the letters of b'..', r".." and L"..".
const stringPrefixes = "brL"

func endsWord(c byte) bool {
	switch c {
	case ' ', '\t', ',', ';', '|', '&', ':', '=', '(', '[', '{', ')', ']', '}', '"':
		return true
	}
	return false
}

func tokenize(lines []Line) []Token {
	tokens := make([]Token, 0, estimateTokens(lines))
	breaks := 0
	for _, line := range lines {
		scan := scanner{line: line.Text}
		for scan.skipSpaces() {
			start := scan.at
			kind := scan.next()
			tokens = append(tokens, Token{line.Text[start:scan.at], int32(line.Start + start), kind, uint8(breaks)})
			breaks = 0
		}
		breaks = min(breaks+1, maxBreaks)
	}
	return tokens
}

// estimateTokens saves copying a million tokens as their slice grows.
func estimateTokens(lines []Line) (n int) {
	for _, line := range lines {
		inWord := false
		for i := range len(line.Text) {
			c := line.Text[i]
			ends := endsWord(c)
			isMark := ends && c != ' ' && c != '"'
			if startsWord := !ends && !inWord; isMark || startsWord {
				n++
			}
			inWord = !ends
		}
	}
	return n
}

// A scanner reads the tokens of one line.
type scanner struct {
	line     string
	at       int
	unclosed string // the quotes that nothing in the rest of the line closes
}

// skipSpaces reports whether a token follows.
func (s *scanner) skipSpaces() bool {
	for s.at < len(s.line) && s.line[s.at] == ' ' {
		s.at++
	}
	return s.at < len(s.line)
}

func (s *scanner) next() Kind {
	rest := s.line[s.at:]
	switch rest[:min(2, len(rest))] {
	case "==", "!=", "<=", ">=":
		s.at += 2
		return Word
	case ":=", "<-", "=>":
		s.at += 2
		return Punct
	}
	switch rest[0] {
	case '(', '[', '{':
		s.at++
		return Open
	case ')', ']', '}':
		s.at++
		return Close
	case '\t', ',', ';', '|', '&', ':', '=':
		s.at++
		return Punct
	}
	if s.readString() {
		return String
	}
	s.at++
	for s.at < len(s.line) && !endsWord(s.line[s.at]) && !strings.HasPrefix(s.line[s.at:], "<-") {
		s.at++
	}
	return Word
}

func (s *scanner) readString() bool {
	start := s.at
	if start+1 < len(s.line) && symbol.StartsWith(s.line[start:], stringPrefixes) {
		start++
	}
	quote := s.line[start]
	if quote != '"' && quote != '\'' || strings.IndexByte(s.unclosed, quote) >= 0 {
		return false
	}
	if transposes := quote == '\'' && strings.HasSuffix(s.line[:start], "]"); transposes {
		return false
	}
	for i := start + 1; i < len(s.line); i++ {
		rest := s.line[i:]
		switch {
		case rest[0] == '\\', quote == '"' && strings.HasPrefix(rest, `""`):
			i++
		case rest[0] == quote && (quote == '"' || mayFollowString(rest[1:])):
			s.at = i + 1
			return true
		}
	}
	s.unclosed += string(quote)
	return false
}

// mayFollowString tells a closing quote from an apostrophe, and from the mark with which a spreadsheet keeps '0 as text.
func mayFollowString(rest string) bool {
	isMethod := strings.HasPrefix(rest, ".") && symbol.StartsWith(rest[1:], symbol.LowerCase)
	return rest == "" || rest == "." || endsWord(rest[0]) || isMethod || symbol.StartsWith(rest, "*+")
}
