package forms

import (
	"fmt"
	"strconv"
	"strings"
)

// maxDepth is the deepest nesting of brackets: several boards in a test in a
// class need about six levels.
const maxDepth = 8

// A node is a word, a string or a bracketed group of source code in any of the
// usual languages.
type node struct {
	text       string // a word or a string; for a group, the name before its bracket
	label      string // the name before "=" or ":"
	items      []node
	start, end int   // in the text
	declared   []int // the sizes in a declaration such as board[3][3]
	open       byte  // a group's bracket, or 0
	closed     bool
	quoted     bool
	listed     bool  // after a comma
	newRow     bool  // after a semicolon
	breaks     uint8 // line ends before it, up to 2
}

func (n node) isGroup() bool { return n.open != 0 }

func (n node) isMatrix() bool {
	return n.open == '(' && isOneOf(strings.TrimLeft(n.text, "1-!"), "matrix")
}

func (n node) startsRow() bool { return n.newRow || n.breaks > 0 }

type parser struct {
	text     string
	at       int
	comments bool // whether to skip comments outside brackets too
	err      error
}

// items reads up to the next closing bracket, or at depth 0 to the end.
func (p *parser) items(depth int) (items []node, closed bool) {
	var next node
	wantValue, plain := true, 0
	emit := func() {
		// A longer run of plain values is no board, and need not be kept.
		if plain++; len(next.items) > 0 || next.label != "" || strings.ContainsAny(next.text, "[{\n") {
			plain = 0
		} else if plain > maxSide*maxSide+1 && len(items) > 0 {
			items = items[:len(items)-1]
		}
		next.end = p.at
		items, next, wantValue = append(items, next), node{}, false
	}
	for p.at < len(p.text) && p.err == nil {
		rest := p.text[p.at:]
		if n := p.commentLength(depth); n > 0 {
			p.at += n
			continue
		}
		next.start = p.at
		switch c := rest[0]; {
		case c == '\n':
			next.breaks = min(next.breaks+1, 2)
			p.at++
		case c == ' ' || c == '\t':
			p.at++
		case c == ',':
			if wantValue && depth > 0 {
				emit() // an empty cell
			}
			next.label, next.listed, wantValue = "", true, true
			p.at++
		case c == ';':
			next.label, next.declared, next.newRow = "", nil, true
			p.at++
		case (c == '=' || c == ':' || strings.HasPrefix(rest, "<-")) && !strings.HasPrefix(rest, "=="):
			items = next.takeLabel(items)
			if strings.HasPrefix(rest, ":=") && len(items) > 0 && items[len(items)-1].text == "for" {
				next.label = "" // a loop's k is not K
			}
			p.at += max(1, len(rest[:min(2, len(rest))])-len(strings.TrimLeft(rest[:min(2, len(rest))], ":=<->")))
		case strings.IndexByte(")]}", c) >= 0:
			if p.at++; depth > 0 {
				return items, true
			}
			next.text = string(c)
			emit()
		case p.readString(&next):
			emit()
		case p.readValue(&next, depth):
			emit()
		}
	}
	return items, false
}

// takeLabel makes the last word the name of n, passing over a type after it.
func (n *node) takeLabel(items []node) []node {
	for len(items) > 0 && !items[len(items)-1].isGroup() && n.breaks == 0 {
		name := items[len(items)-1]
		items = items[:len(items)-1]
		n.label, n.declared = name.text, name.declared
		if isOneOf(name.text, "int number usize i32") {
			if n.label = name.label; n.label == "" {
				continue
			}
		}
		n.breaks = name.breaks
		break
	}
	return items
}

// commentLength returns the length of the comment at p.at, or 0.
func (p *parser) commentLength(depth int) int {
	rest := p.text[p.at:]
	if depth == 0 && !p.comments {
		return 0
	}
	if strings.HasPrefix(rest, "/*") {
		body, _, _ := strings.Cut(rest[2:], "*/")
		return min(len(body)+4, len(rest))
	}
	if rest[0] != '#' && !strings.HasPrefix(rest, "//") && !strings.HasPrefix(rest, "% ") {
		return 0
	}
	if rest[0] == '#' && p.hashIsWall(depth) {
		return 0
	}
	line, _, _ := strings.Cut(rest, "\n")
	return len(line)
}

