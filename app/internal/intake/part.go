package intake

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf16"

	"rookery/solver/notation"
)

// A Use is what became of a stretch of the text.
type Use int

// The uses. Plain text is a setting, harmless, or another board's.
const (
	Plain Use = iota
	AsBoard
	Skipped
	Unselected
)

// A Stretch is text of one Use.
type Stretch struct {
	Text string
	Use  Use
}

// Stretches cuts the first length bytes of the text by what became of them. Until the text is read, all of it is Plain.
func (d *Draft) Stretches(length int) (stretches []Stretch) {
	type marked struct {
		notation.Span
		use Use
	}
	var marks []marked
	mark := func(use Use, spans ...notation.Span) {
		for _, span := range spans {
			marks = append(marks, marked{span, use})
		}
	}
	if d.Fresh() {
		mark(AsBoard, d.Spans...)
		mark(Skipped, d.Skipped...)
	}
	if d.HasPart() {
		mark(Unselected, notation.Span{End: d.args.Part.Start}, notation.Span{Start: d.args.Part.End, End: length})
	}
	slices.SortFunc(marks, func(a, b marked) int { return cmp.Compare(a.Start, b.Start) })
	at := 0
	extend := func(end int, use Use) {
		end = min(end, length, len(d.data))
		if end > at {
			stretches = append(stretches, Stretch{d.data[at:end], use})
			at = end
		}
	}
	for _, m := range marks {
		extend(m.Start, Plain)
		extend(m.End, m.use)
	}
	extend(length, Plain)
	return stretches
}

// Whence says in a sentence which lines became the board, or "" if none did.
func (d *Draft) Whence() string {
	if len(d.Spans) == 0 {
		return ""
	}
	lineOf := func(at int) int { return 1 + strings.Count(d.data[:min(at, len(d.data))], "\n") }
	first, last := lineOf(d.Spans[0].Start), lineOf(d.Spans[len(d.Spans)-1].End-1)
	if first == last {
		return fmt.Sprintf("The board is marked in line %d.", first)
	}
	return fmt.Sprintf("The board is marked in lines %d–%d.", first, last)
}

// HasPart reports whether only a selected part of the text is read.
func (d *Draft) HasPart() bool { return d.args.Part.Start < d.args.Part.End }

// Select reads only the text between two offsets, in the UTF-16 units that a
// browser counts. With nothing between them, all of it is read again.
func (d *Draft) Select(start, end int) {
	d.args.Part = notation.Span{}
	if start < end {
		d.args.Part = notation.Span{Start: byteOffset(d.data, start), End: byteOffset(d.data, end)}
	}
	// The other choices were about another board.
	d.args.Index, d.args.As = 0, nil
	d.SetPosition(d.position)
}

func byteOffset(text string, units int) int {
	for at, r := range text {
		if units <= 0 {
			return at
		}
		units -= utf16.RuneLen(r)
	}
	return len(text)
}

// movePart keeps the part on its text, when that has changed from an offset on and grown by so many bytes.
func (d *Draft) movePart(from, grown int) {
	part := &d.args.Part
	if !d.HasPart() || from > part.End {
		return
	}
	if from < part.Start {
		part.Start = max(from, part.Start+grown)
	}
	part.End = max(from, part.End+grown)
}
