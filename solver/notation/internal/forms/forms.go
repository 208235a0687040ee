// Package forms finds the boards in whatever people paste.
//
// Each form reads the same tokens and offers a candidate: its tables, the tokens
// that it accounts for, and a rank. The arbiter takes the best, and names as rivals
// those that stand elsewhere in the text. Settings then go to the tables beside
// them, and whatever is left over is either harmless by rule or reported.
// Every form takes time linear in the text. What the symbols mean is left to the caller.
package forms

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// A form offers a candidate, or nil if the text is not of that form.
type form struct {
	report.Reading // how it is offered as a rival
	read           func(*reader) *candidate
}

// forms runs from the least to the most easily mistaken. As a variable it
// would be linked into every program that handles links, the page among them.
func forms() []form {
	as := func(name, says string) report.Reading { return report.Reading{Name: name, Says: says} }
	return []form{
		{as("list", "the lists give the regions"), (*reader).regionLists},
		{as("list", "the list gives the board"), (*reader).descriptions},
		{as("placements", "the text lists placements"), (*reader).placements},
		{as("fen", "the FEN is the board"), (*reader).fens},
		{as("array", "the array is the board"), (*reader).arrays},
		{as("grid", "the grid is the board"), (*reader).grids},
		{as("line", "the line holds the rows of the board"), (*reader).foldedLines},
	}
}

// A rank says how surely something is a board.
type rank int

const (
	stray   rank = iota // a grid of one row or one column
	flat                // one flat list, or an array of words
	unclear             // a grid with a fault or with unknown symbols
	loose               // rows that nothing holds together
	gridded             // a grid of known squares
	nested              // rows in a bracket
	named               // the same, called "board" or "grid"
	certain             // in a form that can be nothing else
)

// A candidate is one form's account of the text.
type candidate struct {
	rank     rank
	tables   []table.Table
	err      error         // what stands against it, should it be the board
	claims   []source.Span // what belongs to it beside its tables, such as sizes and frames
	comments []source.Span // in which settings do not count
	scopes   []source.Span // if not nil, for each table the tokens whose settings are its alone
	sizeOnly bool          // its boards are not drawn at all
	isCode   bool

	reading report.Reading
	report  *report.Report
}

func (c *candidate) isSound() bool { return c != nil && c.err == nil }

func failure(rank rank, err error) *candidate { return &candidate{rank: rank, err: err} }

// A reader is what a form works with. What it reports is dropped unless its candidate is taken.
type reader struct {
	*source.Source
	*report.Report
	key symbol.Key
}

// on returns a reader of src with a report of its own.
func (r *reader) on(src *source.Source) *reader { return &reader{src, r.Draft(), r.key} }

// Found is what a text holds.
type Found struct {
	Tables  []table.Table
	Places  [][]source.Range // for each table, the text that spells it
	Skipped []source.Range   // the text that nothing accounts for
	Answers []string         // for each example, the output that it claims

	sizeOnly bool
}

// maxLines holds a judge's ten thousand small boards, and keeps a text of
// nothing but short lines from taking seconds.
const maxLines = 100_000

// maxSquares bounds the memory that a text of sizes or of long runs can ask for.
const maxSquares = 1 << 20

var (
	errNoBoard  = errors.New("there is no board in the text")
	errTooLarge = fmt.Errorf("the text holds more than %d squares in all", maxSquares)
)

// Find returns the tables in text. key holds the symbols that the user has named.
func Find(text string, key symbol.Key, rep *report.Report) (Found, error) {
	if strings.Count(text, "\n") > maxLines {
		return Found{}, fmt.Errorf("the text has more than %d lines, and a board has at most %d rows", maxLines, board.MaxSide)
	}
	question := &reader{source.New(text), rep.Draft(), key}
	found, err := question.find()
	found.Answers = question.Answers
	if found.Answers == nil || err != errNoBoard && !found.sizeOnly {
		rep.Adopt(question.Report)
		return found, err
	}
	// The answers to "n = 4" are boards themselves.
	whole := question.on(source.Whole(text))
	shown, shownErr := whole.find()
	if found.sizeOnly {
		output := report.Reading{Name: "output", Says: "the output holds the boards"}
		size := report.Reading{Name: "size", Says: "the board is empty, of the size given"}
		drawsBoards := shownErr == nil && !shown.sizeOnly && isDrawn(&shown.Tables[0])
		if !drawsBoards || rep.Choose("", output, size) == size.Name {
			rep.Adopt(question.Report)
			return found, nil
		}
	}
	if shownErr == nil {
		rep.Note("the only board drawn is in the text's output or explanation")
	}
	rep.Adopt(whole.Report)
	return shown, shownErr
}

// isDrawn tells a board in an output from a placement there.
func isDrawn(t *table.Table) bool { return t.IsSolid() && (!t.IsPairs() || t.All(symbol.IsBit)) }

func (r *reader) find() (Found, error) {
	r.Source = r.stacked()
	best := r.arbitrate()
	if best == nil {
		return Found{}, errNoBoard
	}
	if best.err != nil {
		return Found{}, best.err
	}
	found := Found{Tables: best.tables, sizeOnly: best.sizeOnly}
	for i := range best.tables {
		t := &best.tables[i]
		t.FindRegions(r.key, r.Report)
		r.weighSource(t)
		found.Places = append(found.Places, r.Ranges(t.Span))
	}
	if strings.Contains(r.Text, source.Ellipsis) {
		r.noteEllipsis(found.Places)
	}
	used := r.attachSettings(best)
	found.Skipped = r.reportLeftovers(best, used)
	return found, nil
}

// weighSource raises the doubt that comes with a matrix in LaTeX.
func (r *reader) weighSource(t *table.Table) {
	if !r.IsLaTeX() || t.Hint.Why != "" {
		return
	}
	ones := t.Count(func(cell string) bool { return cell == "1" })
	if 3*ones > t.Count(symbol.IsBit) {
		t.Hint.Why = "in mathematics, 1 often marks a usable square"
	}
}

func (r *reader) noteEllipsis(places [][]source.Range) {
	for _, place := range slices.Concat(places...) {
		if strings.Contains(r.Text[place.Start:place.End], source.Ellipsis) {
			r.Note("%q was read as three dots", source.Ellipsis)
			return
		}
	}
}