// hashIsWall tells the "#" of [., #, .] from one that begins a comment.
func (p *parser) hashIsWall(depth int) bool {
	const lookAround = 400 // more than the longest row
	rest := p.text[p.at:min(p.at+lookAround, len(p.text))]
	if depth == 0 {
		return len(rest) > 1 && consistsOf(rest[1:2], digits) // "Example #1"
	}
	after := strings.TrimLeft(rest, gridSymbols+"*-oO ,;")
	if after != "" && strings.IndexByte(")]}", after[0]) >= 0 {
		return true
	}
	before := strings.TrimRight(p.text[max(0, p.at-lookAround):p.at], ".#~@xX_ \t,")
	after = strings.TrimLeft(rest, ".#~@xX_ ,;")
	return strings.HasPrefix(after, "\n") && (strings.HasSuffix(before, "\n") || strings.HasSuffix(before, "["))
}

// readString reads a string that ends on its own line.
func (p *parser) readString(n *node) bool {
	start := p.at
	if consistsOf(p.text[start:start+1], "brL") && start+1 < len(p.text) {
		start++ // b'..', r"..", L".."
	}
	quote := p.text[start]
	if quote != '"' && quote != '\'' || p.at > 0 && p.text[p.at-1] == ']' { // after a bracket it transposes
		return false
	}
	for i := start + 1; i < len(p.text) && p.text[i] != '\n'; i++ {
		if p.text[i] == '\\' && i+1 < len(p.text) && p.text[i+1] != '\n' {
			i++
		} else if p.text[i] == quote {
			n.text, n.quoted, p.at = p.text[start+1:i], true, i+1
			if !strings.Contains(n.text, `\`) {
				return true
			} else if text, err := strconv.Unquote(`"` + n.text + `"`); err == nil {
				n.text = strings.ReplaceAll(text, "\r", "")
			}
			return true
		}
	}
	return false
}

// readValue reads a word, or a group with the name and type before it. It
// reports false for what holds no value, such as "new".
func (p *parser) readValue(n *node, depth int) bool {
	if sizes, end := p.typeBrackets(); end > p.at && end < len(p.text) {
		if after := strings.TrimLeft(p.text[end:], " "); consistsOf(p.text[end:end+1], lowerCase) || strings.HasPrefix(after, "=") {
			n.declared, p.at = sizes, end
			return false
		}
	}
	start := p.at
	if strings.HasPrefix(p.text[start:], "==") {
		p.at += 2
	}
	for p.at < len(p.text) && strings.IndexByte(" \t\n,;:=([{)]}", p.text[p.at]) < 0 {
		p.at++
	}
	word := p.text[start:p.at]
	sizes, end := p.typeBrackets()
	typed := end > p.at && word != "" && consistsOf(word[len(word)-1:], letters+digits+"_")
	if typed {
		n.declared, p.at = sizes, end
	}
	if (typed || strings.HasSuffix(word, ">")) && strings.HasPrefix(p.text[p.at:], " {") {
		p.at++
	}
	if p.at == len(p.text) || strings.IndexByte("([{", p.text[p.at]) < 0 || consistsOf(word, digits) {
		n.text = word
		return word != "new"
	}
	if depth == maxDepth {
		p.err = fmt.Errorf("the brackets nest more than %d levels deep", maxDepth)
		return false
	}
	n.text, n.open = word, p.text[p.at]
	p.at++
	n.items, n.closed = p.items(depth + 1)
	return true
}

// typeBrackets measures the [][], [3][3], [,] or [N] of a type at p.at.
func (p *parser) typeBrackets() (sizes []int, end int) {
	end = p.at
	for range maxDepth {
		if !strings.HasPrefix(p.text[end:], "[") {
			break
		}
		if strings.HasPrefix(p.text[end:], "[]") {
			end += 2
			continue
		}
		after := strings.TrimLeft(p.text[end+1:], letters+digits+"_.+,")
		inside := p.text[end+1 : len(p.text)-len(after)]
		if !strings.HasPrefix(after, "]") || strings.Contains(inside, ",") && inside != "," && strings.ContainsAny(inside, "01") {
			break
		}
		for size := range strings.SplitSeq(inside, ",") {
			sizes = append(sizes, numbersIn([]string{size})...)
		}
		end += len(inside) + 2
	}
	return sizes, end
}
