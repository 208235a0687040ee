package expression

import (
	"strings"
	"unicode/utf8"
)

// A token is a number, a word or a sign. The last of an expression has no text.
type token struct {
	span
	text string
}

const (
	digits  = "0123456789"
	letters = "abcdefghijklmnopqrstuvwxyz"
)

// synonyms are what people write for the signs, from mathematics and from Python.
var synonyms = map[string]string{"=": "==", "and": "&&", "or": "||", "not": "!", "mod": "%"}

func tokenize(text string, part span) []token {
	var tokens []token
	for start := part.start; start < part.end; {
		at := span{start, start + tokenLength(text[start:part.end])}
		start = at.end
		word := at.in(text)
		if sign, isSynonym := synonyms[word]; isSynonym {
			word = sign
		}
		if word != " " {
			tokens = append(tokens, token{at, word})
		}
	}
	return append(tokens, token{span: span{part.end, part.end}})
}

func tokenLength(text string) int {
	for _, alphabet := range []string{digits, letters} {
		if run := len(text) - len(strings.TrimLeft(text, alphabet)); run > 0 {
			return run
		}
	}
	for _, sign := range []string{"<=", ">=", "==", "!=", "&&", "||"} {
		if strings.HasPrefix(text, sign) {
			return len(sign)
		}
	}
	_, size := utf8.DecodeRuneInString(text)
	return size
}

func (t token) isEnd() bool { return t.text == "" }

func (t token) isNumber() bool { return strings.ContainsAny(t.text, digits) }

func (t token) isWord() bool { return strings.ContainsAny(t.text, letters) }
