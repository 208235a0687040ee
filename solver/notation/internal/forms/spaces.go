package forms

import (
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// cutBySpaces classifies a line whose cells are characters, with or without spaces between them.
func (r *reader) cutBySpaces(l *line) {
	tokens := r.In(l.body)
	isBracket := func(t source.Token) bool {
		return t.Kind == source.Open && t.Text != "(" || t.Kind == source.Close && t.Text != ")"
	}
	if len(l.Text) > longestLine || slices.ContainsFunc(tokens, isBracket) || !slices.ContainsFunc(tokens, source.Token.IsValue) {
		return
	}
	namesWhatFollows := len(tokens) == 2 && tokens[1].Text == "=" && symbol.StartsWith(tokens[0].Text, symbol.Letters)
	if namesWhatFollows {
		return
	}
	words := r.words(tokens)
	isBullet := len(words) > 1 && symbol.OneOf(words[0], "- *") && !r.key.CellLike(symbol.Canonical(words[1]))
	if isBullet {
		words = words[1:]
	}
	if len(words) == 0 || isDate(words[0]) {
		return
	}
	if size := sizeInWords(words); size != nil && l.label == "" {
		l.role, l.numbers = sizes, size
		return
	}
	l.numbers = numbersIn(words)
	r.cutWords(l, words)
	if l.label != "" && (len(l.cells) < 2 || !symbol.All(l.cells, r.key.Known)) {
		l.role = min(l.role, prose) // "seed = 12"
	}
	if !l.isRow() || l.label != "" {
		l.numbers = nil
	}
}

func (r *reader) cutWords(l *line, words []string) {
	if len(words) == 1 {
		r.cutRun(l, strings.TrimSuffix(words[0], ","))
		return
	}
	if r.cutLabelledRun(l, words) {
		return
	}
	l.cells = symbol.Canonicals(words)
	start, end := r.squaresAmong(l.cells)
	name, squares, remark := strings.Join(words[:start], " "), l.cells[start:end], strings.Join(words[end:], " ")
	areKnown := len(squares) > 1 && symbol.All(squares, r.key.Known)
	areMostlyCells := 2*symbol.Count(squares, r.key.CellLike) > len(squares) || symbol.All(squares, isGridText)
	doubtful := maybeRow
	if areKnown {
		doubtful = likeRow
	}
	isHeading := symbol.Only(words[0], "#") && !areKnown
	switch {
	case len(squares) == 0, isHeading && remark != "":
	case name == "" && remark == "" && areMostlyCells, start == 1 && remark == "" && areKnown:
		l.role = row
	case name == "" && len(squares) == 1 && len(words[0]) > 1 && r.key.IsRun(words[0]): // ".#. first row"
		l.cells, l.joined = strings.Split(words[0], ""), true
		l.remark, l.role = remark, maybeRow
	case len(squares) == 1 || !areMostlyCells:
	case remark == "":
		l.cells, l.role = append([]string{name}, squares...), doubtful
	case start <= 1:
		l.cells, l.remark, l.role = l.cells[:end], remark, doubtful
	}
}

// squaresAmong returns the cells that stand after the words of a name, and before those of a remark.
func (r *reader) squaresAmong(cells []string) (start, end int) {
	for start < len(cells) && r.key.IsName(cells[start]) {
		start++
	}
	end = start
	for end < len(cells) && (r.key.CellLike(cells[end]) || !symbol.IsProse(cells[end])) {
		end++
	}
	last := cells[len(cells)-1]
	endsWithName := symbol.StartsWith(last, symbol.UpperCase) && r.key.IsName(last) // "Cy" is too short for prose
	if start == 0 && end == len(cells) && endsWithName {
		end--
	}
	return start, end
}

// cutRun classifies a line of one word.
func (r *reader) cutRun(l *line, word string) {
	l.joined = true
	if whole := symbol.Canonical(word); len(whole) > len("...") && r.key.Known(whole) {
		l.cells, l.role = []string{whole}, row
		return
	}
	isRun := !symbol.IsProse(word) || r.key.IsRun(word)
	if !isRun && utf8.RuneCountInString(word) > widestRow || word == "" {
		return
	}
	l.cells = strings.Split(word, "")
	isTitle := symbol.IsCapitalised(word) || strings.HasSuffix(word, ":") || symbol.OneOf(word, "board grid input matrix map maze")
	if isRun {
		l.role = row
	} else if !isTitle {
		l.role = maybeRow
	}
}

// cutLabelledRun reads "8 ..p.....", "8 ..p..... 8" and "Ann ..x".
func (r *reader) cutLabelledRun(l *line, words []string) bool {
	label, run := words[0], words[1]
	hasShape := len(words) == 2 || len(words) == 3 && words[2] == label
	if !hasShape || r.key.CellLike(symbol.Canonical(run)) || len(run) > 4*widestRow {
		return false
	}
	coordinate := strings.TrimRight(label, ":.)")
	switch {
	case symbol.IsDigits(coordinate) && len(label) <= len("64.") && !symbol.IsProse(run):
		l.role = row
	case symbol.IsDigits(coordinate) && symbol.Only(run, symbol.UpperCase): // perhaps regions
	case symbol.StartsWith(label, symbol.Letters) && r.key.IsRun(run) && (len(label) == 1 || r.key.IsName(label)):
		l.role = likeRow
	default:
		return false
	}
	l.cells, l.joined = append([]string{symbol.Canonical(label)}, strings.Split(run, "")...), true
	return true
}

// sizeInWords reads "3x3", "3 x 3" and "9x9 2".
func sizeInWords(words []string) []int {
	size, rest := sizeIn(words[0]), words[1:]
	if len(words) > 2 && symbol.OneOf(words[1], "x ×") {
		size, rest = numbersIn([]string{words[0], words[2]}), words[3:]
	}
	if size == nil || slices.Min(size) < 2 || len(rest) > 1 || !symbol.All(rest, symbol.IsNumber) {
		return nil
	}
	return append(size, numbersIn(rest)...)
}

// isGridText reports whether text is only squares, numbers and separators.
func isGridText(text string) bool {
	return symbol.Only(text, symbol.GridSymbols+symbol.Digits+"-\t;|&,: ")
}

func isDate(text string) bool {
	hasThreeParts := strings.Count(text, "/")+strings.Count(text, "-") == 2
	return hasThreeParts && symbol.Only(text, symbol.Digits+"/-") && !symbol.Only(text, "01/-")
}
