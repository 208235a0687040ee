package notation

import (
	"errors"
	"fmt"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/forms"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
)

// MaxInput is the most bytes that Read accepts. The largest board takes about
// a tenth of it in the wordiest form.
const MaxInput = 1 << 20

// ErrPlacements is in the error for a text that lists placements, and so holds no board.
var ErrPlacements = forms.ErrPlacements

// ReadOptions settle what a text cannot say for itself.
type ReadOptions struct {
	// Position reads letters that are all the same piece, such as a lone R,
	// as a chess position rather than as pins.
	Position bool
	// Symbols overrides what symbols mean, with a cell or a [Clue]. The key of an empty cell is "blank".
	Symbols map[string]board.Cell
	// As names the readings to take where the text is in doubt.
	As []string
	// Piece, if not empty, is the piece to place, whatever the text says.
	Piece string
	// Stars, if not 0, is the number of stars, whatever the text says.
	Stars int
	// Mix, if not zero, is the mixed pieces to place, whatever the text says.
	Mix board.Mix
	// Part, if not empty, is the part of Input.Text that holds the boards. A
	// setting outside it counts if the text gives it no other value.
	Part Span
}

// A Span is the bytes of Input.Text from Start up to End.
type Span struct{ Start, End int }

// An Input is what Read found.
type Input struct {
	Boards  []Link   // in order, each with the mode, piece and K that the text gives
	Answers []string // for each board, the output that the text claims, or ""
	Spans   [][]Span // for each board, the text that became it, line by line
	Skipped []Span   // the text that nothing accounts for, which is also among the notices
	Notices []string // each repair, skipped line or assumption, as a clause
	Doubts  []Doubt  // where the text can be read in more than one way
	Legend  []Symbol // the symbols in order of appearance; none for links
	Text    string   // the data decoded to UTF-8, to show for correction
}

// A Doubt is a point on which a text can be understood in several ways. A
// program should tell its user of each that is not settled.
type Doubt struct {
	Why      string // what raised it, as a clause; may be empty, or among the notices
	Readings []Reading
	Taken    int  // the index of the reading that gave the boards
	Settled  bool // whether the options chose it
}

// A Reading is one side of a Doubt.
type Reading struct {
	Name string // its key in ReadOptions.As
	Says string // what it means, as a clause
}

// A Symbol is one entry of the legend.
type Symbol struct {
	Text  string     // its key in ReadOptions.Symbols
	Cell  board.Cell // how it was read, which may be a [Clue]; 0 if it has no safe default and must be asked about
	Count int        // how many squares have it
}

// Read finds the boards in data, whatever their form: nested arrays in source
// code, character grids, an online judge's input, CSV, TSV, FEN, lists of
// squares, puzzle IDs, links and Rookery's own exports. docs/formats.md is the reference.
//
// An error names its cause and, where there is one, the row and column,
// counted from 1. The Input then has no Boards, but has the Text if that could
// be decoded, and the Legend if the cause is a symbol that must be asked about.
func Read(data []byte, options ReadOptions) (Input, error) {
	text, err := source.TextOf(data[:min(len(data), MaxInput)])
	switch {
	case len(data) > MaxInput && forms.BeginsAsPlacements(text):
		return Input{}, ErrPlacements
	case len(data) > MaxInput:
		return Input{}, errors.New("the input is larger than 1 MB")
	case err != nil:
		return Input{}, err
	}
	r := reader{Report: &report.Report{As: options.As}, options: options, legend: newLegend(options.Symbols)}
	links, err := r.read(text)
	for i := 0; err == nil && i < len(links); i++ {
		links[i] = options.layOver(links[i])
		_, err = links[i].From()
	}
	if err != nil {
		links = nil
	}
	return r.input(text, links), err
}

// A reader turns a text into tables of symbols, and those into boards.
type reader struct {
	*report.Report
	options ReadOptions
	legend  *legend
	found   forms.Found
	offset  int    // of the part that is read
	where   string // "board 2: ", when there are several
}

