package forms

import (
	"strings"

	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// A square is a pair of numbers as it was written: from 0 or from 1, or as chess names it.
type square struct {
	row, col int
	isChess  bool // row is a rank, counted upward from 1, and col a file from 0
}

// squareAt reads a square in any notation at token i, and returns the token after it, or 0:
// (1,2), [1 2], Point(1, 2), {"row": 1, "col": 2}, x=2 y=1, 1-2, r1c2 or b7.
func (r *reader) squareAt(i int) (s square, end int) {
	if r.At(i).IsValue() {
		if s, ok := squareInWord(r.At(i).Value()); ok {
			return s, i + 1
		}
	}
	bracketed := r.At(i).Kind == source.Open
	if bracketed {
		i++
	}
	first, firstAxis, i := r.coordinateAt(i)
	if i == 0 || !bracketed && firstAxis == "" {
		return square{}, 0
	}
	for r.At(i).Kind == source.Punct && i < len(r.Tokens) {
		i++
	}
	second, secondAxis, i := r.coordinateAt(i)
	isWhole := secondAxis != ""
	if bracketed {
		isWhole = r.At(i).Kind == source.Close
	}
	if i == 0 || !isWhole {
		return square{}, 0
	}
	if bracketed {
		i++
	}
	if symbol.OneOf(firstAxis, columnAxes) {
		return square{row: second, col: first}, i
	}
	return square{row: first, col: second}, i
}

const (
	rowAxes    = "row r y i"
	columnAxes = "col column c x j"
)

// coordinateAt reads a number with or without the name of its axis.
func (r *reader) coordinateAt(i int) (n int, axis string, end int) {
	if name := r.At(i).Value(); symbol.StartsWith(name, symbol.Letters) && symbol.OneOf(name, rowAxes+" "+columnAxes) {
		axis = name
		i++
		if r.At(i).IsSign() {
			i++
		}
	}
	n, ok := symbol.Number(symbol.Canonical(r.At(i).Value()))
	if !ok {
		return 0, "", 0
	}
	return n, axis, i + 1
}

func squareInWord(word string) (s square, ok bool) {
	const longest = len("r64c64.")
	if len(word) < 2 || len(word) > longest {
		return square{}, false
	}
	word = strings.TrimSuffix(word, ".")
	if rank, isNumber := symbol.Number(word[1:]); isNumber && rank > 0 && symbol.StartsWith(word, symbol.LowerCase) {
		return square{row: rank, col: int(word[0] - 'a'), isChess: true}, true
	}
	between := "-/"
	if symbol.StartsWith(word, "rR") {
		word, between = word[1:], "cC"
	}
	at := strings.IndexAny(word, between)
	if at < 1 {
		return square{}, false
	}
	row, rowOK := symbol.Number(word[:at])
	col, colOK := symbol.Number(word[at+1:])
	return square{row: row, col: col}, rowOK && colOK
}

// numbersIn reads up to three whole numbers, as a judge gives sizes and K.
func numbersIn(words []string) (numbers []int) {
	const most = 3
	if len(words) > most || !symbol.All(words, symbol.IsNumber) {
		return nil
	}
	for _, word := range words {
		n, _ := symbol.Number(word)
		numbers = append(numbers, n)
	}
	return numbers
}

// sizeIn reads "3x4".
func sizeIn(word string) []int {
	if !symbol.StartsWith(word, symbol.Digits) {
		return nil
	}
	for _, times := range []string{"x", "X", "×"} {
		if rows, cols, found := strings.Cut(word, times); found {
			return numbersIn([]string{rows, cols})
		}
	}
	return nil
}
