package table

import (
	"fmt"
	"io"
	"net/url"
	"slices"
	"strconv"
	"strings"
)

// A Format is a way to write a table.
type Format struct {
	Name, Title string
	// MarksConjectures is set where a row can say that it is conjectured. The other formats leave such rows out.
	MarksConjectures bool

	head          func(layout) string // nil for none
	row           func(layout, Row) string
	between, foot string
	needsWidth    bool // whether the head of a triangle depends on its longest row
}

// A layout is what a format knows of the whole table.
type layout struct {
	Table
	hasConjectures bool
	width          int // the most values in a row
}

// Formats returns the ways to write a table, the b-file first.
func Formats() []Format {
	return []Format{
		{Name: "bfile", Title: "b-file", row: bFileRow},
		{Name: "csv", Title: "CSV", MarksConjectures: true, head: csvHead, row: csvRow},
		{Name: "latex", Title: "LaTeX", MarksConjectures: true, head: latexHead, row: latexRow, foot: "\\end{tabular}\n", needsWidth: true},
		{Name: "oeis", Title: "Terms", row: termsRow, between: ", ", foot: "\n"},
	}
}

func bFileRow(_ layout, row Row) string {
	return fmt.Sprintf("%d %s\n", row.N, strings.Join(row.Values, " "))
}

// termsRow reads a triangle by rows, as the OEIS does.
func termsRow(_ layout, row Row) string { return strings.Join(row.Values, ", ") }

func csvHead(l layout) string {
	switch {
	case l.Ask == Polynomial:
		return "n,k," + l.Heading() + "\n"
	case l.hasConjectures:
		return "n," + l.Heading() + ",status\n"
	}
	return "n," + l.Heading() + "\n"
}

// csvRow gives a triangle a line for each K, so that all lines have the same columns.
func csvRow(l layout, row Row) string {
	switch {
	case l.Ask == Polynomial:
		var lines strings.Builder
		for k, value := range row.Values {
			fmt.Fprintf(&lines, "%d,%d,%s\n", row.N, k, value)
		}
		return lines.String()
	case row.Conjectured:
		return fmt.Sprintf("%d,%s,conjectured\n", row.N, row.Values[0])
	case l.hasConjectures:
		return fmt.Sprintf("%d,%s,computed\n", row.N, row.Values[0])
	}
	return fmt.Sprintf("%d,%s\n", row.N, row.Values[0])
}

func latexHead(l layout) string {
	headings := []string{"$n$", l.Heading()}
	if l.Ask == Polynomial {
		headings = []string{`$n \backslash K$`}
		for k := range l.width {
			headings = append(headings, strconv.Itoa(k))
		}
	}
	columns := strings.Repeat("r", len(headings))
	if l.hasConjectures {
		columns += "l"
	}
	return "\\begin{tabular}{" + columns + "}\n" + latexLine(headings) + "\\hline\n"
}

func latexRow(_ layout, row Row) string {
	cells := slices.Concat([]string{strconv.Itoa(row.N)}, row.Values)
	if row.Conjectured {
		cells = append(cells, "conjectured")
	}
	return latexLine(cells)
}

func latexLine(cells []string) string { return strings.Join(cells, " & ") + " \\\\\n" }

// A Writer writes each row as soon as its format allows. The output is whole only after Close.
type Writer struct {
	out     io.Writer
	format  Format
	layout  layout
	waiting []Row
	started bool
}

// NewWriter returns a writer to out. It must be told beforehand if conjectured rows will follow the computed ones.
func (f Format) NewWriter(out io.Writer, t Table, hasConjectures bool) *Writer {
	return &Writer{out: out, format: f, layout: layout{Table: t, hasConjectures: hasConjectures}}
}

// Write adds a row.
func (w *Writer) Write(row Row) error {
	if row.Conjectured && !w.format.MarksConjectures {
		return nil
	}
	w.waiting = append(w.waiting, row)
	w.layout.width = max(w.layout.width, len(row.Values))
	if w.format.needsWidth && w.layout.Ask == Polynomial {
		return nil
	}
	return w.flush()
}

func (w *Writer) flush() error {
	var text strings.Builder
	for _, row := range w.waiting {
		if w.started {
			text.WriteString(w.format.between)
		} else if w.format.head != nil {
			text.WriteString(w.format.head(w.layout))
		}
		w.started = true
		text.WriteString(w.format.row(w.layout, row))
	}
	w.waiting = nil
	_, err := io.WriteString(w.out, text.String())
	return err
}

// Close ends the table. One without rows is no text at all.
func (w *Writer) Close() error {
	if err := w.flush(); err != nil || !w.started {
		return err
	}
	_, err := io.WriteString(w.out, w.format.foot)
	return err
}

// Text writes a whole table.
func (f Format) Text(t Table, rows []Row) string {
	var text strings.Builder
	w := f.NewWriter(&text, t, slices.ContainsFunc(rows, func(row Row) bool { return row.Conjectured }))
	for _, row := range rows {
		_ = w.Write(row) // a Builder takes everything
	}
	_ = w.Close()
	return text.String()
}

// SearchOEIS returns the address of a search for the computed terms, or "" if there are none.
func SearchOEIS(rows []Row) string {
	// An entry of the OEIS holds only a few lines of terms, and a search for more finds nothing.
	const mostCharacters = 100
	var terms []string
	for _, row := range rows {
		if !row.Conjectured {
			terms = append(terms, row.Values...)
		}
	}
	if terms == nil {
		return ""
	}
	// Entries differ in how many zeros they begin with.
	if first := slices.IndexFunc(terms, func(term string) bool { return term != "0" }); first > 0 {
		terms = terms[first:]
	}
	query := terms[0]
	for _, term := range terms[1:] {
		if len(query)+len(term) >= mostCharacters {
			break
		}
		query += "," + term
	}
	return "https://oeis.org/search?q=" + url.QueryEscape(query)
}