// read tries first the two forms that hold a whole question and leave no doubt: Rookery's own text, and links.
func (r *reader) read(text string) (links []Link, err error) {
	part := text
	if p := r.options.Part; p.Start < p.End {
		if p.Start < 0 || p.End > len(text) {
			return nil, errors.New("the selected part is not in the text")
		}
		part, r.offset = strings.ToValidUTF8(text[p.Start:p.End], "?"), p.Start
	}
	var isOwn bool
	r.found, isOwn = forms.Own(part)
	if isOwn {
		return r.links()
	}
	links, err = r.linksIn(part)
	if links != nil || err != nil {
		return links, err
	}
	r.found, err = forms.Find(part, r.legend.named, r.Report)
	if err != nil {
		return nil, err
	}
	if len(part) < len(text) {
		r.inherit(forms.SharedSettings(text))
	}
	links, err = r.links()
	if unknown, asks := errors.AsType[*symbolError](err); asks && len(r.found.Tables) == 1 && r.found.Tables[0].IsPairs() {
		r.legend.symbols = nil
		return nil, squaresError{unknown}
	}
	return links, err
}

// inherit gives the tables each of these settings that they lack.
func (r *reader) inherit(settings [source.Keys]string) {
	for i := range r.found.Tables {
		own := &r.found.Tables[i].Settings
		for key, value := range settings {
			if own[key] == "" {
				own[key] = value
			}
		}
	}
}

// A squaresError is for pairs of numbers that make no board.
type squaresError struct{ cause *symbolError }

func (e squaresError) Error() string {
	return e.cause.place() + ` is no known square; if this is a list of squares, say what they are, as in "8x8, blocked: (1,2), (3,4)"`
}

// Is holds since a list of squares may be one placement.
func (squaresError) Is(target error) bool { return target == ErrPlacements }

// links makes a question of each table. What the symbols mean is decided once, for all of them.
func (r *reader) links() (links []Link, err error) {
	tables := r.found.Tables
	for i := range tables {
		r.turnTo(i)
		if err := r.repair(&tables[i]); err != nil {
			return nil, fmt.Errorf("%s%w", r.where, err)
		}
	}
	r.legend.gather(tables)
	r.weighSymbols(tables)
	links = make([]Link, len(tables))
	for i := range tables {
		r.turnTo(i)
		links[i], err = r.question(&tables[i], r.answer(i))
		if err != nil {
			return nil, fmt.Errorf("%s%w", r.where, err)
		}
	}
	return links, nil
}

func (r *reader) turnTo(table int) {
	if len(r.found.Tables) > 1 {
		r.where = fmt.Sprint("board ", table+1, ": ")
	}
}

// answer returns the output that the text claims for a board. A judge's sample
// has one output for all its boards, which is no one board's.
func (r *reader) answer(board int) string {
	if len(r.found.Answers) != len(r.found.Places) {
		return ""
	}
	return r.found.Answers[board]
}

// layOver gives link the options' stars and mixed pieces.
func (o ReadOptions) layOver(link Link) Link {
	if link.Mode == Captures {
		return link
	}
	isQueens := link.isQueens() && o.Piece == "" && o.Mix.IsZero()
	if isQueens && o.Stars > 1 {
		link.Piece = board.King
	}
	if o.Stars > 1 || o.Stars == 1 && !isQueens {
		link.Board = link.Board.WithStars(o.Stars)
	}
	if !o.Mix.IsZero() {
		link.Board = link.Board.WithMix(o.Mix)
	}
	return link.Settled()
}

func (r *reader) input(text string, links []Link) Input {
	input := Input{Boards: links, Text: text, Notices: r.Notices, Legend: r.legend.symbols, Skipped: r.spans(r.found.Skipped)}
	input.Answers = make([]string, len(links))
	for i := range links {
		input.Answers[i] = r.answer(i)
	}
	for _, places := range r.found.Places {
		input.Spans = append(input.Spans, r.spans(places))
	}
	for _, d := range r.Doubts {
		doubt := Doubt{Why: d.Why, Taken: d.Taken, Settled: d.Settled}
		for _, reading := range d.Readings {
			doubt.Readings = append(doubt.Readings, Reading(reading))
		}
		input.Doubts = append(input.Doubts, doubt)
	}
	return input
}

func (r *reader) spans(ranges []source.Range) (spans []Span) {
	for _, each := range ranges {
		spans = append(spans, Span{r.offset + each.Start, r.offset + each.End})
	}
	return spans
}
