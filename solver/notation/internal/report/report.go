// Package report collects what the reader must tell the user: what it repaired,
// skipped or assumed, and where a text has more than one reading.
package report

import (
	"fmt"
	"slices"
	"strconv"
)

// A Report holds the readings that the user chose, and what there is to say so far.
type Report struct {
	As      []string
	Notices []string
	Doubts  []Doubt
}

// A Reading is one way to understand a text.
type Reading struct {
	Name string // its key in As
	Says string // what it means, as a clause
}

// A Doubt is a point on which a text can be understood in several ways.
type Doubt struct {
	Why      string
	Readings []Reading
	Taken    int
	Settled  bool
}

// Choose records a doubt, and returns the name of the reading that the user
// chose, or else of the first.
func (r *Report) Choose(why string, readings ...Reading) string {
	chosen := slices.IndexFunc(readings, func(each Reading) bool { return slices.Contains(r.As, each.Name) })
	doubt := Doubt{Why: why, Readings: readings, Taken: max(chosen, 0), Settled: chosen >= 0}
	r.addDoubt(doubt)
	return readings[doubt.Taken].Name
}

// addDoubt keeps one doubt of a kind, since one choice settles it for all boards.
func (r *Report) addDoubt(doubt Doubt) {
	isSame := func(had Doubt) bool { return had.Readings[0].Name == doubt.Readings[0].Name }
	if !slices.ContainsFunc(r.Doubts, isSame) {
		r.Doubts = append(r.Doubts, doubt)
	}
}

// maxNotices keeps a long paste from burying the board in remarks.
const maxNotices = 12

// Note records a notice, once.
func (r *Report) Note(format string, args ...any) {
	if len(r.Notices) > maxNotices {
		return
	}
	text := fmt.Sprintf(format, args...)
	switch {
	case slices.Contains(r.Notices, text):
	case len(r.Notices) == maxNotices:
		r.Notices = append(r.Notices, "further notices are left out")
	default:
		r.Notices = append(r.Notices, text)
	}
}

// Draft returns an empty Report for an attempt that may come to nothing.
func (r *Report) Draft() *Report { return &Report{As: r.As} }

// Adopt adds what a draft has to say.
func (r *Report) Adopt(draft *Report) {
	for _, notice := range draft.Notices {
		r.Note("%s", notice)
	}
	for _, doubt := range draft.Doubts {
		r.addDoubt(doubt)
	}
}

// Quote gives text in quotation marks, cut short enough for a message.
func Quote(text string) string {
	const longest = 40
	count := 0
	for at := range text {
		if count == longest {
			return strconv.Quote(text[:at] + "…")
		}
		count++
	}
	return strconv.Quote(text)
}

// Count gives "1 row" or "3 rows".
func Count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}
