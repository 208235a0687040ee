package table

import (
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/symbol"
)

// MostLabels is the most rows or columns of labels, remarks and margin around a board.
const MostLabels = 16

// remarkWords head a column, or name a row, that is no part of a board whatever it holds.
const remarkWords = "remark remarks note notes comment comments total totals sum"

// CutLabels peels the labels and remarks from around the squares: first a row
// above and below, and then columns from either side. Names are kept, and coordinates are not.
//
// above is the line over the table, if that may be a header. The results say
// whether it was one, and whether there were labels beside the rows.
func (t *Table) CutLabels(above []string, key symbol.Key, rep *report.Report) (usedAbove, beside bool) {
	tooLarge := max(len(t.Rows), t.Width()) > board.MaxSide+MostLabels
	if tooLarge || above == nil && t.All(key.Known) || AreRegions(t.Rows, key) {
		return false, false
	}
	p := peeler{key: key, rows: t.Rows, right: t.Width()}
	p.cutMargin(above)
	p.cutHeader(above)
	p.cutColumns()
	rows := Cropped(p.rows, p.left, p.right)
	header := p.headerOfSquares()
	if header == nil && p.rowLabels == nil && !p.hadRemarks && !p.inRows {
		return false, false
	}
	t.Rows = rows
	t.keepNames(p.rowLabels, header, rep)
	if p.hadRemarks {
		rep.Note("a column of remarks beside the board was skipped")
	}
	if p.inRows && header == nil {
		rep.Note("the column labels were skipped")
	}
	return header != nil && !p.inRows, p.rowLabels != nil
}

func (t *Table) keepNames(rowLabels, header []string, rep *report.Report) {
	countsDown := len(rowLabels) > 1 && rowLabels[len(rowLabels)-1] == "1" // as a chessboard's ranks do
	t.Labelled = rowLabels != nil && header != nil && !countsDown
	switch {
	case rowLabels == nil:
	case symbol.Only(strings.Join(rowLabels, ""), symbol.Digits+":.)"):
		rep.Note("the row labels were skipped")
	default:
		t.RowNames = withoutBlanks(rowLabels)
		rep.Note("the row labels were kept as names")
	}
	if header == nil {
		return
	}
	// Where rows have no names, "a b c" and "V1 V2 V3" are none either.
	last := header[len(header)-1]
	endsWith := func(n int) bool { return strings.HasSuffix(last, strconv.Itoa(n)) }
	areCoordinates := IsSequence(header) || endsWith(len(header)) || endsWith(len(header)-1)
	if t.RowNames == nil && areCoordinates {
		rep.Note("the column labels were skipped")
	} else {
		t.ColNames = withoutBlanks(header)
	}
}

func withoutBlanks(labels []string) []string {
	names := slices.Clone(labels)
	for i, name := range names {
		if name == symbol.Blank {
			names[i] = ""
		}
	}
	return names
}

// A peeler narrows a table down to its squares, which are in rows, in the columns from left up to right.
type peeler struct {
	key         symbol.Key
	rows        [][]string
	left, right int
	header      []string
	inRows      bool // whether the header was one of the table's rows
	rowLabels   []string
	hadRemarks  bool
}

// cutMargin passes over the empty columns before a table, so that its corner is found.
func (p *peeler) cutMargin(above []string) {
	p.left, _ = Margins(append([][]string{above}, p.rows...)...)
}

func (p *peeler) cutHeader(above []string) {
	if len(p.rows) > 1 && p.isHeader(p.rows[0], p.rows[1:]) {
		p.header, p.rows = p.rows[0], p.rows[1:]
		p.inRows = true
	}
	if last := len(p.rows) - 1; last > 0 {
		row, body := p.rows[last], p.rows[:last]
		switch {
		case IsSequence(p.labelsIn(row)) && p.isHeader(row, body):
			p.header, p.rows = row, body
			p.inRows = true
		case len(row) > p.left && symbol.OneOf(row[p.left], remarkWords):
			p.rows = body
			p.hadRemarks = true
		}
	}
	if p.header == nil {
		p.header = above
	}
	p.right = (&Table{Rows: p.rows}).Width()
	if p.hasFullHeader() {
		_, p.right = Margins(append([][]string{p.header}, p.rows...)...)
	}
}

// hasFullHeader reports whether the header has a cell over each column, those of labels included.
func (p *peeler) hasFullHeader() bool { return len(p.header) == (&Table{Rows: p.rows}).Width() }

// labelsIn returns a header without its corners.
func (p *peeler) labelsIn(row []string) []string {
	labels := TrimBlanks(Crop(row, p.left, len(row)))
	if len(labels) > 0 && p.isCorner(labels[0]) {
		return labels[1:]
	}
	return labels
}

func (p *peeler) isCorner(cell string) bool { return cell == symbol.Blank || !p.key.CellLike(cell) }

