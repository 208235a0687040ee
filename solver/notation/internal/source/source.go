// Package source cuts a text into tokens, once, for every form to read.
//
// On the way it sets aside what is harmless by rule: markup, prompts, headings,
// and the output and explanation of an example. It makes one token of each
// setting, so that no form needs to know them. Each step takes time linear in the text.
package source

import (
	"strings"
)

// A Source is a text as tokens, in lines.
type Source struct {
	Text    string // as it was given
	Tokens  []Token
	Lines   []Line
	Answers []string // for each example, the output that it claims, or ""

	clean    cleaned
	settings map[int32]Setting // by the start of their tokens
}

// A Span is the tokens from From up to To.
type Span struct{ From, To int }

// A Line is one line of a Source, or a part of one.
type Line struct {
	Span
	Text  string // without markup or headings
	Start int    // of Text, in the offsets that tokens have
}

// A Range is the bytes of Source.Text from Start up to End.
type Range struct{ Start, End int }

// New cuts text into tokens, leaving out the outputs and explanations of its examples.
func New(text string) *Source { return cut(text, false) }

// Whole is [New] for a text whose outputs and explanations may hold the board.
func Whole(text string) *Source { return cut(text, true) }

func cut(text string, keepAnswers bool) *Source {
	s := &Source{Text: text, clean: clean(text)}
	s.Lines = linesOf(s.clean.text)
	s.Answers = cutSections(s.Lines, keepAnswers)
	s.Tokens = tokenize(s.Lines)
	s.foldSettings()
	next := 0
	for i := range s.Lines {
		line := &s.Lines[i]
		line.From = next
		for next < len(s.Tokens) && int(s.Tokens[next].Start) < line.Start+len(line.Text) {
			next++
		}
		line.To = next
	}
	return s
}

func linesOf(text string) []Line {
	lines := make([]Line, 0, strings.Count(text, "\n")+1)
	start := 0
	for line := range strings.SplitSeq(text, "\n") {
		lines = append(lines, Line{Text: line, Start: start})
		start += len(line) + 1
	}
	return lines
}

// At returns token i, or beyond the ends an empty one that starts a line.
func (s *Source) At(i int) Token {
	if i < 0 || i >= len(s.Tokens) {
		return Token{Kind: Punct, Start: -1, Breaks: 1}
	}
	return s.Tokens[i]
}

// In returns the tokens of span.
func (s *Source) In(span Span) []Token { return s.Tokens[span.From:span.To] }

// All returns the span of every token.
func (s *Source) All() Span { return Span{0, len(s.Tokens)} }

// Touches reports whether token i follows the one before it with no space between.
func (s *Source) Touches(i int) bool { return i > 0 && s.At(i-1).End() == int(s.At(i).Start) }

// Spelling returns the text from the first to the last of some tokens on one line.
func (s *Source) Spelling(tokens []Token) string {
	if len(tokens) == 0 {
		return ""
	}
	return s.clean.text[tokens[0].Start:tokens[len(tokens)-1].End()]
}

// IsLaTeX reports whether the text has a matrix or a table of LaTeX.
func (s *Source) IsLaTeX() bool { return s.clean.hasTable }

// Ranges returns where the tokens of span stand in Text, line by line.
func (s *Source) Ranges(span Span) (ranges []Range) {
	for i := span.From; i < span.To; i++ {
		start := s.Tokens[i].Start
		for i+1 < span.To && s.Tokens[i+1].Breaks == 0 {
			i++
		}
		ranges = append(ranges, s.clean.origin(int(start), s.Tokens[i].End()))
	}
	return ranges
}

// Rearranged returns the Source that has these lines of s, or parts of them, in this order.
func (s *Source) Rearranged(lines []Line) *Source {
	moved := *s
	moved.Tokens = make([]Token, 0, len(s.Tokens))
	moved.Lines = lines
	breaks := 0
	for i, line := range lines {
		from := len(moved.Tokens)
		moved.Tokens = append(moved.Tokens, s.In(line.Span)...)
		lines[i].Span = Span{from, len(moved.Tokens)}
		if len(moved.Tokens) > from {
			moved.Tokens[from].Breaks = uint8(min(breaks, maxBreaks))
			breaks = 0
		}
		breaks++
	}
	return &moved
}
