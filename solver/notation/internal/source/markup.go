package source

import (
	"slices"
	"sort"
	"strings"
	"unicode/utf8"

	"rookery/solver/notation/internal/symbol"
)

// Ellipsis is what a word processor makes of three dots.
const Ellipsis = "…"

// escape begins the codes with which a terminal colours text.
const escape = '\x1b'

// A cleaned is a text without what Markdown, HTML, LaTeX, e-mail, interpreters
// and word processors add to it. It remembers where each byte came from.
type cleaned struct {
	text     string
	edits    []edit
	hasTable bool
}

// An edit put the bytes at to in place of those at from.
type edit struct{ from, to Range }

// origin returns the part of the original that became the cleaned bytes from start to end.
func (c cleaned) origin(start, end int) Range {
	return Range{c.originOf(start).Start, c.originOf(end - 1).End}
}

func (c cleaned) originOf(at int) Range {
	after := sort.Search(len(c.edits), func(i int) bool { return c.edits[i].to.Start > at })
	if after > 0 {
		last := c.edits[after-1]
		if at < last.to.End {
			return last.from
		}
		at += last.from.End - last.to.End
	}
	return Range{at, at + 1}
}

// A cleaner holds what the meaning of markup depends on.
type cleaner struct {
	python, latex bool   // whether the text is such a session or document
	html          bool   // whether it is a page's source; elsewhere "<b>" may be part of a name
	separator     string // as a first line "sep=!" declares it
	inTable       bool   // of LaTeX, where only \\ ends a row
	hasTable      bool
	cellLines     int  // how many more line ends lie inside a quoted cell
	rawString     bool // whether a backtick on this line opens or closes one
}

func clean(text string) cleaned {
	c := cleaner{python: strings.Contains(text, ">>> "), latex: strings.Contains(text, `\begin{`), html: isHTML(text)}
	var out strings.Builder
	var edits []edit
	copied := 0
	replace := func(at, length int, with string) {
		out.WriteString(text[copied:at])
		edits = append(edits, edit{Range{at, at + length}, Range{out.Len(), out.Len() + len(with)}})
		out.WriteString(with)
		copied = at + length
	}
	lineStart := 0
	for line := range strings.Lines(text) {
		c.rawString = strings.Count(line, "`")%2 == 1
		if c.cellLines == 0 {
			c.cellLines = breaksInCell(line, text[lineStart+len(line):])
		}
		at := c.marginOf(strings.TrimSuffix(line, "\n"), lineStart == 0)
		if at > 0 {
			replace(lineStart, at, "")
		}
		for at < len(line) {
			if !mayBeMarkup(line[at]) && c.separator == "" {
				at++
				continue
			}
			length, with := c.markupAt(line[at:])
			if with != line[at:at+length] {
				replace(lineStart+at, length, with)
			}
			at += length
		}
		lineStart += len(line)
		c.cellLines = max(0, c.cellLines-1)
	}
	if edits == nil {
		return cleaned{text: text}
	}
	out.WriteString(text[copied:])
	return cleaned{out.String(), edits, c.hasTable}
}

// breaksInCell counts the line ends in a spreadsheet's quoted cell that line opens and rest closes.
func breaksInCell(line, rest string) int {
	const separators, longestCell = ",;\t", 1000
	if strings.Count(line, `"`)%2 == 0 {
		return 0
	}
	before := line[:strings.LastIndexByte(line, '"')]
	inside, after, closes := strings.Cut(rest[:min(len(rest), longestCell)], `"`)
	followsCell := before != "" && strings.IndexByte(separators, before[len(before)-1]) >= 0
	precedesCell := symbol.StartsWith(after, separators)
	endsRow := after == "" || after[0] == '\n'
	isFirstCell := before == "" && precedesCell
	isLaterCell := followsCell && (precedesCell || endsRow)
	if closes && (isFirstCell || isLaterCell) {
		return 1 + strings.Count(inside, "\n")
	}
	return 0
}

func mayBeMarkup(c byte) bool {
	switch c {
	case '`', '"', '\'', '&', '<', '\\', '$', '\n', '\f', '\v', escape:
		return true
	}
	return c >= utf8.RuneSelf
}

// marginOf measures the prompts and the like at the start of a line, which may be all of it.
func (c *cleaner) marginOf(line string, isFirst bool) int {
	declared, declares := strings.CutPrefix(strings.TrimLeft(line, `" `), "sep=")
	if isFirst && declares && declared != "" {
		_, size := utf8.DecodeRuneInString(declared)
		c.separator = declared[:size]
		return len(line)
	}
	rest := line
	for strings.HasPrefix(rest, "> ") || rest == ">" && len(line) == 1 {
		rest = rest[min(2, len(rest)):]
	}
	body := strings.TrimLeft(rest, " \t")
	first, after, _ := strings.Cut(body, " ")
	isFence := strings.HasPrefix(body, "```") && strings.Trim(body[3:], symbol.LowerCase+symbol.Digits+"+ ") == ""
	switch {
	case isFence, isNumbered(first, "[,", "]"): // R numbers its columns [,1]
		return len(line)
	case isNumbered(first, "[", ",]") && !strings.Contains(after, "["), isNumbered(first, "Out[", "]:"):
		rest = after
	case first == ">>>", first == "sage:", first == "...:", first == "....:", first == "..." && c.python && rest == body:
		rest = after
	}
	return len(line) - len(rest)
}

