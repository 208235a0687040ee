// Package words writes numbers, counts and squares as the page says them.
package words

import (
	"fmt"
	"math"
	"strconv"
	"strings"
	"time"

	"rookery/solver/board"
)

// Beyond this many digits a number no longer fits a phone's line.
const longestWhole = 15

// Grouped writes decimal digits in threes: "1,234,567".
func Grouped(digits string) string {
	var text strings.Builder
	for i := range len(digits) {
		if i > 0 && (len(digits)-i)%3 == 0 {
			text.WriteByte(',')
		}
		text.WriteByte(digits[i])
	}
	return text.String()
}

// Number is Grouped for an int.
func Number(n int) string { return Grouped(strconv.Itoa(n)) }

// IsHuge reports whether Short leaves digits out.
func IsHuge(digits string) bool { return len(digits) > longestWhole }

// Short is Grouped, but writes a huge number as "2.631… × 10³⁵". The digits
// are cut, never rounded, so those shown are the number's own.
func Short(digits string) string {
	if !IsHuge(digits) {
		return Grouped(digits)
	}
	return digits[:1] + "." + digits[1:4] + "…\u00a0×\u00a010" + Superscript(len(digits)-1)
}

// Superscript writes n in raised digits.
func Superscript(n int) string {
	raised := []rune("⁰¹²³⁴⁵⁶⁷⁸⁹")
	return strings.Map(func(digit rune) rune { return raised[digit-'0'] }, strconv.Itoa(n))
}

// Log10 is the logarithm of a decimal of any length, and -Inf for "0".
func Log10(digits string) float64 {
	head := digits[:min(len(digits), longestWhole)]
	leading, _ := strconv.ParseFloat(head, 64)
	return math.Log10(leading) + float64(len(digits)-len(head))
}

// Count writes "1 rook" or "1,200 rooks".
func Count(n int, noun string) string { return BigCount(strconv.Itoa(n), noun) }

// BigCount is Count for a decimal of any length.
func BigCount(digits, noun string) string { return Short(digits) + " " + Plural(digits, noun) }

// Plural is noun as it follows the number.
func Plural(digits, noun string) string {
	switch {
	case digits == "1":
		return noun
	case strings.HasSuffix(noun, "s"):
		return noun + "es"
	}
	return noun + "s"
}

// A writes "a rook" or "an amazon".
func A(noun string) string {
	if strings.IndexAny(noun, "aeiou") == 0 {
		return "an " + noun
	}
	return "a " + noun
}

// List writes "a", "a and b" or "a, b and c".
func List(items []string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:len(items)-1], ", ") + " and " + items[len(items)-1]
}

// Sentence capitalises text and ends it with a full stop.
func Sentence(text string) string {
	return Capital(strings.TrimSuffix(text, ".")) + "."
}

// Capital raises the first letter of text.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Duration writes an estimate in its largest unit: "3 minutes".
func Duration(d time.Duration) string {
	const day, year = 24 * time.Hour, 365 * 24 * time.Hour
	in := func(unit time.Duration, name string) string { return Count(max(1, int(d.Round(unit)/unit)), name) }
	switch {
	case d >= 100*year:
		return "centuries"
	case d >= 2*year:
		return in(year, "year")
	case d >= 2*day:
		return in(day, "day")
	case d >= 2*time.Hour:
		return in(time.Hour, "hour")
	case d >= 100*time.Second:
		return in(time.Minute, "minute")
	}
	return in(time.Second, "second")
}

// Bytes writes an estimate of memory: "640 MB".
func Bytes(n int64) string {
	switch {
	case n >= 1<<40:
		return "terabytes"
	case n >= 1<<30:
		return fmt.Sprintf("%.1f GB", float64(n)/(1<<30))
	}
	return fmt.Sprintf("%d MB", max(1, n>>20))
}

// Coordinates is a way to name squares.
type Coordinates bool

// The two ways: "d7" and "[1,3]".
const (
	ChessNames Coordinates = false
	RowColumn  Coordinates = true
)

// Name names s on b.
func (c Coordinates) Name(b board.Board, s board.Square) string {
	if c == RowColumn {
		return s.String()
	}
	return b.Name(s)
}

// Row labels a row of b: "7" or "1".
func (c Coordinates) Row(b board.Board, row int) string {
	if c == RowColumn {
		return strconv.Itoa(row)
	}
	return strconv.Itoa(b.Rows() - row)
}

// Column labels a column of b: "d" or "3".
func (c Coordinates) Column(b board.Board, col int) string {
	if c == RowColumn {
		return strconv.Itoa(col)
	}
	return strings.TrimRight(b.Name(board.Square{Col: col}), "0123456789")
}

// Names names each of the squares.
func (c Coordinates) Names(b board.Board, squares []board.Square) []string {
	names := make([]string, len(squares))
	for i, s := range squares {
		names[i] = c.Name(b, s)
	}
	return names
}
