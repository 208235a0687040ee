package forms

import (
	"slices"
	"strings"
	"unicode/utf8"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
)

// stacked returns the text with boards that are printed side by side put one
// below another, whatever their form.
func (r *reader) stacked() *source.Source {
	var lines []source.Line
	copied := 0
	for start, end := 0, 0; start < len(r.Lines); start = end {
		for end < len(r.Lines) && r.mayHoldPanels(r.Lines[end]) {
			end++
		}
		end = max(end, start+1)
		panels := r.panels(r.Lines[start:end])
		if panels == nil {
			continue
		}
		lines = append(lines, r.Lines[copied:start]...)
		for _, panel := range panels {
			lines = append(append(lines, panel...), source.Line{}, source.Line{})
		}
		copied = end
	}
	if lines == nil {
		return r.Source
	}
	return r.Rearranged(append(lines, r.Lines[copied:]...))
}

func (r *reader) mayHoldPanels(l source.Line) bool {
	return l.From < l.To && len(l.Text) < longestLine && !r.hasProse(l)
}

// panels cuts lines at the gutters that run through all of them, or returns nil if the parts are no boards.
func (r *reader) panels(lines []source.Line) (panels [][]source.Line) {
	if len(lines) < 2 || len(lines) > board.MaxSide+2 || !strings.Contains(strings.TrimSpace(lines[0].Text), " ") {
		return nil
	}
	ink := inkOf(lines)
	isArray := r.Tokens[lines[0].From].Kind == source.Open
	// Where the squares too have spaces between them, only wider gaps count.
	gutter := " "
	isSpaced := !strings.Contains(ink, "##")
	if isSpaced {
		for strings.Contains(strings.TrimSpace(ink), gutter) && !strings.Contains(ink, "#"+gutter+"#") {
			gutter += " "
		}
	}
	if isSpaced || isArray {
		gutter += " "
	}
	if !strings.Contains(strings.TrimSpace(ink), gutter) {
		return nil
	}
	isBoard := r.isGridPanel
	if isArray {
		isBoard = r.isArrayPanel
	}
	for left := 0; strings.Contains(ink[left:], "#"); {
		left += strings.Index(ink[left:], "#")
		right := left + strings.Index(ink[left:]+gutter, gutter)
		panel := r.columns(lines, left, right)
		left = right
		switch {
		case isDivider(panel):
		case len(panels) < board.MaxSide && isBoard(panel):
			panels = append(panels, panel)
		default:
			return nil
		}
	}
	several := report.Reading{Name: "several", Says: "the gaps part boards side by side"}
	one := report.Reading{Name: "one", Says: "each line is a row of one board"}
	if len(panels) < 2 || isSpaced && r.Choose("wide gaps run down the rows", several, one) == one.Name {
		return nil
	}
	return panels
}

// inkOf returns a "#" for each column of the page in which some line has a character, and a space for the others.
func inkOf(lines []source.Line) string {
	var ink []byte
	for _, l := range lines {
		column := 0
		for _, r := range l.Text {
			if column == len(ink) {
				ink = append(ink, ' ')
			}
			if r != ' ' {
				ink[column] = '#'
			}
			column++
		}
	}
	return string(ink)
}

// columns returns the part of each line in the columns of the page from left up to right.
func (r *reader) columns(lines []source.Line, left, right int) []source.Line {
	offset := func(text string, column int) (at int) {
		for ; column > 0 && at < len(text); column-- {
			_, size := utf8.DecodeRuneInString(text[at:])
			at += size
		}
		return at
	}
	parts := make([]source.Line, len(lines))
	for i, l := range lines {
		start, end := offset(l.Text, left), offset(l.Text, right)
		before := func(at int) int {
			return l.From + symbol.Count(r.In(l.Span), func(t source.Token) bool { return int(t.Start) < l.Start+at })
		}
		parts[i] = source.Line{Span: source.Span{From: before(start), To: before(end)}, Text: l.Text[start:end], Start: l.Start + start}
	}
	return parts
}

// isDivider recognises a bar or an arrow between two boards.
func isDivider(panel []source.Line) bool {
	return symbol.All(panel, func(l source.Line) bool {
		text := strings.TrimSpace(l.Text)
		return text == "" || symbol.OneOf(text, "| -> => →")
	})
}

// isGridPanel reports whether each line is empty, framed, or two or more known squares.
func (r *reader) isGridPanel(panel []source.Line) bool {
	return len(strings.Trim(panel[0].Text, "|")) > 1 && symbol.All(panel, func(l source.Line) bool {
		if l.From == l.To || symbol.StartsWith(l.Text, "|+") {
			return true
		}
		cells := symbol.Split(l.Text)
		isOneCell := !symbol.Only(l.Text, "01") && r.key.CellLike(symbol.Canonical(l.Text))
		return len(cells) > 1 && symbol.All(cells, r.key.Known) && !isOneCell
	})
}

// isArrayPanel reports whether a panel opens a bracket on its first line, and closes it only on a later one.
func (r *reader) isArrayPanel(panel []source.Line) bool {
	depth := 0
	for i, l := range panel {
		depth += symbol.Count(r.In(l.Span), func(t source.Token) bool { return t.Kind == source.Open })
		depth -= symbol.Count(r.In(l.Span), func(t source.Token) bool { return t.Kind == source.Close })
		if i == 0 && depth <= 0 {
			return false
		}
	}
	return depth == 0 && !slices.ContainsFunc(panel, func(l source.Line) bool { return strings.Count(l.Text, `"`)%2 == 1 })
}
