package expression

import (
	"fmt"
	"slices"
	"strconv"
)

// The parser descends through this grammar, with a method for each line.
//
//	either     = both { "||" both }
//	both       = negation { "&&" negation }
//	negation   = "!" negation | comparison
//	comparison = sum { ("<" | "<=" | ">" | ">=" | "==" | "!=") sum }    a < b < c is a < b && b < c
//	sum        = product { ("+" | "-") product }
//	product    = signed { ["*" | "/" | "%"] signed }                    2n is 2*n
//	signed     = "-" signed | power
//	power      = operand [ "^" signed ]
//	operand    = digits | "n" | "r" | "c" | ["abs"] "(" either ")"
//
// After the first mistake it sees only the end of the text, so every method returns soon.
type parser struct {
	text    string
	tokens  []token // those still to come
	goal    kind
	depth   int
	mistake *Mistake
}

// A kind tells numbers from conditions, so that a slip such as "r%2" for "r%2 == 1" is caught.
type kind int

const (
	number kind = iota
	truth
)

var comparisons = []string{"<", "<=", ">", ">=", "==", "!="}

func parse(text string, part span, goal kind) (*node, error) {
	if len(text) > maxLength {
		return nil, &Mistake{Problem: fmt.Sprintf("an expression has at most %d characters, not %d", maxLength, len(text))}
	}
	p := parser{text: text, tokens: tokenize(text, part), goal: goal}
	root := p.either()
	if !p.next().isEnd() {
		p.unexpected("a sign such as + or *")
	}
	p.expectKind(root, goal)
	if p.mistake != nil {
		return nil, p.mistake
	}
	return root, nil
}

func (p *parser) either() *node {
	left := p.both()
	for p.sees("||") {
		left = p.infix(left, truth, p.both)
	}
	return left
}

func (p *parser) both() *node {
	left := p.negation()
	for p.sees("&&") {
		left = p.infix(left, truth, p.negation)
	}
	return left
}

func (p *parser) negation() *node {
	if p.sees("!") {
		return p.prefixed(not, truth, p.negation)
	}
	return p.comparison()
}

func (p *parser) comparison() *node {
	left := p.sum()
	var chain *node
	for p.sees(comparisons...) {
		operands := number
		if p.sees("==", "!=") {
			operands = left.kind // two conditions may agree or differ
		}
		sign := p.take().text
		right := p.sum()
		link := p.join(left, sign, right, operands, truth)
		if chain == nil {
			chain = link
		} else {
			chain = p.join(chain, "&&", link, truth, truth)
		}
		if p.sees(comparisons...) {
			p.expectKind(right, number) // the middle of a chain is evaluated twice, which nesting must not multiply
		}
		left = right
	}
	if chain == nil {
		return left
	}
	return chain
}

func (p *parser) sum() *node {
	left := p.product()
	for p.sees("+", "-") {
		left = p.infix(left, number, p.product)
	}
	return left
}

func (p *parser) product() *node {
	left := p.signed()
	sign := "*"
	for {
		switch {
		case p.sees("*", "/", "%"):
			sign = p.take().text
		case !p.sees("(") && !p.next().isWord():
			return left
		case sign != "*": // "c % 2n" looks like c % (2n), and would mean (c % 2) * n
			p.fail(p.next().span, fmt.Sprintf("after %s a product needs brackets, as in %s (2n), or else a *", sign, sign))
		}
		left = p.join(left, sign, p.signed(), number, number)
	}
}

func (p *parser) signed() *node {
	if p.sees("-") {
		return p.prefixed(negate, number, p.signed)
	}
	return p.power()
}

func (p *parser) power() *node {
	base := p.operand()
	if p.sees("^") {
		return p.infix(base, number, func() *node { return p.nested(p.signed) })
	}
	return base
}

