package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/forms"
)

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
		if err := r.repairDots(t.Rows[i], i); err != nil {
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
		empty := r.legend.meaning(row[0], t) == board.Open && len(slices.Compact(slices.Clone(row))) == 1
		if !empty || len(row) > width || 2*len(row) <= width || 2*rowsOfWidth[width] <= len(t.Rows) {
			others := fmt.Sprintf("row %d has", model+1)
			if rowsOfWidth[width] == len(t.Rows)-1 && len(t.Rows) > 2 {
				others = "the others have"
			}
			return fmt.Errorf("row %d has %s and %s %d", i+1, forms.Count(len(row), "square"), others, width)
		}
		r.Note("%srow %d is short and empty, so it was padded from %d to %d squares", r.where, i+1, len(row), width)
		t.Rows[i] = slices.Repeat(row[:1], width)
	}
	return nil
}

// repairDots reads a stray ".." among "." as one more of them. Among numbers,
// "..." is where NumPy or pandas left part of the board out.
func (r *reader) repairDots(row []string, i int) error {
	for c, symbol := range row {
		switch {
		case len(symbol) < 2 || strings.Trim(symbol, ".") != "" || r.legend.isNamed(symbol):
		case symbol == ".." && slices.Contains(row, "."):
			r.Note("%sthe cell %q in row %d, column %d was read as one empty square", r.where, symbol, i+1, c+1)
			row[c] = "."
		case symbol == "..." && (slices.Contains(row, "0") || slices.Contains(row, "1")):
			return fmt.Errorf("%q in row %d, column %d stands for squares that were left out: print the whole board", symbol, i+1, c+1)
		}
	}
	return nil
}

// link makes a question of the cells of t, with the settings that the text gives it.
func (r *reader) link(cells board.Board, t *forms.Table) (link Link, err error) {
	link.Mode = Place
	if link.Board, err = withRegions(cells.WithNames(t.RowNames, t.ColNames), t.Regions); err != nil {
		return Link{}, err
	}
	set := t.Settings
	if link.Board.HasClues() && set[forms.Goal] == "" {
		set[forms.Goal], set[forms.K] = "both", cmp.Or(set[forms.K], "all")
	}
	wrap, wrapErr := board.ParseWrap(cmp.Or(set[forms.Wrap], "flat"))
	goal, goalErr := board.ParseGoal(cmp.Or(set[forms.Goal], "safe"))
	if link.HasK = set[forms.K] != ""; link.HasK {
		link.K, err = ParseK(set[forms.K])
	}
	if err = cmp.Or(err, wrapErr, goalErr); err != nil {
		return Link{}, err
	}
	link.Board = link.Board.WithWrap(wrap).WithGoal(goal)
	if isPlain(set[forms.From]) {
		link.Extra = map[string]string{fromKey: set[forms.From]}
	}
	if set[forms.Stars] != "" {
		link.Board, err = decodeStars(link.Board, set[forms.Stars])
	}
	if err == nil && set[forms.Pieces] != "" {
		link.Board, err = decodeMix(link.Board, set[forms.Pieces])
	}
	if err == nil && set[forms.Pins] != "" {
		link.Board, err = decodePinKinds(link.Board, set[forms.Pins])
	}
	if link.Board.Stars() > 0 || r.options.Stars > 0 {
		link.Piece = board.King
	}
	return link, cmp.Or(err, r.readLetters(&link, t))
}

func withRegions(b board.Board, numbers []int) (board.Board, error) {
	if numbers == nil {
		return b, nil
	}
	if len(numbers) != b.Rows()*b.Cols() || slices.Min(numbers) < 0 {
		return b, fmt.Errorf(`the regions need a label such as A, or a ".", for each of the %d squares`, b.Rows()*b.Cols())
	}
	regions := make([][]board.Square, slices.Max(numbers)+1)
	for i, n := range numbers {
		regions[n] = append(regions[n], board.Square{Row: i / b.Cols(), Col: i % b.Cols()})
	}
	for n, squares := range regions {
		b = b.WithRegion(n, squares...)
	}
	return b, nil
}

// readLetters decides whether the FEN letters on the board are pins or a position, and sets the piece.
func (r *reader) readLetters(link *Link, t *forms.Table) (err error) {
	var letter board.Cell
	mixed, twoColours := false, false
	if slices.ContainsFunc(r.legend.symbols, func(s Symbol) bool { return s.Cell.IsPiece() }) {
		for _, cell := range link.Board.All() {
			if cell.IsPiece() {
				mixed, twoColours = mixed || letter != 0 && cell != letter, twoColours || letter != 0 && cell.IsWhite() != letter.IsWhite()
				letter = cell
			}
		}
	}
	piece := cmp.Or(r.options.Piece, t.Settings[forms.Piece])
	position := strings.EqualFold(t.Settings[forms.Mode], string(Captures)) || letter != 0 && (r.options.Position || mixed || letter.Piece() == board.Pawn)
	asked := slices.Contains(r.As, "pins") || slices.Contains(r.As, "position")
	if letter != 0 && !position && (asked || t.Settings[forms.K] == "" && piece == "") {
		position = r.Choose("", forms.Reading{Name: "pins", Says: "Place: the pieces shown are pinned, and more are placed around them"},
			forms.Reading{Name: "position", Says: "Captures: this is a chess position"}) == "position"
	}
	if position {
		if pins := link.Board.Find(board.Pinned); pins != nil {
			return fmt.Errorf("row %d, column %d is a pin, which a chess position cannot hold", pins[0].Row+1, pins[0].Col+1)
		}
		if link.Mode = Captures; mixed && !twoColours && !t.Exact {
			r.Note("%sthe position has no enemy piece: capital letters are white and small ones black", r.where)
		}
		return nil
	}
	if letter != 0 {
		link.Board, link.Piece = link.Board.With(board.Pinned, link.Board.Find(letter)...), letter.Piece()
	}
	if piece != "" {
		link.Piece, err = board.ParsePiece(piece)
	}
	if letter != 0 && letter.Piece() != board.Rook {
		r.Note("%q was read as a pinned %s", string(letter), link.Piece.Singular())
	}
	return err
}
