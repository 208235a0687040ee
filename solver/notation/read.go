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

// ReadOptions settle what a text cannot say for itself.
type ReadOptions struct {
	// Position reads letters that are all the same piece, such as a lone R,
	// as a chess position rather than as pins.
	Position bool
	// Symbols overrides what symbols mean. The key of an empty cell is "blank".
	Symbols map[string]board.Cell
}

// An Input is what Read found.
type Input struct {
	Boards  []Link   // in order, each with the mode, piece and K that the text gives
	Notices []string // each repair, skipped line or assumption, as a clause
	Legend  []Symbol // the symbols in order of appearance; none for links
	Text    string   // the data decoded to UTF-8, to show for correction
}

// A Symbol is one entry of the legend.
type Symbol struct {
	Text  string     // its key in ReadOptions.Symbols
	Cell  board.Cell // how it was read; 0 if it has no safe default and must be asked about
	Count int        // how many squares have it
}

// Read finds the boards in data, whatever their form: nested arrays in source
// code, character grids, an online judge's input, CSV, TSV, FEN, links and
// Rookery's own exports. docs/formats.md is the reference.
//
// An error names its cause and, where there is one, the row and column,
// counted from 1. The Input then has no Boards, but has the Text if that could
// be decoded, and the Legend if the cause is a symbol that must be asked about.
func Read(data []byte, options ReadOptions) (Input, error) {
	if len(data) > MaxInput {
		return Input{}, errors.New("the input is larger than 1 MB")
	}
	text, err := forms.Decode(data)
	if err != nil {
		return Input{}, err
	}
	input, err := readText(forms.Plain(text), options)
	input.Text = text
	return input, err
}

func readText(text string, options ReadOptions) (Input, error) {
	if links, err := linksIn(text); links != nil || err != nil {
		input := Input{Boards: links}
		if err == nil && len(options.Symbols) > 0 {
			input.Notices = []string{"a link says what each square is, so the map of symbols was not used"}
		}
		return input, err
	}
	r := reader{legend: newLegend(options.Symbols), position: options.Position}
	tables, notices, err := forms.Find(text, r.legend.isNamed)
	if err != nil {
		return Input{}, err
	}
	if tables == nil {
		return Input{}, errors.New("there is no board in the text")
	}
	r.notices = notices
	return r.read(tables)
}

// A reader turns tables of symbols into boards.
type reader struct {
	legend   *legend
	position bool
	notices  forms.Notices
	where    string // "board 2: ", when there are several
}

func (r *reader) read(tables []forms.Table) (Input, error) {
	each := func(step func(*forms.Table) error) error {
		for i := range tables {
			if len(tables) > 1 {
				r.where = fmt.Sprintf("board %d: ", i+1)
			}
			if err := step(&tables[i]); err != nil {
				return fmt.Errorf("%s%w", r.where, err)
			}
		}
		return nil
	}
	if err := each(r.repair); err != nil {
		return Input{}, err
	}
	r.legend.gather(tables, &r.notices)
	var input Input
	err := each(func(t *forms.Table) error {
		link, err := r.link(*t)
		input.Boards = append(input.Boards, link)
		return err
	})
	if err != nil {
		input.Boards = nil
	}
	input.Notices, input.Legend = r.notices, r.legend.symbols
	return input, err
}

// repair makes t a rectangle, where that needs no guess about a wall or a piece.
func (r *reader) repair(t *forms.Table) error {
	if len(t.Rows) > board.MaxSide {
		return fmt.Errorf("a board has 1 to %d rows, not %d", board.MaxSide, len(t.Rows))
	}
	var rowsOfWidth [board.MaxSide + 1]int
	for i, row := range t.Rows {
		if len(row) == 0 || len(row) > board.MaxSide {
			return fmt.Errorf("row %d has %d squares, and a board has 1 to %d columns", i+1, len(row), board.MaxSide)
		}
		rowsOfWidth[len(row)]++
		if err := r.repairDots(*t, i); err != nil {
			return err
		}
	}
	model := 0
	for i, row := range t.Rows {
		if rowsOfWidth[len(row)] > rowsOfWidth[len(t.Rows[model])] {
			model = i
		}
	}
	width := len(t.Rows[model])
	for i, row := range t.Rows {
		if len(row) == width {
			continue
		}
		empty := r.legend.meaning(row[0], *t) == board.Open && len(slices.Compact(slices.Clone(row))) == 1
		if !empty || len(row) > width || 2*len(row) <= width || 2*rowsOfWidth[width] <= len(t.Rows) {
			others := fmt.Sprintf("row %d has", model+1)
			if rowsOfWidth[width] == len(t.Rows)-1 && len(t.Rows) > 2 {
				others = "the others have"
			}
			return fmt.Errorf("row %d has %s and %s %d", i+1, forms.Count(len(row), "square"), others, width)
		}
		r.notices.Add("%srow %d is short and empty, so it was padded from %d to %d squares", r.where, i+1, len(row), width)
		t.Rows[i] = slices.Repeat(row[:1], width)
	}
	return nil
}

// repairDots reads a stray ".." among "." as one more of them. Among numbers,
// "..." is where NumPy or pandas left part of the board out.
func (r *reader) repairDots(t forms.Table, i int) error {
	row := t.Rows[i]
	for c, symbol := range row {
		switch {
		case len(symbol) < 2 || strings.Trim(symbol, ".") != "" || r.legend.isNamed(symbol):
		case symbol == ".." && slices.Contains(row, "."):
			r.notices.Add("%sthe cell %q in row %d, column %d was read as one empty square", r.where, symbol, i+1, c+1)
			row[c] = "."
		case symbol == "..." && (slices.Contains(row, "0") || slices.Contains(row, "1")):
			return fmt.Errorf("%q in row %d, column %d stands for squares that were left out: print the whole board", symbol, i+1, c+1)
		}
	}
	return nil
}

func (r *reader) link(t forms.Table) (link Link, err error) {
	link.Mode = Place
	if link.Board, err = r.legend.board(t); err != nil {
		return Link{}, err
	}
	if link.HasK = t.K != ""; link.HasK {
		if link.K, err = ParseK(t.K); err != nil {
			return Link{}, err
		}
	}
	if err := r.readLetters(&link); err != nil {
		return Link{}, err
	}
	if t.Piece != "" && link.Mode == Place {
		link.Piece, err = board.ParsePiece(t.Piece)
	}
	return link, err
}

// readLetters decides whether the FEN letters on the board are pins or a position.
func (r *reader) readLetters(link *Link) error {
	var letter board.Cell
	mixed := false
	for _, cell := range link.Board.All() {
		if cell.IsPiece() {
			mixed, letter = mixed || letter != 0 && cell != letter, cell
		}
	}
	switch {
	case letter == 0:
	case r.position || mixed || letter.Piece() == board.Pawn:
		link.Mode = Captures
		if pins := link.Board.Find(board.Pinned); pins != nil {
			return fmt.Errorf("row %d, column %d is a pin, which a chess position cannot hold", pins[0].Row+1, pins[0].Col+1)
		}
	default:
		link.Board = link.Board.With(board.Pinned, link.Board.Find(letter)...)
		if link.Piece = letter.Piece(); link.Piece != board.Rook {
			r.notices.Add("%q was read as a pinned %v", string(letter), link.Piece)
		}
	}
	return nil
}
