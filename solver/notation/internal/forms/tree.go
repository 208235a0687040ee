package forms

import (
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// maxDepth is the deepest nesting of brackets: several boards in a test in a
// class need about six levels.
const maxDepth = 8

// A node is a word, a string or a bracketed group of source code in any of the usual languages.
type node struct {
	source.Span
	text     string // a word or a string; for a group, the name before its bracket
	label    string // the name before "=" or ":"
	items    []node
	declared [2]uint8 // the sizes in a declaration such as board[3][3]
	open     byte     // a group's bracket, or 0
	closed   bool
	quoted   bool
	listed   bool  // after a comma
	newRow   bool  // after a semicolon, or MiniZinc's bar
	breaks   uint8 // line ends before it, up to 2
}

func (n node) isGroup() bool   { return n.open != 0 }
func (n node) hasLabel() bool  { return n.label != "" }
func (n node) startsRow() bool { return n.newRow || n.breaks > 0 }

// isStrayBracket recognises a "]" that nothing opened.
func (n node) isStrayBracket() bool { return n.text == "]" && !n.quoted }

func (n node) isMatrix() bool {
	return n.open == '(' && symbol.OneOf(strings.TrimLeft(n.text, "1-!"), "matrix")
}

// A parser builds nodes of tokens.
type parser struct {
	*source.Source
	at           int
	opened       []byte // the brackets around the token at hand
	stack        []node // the items of those brackets so far
	skipComments bool   // outside brackets too
	comments     []source.Span
	err          error
}

// items reads up to the bracket that closes the innermost group, or to the end.
func (p *parser) items() (items []node, closed bool) {
	first := len(p.stack)
	var next node
	wantsValue := true
	for p.at < len(p.Tokens) && p.err == nil {
		t := p.Tokens[p.at]
		next.breaks = max(next.breaks, t.Breaks)
		if p.skipComment() {
			continue
		}
		next.From = p.at
		isItem := false
		switch {
		case t.Kind == source.Close && len(p.opened) > 0:
			return p.pop(first), p.closes(t)
		case t.Text == "," && wantsValue && len(p.opened) > 0: // an empty cell
			isItem = true
		case t.Kind == source.Punct:
			p.punctuate(&next, first)
			wantsValue = wantsValue || t.Text == ","
		default:
			isItem = p.value(&next)
		}
		if isItem {
			next.To = p.at
			p.push(&next, first)
			next, wantsValue = node{}, false
		}
	}
	return p.pop(first), false
}

// push adds an item, unless it lengthens a run of plain values that is already too long for a board.
func (p *parser) push(n *node, first int) {
	const longestRun = board.MaxSide*board.MaxSide + 1
	last := len(p.stack) - 1
	if last-first >= longestRun && n.isPlain() && p.stack[last].isPlain() && p.stack[last-1].isPlain() {
		p.stack[last] = *n
		return
	}
	p.stack = appendDoubling(p.stack, *n)
}

// isPlain reports whether n can hold no board.
func (n *node) isPlain() bool {
	return n.items == nil && (!n.quoted || !n.hasLabel() && !strings.ContainsAny(n.text, "[{\n"))
}

// appendDoubling copies a long slice less often than append, which lets it grow by only a quarter.
func appendDoubling[T any](items []T, more ...T) []T {
	if len(items)+len(more) > cap(items) {
		items = slices.Grow(items, len(items)+len(more))
	}
	return append(items, more...)
}

func (p *parser) pop(first int) []node {
	if first == len(p.stack) {
		return nil
	}
	if len(p.opened) == 0 { // the whole text
		return p.stack
	}
	items := slices.Clone(p.stack[first:])
	p.stack = p.stack[:first]
	return items
}

// closes reports whether t closes the innermost group. If it belongs to one further out, it is left for that.
func (p *parser) closes(t source.Token) bool {
	opener := "([{"[strings.IndexByte(")]}", t.Text[0])]
	matches := opener == p.opened[len(p.opened)-1]
	if matches || !slices.Contains(p.opened, opener) {
		p.at++
	}
	return matches
}

// punctuate notes on the next node what a separator or a sign says about it.
func (p *parser) punctuate(next *node, first int) {
	t := p.Tokens[p.at]
	p.at++
	switch {
	case t.Text == ",":
		next.label, next.listed = "", true
	case t.Text == ";" || t.Text == "|":
		next.label, next.declared, next.newRow = "", [2]uint8{}, true
	case t.IsSign() && len(p.stack) > first && next.breaks == 0:
		name := p.stack[len(p.stack)-1]
		isType := name.hasLabel() && t.Text == "=" && (name.isGroup() || strings.Contains(name.text, "<")) // as in "board: List[int] ="
		if name.isGroup() && !isType {
			return
		}
		p.stack = p.stack[:len(p.stack)-1]
		next.label, next.breaks = name.text, name.breaks
		if isType {
			next.label = name.label
		}
		if name.declared[0] > 0 {
			next.declared = name.declared
		}
	}
}

// value reads a word, a string, or a group with the name and type before it.
// It reports false for what holds no value, such as "new" or the [][] of a type.
func (p *parser) value(n *node) bool {
	t := p.Tokens[p.at]
	if t.Text == "[" {
		sizes, end := p.subscripts(p.at)
		namesType := p.Touches(end) && symbol.StartsWith(p.At(end).Text, symbol.LowerCase)
		if end > p.at && (namesType || p.At(end).Text == "=") {
			n.declared, p.at = sizes, end
			return false
		}
	}
	if t.Kind != source.Open {
		p.at++
		n.text, n.quoted = t.Value(), t.Kind == source.String
		if t.Kind == source.OfSetting {
			n.label = t.Text
		}
		if t.Kind != source.Word || !p.namesGroup(n) {
			return t.Text != "new"
		}
	}
	if len(p.opened) == maxDepth {
		p.err = fmt.Errorf("the brackets nest more than %d levels deep", maxDepth)
		return false
	}
	n.open = p.Tokens[p.at].Text[0]
	p.at++
	p.opened = append(p.opened, n.open)
	n.items, n.closed = p.items()
	p.opened = p.opened[:len(p.opened)-1]
	return true
}

// namesGroup passes over the subscripts after a word, and reports whether a bracket of its own follows.
func (p *parser) namesGroup(word *node) bool {
	if p.At(p.at).Kind != source.Open {
		return false
	}
	isType := strings.HasSuffix(word.text, ">")
	isIdentifier := symbol.StartsWith(word.text[len(word.text)-1:], symbol.Letters+symbol.Digits+"_")
	if sizes, end := p.subscripts(p.at); end > p.at && isIdentifier && p.Touches(p.at) {
		word.declared, p.at = sizes, end
		isType = true
	}
	next := p.At(p.at)
	follows := p.Touches(p.at) || isType && next.Text == "{" && next.Breaks == 0
	return next.Kind == source.Open && follows && !symbol.IsDigits(word.text)
}

// subscripts measures the [][], [3][3], [,] or [N] at token i.
func (p *parser) subscripts(i int) (declared [2]uint8, end int) {
	const longest = 3 // tokens in one bracket
	var sizes []uint8
	for end = i; p.At(end).Text == "[" && (end == i || p.Touches(end)) && end < i+maxDepth*longest; {
		length := slices.IndexFunc(p.Tokens[end+1:min(end+longest+2, len(p.Tokens))], func(t source.Token) bool { return t.Text == "]" })
		inside := p.Spelling(p.Tokens[end+1 : end+1+max(length, 0)])
		isRow := length > 1 && strings.ContainsAny(inside, "01")
		if length < 0 || isRow || length > 0 && !symbol.Only(inside, symbol.Letters+symbol.Digits+"_.+,") {
			break
		}
		for size := range strings.SplitSeq(inside, ",") {
			if n, ok := symbol.Number(size); ok {
				sizes = append(sizes, uint8(min(n, 255)))
			}
		}
		end += length + 2
	}
	if len(sizes) == 2 {
		declared = [2]uint8(sizes)
	}
	return declared, end
}

// skipComment reports whether there was a comment to pass over.
func (p *parser) skipComment() bool {
	t := p.Tokens[p.at]
	if t.Kind != source.Word || !symbol.StartsWith(t.Text, "#/%") || len(p.opened) == 0 && !p.skipComments {
		return false
	}
	end := p.at + 1
	inAddress := p.At(p.at-1).Text == ":" && p.Touches(p.at)
	switch {
	case strings.HasPrefix(t.Text, "/*"):
		for end < len(p.Tokens) && !strings.Contains(p.Tokens[end-1].Text, "*/") {
			end++
		}
	case strings.HasPrefix(t.Text, "//") && !inAddress, t.Text == "%", t.Text[0] == '#' && !p.hashIsWall():
		for p.At(end).Breaks == 0 {
			end++
		}
	default:
		return false
	}
	p.comments = append(p.comments, source.Span{From: p.at, To: end})
	p.at = end
	return true
}

// hashIsWall tells the "#" of [., #, .], or of a row on its own line, from one that begins a comment.
func (p *parser) hashIsWall() bool {
	const longestRow = 2 * board.MaxSide // in tokens
	if len(p.opened) == 0 && symbol.IsDigits(p.Tokens[p.at].Text[1:]) {
		return true // "Board #1"
	}
	// runEnd walks on from the hash over squares and separators, within its line.
	runEnd := func(squares string) int {
		i := p.at
		for i < p.at+longestRow && symbol.Only(p.At(i).Text, squares+",;\t") && (i == p.at || p.At(i).Breaks == 0) {
			i++
		}
		return i
	}
	if after := p.At(runEnd(symbol.GridSymbols + "*-oO")); after.Kind == source.Close && after.Breaks == 0 {
		return true
	}
	const drawn = ".#~@xX_"
	isDrawn := func(i int) bool { return symbol.Only(p.At(i).Text, drawn+",;\t") }
	start := p.at
	for start > p.at-longestRow && isDrawn(start) && p.At(start).Breaks == 0 {
		start--
	}
	startsLine := start <= 0 || p.At(start).Text == "[" || p.At(start).Breaks > 0 && isDrawn(start)
	end := runEnd(drawn)
	return startsLine && end > p.at && p.At(end).Breaks > 0
}
