package forms

import (
	"slices"
	"strings"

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
	marker, _, _ := strings.Cut(strings.TrimSpace(l.Text), " ")
	isComment := symbol.Only(marker, "#/%")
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
		if !slices.Contains([]string{"#", "//", "<-", "←"}, marker) || r.Touches(i) {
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
		touchesCell := r.Touches(i+1) && len(r.Tokens[i-1].Text) == 1
		isRepeated := i+2 < span.To && r.Tokens[i+2].Text == ":"
		partsCells := t.Text == ":" && (touchesCell || isRepeated)
		rowFollows := next.Kind != source.Punct || next.Text == "|"
		if t.IsSign() && startsWithName && !partsCells && rowFollows {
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
	continuesWord := func(t, next source.Token) bool {
		return t.End() == int(next.Start) && !isGap(next) && next.Kind != source.String
	}
	words = make([]string, 0, min(len(tokens), widestRow))
	for i := 0; i < len(tokens); i++ {
		start := i
		switch {
		case isGap(tokens[i]):
		case tokens[i].Kind == source.String:
			words = append(words, strings.Fields(strings.ReplaceAll(tokens[i].Value(), ",", ""))...)
		default:
			for i+1 < len(tokens) && continuesWord(tokens[i], tokens[i+1]) {
				i++
			}
			words = append(words, r.Spelling(tokens[start:i+1]))
		}
	}
	return words
}
