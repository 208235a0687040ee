package notation

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// question makes a link of the cells of t and the settings that the text gives it.
// answer is the output that the text claims.
func (r *reader) question(t *table.Table, answer string) (Link, error) {
	cells, err := r.legend.board(t)
	if err != nil {
		return Link{}, err
	}
	if t.RowNames != nil || t.ColNames != nil {
		cells = cells.WithNames(t.RowNames, t.ColNames)
	}
	cells, err = withRegions(cells, t.Regions)
	if err != nil {
		return Link{}, err
	}
	if err := r.weighPieces(t); err != nil {
		return Link{}, err
	}
	letters := r.lettersOn(cells)
	isPosition := r.isPosition(t, letters, answer)
	r.addPuzzleRules(t, cells)
	link, err := withSettings(cells, t.Settings)
	switch {
	case err != nil:
		return Link{}, err
	case isPosition:
		return r.asPosition(link, t, letters)
	}
	return r.asPlacement(link, t, letters)
}

func withRegions(b board.Board, numbers []int) (board.Board, error) {
	if numbers == nil {
		return b, nil
	}
	if len(numbers) != b.Rows()*b.Cols() || slices.Min(numbers) < 0 {
		return b, fmt.Errorf(`the regions need a label such as A, or a ".", for each of the %d squares`, b.Rows()*b.Cols())
	}
	if slices.Max(numbers) > board.MaxRegion {
		return b, fmt.Errorf("a board has at most %d regions, not %d", board.MaxRegion, slices.Max(numbers))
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

// weighPieces makes a piece and K of "8 queens", which needs no mix, and lets the options' piece replace the text's.
func (r *reader) weighPieces(t *table.Table) error {
	set := &t.Settings
	if set[source.Pieces] != "" {
		mix, err := board.ParseMix(set[source.Pieces])
		if err != nil {
			return err
		}
		total := strconv.Itoa(mix.Total())
		if lots := mix.Lots(); len(lots) == 1 && !t.Exact || r.options.Piece != "" {
			set[source.Pieces], set[source.Pins] = "", ""
			set[source.Piece] = cmp.Or(set[source.Piece], lots[0].Piece.String())
			set[source.K] = cmp.Or(set[source.K], total)
		}
		if set[source.K] != "" && set[source.K] != total {
			r.Note("%sthe text gives both %s and K = %s, and only one of them counts", r.where, mix, set[source.K])
		}
	}
	set[source.Piece] = cmp.Or(r.options.Piece, set[source.Piece])
	return nil
}

// addPuzzleRules fills in the rules that clues, regions and stars imply, where the text gives no others.
func (r *reader) addPuzzleRules(t *table.Table, cells board.Board) {
	set := &t.Settings
	orElse := func(key source.Key, value string) { set[key] = cmp.Or(set[key], value) }
	if cells.HasClues() && set[source.Goal] == "" {
		orElse(source.Goal, board.Both.String())
		orElse(source.K, FormatK(board.AnyK))
	}
	if t.Exact {
		return
	}
	side, regions := cells.Rows(), 0
	if t.Regions != nil {
		regions = slices.Max(t.Regions)
	}
	isPuzzle := regions == side && side == cells.Cols()
	if isPuzzle {
		r.weighStars(t)
	} else if regions > 0 {
		r.Note("the grid has %d regions on %d by %d squares, so it is not the puzzle Queens, which has n on n by n", regions, side, cells.Cols())
	}
	if r.options.Stars > 0 {
		set[source.Stars] = strconv.Itoa(r.options.Stars)
	}
	if isPuzzle && set[source.Stars] == "1" && set[source.Piece]+set[source.Pieces] == "" {
		set[source.Stars], set[source.K] = "", ""
	}
	if isPuzzle && set[source.Stars]+set[source.Pieces] == "" {
		orElse(source.Piece, dragon().String())
		orElse(source.K, strconv.Itoa(side))
	}
}

// weighStars looks for the number of stars beside n regions on n by n. Without
// it a Star Battle would be counted as Queens, so the reading is never silent.
func (r *reader) weighStars(t *table.Table) {
	const sidePerStar = 4 // the least that leaves two or more stars to a row room not to touch
	set, side := &t.Settings, len(t.Rows)
	k, _ := symbol.Number(set[source.K])
	isGiven := set[source.Stars] != "" || r.options.Stars > 0
	switch {
	case t.BareK && k > 0 && k < side && set[source.Stars] == "":
		set[source.Stars], set[source.K] = set[source.K], ""
		if r.options.Stars == 0 {
			r.Note("the number beside the regions was read as %s in each row, column and region", report.Count(k, "star"))
		}
	case t.BareK && k < side && set[source.Stars] != set[source.K]:
		r.Note("the text gives both %s and the number %d, and the first was taken", set[source.Stars]+"★", k)
	case isGiven || set[source.Piece]+set[source.Pieces] != "":
	case k > 1 && k*sidePerStar <= side:
		pieces := report.Reading{Name: "pieces", Says: "K is the number of pieces on the whole board"}
		stars := report.Reading{Name: "stars", Says: "K is the number of stars in each row, column and region"}
		if r.Choose("the regions may be a Star Battle's", pieces, stars) == stars.Name {
			set[source.Stars], set[source.K] = set[source.K], ""
		}
	case set[source.K] == "" && side >= 2*sidePerStar:
		r.Note("the text gives no number of stars, so the regions were read as Queens, which has one to a row: for a Star Battle, add a line such as %q", "stars = 2")
	}
}

// withSettings makes a link with every setting but the piece.
func withSettings(b board.Board, set [source.Keys]string) (link Link, err error) {
	rules := [...]struct {
		key    source.Key
		decode func(board.Board, string) (board.Board, error)
	}{{source.Wrap, decodeWrap}, {source.Goal, decodeGoal}, {source.Stars, decodeStars}, {source.Pieces, decodeMix}, {source.Pins, decodePinKinds}}
	for _, rule := range rules {
		if set[rule.key] == "" {
			continue
		}
		b, err = rule.decode(b, set[rule.key])
		if err != nil {
			return Link{}, err
		}
	}
	link = Link{Mode: Place, Board: b, HasK: set[source.K] != ""}
	if link.HasK {
		link.K, err = ParseK(set[source.K])
	}
	return link, err
}

// lettersOn returns each FEN letter of b once.
func (r *reader) lettersOn(b board.Board) (letters []board.Cell) {
	if !r.legend.hasPieces {
		return nil
	}
	for _, cell := range b.All() {
		if cell.IsPiece() && !slices.Contains(letters, cell) {
			letters = append(letters, cell)
		}
	}
	return letters
}

// isPosition decides whether the FEN letters on a board are a chess position, or pins.
func (r *reader) isPosition(t *table.Table, letters []board.Cell, answer string) bool {
	set := t.Settings
	switch {
	case symbol.OneOf(set[source.Mode], string(Captures)):
		return true
	case letters == nil:
		return false
	case r.options.Position, set[source.From] != "":
		return true
	case r.areOfMix(letters, set[source.Pieces]):
		return false
	case len(letters) > 1, letters[0].Piece() == board.Pawn:
		return true
	}
	wasAsked := slices.Contains(r.As, "pins") || slices.Contains(r.As, "position")
	if !wasAsked && set[source.K]+set[source.Piece]+set[source.Stars] != "" {
		return false
	}
	readings := []report.Reading{
		{Name: "pins", Says: "Place: the pieces shown are pinned, and more are placed around them"},
		{Name: "position", Says: "Captures: this is a chess position"},
	}
	if countsCaptures := symbol.IsDigits(answer) && set[source.K] == ""; countsCaptures {
		slices.Reverse(readings)
	}
	return r.Choose("", readings...) == "position"
}

// areOfMix reports whether the letters are of one colour, and all among the mixed pieces of the options or else of the text.
func (r *reader) areOfMix(letters []board.Cell, pieces string) bool {
	mix := r.options.Mix
	if mix.IsZero() && pieces != "" {
		mix, _ = board.ParseMix(pieces)
	}
	return symbol.All(letters, func(letter board.Cell) bool {
		isKind := func(lot board.Lot) bool { return lot.Piece == letter.Piece() }
		return letter.IsWhite() == letters[0].IsWhite() && slices.ContainsFunc(mix.Lots(), isKind)
	})
}

func (r *reader) asPosition(link Link, t *table.Table, letters []board.Cell) (Link, error) {
	if pins := link.Board.Find(board.Pinned); pins != nil {
		return Link{}, fmt.Errorf("row %d, column %d is a pin, which a chess position cannot hold", pins[0].Row+1, pins[0].Col+1)
	}
	whites := symbol.Count(letters, board.Cell.IsWhite)
	if isOneColour := whites == 0 || whites == len(letters); len(letters) > 1 && isOneColour && !t.Exact {
		r.Note("%sthe position has no enemy piece: capital letters are white and small ones black", r.where)
	}
	link.Mode = Captures
	link.Board = link.Board.WithStars(0).WithMix(board.Mix{})
	if from := t.Settings[source.From]; isPlain(from) {
		link.Extra = map[string]string{fromKey: from}
	}
	return link, nil
}

// asPlacement sets the piece, and makes pins of the letters.
func (r *reader) asPlacement(link Link, t *table.Table, letters []board.Cell) (_ Link, err error) {
	switch name := t.Settings[source.Piece]; {
	case name != "":
		link.Piece, err = board.ParsePiece(name)
	case link.Board.Stars() > 0:
		link.Piece = board.King
	case letters != nil:
		link.Piece = letters[0].Piece()
	}
	if !r.options.Mix.IsZero() {
		link.Board = link.Board.WithMix(r.options.Mix)
	}
	for _, letter := range letters {
		link.Board = link.Board.WithPin(letter.Piece(), link.Board.Find(letter)...)
		if letter.Piece() != board.Rook && !link.Board.IsMixed() {
			r.Note("%q was read as a pinned %s", string(letter), link.Piece.Singular())
		}
	}
	if t.Settings[source.From] != "" {
		r.Note("%sthe board has no chess piece to choose, so its \"from\" was skipped", r.where)
	}
	return link, err
}
