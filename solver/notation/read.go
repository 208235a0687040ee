package notation

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/forms"
)

// MaxInput is the most bytes that Read accepts. The largest board takes about
// a tenth of it in the wordiest form.
const MaxInput = 1 << 20

// ErrPlacements is in the error for a text that lists placements, and so holds no board.
var ErrPlacements = errors.New("the text is a list of placements, which holds no board")

// ReadOptions settle what a text cannot say for itself.
type ReadOptions struct {
	// Position reads letters that are all the same piece, such as a lone R,
	// as a chess position rather than as pins.
	Position bool
	// Symbols overrides what symbols mean. The key of an empty cell is "blank".
	Symbols map[string]board.Cell
	// As names the readings to take where the text is in doubt.
	As []string
	// Piece, if not empty, is the piece to place, whatever the text says.
	Piece string
	// Stars, if not 0, is the number of stars, whatever the text says.
	Stars int
	// Mix, if not zero, is the mixed pieces to place, whatever the text says.
	Mix board.Mix
}

// An Input is what Read found.
type Input struct {
	Boards  []Link   // in order, each with the mode, piece and K that the text gives
	Answers []string // for each board, the output that the text claims, or ""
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
	Cell  board.Cell // how it was read; 0 if it has no safe default and must be asked about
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
	text, err := forms.Decode(data[:min(len(data), MaxInput)])
	if len(data) > MaxInput {
		if is, _ := forms.Placements(text); is {
			return Input{}, ErrPlacements
		}
		return Input{}, errors.New("the input is larger than 1 MB")
	} else if err != nil {
		return Input{}, err
	}
	r := reader{options: options, legend: newLegend(options.Symbols)}
	r.Named, r.As = r.legend.isNamed, options.As
	input := Input{Text: text}
	input.Boards, input.Answers, err = r.read(text)
	for i := 0; err == nil && i < len(input.Boards); i++ {
		input.Boards[i] = options.layOver(input.Boards[i])
		_, err = input.Boards[i].From()
	}
	if err != nil {
		input.Boards = nil
	}
	if len(input.Answers) != len(input.Boards) {
		// A judge's sample has one output for all its boards, which is no one board's.
		input.Answers = make([]string, len(input.Boards))
	}
	input.Notices, input.Legend = r.Notices, r.legend.symbols
	for _, d := range r.Doubts {
		doubt := Doubt{Why: d.Why, Taken: d.Taken, Settled: d.Settled}
		for _, reading := range d.Readings {
			doubt.Readings = append(doubt.Readings, Reading(reading))
		}
		input.Doubts = append(input.Doubts, doubt)
	}
	return input, err
}

// layOver gives link the options' stars and mixed pieces.
func (o ReadOptions) layOver(link Link) Link {
	if link.Mode == Captures {
		return link
	}
	if o.Stars > 0 && o.Piece == "" && link.isQueens() {
		link.Piece = board.King
	}
	if o.Stars > 0 {
		link.Board = link.Board.WithStars(o.Stars)
	}
	if !o.Mix.IsZero() {
		link.Board = link.Board.WithMix(o.Mix)
	}
	return link.Settled()
}

// A reader turns a text into tables of symbols, and those into boards.
type reader struct {
	forms.Reader
	options ReadOptions
	legend  *legend
	where   string // "board 2: ", when there are several
}

func (r *reader) read(text string) (links []Link, answers []string, err error) {
	if grid, t, ok := forms.Own(text); ok {
		if b, err := board.Parse(grid); err == nil {
			links, err = r.own(b, grid, t)
			return links, nil, err
		}
	}
	return r.readForeign(text)
}

// own reads a board in Rookery's symbols. They mean themselves, unless the
// user says otherwise or none is open.
func (r *reader) own(b board.Board, grid string, t forms.Table) ([]Link, error) {
	if len(r.options.Symbols) == 0 && !slices.ContainsFunc(r.As, isMarking) && (t.Exact || strings.IndexByte(grid, '.') >= 0) {
		r.legend.gatherCells(grid)
		link, err := r.link(b, &t)
		return []Link{link}, err
	}
	for row := range strings.SplitSeq(grid, "\n") {
		t.Rows = append(t.Rows, strings.Split(row, ""))
	}
	return r.links([]forms.Table{t})
}

func (r *reader) readForeign(text string) (links []Link, answers []string, err error) {
	text = forms.Plain(text)
	if links, err := linksIn(text); links != nil || err != nil {
		if len(r.options.Symbols) > 0 {
			r.Note("a link says what each square is, so the map of symbols was not used")
		}
		return links, nil, err
	}
	placements, orBoards := forms.Placements(text)
	if orBoards && placements {
		readings := []forms.Reading{{Name: "boards", Says: "each array is a board of two columns"}, {Name: "placements", Says: "each array is a placement"}}
		if strings.HasPrefix(strings.Join(strings.Fields(text[:min(len(text), 40)]), ""), "[[[") {
			slices.Reverse(readings)
		}
		placements = r.Choose("", readings...) == "placements"
	}
	if placements && (orBoards || !strings.HasPrefix(text, "[") || len(text) > 1<<12) {
		return nil, nil, ErrPlacements
	}
	tables, answers, err := r.Find(text)
	if tables == nil && err == nil {
		err = errors.New("there is no board in the text")
	}
	if err == nil {
		links, err = r.links(tables)
	}
	_, asks := errors.AsType[*symbolError](err)
	if placements && err != nil {
		r.legend.symbols = nil
		err = fmt.Errorf("%w (as boards: %s)", ErrPlacements, strings.TrimSuffix(err.Error(), ": correct it, or "+askMeaning))
	} else if asks && len(tables) == 1 && tables[0].IsPairs() {
		r.legend.symbols, err = nil, squaresError{err}
	}
	return links, answers, err
}

// A squaresError is for pairs of numbers that make no board.
type squaresError struct{ cause error }

func (e squaresError) Error() string {
	return strings.TrimSuffix(e.cause.Error(), ": correct it, or "+askMeaning) +
		`; if this is a list of squares, say what they are, as in "8x8, blocked: (1,2), (3,4)"`
}

// Is holds since a list of squares may be one placement.
func (squaresError) Is(target error) bool { return target == ErrPlacements }

func (r *reader) links(tables []forms.Table) (links []Link, err error) {
	each := func(step func(*forms.Table) error) error {
		for i := range tables {
			if len(tables) > 1 {
				r.where = fmt.Sprint("board ", i+1, ": ")
			}
			if err := step(&tables[i]); err != nil && len(tables) > 1 {
				return fmt.Errorf("%s%w", r.where, err)
			} else if err != nil {
				return err
			}
		}
		return nil
	}
	if err := each(r.repair); err != nil {
		return nil, err
	}
	r.legend.gather(tables)
	r.weighSymbols(tables)
	err = each(func(t *forms.Table) error {
		b, err := r.legend.board(t)
		if err != nil {
			return err
		}
		link, err := r.link(b, t)
		links = append(links, link)
		return err
	})
	return links, err
}
