package forms

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A description gives a board without drawing it: by a size, a Ferrers shape, or lists of squares.
type description struct {
	rows, cols int
	rowsName   string
	k          int // if not 0, K as a number after the size
	piece      string
	ferrers    []int
	lists      []entry
	unknown    []entry
}

// descriptions reads the text as one description, or else as a size on each line.
func (r *reader) descriptions() *candidate {
	whole, byLine := r.on(r.Source), r.on(r.Source)
	one, several := whole.describe(r.All()), byLine.sizeOnEachLine()
	takesSeveral := one == nil || one.err != nil && several != nil
	mayBeList := one.isSound() && !one.sizeOnly
	mayBeSizes := several.isSound() && symbol.All(several.tables, hasRoomForK)
	if mayBeList && mayBeSizes {
		readings := []report.Reading{
			{Name: "squares", Says: "the first line is the size, and each other line a square"},
			{Name: "sizes", Says: "each line is the size of a board and its K"},
		}
		if head := r.headOfList(); len(head) > 1 && head[len(head)-1] != len(several.tables)-1 { // it does not count the lines below
			slices.Reverse(readings)
		}
		takesSeveral = r.Choose("", readings...) == "sizes"
	}
	if takesSeveral {
		one, whole = several, byLine
	}
	r.Adopt(whole.Report)
	// Bare numbers on several lines may as well be a judge's grid.
	isBare := !slices.ContainsFunc(r.Tokens, func(t source.Token) bool {
		return t.Kind == source.Open || t.Kind == source.Word && !symbol.IsNumber(t.Text)
	})
	if one != nil && isBare {
		one.rank = loose
	}
	return one
}

func hasRoomForK(t table.Table) bool {
	k, _ := symbol.Number(t.Settings[source.K])
	return k <= len(t.Rows)*t.Width()
}

// headOfList returns the numbers on the first line that has any.
func (r *reader) headOfList() []int {
	for _, line := range r.Lines {
		if numbers := numbersIn(r.words(r.In(line.Span))); numbers != nil {
			return numbers
		}
	}
	return nil
}

// describe reads the tokens of span as the description of one board.
func (r *reader) describe(span source.Span) *candidate {
	entries := r.entriesIn(span)
	if entries == nil {
		return nil
	}
	var d description
	for _, e := range entries {
		if !r.take(&d, e, len(entries) == 1) {
			return nil
		}
	}
	if d.rows == 0 && d.cols == 0 && len(entries) == 1 {
		d.rows = r.sizeByPieces(span)
	}
	d.rows, d.cols = cmp.Or(d.rows, d.cols), cmp.Or(d.cols, d.rows)
	if !d.givesOneBoard() {
		return nil
	}
	t, err := r.draw(d)
	if err != nil {
		return failure(certain, err)
	}
	c := &candidate{rank: certain, sizeOnly: d.lists == nil && d.ferrers == nil}
	t.Span = span
	if d.unknown != nil {
		c.claims, t.Span = knownSpans(entries), d.lists[0].Span
	}
	c.tables = []table.Table{t}
	return c
}

func (d *description) givesOneBoard() bool {
	switch {
	case d.unknown != nil: // or it is a sentence that happens to have a number
		return d.rows != 0 && d.lists != nil && d.ferrers == nil
	case d.ferrers != nil:
		return d.lists == nil
	case d.rows != 0:
		return true
	case len(d.lists) == 1: // without a size, pairs of bits are rows
		list := d.lists[0]
		return list.isOfPieces() || list.isChess || !areBits(list.runs)
	}
	return d.lists != nil
}

func knownSpans(entries []entry) (spans []source.Span) {
	for i, e := range entries {
		if !e.isUnknown && (i > 0 || e.runs != nil) {
			spans = append(spans, e.Span)
		}
	}
	return spans
}

