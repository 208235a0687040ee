package forms

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A line is one line of a grid or a sheet. With no text it is blank; with
// neither cells nor settings it is prose. "1 1" has both cells and numbers,
// and only its neighbours can tell whether it is a row or a size.
type line struct {
	text     string
	cells    []string
	indent   int
	spaced   bool // whether anything stands between the cells
	numbers  []int
	settings []setting
	maybe    []string // the cells of a line of prose, should it prove to be a row
	words    []string // the cells of a sheet's line of prose
}

func (l line) isBlank() bool { return l.text == "" }
func (l line) isRow() bool   { return l.cells != nil }
func (l line) isProse() bool { return l.text != "" && l.cells == nil && l.settings == nil }

func (l line) isBinary() bool {
	return l.isRow() && all(l.cells, func(cell string) bool { return cell == "0" || cell == "1" })
}

func (l line) shapedLike(other line) bool {
	return other.isRow() && len(l.cells) == len(other.cells) && l.spaced == other.spaced
}

// lines finds the boards that are written a row to a line.
func (r *Reader) lines(text string) ([]Table, error) {
	texts := r.singleSpaced(withoutRules(r.unfolded(strings.Split(text, "\n"))))
	for i, text := range texts {
		if texts[i] = withoutComment(text); len(texts[i]) > longestLine && !slices.ContainsFunc(strings.Fields(text[:longestLine]), wordy) {
			return nil, fmt.Errorf("line %d is too long for a row: a board has 1 to %d columns", i+1, maxSide)
		}
		texts[i] = texts[i][:min(len(texts[i]), longestLine)]
	}
	if separator := r.separator(texts); separator != 0 {
		return r.sheet(texts, separator)
	}
	lines := make([]line, len(texts))
	for i, text := range texts {
		lines[i] = r.gridLine(text)
	}
	return r.grids(lines)
}

// withoutQuotes leaves the row of a line such as ".#.\n" +
var withoutQuotes = strings.NewReplacer(`\n`, "", `"`, "", "'", "", ",", "", " +", "", ";", "")

// gridLine classifies a line whose cells are characters, with or without spaces.
func (r *Reader) gridLine(text string) line {
	l := line{text: strings.TrimSpace(text), indent: len(text) - len(strings.TrimLeft(text, " "))}
	if l.settings = settingsIn(l.text); l.isBlank() || l.settings != nil || len(text) > longestLine {
		return l
	}
	body, labelled := l.text, false
	if at := strings.LastIndexAny(body, ":="); at > 0 && consistsOf(strings.ToLower(body[:1]), lowerCase+"$") {
		body, labelled = body[at+1:], true // "Row 1: . # ."
	}
	tokens := strings.Fields(strings.ReplaceAll(body, "|", " "))
	if strings.ContainsAny(body, `"'`) {
		tokens = strings.Fields(withoutQuotes.Replace(body))
	}
	if len(tokens) > 1 && (tokens[0] == "-" || tokens[0] == "*") && len(tokens[1]) > 1 && !r.cellLike(Canonical(tokens[1])) {
		tokens = tokens[1:] // a bullet
	}
	if len(tokens) == 0 {
		return l
	}
	if sizes := numbersIn(strings.FieldsFunc(body, func(r rune) bool { return r == 'x' || r == '×' || r == ' ' })); len(sizes) == 2 && min(sizes[0], sizes[1]) > 1 {
		l.cells, l.spaced, l.numbers = canonical(tokens), true, sizes // "3x3"
		return l
	}
	l.cells, l.spaced = r.gridCells(tokens)
	l.numbers = numbersIn(tokens)
	if labelled && (len(l.cells) < 2 || !all(l.cells, r.known)) || strings.ContainsAny(body, "[]{}") || consistsOf(body, "();, ") || isDate(body) {
		l.cells, l.numbers = nil, nil
	}
	if l.cells == nil && !labelled && !strings.HasSuffix(body, ":") && !isDate(body) {
		l.maybe = r.cellsAmongWords(tokens)
	}
	return l
}

// gridCells returns the cells that tokens spell, or nil if they are prose.
func (r *Reader) gridCells(tokens []string) (cells []string, spaced bool) {
	if len(tokens) == 1 {
		if word := Canonical(tokens[0]); len(word) > 3 && r.known(word) {
			return []string{word}, false
		}
		if cells = strings.Split(strings.TrimSuffix(tokens[0], ","), ""); len(cells) == 0 || wordy(tokens[0]) && !all(cells, r.known) {
			return nil, false
		}
		return cells, false
	}
	isLabel := func(token string) bool { return consistsOf(strings.TrimRight(token, ":.)"), digits) && len(token) <= 3 }
	if run := tokens[1]; isLabel(tokens[0]) && (len(tokens) == 2 || len(tokens) == 3 && tokens[2] == tokens[0]) &&
		!wordy(run) && !r.cellLike(Canonical(run)) { // "8 ..p....."
		return append([]string{Canonical(tokens[0])}, strings.Split(run, "")...), false
	}
	cells = canonical(slices.Clone(tokens))
	isWord := func(cell string) bool { return !r.cellLike(cell) && wordy(cell) }
	namedRow := len(cells) > 2 && all(cells[1:], r.known)
	if namedRow || 2*countOf(cells, r.cellLike) > len(cells) && !slices.ContainsFunc(cells, isWord) ||
		all(cells, func(cell string) bool { return consistsOf(cell, gridSymbols+digits+"-") }) {
		return cells, true
	}
	return nil, false
}

// cellsAmongWords returns what could be a row in a line that reads as prose.
func (r *Reader) cellsAmongWords(tokens []string) []string {
	first := tokens[0]
	if len(tokens) == 1 {
		if isCapitalised(first) || isOneOf(first, "board grid input matrix map maze copy") || strings.ContainsAny(first[:1], "[{") {
			return nil
		}
		return strings.Split(first, "")
	}
	words := slices.IndexFunc(tokens, wordy)
	if words < 0 {
		words = len(tokens)
	}
	if words == 0 || words == 1 && (consistsOf(first, "#/=*-%") || consistsOf(first, digits+".") && !consistsOf(first, "01") && first[0] != '.') {
		return nil // a sentence, a heading or a numbered item
	}
	cells, _ := r.gridCells(tokens[:words])
	if len(first) > 1 && consistsOf(first, gridSymbols) {
		return strings.Split(first, "")
	}
	return cells
}

func isDate(text string) bool {
	return consistsOf(text, digits+"/-") && strings.ContainsAny(text, digits[2:]) && strings.Count(text, "/")+strings.Count(text, "-") == 2
}

// numbersIn reads up to three whole numbers, as a judge gives sizes and K.
func numbersIn(tokens []string) (numbers []int) {
	for _, token := range tokens {
		if len(token) > 4 || len(tokens) > 3 || !consistsOf(strings.TrimPrefix(token, "-"), digits) || len(token) > 1 && token[0] == '0' {
			return nil
		}
		n, _ := strconv.Atoi(token)
		numbers = append(numbers, n)
	}
	return numbers
}
