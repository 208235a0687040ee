package forms

import (
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A role is what a line is to a grid.
type role uint8

const (
	blank    role = iota
	aside         // a setting
	prose         // its cells can only be a header, or labels of regions
	maybeRow      // prose, unless it touches a row as wide as itself: its symbols are better asked about than lost
	likeRow       // squares with words beside them; a row if it touches another of either kind
	row
	sizes // a size, a count or K
)

// A line is one line of a grid or a sheet, cut into cells. "1 1" has both cells
// and numbers, and only its neighbours can tell whether it is a row or a size.
type line struct {
	*source.Line
	body    source.Span // without its label, brackets, remark and comment
	cells   []string
	numbers []int
	label   string // the "Ann" of "Ann: . x ."
	remark  string // the words after its squares
	role    role
	joined  bool // nothing stands between its cells
}

func (l line) isBlank() bool { return l.role == blank }
func (l line) isRow() bool   { return l.role == row }
func (l line) isProse() bool { return l.role >= prose && l.role <= likeRow }
func (l line) isBits() bool  { return l.isRow() && symbol.All(l.cells, symbol.IsBit) }

// isMarked reports whether l is a row with some filled cell.
func (l line) isMarked() bool { return l.isRow() && !table.IsEmpty(l.cells) }

func (l line) shapedLike(other line) bool {
	return other.isRow() && len(l.cells) == len(other.cells) && l.joined == other.joined
}

// mayBeHeader reports whether l is prose of several cells, and no comment.
func (l line) mayBeHeader() bool {
	isComment := symbol.StartsWith(strings.TrimSpace(l.Text), "#/%") && len(l.cells) > 0 && symbol.Only(l.cells[0], "#/%") && strings.Contains(l.Text, l.cells[0]+" ")
	return l.isProse() && len(l.cells) > 1 && len(l.cells) <= widestRow && !l.joined && !isComment
}

// isLettered recognises a header such as "name a b c", which could as well be a row.
func (l line) isLettered() bool {
	return len(l.cells) > 2 && !l.joined && table.IsSequence(l.cells[1:])
}

func (l line) indent() int { return len(l.Text) - len(strings.TrimLeft(l.Text, " ")) }

// at returns line i, or a blank line beyond the ends.
func at(lines []line, i int) line {
	if i < 0 || i >= len(lines) {
		return line{Line: &source.Line{}}
	}
	return lines[i]
}

// longestLine is the most bytes in a row of a board, labels and remarks included.
const longestLine = 1 << 13

// widestRow is the most cells that are worth cutting from a line of prose.
const widestRow = board.MaxSide + table.MostLabels

// newLine finds the body of a line: what is left to cut into cells.
func (r *reader) newLine(l *source.Line) (trimmed line, comment source.Span) {
	trimmed = line{Line: l, body: l.Span, role: prose}
	if l.From == l.To {
		trimmed.role = blank
		return trimmed, comment
	}
	body := &trimmed.body
	if start := r.commentStart(l.Span); start > 0 {
		comment, body.To = source.Span{From: start, To: l.To}, start
	}
	if slices.ContainsFunc(r.In(*body), isSetting) {
		*body = r.besideSettings(*body)
		isArticle := body.To == body.From+1 && symbol.OneOf(r.Tokens[body.From].Text, "a")
		if body.From == body.To || isArticle {
			trimmed.role = aside
			return trimmed, comment
		}
	}
	if sign := r.labelEnd(*body); sign > 0 {
		trimmed.label = strings.Trim(r.Spelling(r.Tokens[body.From:sign]), `"'`)
		body.From = sign + 1
	}
	*body = r.withoutBrackets(*body, &trimmed.label)
	return trimmed, comment
}

func isSetting(t source.Token) bool { return t.Kind == source.OfSetting }

// commentStart finds a remark such as "// top row" after a row, or returns 0.
func (r *reader) commentStart(span source.Span) int {
	for i := span.From + 1; i+1 < span.To; i++ {
		marker := r.Tokens[i].Text
		if marker != "#" && marker != "//" && marker != "<-" && marker != "←" || r.Touches(i) {
			continue
		}
		next := r.Tokens[i+1]
		isSquare := marker == "#" && (next.Kind == source.Punct || r.key.CellLike(symbol.Canonical(next.Text)))
		if !isSquare {
			isWord := func(t source.Token) bool { return symbol.IsProse(t.Text) && !r.key.Known(symbol.Canonical(t.Text)) }
			if slices.ContainsFunc(r.Tokens[i+1:span.To], isWord) {
				return i
			}
			return 0
		}
	}
	return 0
}

// besideSettings returns what stands before the settings of a line, or else after them. Mere decoration counts as nothing.
func (r *reader) besideSettings(span source.Span) source.Span {
	isPadding := func(t source.Token) bool { return !t.IsValue() || symbol.Only(t.Text, "#/*-%") }
	before := source.Span{From: span.From, To: span.From + slices.IndexFunc(r.In(span), isSetting)}
	if !symbol.All(r.In(before), isPadding) {
		if isHeading := symbol.Only(r.Tokens[before.From].Text, "#") && !r.key.IsRun(r.At(before.From+1).Text); isHeading {
			before.From++
		}
		for r.Tokens[before.To-1].Kind == source.Punct {
			before.To--
		}
		return before
	}
	after := source.Span{From: span.To, To: span.To}
	for !isSetting(r.Tokens[after.From-1]) {
		after.From--
	}
	for after.From < after.To && isPadding(r.Tokens[after.From]) {
		after.From++
	}
	return after
}

// labelEnd returns the sign in "Row 1: 0,1,0", "board = .#." or "3: . #", or 0.
func (r *reader) labelEnd(span source.Span) int {
	const longest = 8 // tokens
	for i := span.From + 1; i < min(span.To-1, span.From+longest); i++ {
		t, next := r.Tokens[i], r.Tokens[i+1]
		if t.Kind != source.Punct {
			continue
		}
		startsWithName := symbol.StartsWith(r.Tokens[span.From].Value(), symbol.Letters+symbol.Digits+"$")
		partsCells := t.Text == ":" && (r.Touches(i+1) && len(r.Tokens[i-1].Text) == 1 || r.At(i+2).Text == ":" && i+2 < span.To)
		if t.IsSign() && startsWithName && !partsCells && (next.Kind != source.Punct || next.Text == "|") {
			return i
		}
		return 0
	}
	return 0
}

// withoutBrackets opens a labelled row such as "Ann [0, 1]". Without a label it is an array's.
func (r *reader) withoutBrackets(body source.Span, label *string) source.Span {
	inner := body
	for inner.To > inner.From && r.Tokens[inner.To-1].Kind == source.Punct {
		inner.To--
	}
	if inner.To-inner.From < 3 || r.Tokens[inner.To-1].Kind != source.Close {
		return body
	}
	name := *label
	if name == "" && r.Tokens[inner.From].IsValue() && !r.Touches(inner.From+1) {
		name = r.Tokens[inner.From].Value()
		inner.From++
	}
	if !symbol.StartsWith(name, symbol.Letters+symbol.Digits) || r.Tokens[inner.From].Kind != source.Open {
		return body
	}
	*label = name
	return source.Span{From: inner.From + 1, To: inner.To - 1}
}

// words returns the runs of tokens that spaces, tabs and bars divide. A string gives the words inside it.
func (r *reader) words(tokens []source.Token) (words []string) {
	hasStrings := slices.ContainsFunc(tokens, func(t source.Token) bool { return t.Kind == source.String })
	isGap := func(t source.Token) bool {
		return t.Text == "\t" || t.Text == "|" || hasStrings && symbol.Only(t.Text, ",;+")
	}
	words = make([]string, 0, min(len(tokens), widestRow))
	for i := 0; i < len(tokens); i++ {
		start := i
		switch {
		case isGap(tokens[i]):
		case tokens[i].Kind == source.String:
			words = append(words, strings.Fields(strings.ReplaceAll(tokens[i].Value(), ",", ""))...)
		default:
			for i+1 < len(tokens) && tokens[i].End() == int(tokens[i+1].Start) && !isGap(tokens[i+1]) && tokens[i+1].Kind != source.String {
				i++
			}
			words = append(words, r.Spelling(tokens[start:i+1]))
		}
	}
	return words
}

// cutBySpaces classifies a line whose cells are characters, with or without spaces between them.
func (r *reader) cutBySpaces(l *line) {
	tokens := r.In(l.body)
	isBracket := func(t source.Token) bool {
		return t.Kind == source.Open && t.Text != "(" || t.Kind == source.Close && t.Text != ")"
	}
	if len(l.Text) > longestLine || slices.ContainsFunc(tokens, isBracket) || !slices.ContainsFunc(tokens, source.Token.IsValue) {
		return
	}
	if namesWhatFollows := len(tokens) == 2 && tokens[1].Text == "=" && symbol.StartsWith(tokens[0].Text, symbol.Letters); namesWhatFollows {
		return
	}
	words := r.words(tokens)
	if isBullet := len(words) > 1 && (words[0] == "-" || words[0] == "*") && !r.key.CellLike(symbol.Canonical(words[1])); isBullet {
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
	isWord := func(cell string) bool { return !r.key.CellLike(cell) && symbol.IsProse(cell) }
	names := 0
	for names < len(words) && r.key.IsName(l.cells[names]) {
		names++
	}
	end := names
	for end < len(words) && !isWord(l.cells[end]) {
		end++
	}
	if endsWithName := end == len(words) && names == 0 && symbol.StartsWith(words[end-1], symbol.UpperCase) && r.key.IsName(words[end-1]); endsWithName {
		end--
	}
	squares := l.cells[names:end]
	areKnown := len(squares) > 1 && symbol.All(squares, r.key.Known)
	areMostlyCells := 2*symbol.Count(squares, r.key.CellLike) > len(squares) || symbol.All(squares, isGridText)
	switch {
	case len(squares) == 0:
	case end == len(words) && (names == 0 && areMostlyCells || names == 1 && areKnown):
		l.role = row
	case names > 0 && end == len(words) && len(squares) > 1 && areMostlyCells:
		l.cells = append([]string{strings.Join(words[:names], " ")}, squares...)
		l.role = maybeRow
		if areKnown {
			l.role = likeRow
		}
	case names <= 1 && end < len(words) && len(squares) > 1 && areMostlyCells && (areKnown || words[0] != "#"):
		l.remark = strings.Join(words[end:], " ")
		l.cells, l.role = l.cells[:end], maybeRow
		if areKnown {
			l.role = likeRow
		}
	case names == 0 && len(squares) == 1 && len(words[0]) > 1 && r.key.IsRun(words[0]) && !symbol.Only(words[0], "#"): // ".#. first row"
		l.remark = strings.Join(words[1:], " ")
		l.cells, l.joined, l.role = strings.Split(words[0], ""), true, maybeRow
	}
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
	return symbol.Only(text, symbol.Digits+"/-") && strings.ContainsAny(text, symbol.Digits[2:]) && strings.Count(text, "/")+strings.Count(text, "-") == 2
}