// take adds an entry to d, and reports whether it has a place there.
func (r *reader) take(d *description, e entry, isAlone bool) bool {
	numbers := slices.Concat(e.runs...)
	switch {
	case e.isUnknown:
		d.unknown = append(d.unknown, e)
		return len(numbers) < 2 || e.isList() && e.symbol() == ""
	case numbers == nil && e.isOfPieces() && e.colour == "": // "8x8 queens"
		d.piece = e.name
	case numbers == nil:
	case len(numbers) == 1 && e.isOfPieces():
		d.piece, d.k = e.name, numbers[0]
	case symbol.OneOf(e.name, ferrersWords) && d.ferrers == nil:
		d.ferrers = numbers
	case e.name == "" && isAlone && len(e.runs) == 1 && isStaircase(numbers):
		d.ferrers = numbers
		r.Note("the numbers were read as the row lengths of a Ferrers board")
	case e.name == "" && !isAlone && r.isBareList(e): // its size comes after it
		e.name = "squares"
		d.lists = append(d.lists, e)
	case len(numbers) == 1 && d.cols == 0 && d.namesColumns(e.name):
		d.cols = numbers[0]
	case d.rows == 0 && (e.name == "" || symbol.OneOf(e.name, rowWords)):
		d.rowsName = e.name
		return r.takeSize(d, e)
	case e.isList() && e.symbol() != "":
		d.lists = append(d.lists, e)
	default:
		return false
	}
	return true
}

// isBareList reports whether e is squares in brackets, whose numbers no user has named as symbols.
func (r *reader) isBareList(e entry) bool {
	isBracketed := slices.ContainsFunc(r.In(e.Span), func(t source.Token) bool { return t.Kind == source.Open })
	return isBracketed && e.isList() && !areBits(e.runs) && len(r.key) == 0 && !isPolyomino(e.squares())
}

// namesColumns also accepts the second of m and n, whichever that is.
func (d *description) namesColumns(name string) bool {
	return symbol.OneOf(name, columnWords) || d.rows > 0 && symbol.OneOf(name, "m n") && name != d.rowsName
}

// takeSize reads numbers without names of their own: a size, perhaps K and a count, and then squares.
func (r *reader) takeSize(d *description, e entry) bool {
	head, rest := e.runs[0], e.runs[1:]
	if len(rest) > 0 && len(rest[0]) == 1 { // the count has its own line
		head, rest = slices.Concat(head, rest[0]), rest[1:]
	}
	isBare := e.name == ""
	isShape := e.isList() && !areBits(e.runs) && isPolyomino(e.squares())
	switch {
	case isBare && isShape && !r.mayBeSizes(e):
		e.name = "cells"
		d.lists = append(d.lists, e)
		return true
	case head[0] < 1, isBare && (areBits([][]int{head}) || r.At(e.From).Kind == source.Open):
		return false
	case len(rest) == 0:
		return len(e.runs) == 1 && r.takeSizeAlone(d, head, isBare)
	}
	list := entry{Span: e.Span, name: "blocked", runs: rest}
	isCounted := len(head) > 1 && head[len(head)-1] == len(rest)
	areRows := areBits(rest) && (!isCounted || len(rest) > 2 && head[0] == 2)
	headFits := len(head) <= 2 || len(head) <= 4 && isCounted // rows, columns, K and the count
	if !list.isList() || areRows || !headFits {
		return false
	}
	fits := func(rows, cols int) bool { return origins(list.squares(), rows, cols) != nil }
	if len(head) > 2 || isCounted && fits(head[0], head[0]) && r.countsSquares(head, fits(head[0], head[1])) {
		head = head[:len(head)-1]
	}
	d.setSize(head)
	d.lists = append(d.lists, list)
	return !isBare || fits(d.rows, cmp.Or(d.cols, d.rows))
}

// mayBeSizes reports whether pairs stand on lines of their own without brackets, and end as a judge's input does.
func (r *reader) mayBeSizes(e entry) bool {
	return r.At(e.From).Kind != source.Open && slices.Equal(e.runs[len(e.runs)-1], []int{0, 0})
}

