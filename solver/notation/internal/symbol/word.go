package symbol

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

// Sets of characters, for [Only].
const (
	Digits      = "0123456789"
	LowerCase   = "abcdefghijklmnopqrstuvwxyz"
	UpperCase   = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	Letters     = LowerCase + UpperCase
	FENLetters  = "KQRBNPkqrbnp"
	GridSymbols = ".#~@_xX01" + FENLetters
)

// Only reports whether text is not empty and has only these characters.
func Only(text, chars string) bool {
	isOneByte := len(text) == 1 // as most squares and tokens are
	if isOneByte {
		return strings.IndexByte(chars, text[0]) >= 0
	}
	return text != "" && strings.TrimLeft(text, chars) == ""
}

// StartsWith reports whether the first byte of text is among chars.
func StartsWith(text, chars string) bool { return text != "" && strings.IndexByte(chars, text[0]) >= 0 }

// IsDigits reports whether text is a whole number without a sign.
func IsDigits(text string) bool {
	for i := range len(text) {
		if text[i] < '0' || text[i] > '9' {
			return false
		}
	}
	return text != ""
}

// Number reads a size, a coordinate or K. "007" and "10110" are rows of squares instead.
func Number(word string) (n int, ok bool) {
	const longest = 4
	padded := len(word) > 1 && word[0] == '0'
	if len(word) > longest || padded || !IsDigits(strings.TrimPrefix(word, "-")) {
		return 0, false
	}
	n, _ = strconv.Atoi(word)
	return n, true
}

// IsNumber reports whether [Number] reads word.
func IsNumber(word string) bool {
	_, ok := Number(word)
	return ok
}

// OneOf reports whether word, in any case, is in a list of lower-case words with spaces between.
func OneOf(word, list string) bool {
	if word == "" || len(word) > len(list) {
		return false
	}
	word = strings.ToLower(word)
	for strings.Contains(list, word) {
		first, rest, _ := strings.Cut(list, " ")
		if first == word {
			return true
		}
		list = rest
	}
	return false
}

// HasAny reports whether text contains one of the parts, which have spaces between them.
func HasAny(text, parts string) bool {
	for part := range strings.FieldsSeq(parts) {
		if strings.Contains(text, part) {
			return true
		}
	}
	return false
}

// IsProse reports whether word belongs to a sentence rather than being a run of
// squares. It is mostly letters, and not only those that boards use; and it has
// three different letters, or is spelt as words are.
func IsProse(word string) bool {
	const enough = 3
	if len(word) < 2 {
		return false
	}
	different := make([]rune, 0, enough)
	letters, length, foreign := 0, 0, false
	for _, r := range word {
		length++
		if !unicode.IsLetter(r) {
			continue
		}
		letters++
		r = unicode.ToLower(r)
		foreign = foreign || !strings.ContainsRune("kqrbnpxo", r)
		if len(different) < enough && !slices.Contains(different, r) {
			different = append(different, r)
		}
	}
	if !foreign || 2*letters < length {
		return false
	}
	isShortWord := len(word) == 2 && len(different) == 2 && Only(word, LowerCase)
	return len(different) == enough || isShortWord || IsCapitalised(word)
}

// IsCapitalised recognises a word such as "Board".
func IsCapitalised(word string) bool {
	return len(word) > 2 && StartsWith(word, UpperCase) && Only(word[1:], LowerCase)
}

// All reports whether every item is ok.
func All[T any](items []T, ok func(T) bool) bool {
	for _, item := range items {
		if !ok(item) {
			return false
		}
	}
	return true
}

// Count returns how many items are ok.
func Count[T any](items []T, ok func(T) bool) (n int) {
	for _, item := range items {
		if ok(item) {
			n++
		}
	}
	return n
}
