package forms

import (
	"slices"
	"sort"
	"strings"

	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A placed is a setting with the index of its token.
type placed struct {
	source.Setting
	at      int
	inProse bool // it is in words, and other words stand on its line
}

// An attacher gives settings to the tables of a candidate.
type attacher struct {
	*reader
	*candidate
	used map[int]bool // the tokens of the settings that some table took
}

// attachSettings returns the tokens of the settings that it used. A table keeps the first
// value that it is given: that of its form, of its own bracket, of a name, and last of words.
func (r *reader) attachSettings(c *candidate) (used map[int]bool) {
	a := attacher{r, c, map[int]bool{}}
	var byName, inWords []placed
	for _, s := range r.settingsOutside(c.comments) {
		scope := a.scopeOf(s.at)
		switch {
		case s.InWords:
			inWords = append(inWords, s)
		case scope >= 0:
			a.give(scope, s)
		default:
			byName = append(byName, s)
		}
	}
	a.giveInOrder(byName)
	a.giveInOrder(inWords)
	for i := range c.tables {
		t := &c.tables[i]
		t.Posed = c.isCode && t.Settings[source.K] != ""
	}
	return a.used
}

// settingsOutside passes over settings in comments, except a title's stars: without them a Star Battle is another puzzle.
func (r *reader) settingsOutside(comments []source.Span) (settings []placed) {
	for _, line := range r.Lines {
		inProse := false
		for i := line.From; i < line.To; i++ {
			if r.Tokens[i].Kind != source.OfSetting {
				continue
			}
			s := r.Setting(r.Tokens[i])
			inProse = inProse || s.InWords && slices.ContainsFunc(r.In(line.Span), isSentenceWord)
			if indexOfSpan(comments, i) < 0 || s.Key == source.Stars {
				settings = append(settings, placed{s, i, s.InWords && inProse})
			}
		}
	}
	return settings
}

func isSentenceWord(t source.Token) bool {
	return t.Kind == source.Word && symbol.IsProse(t.Text) && !symbol.OneOf(t.Text, titleWords+" board grid")
}

// indexOfSpan returns which of some spans, in order and apart, holds token i, or -1.
func indexOfSpan(spans []source.Span, i int) int {
	at := sort.Search(len(spans), func(at int) bool { return spans[at].To > i })
	if at == len(spans) || spans[at].From > i {
		return -1
	}
	return at
}

func (a attacher) scopeOf(i int) int { return indexOfSpan(a.scopes, i) }

// giveInOrder pairs settings with tables. If the text gives a key before its
// first table, each value is for the tables after it, and otherwise for those before it.
func (a attacher) giveInOrder(settings []placed) {
	var leading [source.Keys]*placed
	var served [source.Keys]int // how many tables have been offered each key
	next := 0
	passTables := func(upTo int) {
		for ; next < len(a.tables) && a.tables[next].Span.From <= upTo; next++ {
			for _, s := range leading {
				if s != nil {
					a.give(next, *s)
				}
			}
		}
	}
	for i, s := range settings {
		passTables(s.at)
		if next == 0 || leading[s.Key] != nil {
			leading[s.Key] = &settings[i]
			continue
		}
		for t := min(served[s.Key], next-1); t < next; t++ {
			a.give(t, s)
		}
		served[s.Key] = next
	}
	passTables(len(a.Tokens))
}

func (a attacher) give(index int, s placed) {
	t := &a.tables[index]
	if s.InWords && !a.wordsApply(t, s) {
		return
	}
	if t.Settings[s.Key] == "" {
		t.Settings[s.Key] = s.Value
	}
	if t.Settings[s.Key] != s.Value {
		return
	}
	a.used[s.at] = true
	if s.inProse && s.Key == source.Pieces && !a.sizeOnly {
		a.Note("%s was read as the pieces to place", report.Quote(a.Tokens[s.at].Text))
	}
}

// wordsApply reports whether words are about t, rather than a rating of "3 stars" or a remark on "2 rooks".
func (a attacher) wordsApply(t *table.Table, s placed) bool {
	if s.Key == source.Stars {
		return !s.inProse || a.sizeOnly || t.Regions != nil
	}
	isMix := strings.Contains(s.Value, ",")
	return t.Settings[source.Piece] == "" && (!s.inProse || a.sizeOnly || isMix)
}

// SharedSettings returns the value of each key that has only one in text.
func SharedSettings(text string) (shared [source.Keys]string) {
	r := reader{Source: source.New(text)}
	var differs [source.Keys]bool
	for _, s := range r.settingsOutside(nil) {
		if s.inProse && s.Key != source.Stars {
			continue
		}
		differs[s.Key] = differs[s.Key] || shared[s.Key] != "" && shared[s.Key] != s.Value
		shared[s.Key] = s.Value
	}
	for key := range shared {
		if differs[key] {
			shared[key] = ""
		}
	}
	return shared
}