func (p *parser) operand() *node {
	next := p.next()
	leaf := &node{span: next.span, operation: operation(next.text)}
	switch {
	case p.sees("("):
		return p.bracketed()
	case p.sees("abs"):
		return p.prefixed(absolute, number, p.bracketed)
	case next.isNumber():
		value, err := strconv.ParseInt(next.text, 10, 64)
		if err != nil {
			p.fail(next.span, "this number is too large")
		}
		leaf.operation = constant
		leaf.value = value
	case p.sees("n"), p.sees("r", "c") && p.goal == truth:
	case next.isWord() && p.goal == truth:
		p.fail(next.span, fmt.Sprintf("%q is unknown: a condition has n, r, c and abs", next.text))
	case next.isWord():
		p.fail(next.span, fmt.Sprintf("%q is unknown: this expression has only whole numbers and n", next.text))
	default:
		p.unexpected("a number or n")
	}
	p.take()
	return leaf
}

func (p *parser) bracketed() *node {
	if !p.sees("(") {
		p.unexpected(`"("`)
	}
	opening := p.take()
	inner := p.nested(p.either)
	if p.next().isEnd() {
		p.fail(opening.span, "this bracket is never closed")
	} else if !p.sees(")") {
		p.unexpected(`")"`)
	}
	inner.span = span{opening.start, p.take().end}
	return inner
}

// prefixed takes a sign, and applies it to what follows.
func (p *parser) prefixed(op operation, k kind, rule func() *node) *node {
	sign := p.take()
	operand := p.nested(rule)
	p.expectKind(operand, k)
	return &node{span: span{sign.start, operand.end}, operation: op, kind: k, left: operand}
}

// infix takes a sign, and applies it to left and to what follows.
func (p *parser) infix(left *node, k kind, rule func() *node) *node {
	sign := p.take()
	right := rule()
	return p.join(left, sign.text, right, k, k)
}

func (p *parser) join(left *node, sign string, right *node, operands, result kind) *node {
	p.expectKind(left, operands)
	p.expectKind(right, operands)
	return &node{span: span{left.start, right.end}, operation: operation(sign), kind: result, left: left, right: right}
}

func (p *parser) nested(rule func() *node) *node {
	if p.depth == maxDepth {
		p.fail(p.next().span, fmt.Sprintf("the expression is nested more than %d deep", maxDepth))
		return &node{}
	}
	p.depth++
	inner := rule()
	p.depth--
	return inner
}

func (p *parser) next() token { return p.tokens[0] }

func (p *parser) sees(texts ...string) bool { return slices.Contains(texts, p.next().text) }

func (p *parser) take() token {
	taken := p.next()
	if !taken.isEnd() {
		p.tokens = p.tokens[1:]
	}
	return taken
}

func (p *parser) expectKind(x *node, wanted kind) {
	switch {
	case p.mistake != nil || x.kind == wanted:
	case wanted == truth:
		p.fail(x.span, fmt.Sprintf("%q is a number, not a condition: compare it, as in %s == 1", x.in(p.text), x.in(p.text)))
	default:
		p.fail(x.span, fmt.Sprintf("%q is a condition, and a number is needed here", x.in(p.text)))
	}
}

func (p *parser) unexpected(wanted string) {
	next := p.next()
	switch {
	case next.isEnd():
		p.fail(next.span, fmt.Sprintf("the expression lacks %s here", wanted))
	case p.sees("&", "|"):
		p.fail(next.span, fmt.Sprintf("%q is written twice, as %s", next.text, next.text+next.text))
	case p.sees("."):
		p.fail(next.span, "an expression has only whole numbers; / divides and rounds down")
	default:
		p.fail(next.span, fmt.Sprintf("the expression needs %s here, not %q", wanted, next.in(p.text)))
	}
}

func (p *parser) fail(at span, problem string) {
	if p.mistake == nil {
		p.mistake = mistakeAt(p.text, at, problem)
		p.tokens = p.tokens[len(p.tokens)-1:]
	}
}
