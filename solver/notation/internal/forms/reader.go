package forms

import (
	"fmt"
	"slices"
	"strings"
)

// A Reader holds what the user has settled about a text, and collects what
// the user should be told.
type Reader struct {
	Named   func(symbol string) bool // whether the user has said what a symbol means
	As      []string                 // the names of the readings that the user chose
	Notices []string
	Doubts  []Doubt

	lastResort bool // whether to look in what the text calls its output
}

// A Reading is one way to understand a text.
type Reading struct{ Name, Says string }

// A Doubt is a point on which a text can be understood in several ways.
type Doubt struct {
	Why      string
	Readings []Reading
	Taken    int
	Settled  bool
}

// Choose records a doubt, and returns the name of the reading that the user
// chose, or else of the first.
func (r *Reader) Choose(why string, readings ...Reading) string {
	chosen := slices.IndexFunc(readings, func(each Reading) bool { return slices.Contains(r.As, each.Name) })
	d := Doubt{why, readings, max(chosen, 0), chosen >= 0}
	if !slices.ContainsFunc(r.Doubts, func(had Doubt) bool { return had.Readings[0].Name == readings[0].Name }) {
		r.Doubts = append(r.Doubts, d)
	}
	return readings[d.Taken].Name
}

// maxNotices keeps a long paste from burying the board in remarks.
const maxNotices = 12

// Note records what was repaired, skipped or assumed, once.
func (r *Reader) Note(format string, args ...any) {
	if len(r.Notices) > maxNotices {
		return
	}
	if text := fmt.Sprintf(format, args...); !slices.Contains(r.Notices, text) {
		if len(r.Notices) == maxNotices {
			text = "further notices are left out"
		}
		r.Notices = append(r.Notices, text)
	}
}

// fork returns a Reader for an attempt that may come to nothing.
func (r *Reader) fork() *Reader {
	return &Reader{Named: r.Named, As: r.As, Notices: slices.Clone(r.Notices), lastResort: r.lastResort}
}

// Quote gives text in quotation marks, cut short enough for a message.
func Quote(text string) string {
	const longest = 40
	if runes := []rune(text[:min(len(text), 4*longest+4)]); len(runes) > longest {
		text = string(runes[:longest]) + ellipsis
	}
	return fmt.Sprintf("%q", text)
}

// Count gives "1 row" or "3 rows".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprint(n, " ", noun)
}

// isOneOf reports whether word, in any case, is in a list of lower-case words with spaces between.
func isOneOf(word, list string) bool {
	if word == "" || len(word) > len(list) || !strings.Contains(list, strings.ToLower(word)) {
		return false
	}
	return !strings.Contains(word, " ") && strings.Contains(" "+list+" ", " "+strings.ToLower(word)+" ")
}

// hasAny reports whether text contains one of the parts, which have spaces between them.
func hasAny(text, parts string) bool {
	return slices.ContainsFunc(strings.Fields(parts), func(part string) bool { return strings.Contains(text, part) })
}

func consistsOf(text, chars string) bool { return text != "" && strings.TrimLeft(text, chars) == "" }

func all[T any](items []T, ok func(T) bool) bool {
	return !slices.ContainsFunc(items, func(item T) bool { return !ok(item) })
}

func countOf[T any](items []T, ok func(T) bool) (n int) {
	for _, item := range items {
		if ok(item) {
			n++
		}
	}
	return n
}
