package bitset

import (
	"iter"
	"math/bits"
)

// A Span is a set without its empty words at either end, so that a few members
// that lie close together cost little. It meets whole sets of any length that holds it.
type Span struct {
	first int // word
	words Set
}

// SpanOf returns the span of a set, which shares its words.
func SpanOf(s Set) Span {
	if s.First() < 0 {
		return Span{}
	}
	first, last := s.First()>>6, s.Last()>>6
	return Span{first, s[first : last+1]}
}

// Words returns the number of words that an operation reads.
func (s Span) Words() int { return len(s.words) }

// Has reports whether s holds i.
func (s Span) Has(i int) bool {
	i -= s.first << 6
	return i >= 0 && i < len(s.words)<<6 && s.words.Has(i)
}

// Common returns the number of members that s shares with t.
func (s Span) Common(t Set) int { return s.words.Common(t[s.first:]) }

// Within visits the members that t has too, in rising order. Each word of t is read once, before its members are visited.
func (s Span) Within(t Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range s.words {
			for word &= t[s.first+i]; word != 0; word &= word - 1 {
				if !yield((s.first+i)<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

// LastWithin returns the greatest member that t has too, or -1.
func (s Span) LastWithin(t Set) int {
	for i := len(s.words) - 1; i >= 0; i-- {
		if word := s.words[i] & t[s.first+i]; word != 0 {
			return (s.first+i)<<6 + bits.Len64(word) - 1
		}
	}
	return -1
}
