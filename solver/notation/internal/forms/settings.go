package forms

import (
	"slices"
	"strings"
)

// What a text may set beside a board, as indexes of Table.Settings.
const (
	K = iota
	Piece
	Wrap
	Goal
	Mode
	From
	Stars
	Pieces
	Pins
)

var settingNames = [...]string{"k", "piece", "wrap", "goal", "mode", "from", "stars", "pieces", "pins"}

type setting struct {
	key   int
	value string
}

// settingOf recognises a name such as "k" or "piece" with its value. A K that
// is a variable's name is none; one that is a bad number is kept, to be refused.
func settingOf(name, value string) (setting, bool) {
	s := setting{slices.IndexFunc(settingNames[:], func(each string) bool { return strings.EqualFold(each, name) }), strings.TrimSpace(value)}
	switch {
	case s.key == K || isOneOf(name, "pieces rooks numrooks num_rooks"):
		return setting{K, Canonical(value)}, s.value != "" && consistsOf(s.value[:1], digits+"+-") || isOneOf(s.value, "all max min")
	case s.key == Stars:
		return s, consistsOf(s.value, digits)
	case s.key == Piece:
		return s, consistsOf(s.value, letters) && (len(s.value) > 1 && !isOneOf(s.value, otherWords))
	case s.key == Wrap:
		return s, isOneOf(s.value, "flat cylinder torus")
	case s.key == Goal:
		return s, isOneOf(s.value, "safe guard both")
	}
	return s, s.key == Mode && isOneOf(s.value, "place captures")
}

// settingsIn reads a line such as "k = 2", "K;2;" or "n = 3, piece: queen".
func settingsIn(text string) (found []setting) {
	if len(text) > longestLine || !strings.ContainsAny(text, "kKpPrRgGmM") {
		return nil
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;:=|\"", r) })
	if !strings.ContainsAny(text, "=:") && (len(words) != 2 || len(words[0]) == 1 && Default(words[1]) != 0 && !consistsOf(words[1], digits)) {
		return nil // a row of a position may begin with a king
	}
	for i := 1; i < len(words); i++ {
		if s, ok := settingOf(words[i-1], words[i]); ok {
			found = append(found, s)
		}
	}
	return found
}

// A sequence pairs tables with their settings. If the text gives a setting
// before its first table, each applies to the tables after it, and otherwise
// to those before it.
type sequence struct {
	tables  []Table
	ahead   [len(settingNames)]string
	started bool
}

func (q *sequence) add(tables ...Table) {
	for _, t := range tables {
		for key, value := range t.Settings {
			if value == "" {
				t.Settings[key] = q.ahead[key]
			}
		}
		q.tables, q.started = append(q.tables, t), q.started || t.rank != doubtful
	}
}

func (q *sequence) set(r *Reader, settings ...setting) {
	for _, s := range settings {
		if !q.started || q.ahead[s.key] != "" {
			if q.ahead[s.key] = s.value; q.started {
				continue
			}
		} else if had := q.last().Settings[s.key]; had != "" && had != s.value {
			r.Note("the text gives both %s and %s for one board, and the first was taken", Quote(had), Quote(s.value))
		}
		for i := len(q.tables) - 1; i >= 0 && q.tables[i].Settings[s.key] == ""; i-- {
			q.tables[i].Settings[s.key] = s.value
		}
	}
}

func (q *sequence) last() *Table { return &q.tables[len(q.tables)-1] }
