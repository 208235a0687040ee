package table

import (
	"cmp"
	"fmt"
	"maps"
	"strconv"
	"strings"

	"rookery/solver/notation"
	"rookery/solver/table/expression"
)

// LinkKey is the key of a link's table, and holds its Ask. Its other settings have
// keys that begin with this and a dash, and its rules are the link's own. A copy of
// Rookery that knows none of them still answers the link's board rightly, so they need no new version.
const LinkKey = "table"

// A Draft is a table as text, which may hold mistakes. An empty field has its default.
type Draft struct {
	Ask          Ask
	Range        Range
	Size, K      string
	Holes, Walls string
	Classes      bool
	ExtendTo     int // the last n to conjecture, or 0
}

// DefaultDraft counts n pieces on the open boards up to that of chess.
func DefaultDraft() Draft { return Draft{Ask: Count, Range: Range{1, 8}} }

// A link holds only letters, digits and dashes. An expression has no capitals, so they stand for its signs.
const (
	signs       = " +-*/%^()<>=!&|"
	signLetters = "-PMTDRWOCLGENAV"
)

func translate(text, from, to string) string {
	return strings.Map(func(symbol rune) rune {
		if i := strings.IndexRune(from, symbol); i >= 0 {
			return rune(to[i])
		}
		return symbol
	}, text)
}

// DraftOf returns the table that a link holds, or else the default.
func DraftOf(link notation.Link) Draft {
	setting := func(name string) string { return link.Extra[LinkKey+"-"+name] }
	spelled := func(name string) string { return translate(setting(name), signLetters, signs) }

	d := DefaultDraft()
	if ask, err := ParseAsk(link.Extra[LinkKey]); err == nil {
		d.Ask = ask
	}
	if given, err := ParseRange(strings.Replace(setting("n"), "-", "..", 1)); err == nil {
		d.Range = given
	}
	d.Size = spelled("size")
	d.K = spelled("k")
	d.Holes = spelled("holes")
	d.Walls = spelled("walls")
	d.Classes = setting("classes") == "1"
	d.ExtendTo, _ = ParseExtension(setting("extend"))
	return d
}

// In returns the link with d as its table. Its expressions must be free of mistakes.
func (d Draft) In(link notation.Link) notation.Link {
	extra := map[string]string{}
	maps.Copy(extra, link.Extra)
	set := func(name, value string, isNeeded bool) {
		delete(extra, LinkKey+"-"+name)
		if isNeeded {
			extra[LinkKey+"-"+name] = translate(expression.Tidy(value), signs, signLetters)
		}
	}
	extra[LinkKey] = string(d.Ask)
	set("n", fmt.Sprintf("%d %d", d.Range.First, d.Range.Last), true)
	set("size", strings.ReplaceAll(d.Size, "×", "x"), d.Size != "")
	set("k", d.K, d.K != "")
	set("holes", d.Holes, d.Holes != "")
	set("walls", d.Walls, d.Walls != "")
	set("classes", "1", d.Classes)
	set("extend", strconv.Itoa(d.ExtendTo), d.ExtendTo > 0)
	link.Extra = extra
	return link
}

// Table reads the draft's expressions, and gives the first mistake among them as a [Fault].
func (d Draft) Table(rules Rules) (Table, error) {
	size, sizeErr := ParseSize(cmp.Or(d.Size, "n"))
	k, kErr := ParseK(cmp.Or(d.K, "n"))
	holes, holesErr := parseOptional(d.Holes)
	walls, wallsErr := parseOptional(d.Walls)
	t := Table{
		Family:  Family{size, holes, walls},
		Range:   d.Range,
		Ask:     d.Ask,
		K:       k,
		Classes: d.Classes && !d.Ask.IsOptimum(),
		Rules:   rules,
	}
	return t, cmp.Or(SizeField.blame(sizeErr), KField.blame(kErr), HolesField.blame(holesErr), WallsField.blame(wallsErr))
}

func parseOptional(condition string) (expression.Condition, error) {
	if condition == "" {
		return expression.Condition{}, nil
	}
	return expression.ParseCondition(condition)
}