func isNumbered(word, before, after string) bool {
	number, opens := strings.CutPrefix(word, before)
	number, closes := strings.CutSuffix(number, after)
	return opens && closes && symbol.IsDigits(number)
}

// markupAt measures what begins text, and returns what should stand in its place.
func (c *cleaner) markupAt(text string) (length int, with string) {
	if c.separator != "" && !strings.Contains(",;|:\t ", c.separator) && strings.HasPrefix(text, c.separator) {
		return len(c.separator), "\t"
	}
	switch text[0] {
	case '`':
		if c.rawString {
			return 1, "\n"
		}
		return 1, ""
	case '"', '\'':
		// In a CSV, """ ends a cell that itself holds a quote.
		isTripled := strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''")
		if isTripled && !symbol.StartsWith(text[3:], ",;") {
			return 3, "\n"
		}
	case '&':
		if c.html {
			return replaced(text, "&quot;", `"`, "&#39;", "'", "&nbsp;", " ", "&lt;", "<", "&gt;", ">")
		}
	case '<':
		if c.html {
			return htmlTag(text)
		}
	case '\\':
		if c.latex {
			return c.latexCommand(text)
		}
		return replaced(text, `\[`, "[", `\]`, "]", `\#`, "#") // as Markdown escapes them
	case '$':
		if c.latex {
			return 1, ""
		}
	case '\n':
		if c.inTable || c.cellLines > 0 {
			return 1, " "
		}
	case escape:
		after, opens := strings.CutPrefix(text[1:], "[")
		after = strings.TrimLeft(after, symbol.Digits+";")
		if opens && strings.HasPrefix(after, "m") {
			return len(text) - len(after) + 1, ""
		}
	case '\f', '\v':
		return 1, "\n"
	}
	if text[0] < utf8.RuneSelf {
		return 1, text[:1]
	}
	r, size := utf8.DecodeRuneInString(text)
	if with, changed := plain(r); changed {
		return size, with
	}
	return size, text[:size]
}

// replaced finds which of the pairs begins text. If none does, its first byte stays.
func replaced(text string, pairs ...string) (length int, with string) {
	for i := 0; i < len(pairs); i += 2 {
		if strings.HasPrefix(text, pairs[i]) {
			return len(pairs[i]), pairs[i+1]
		}
	}
	return 1, text[:1]
}

// isHTML looks for what only a page's source holds: its blocks, or its escaped quotes and spaces.
func isHTML(text string) bool {
	signs := []string{"<pre", "<code", "<br", "</p>", "</div>", "</li>", "&quot;", "&#39;", "&nbsp;"}
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}

// htmlTag removes the tags in which problem pages set their examples.
func htmlTag(text string) (length int, with string) {
	const longest = 80
	tag, _, closed := strings.Cut(text[1:min(len(text), longest)], ">")
	name, _, _ := strings.Cut(strings.Trim(tag, "/"), " ")
	switch {
	case closed && symbol.OneOf(name, "pre p br div li ul"):
		return len(tag) + len("<>"), "\n"
	case closed && symbol.OneOf(name, "code strong b em span"):
		return len(tag) + len("<>"), ""
	}
	return 1, "<"
}

// latexCommand leaves a matrix or a tabular as lines with "&" between the cells.
func (c *cleaner) latexCommand(text string) (length int, with string) {
	const longest = 400 // a command with the alignment of 64 columns
	head := text[:min(len(text), longest)]
	command, rest, _ := strings.Cut(head, "{")
	name, rest, named := strings.Cut(rest, "}")
	if !named || command != `\begin` && command != `\end` {
		return replaced(text, `\\`, "\n", `\hline`, "", `\toprule`, "", `\midrule`, "", `\bottomrule`, "", `\#`, "#",
			`\times`, "X", `\cdots`, "...", `\cdot`, ".", `\[`, "", `\]`, "", `\left(`, "", `\right)`, "", `\left[`, "", `\right]`, "")
	}
	isAligned := name == "array" || name == "tabular"
	c.inTable = command == `\begin` && (isAligned || strings.Contains(name, "matrix"))
	c.hasTable = c.hasTable || c.inTable
	if c.inTable && isAligned {
		_, rest, _ = strings.Cut(rest, "}")
	}
	return len(head) - len(rest), "\n"
}

// Plain undoes what word processors, web pages and input methods do to a word.
func Plain(word string) string {
	var out strings.Builder
	for _, r := range word {
		if with, changed := plain(r); changed {
			out.WriteString(with)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

func plain(r rune) (with string, changed bool) {
	within := func(low, high rune) bool { return r >= low && r <= high }
	switch r {
	case '\u0085', '\u2028', '\u2029':
		return "\n", true
	case '\ufeff', '\u00ad', '\u2060', '\ufe0e', '\ufe0f':
		return "", true
	case '\u00a0', '\u1680', '\u202f', '\u205f', '\u3000':
		return " ", true
	case '“', '”', '„', '«', '»':
		return `"`, true
	case '‘', '’', '‚':
		return "'", true
	case '−', '–', '—', '─', '━', '═':
		return "-", true
	case '│', '┃', '║':
		return "|", true
	case '…':
		return "...", true
	}
	switch {
	case within('\u200b', '\u200f'), within('\u202a', '\u202e'): // no width, or the direction of writing
		return "", true
	case within('\u2000', '\u200a'):
		return " ", true
	case within('┌', '╰'): // the corners and crossings of box drawing
		return "+", true
	case within('！', '～'): // full-width ASCII
		return string(r - '！' + '!'), true
	}
	return "", false
}
