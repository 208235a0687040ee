package forms

import (
	"slices"
	"strings"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// These words say nothing about a board.
const (
	keywords   = "int const let var val auto static final new assert return"
	titleWords = "star battle starbattle"
)

// mostSkipped is the most pieces of leftover text whose places are kept. A page can usefully mark no more.
const mostSkipped = 200

// accounted says for each token whether c accounts for it.
func (r *reader) accounted(c *candidate) []bool {
	done := make([]bool, len(r.Tokens))
	mark := func(span source.Span) {
		for i := span.From; i < span.To; i++ {
			done[i] = true
		}
	}
	for _, t := range c.tables {
		mark(t.Span)
	}
	for _, span := range c.claims {
		mark(span)
	}
	return done
}

// leavesValues reports whether c leaves anything that could be part of another board.
func (r *reader) leavesValues(c *candidate) bool {
	for i, done := range r.accounted(c) {
		if !done && r.Tokens[i].IsValue() {
			return true
		}
	}
	return false
}

// reportLeftovers tells the user of the text that is neither accounted for nor harmless, and returns where it stands.
func (r *reader) reportLeftovers(c *candidate, usedSettings map[int]bool) (places []source.Range) {
	done := r.accounted(c)
	for i, t := range r.Tokens {
		if t.Kind == source.OfSetting {
			done[i] = usedSettings[i]
		}
		done[i] = done[i] || indexOfSpan(c.comments, i) >= 0
	}
	const mostQuoted = 3
	var quotes []string
	count := 0
	for _, line := range r.Lines {
		for _, span := range r.leftoversIn(line.Span, done, c) {
			count++
			if count <= mostQuoted {
				quotes = append(quotes, report.Quote(strings.ReplaceAll(r.Spelling(r.In(span)), `"`, "")))
			}
			if count <= mostSkipped {
				places = append(places, r.Ranges(span)...)
			}
		}
	}
	if count > mostQuoted {
		quotes = append(quotes, report.Count(count-mostQuoted, "more part")+" of the text")
	}
	reason := "only boards and their settings are read"
	if c.isCode {
		reason += ", and code is not run"
	}
	if count == 1 {
		r.Note("%s was skipped: %s", quotes[0], reason)
	} else if count > 1 {
		last := len(quotes) - 1
		r.Note("%s and %s were skipped: %s", strings.Join(quotes[:last], ", "), quotes[last], reason)
	}
	return places
}

// leftoversIn returns the phrases of a line that say something which was not used.
// A line of which nothing was used is one phrase; another is cut at commas and semicolons.
func (r *reader) leftoversIn(line source.Span, done []bool, c *candidate) (phrases []source.Span) {
	shared := slices.Contains(done[line.From:line.To], true)
	for start := line.From; start < line.To; start++ {
		end, depth := start, 0
		for ; end < line.To && !done[end]; end++ {
			t := r.Tokens[end]
			if shared && depth <= 0 && symbol.Only(t.Text, ",;") {
				break
			}
			if t.Kind == source.Open && end > start {
				depth++
			} else if t.Kind == source.Close {
				depth--
			}
		}
		phrase := source.Span{From: start, To: end}
		if r.saysSomething(phrase, shared, c) {
			phrases = append(phrases, r.trimmed(phrase))
		}
		start = end
	}
	return phrases
}

// trimmed returns a phrase without the punctuation and the unmatched brackets at its ends.
func (r *reader) trimmed(phrase source.Span) source.Span {
	has := func(kind source.Kind) bool {
		return slices.ContainsFunc(r.In(phrase), func(t source.Token) bool { return t.Kind == kind })
	}
	keepsBrackets := has(source.Open) && has(source.Close)
	isEdge := func(t source.Token) bool {
		return t.Kind == source.Punct || !keepsBrackets && (t.Kind == source.Open || t.Kind == source.Close)
	}
	for isEdge(r.Tokens[phrase.From]) {
		phrase.From++
	}
	for isEdge(r.Tokens[phrase.To-1]) {
		phrase.To--
	}
	return phrase
}

// saysSomething reports whether a phrase is more than punctuation, the names of calls,
// the declaration of what follows it, and a size that the board indeed has.
func (r *reader) saysSomething(phrase source.Span, sharesLine bool, c *candidate) bool {
	declaring := 0 // how many more words may belong to a declaration
	if isCalled := r.At(phrase.To).Kind == source.Word && r.At(phrase.To+1).Text == "{"; isCalled {
		declaring = 1 // the type in "Board b{"
	}
	depth := 0
	for i := phrase.To - 1; i >= phrase.From; i-- {
		t := r.Tokens[i]
		isCall := r.At(i+1).Kind == source.Open && r.Touches(i+1)
		isSubscript := depth > 0
		switch {
		case t.Text == "]":
			depth++
		case t.Text == "[":
			depth = max(0, depth-1)
		case t.Kind == source.OfSetting:
			return true
		case t.IsSign() && t.Text == ":":
			declaring = max(declaring, 1)
		case t.IsSign():
			declaring = phrase.To - phrase.From
		case symbol.Only(t.Text, ",;") && !isSubscript:
			declaring = 0
		case !t.IsValue():
		case r.repeatsSize(i, c):
		case declaring > 0 && (isSubscript || !symbol.IsNumber(t.Text)):
			declaring--
		case isCall, symbol.OneOf(t.Text, keywords), symbol.Only(t.Text, "-+="):
		case sharesLine && (symbol.Only(t.Text, "#*/%.$") || symbol.OneOf(t.Text, titleWords)):
		default:
			return true
		}
	}
	return false
}

// repeatsSize recognises the 3 of "n = 3" or "[3]", or a "3x3", beside a board of that size.
func (r *reader) repeatsSize(i int, c *candidate) bool {
	rows, cols := len(c.tables[0].Rows), len(c.tables[0].Rows[0])
	if size := sizeIn(r.Tokens[i].Value()); size != nil {
		return size[0] == rows && size[1] == cols
	}
	n, isNumber := symbol.Number(r.Tokens[i].Value())
	isSide := isNumber && (n == rows || n == cols)
	isNamed := r.At(i-1).IsSign() && symbol.OneOf(r.At(i-2).Value(), rowWords+" "+columnWords)
	return isSide && (isNamed || r.At(i-1).Text == "[" && r.At(i+1).Text == "]")
}