// countsSquares decides about the 3 of "4 3" above three squares.
func (r *reader) countsSquares(head []int, fitsAsColumns bool) bool {
	count := report.Reading{Name: "count", Says: "the second number counts the squares"}
	columns := report.Reading{Name: "columns", Says: "the second number is the columns"}
	return head[1] == head[0] || !fitsAsColumns || r.Choose("", count, columns) == count.Name
}

func (r *reader) takeSizeAlone(d *description, numbers []int, isBare bool) bool {
	if !isBare || len(numbers) != 2 {
		d.setSize(numbers)
		isSide := len(numbers) == 1 && !symbol.Only(strconv.Itoa(numbers[0]), "01") // "10" is a row
		isNamedSize := !isBare && len(numbers) <= 2
		return slices.Min(numbers) > 0 && (isSide || isNamedSize)
	}
	size := report.Reading{Name: "size", Says: "the numbers are rows and columns"}
	sizeAndK := report.Reading{Name: "size-and-k", Says: "the numbers are the side and K"}
	if numbers[1] < 2 {
		return false
	}
	if r.Choose("", size, sizeAndK) == sizeAndK.Name {
		numbers = []int{numbers[0], numbers[0], numbers[1]}
	}
	d.setSize(numbers)
	return true
}

// setSize takes rows, and perhaps columns and K.
func (d *description) setSize(numbers []int) {
	for i, field := range []*int{&d.rows, &d.cols, &d.k}[:min(len(numbers), 3)] {
		*field = numbers[i]
	}
}

// sizeByPieces returns 8 for "8 queens", or 0.
func (r *reader) sizeByPieces(span source.Span) (side int) {
	for _, t := range r.In(span) {
		if s := r.Setting(t); t.Kind == source.OfSetting && s.InWords && s.Key == source.Pieces {
			count, name, _ := strings.Cut(s.Value, " ")
			if side > 0 || strings.Contains(name, ",") {
				return 0
			}
			side, _ = symbol.Number(count)
		}
	}
	return side
}

func (r *reader) draw(d description) (t table.Table, err error) {
	switch {
	case d.ferrers != nil:
		t.Rows, err = ferrers(d.ferrers)
	case min(d.rows, d.cols) < 0 || max(d.rows, d.cols) > board.MaxSide:
		err = fmt.Errorf("a board has 1 to %d rows and columns, not %d by %d", board.MaxSide, d.rows, d.cols)
	case d.lists == nil:
		t.Rows = table.Filled(d.rows, d.cols, ".")
	default:
		t, err = r.drawLists(d)
	}
	if other := slices.IndexFunc(d.unknown, entry.isList); other >= 0 {
		err = fmt.Errorf("%s is a list of squares that Rookery does not know: call it walls, holes, pins or a piece, or take it out",
			report.Quote(d.unknown[other].name))
	}
	t.Settings[source.Piece] = d.piece
	if d.k > 0 {
		t.Settings[source.K] = strconv.Itoa(d.k)
	}
	return t, err
}

func areBits(runs [][]int) bool {
	return symbol.All(runs, func(run []int) bool { return slices.Min(run) >= 0 && slices.Max(run) <= 1 })
}

// isStaircase reports whether three or more numbers, not all 1, only rise or only fall.
func isStaircase(numbers []int) bool {
	falls := slices.IsSortedFunc(numbers, func(a, b int) int { return b - a })
	return len(numbers) > 2 && slices.Min(numbers) > 0 && slices.Max(numbers) > 1 && (falls || slices.IsSorted(numbers))
}

// ferrers returns the board whose rows have these lengths.
func ferrers(lengths []int) ([][]string, error) {
	longest := slices.Max(lengths)
	if slices.Min(lengths) < 0 || longest < 1 || max(longest, len(lengths)) > board.MaxSide {
		return nil, fmt.Errorf("a Ferrers board has 1 to %d rows, of up to %[1]d squares", board.MaxSide)
	}
	rows := table.Filled(len(lengths), longest, "~")
	for i, n := range lengths {
		copy(rows[i], slices.Repeat([]string{"."}, n))
	}
	return rows, nil
}
