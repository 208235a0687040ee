package forms

import "strings"

// A setting is K or the piece, written beside a board.
type setting struct {
	piece bool
	value string
}

// settingOf recognises a name such as "k" or "piece" with its value. A K that
// is a variable's name is none; one that is a bad number is kept, to be refused.
func settingOf(name, value string) (setting, bool) {
	value = strings.TrimSpace(value)
	if isOneOf(name, "piece") {
		return setting{piece: true, value: value}, consistsOf(value, lowerCase+upperCase) && len(value) > 1 && !isOneOf(value, otherWords)
	}
	isK := isOneOf(name, "k pieces rooks numRooks num_rooks")
	return setting{value: Canonical(value)}, isK && value != "" && consistsOf(value[:1], digits+"+-")
}

// settingsIn reads a line such as "k = 2", "K;2;" or "n = 3, piece: queen".
func settingsIn(text string) (found []setting) {
	if !strings.ContainsAny(text, "kKpPrR") {
		return nil
	}
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(" \t,;:=|\"", r) })
	assigns := strings.ContainsAny(text, "=:")
	if !assigns && (len(words) != 2 || len(words[0]) == 1 && Default(words[1]) != 0) {
		return nil // a row of a position may begin with a king
	}
	for i := 1; i < len(words); i++ {
		if s, ok := settingOf(words[i-1], words[i]); ok {
			found = append(found, s)
		}
	}
	return found
}

func (s setting) in(t *Table) *string {
	if s.piece {
		return &t.Piece
	}
	return &t.K
}

// A sequence pairs tables with their settings. If the text gives a setting
// before its first table, each applies to the tables after it, and otherwise
// to those before it.
type sequence struct {
	tables  []Table
	ahead   Table
	started bool
}

func (q *sequence) add(tables ...Table) {
	for _, t := range tables {
		if t.K == "" {
			t.K = q.ahead.K
		}
		if t.Piece == "" {
			t.Piece = q.ahead.Piece
		}
		q.tables = append(q.tables, t)
		q.started = q.started || t.rank != doubtful
	}
}

func (q *sequence) set(s setting, notices *Notices) {
	if ahead := s.in(&q.ahead); !q.started || *ahead != "" {
		if *ahead = s.value; q.started {
			return
		}
	} else if had := *s.in(q.last()); had != "" && had != s.value {
		notices.Add("the text gives both %s and %s for one board, and the first was taken", Quote(had), Quote(s.value))
	}
	for i := len(q.tables) - 1; i >= 0 && *s.in(&q.tables[i]) == ""; i-- {
		*s.in(&q.tables[i]) = s.value
	}
}

func (q *sequence) last() *Table { return &q.tables[len(q.tables)-1] }