// isHeader reports whether row labels the columns of body.
func (p *peeler) isHeader(row []string, body [][]string) bool {
	labels := p.labelsIn(row)
	if !areDistinct(labels) && !IsSequence(labels) {
		return false
	}
	first, last := column(body, p.left), column(body, len(TrimBlanks(row))-1)
	squares := Cropped(body, p.left+1, len(body[0]))
	hasEmptyCorner := row[p.left] == symbol.Blank
	if IsSequence(labels) {
		// Even "0 1" is a header where an empty corner leaves room for row labels.
		besideLabels := hasEmptyCorner && (IsOrdered(first) || symbol.All(first, p.key.IsName))
		return besideLabels || p.someAreForeign(labels, squares)
	}
	isLabel := func(cell string) bool {
		isSquare := p.key.Known(cell) && !symbol.Default(cell).IsPiece()
		return !isSquare && !(&Table{Rows: squares}).Has(cell)
	}
	besideLabels := p.isCorner(row[p.left]) && areDistinct(first) || p.key.IsName(labels[len(labels)-1]) && areDistinct(last)
	areNames := symbol.All(labels, p.key.IsName) && !slices.ContainsFunc(slices.Concat(squares...), p.key.IsName)
	mostlyLabels := 2*symbol.Count(labels, isLabel) > len(labels) || IsOrdered(labels) && !symbol.IsDigits(labels[0])
	return areNames || besideLabels && mostlyLabels && p.someAreForeign(slices.Concat(labels, first), squares)
}

// someAreForeign reports whether some label is neither a known square nor a cell of squares.
func (p *peeler) someAreForeign(labels []string, squares [][]string) bool {
	t := Table{Rows: squares}
	return slices.ContainsFunc(labels, func(label string) bool { return label != symbol.Blank && !p.key.Known(label) && !t.Has(label) })
}

func (p *peeler) cutColumns() {
	for p.right-p.left > 1 && p.takeColumn(p.left, Cropped(p.rows, p.left+1, p.right)) {
		p.left++
	}
	isRectangle := (&Table{Rows: p.rows}).IsRectangle()
	for isRectangle && p.right-p.left > 1 && p.takeColumn(p.right-1, Cropped(p.rows, p.left, p.right-1)) {
		p.right--
	}
}

// takeColumn reports whether column c holds labels or remarks for the rest.
func (p *peeler) takeColumn(c int, rest [][]string) bool {
	cells, title := column(p.rows, c), ""
	if p.hasFullHeader() {
		title = p.header[c]
	}
	isText := p.isText(cells, rest)
	leadsEveryRow := c == p.left && !slices.Contains(cells, symbol.Blank)
	switch {
	case symbol.OneOf(title, remarkWords):
		p.hadRemarks = true
	case isText && (len(cells) == 1 || areDistinct(cells) || leadsEveryRow):
		hasNames := p.rowLabels != nil && !IsOrdered(p.rowLabels)
		p.hadRemarks = p.hadRemarks || hasNames
		if !hasNames {
			p.rowLabels = cells
		}
	case isText:
		p.hadRemarks = true
	case p.rowLabels != nil:
		return c != p.left && slices.Equal(cells, p.rowLabels) && p.someAreForeign(cells, rest) // a diagram may repeat them
	case p.areShortLabels(cells, title, rest, c == p.left):
		p.rowLabels = cells
	default:
		return false
	}
	return true
}

// isText reports whether most filled cells of a column are words, and of a kind that the rest has not.
func (p *peeler) isText(cells []string, rest [][]string) bool {
	t := Table{Rows: rest}
	isForeignName := func(cell string) bool { return p.key.IsName(cell) && !t.Has(cell) }
	filled := len(cells) - symbol.Count(cells, symbol.IsBlank)
	return 2*symbol.Count(cells, isForeignName) > filled && t.Count(p.key.CellLike) > 0
}

// areShortLabels reports whether letters or numbers, which could be squares, label the rows.
func (p *peeler) areShortLabels(cells []string, title string, rest [][]string, onLeft bool) bool {
	areAlphanumeric := symbol.All(cells, func(cell string) bool { return symbol.StartsWith(cell, symbol.Letters+symbol.Digits) })
	if !areDistinct(cells) || !areAlphanumeric {
		return false
	}
	areNumbers := symbol.StartsWith(cells[0], symbol.Digits)
	foreign, ordered := p.someAreForeign(cells, rest), IsOrdered(cells)
	areLettered := ordered && len(cells) > 2 && !areNumbers
	switch {
	case title == symbol.Blank: // under an empty corner
		return onLeft || foreign
	case title != "" && onLeft && p.key.IsName(title) && IsOrdered(p.labelsIn(p.header)): // under the "name" of "name,1,2,3"
		return true
	case title != "" && !areNumbers:
		return foreign || areLettered
	case onLeft && p.inRows && len(p.header) < len(p.rows[0]): // the header leaves room for them
		return true
	case onLeft:
		return foreign && (isCounted(cells) || areLettered || ordered && title != "")
	}
	// On the right, numbers are clues unless they count down as a chessboard's ranks do.
	areRanks := ordered && len(cells) > 2 && cells[len(cells)-1] == "1"
	return foreign && (areLettered || areRanks)
}

// headerOfSquares returns the label of each column of squares, or nil if the header does not fit them.
func (p *peeler) headerOfSquares() []string {
	width := p.right - p.left
	isMostlyFilled := p.hasFullHeader() && 2*symbol.Count(p.header[p.left:p.right], symbol.IsBlank) < width
	if isMostlyFilled && (width > 1 || p.rowLabels != nil) {
		return p.header[p.left:p.right]
	}
	left, right := Margins(p.header)
	if right-left == width && width > 1 {
		return p.header[left:right]
	}
	return nil
}
