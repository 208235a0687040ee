// Package export writes boards, pictures and polynomials for use elsewhere.
// Whatever it writes of a board, notation.Read reads back.
package export

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Form is the board written as text, in one format.
type Form struct {
	ID, Label, Suffix string
	Note              string // what it is for, and what of the question it leaves out
	Text              string
	Err               error // why it cannot hold the board

	omits []string
}

// Forms writes link in each format of text. Those of Light Up are offered only
// for boards that are, or are on the way to being, that puzzle.
func Forms(link notation.Link) []Form {
	array, noArray := Array(link.Board)
	fen, noFEN := FEN(link)
	forms := []Form{
		{ID: "text", Label: "Text", Suffix: ".txt", Note: "A line for each row, then the rules.", Text: link.Text()},
		{ID: "array", Label: "0/1 array", Suffix: ".json", Note: "JSON, with 1 for a wall.", Text: array, Err: noArray, omits: beyondCells(link)},
		{ID: "fen", Label: "FEN", Suffix: ".fen", Note: "For chess programs.", Text: fen, Err: noFEN, omits: beyondCells(link)},
	}
	if b := link.Board; b.HasClues() || b.Goal() == board.Both {
		id, address, err := link.LightUp()
		omits := slices.Concat(when(link.HasK && link.K != board.AnyK, "K"), when(b.HasNames(), "the names"))
		forms = append(forms,
			Form{ID: "game-id", Label: "Light Up ID", Suffix: "-id.txt", Note: "For Simon Tatham’s Light Up.", Text: id + "\n", Err: err, omits: omits},
			Form{ID: "puzz-link", Label: "puzz.link", Suffix: "-address.txt", Note: "The address of this Akari.", Text: address + "\n", Err: err, omits: omits})
	}
	for i, form := range forms {
		if form.omits != nil {
			forms[i].Note += " It leaves out " + words.List(form.omits) + "."
		}
	}
	return forms
}

// beyondCells lists the parts of a question that its cells do not show.
func beyondCells(link notation.Link) []string {
	b, captures := link.Board, link.Mode == notation.Captures
	kinds := slices.DeleteFunc([]board.Cell("KQRBNPkqrbnp"), func(c board.Cell) bool { return b.Find(c) == nil })
	return slices.Concat(
		when(captures && len(kinds) < 2, "that this is Captures"), when(captures && link.Extra["from"] != "", "the chosen piece"),
		when(link.HasK, "K"), when(!captures && link.Piece != board.Rook, "the piece"),
		when(b.Wrap() != board.Flat, "the joined edges"), when(b.Goal() != board.Safe, "the goal"),
		when(b.HasRegions(), "the regions"), when(b.HasNames(), "the names"))
}

func when(holds bool, part string) []string {
	if holds {
		return []string{part}
	}
	return nil
}

// Array writes JSON with 1 for a wall and 0 for an open square.
func Array(b board.Board) (string, error) {
	if err := refuse(b, "a 0/1 array", func(c board.Cell) bool { return c == board.Open || c == board.Wall }); err != nil {
		return "", err
	}
	if b.HasClues() {
		return "", errors.New("a 0/1 array cannot hold the numbers on this board's walls")
	}
	rows := strings.Fields(strings.NewReplacer(".", "0,", "#", "1,").Replace(b.String()))
	return strings.ReplaceAll("[["+strings.Join(rows, "],\n [")+"]]\n", ",]", "]"), nil
}

// FEN writes a position, with pins as white pieces.
func FEN(link notation.Link) (string, error) {
	b := link.Board.Plain()
	if pins := b.Find(board.Pinned); pins != nil && link.Piece.IsChess() {
		b = b.With(link.Piece.White(), pins...)
	}
	if err := refuse(b, "FEN", func(c board.Cell) bool { return c == board.Open || c.IsPiece() }); err != nil {
		return "", err
	}
	// Without walls and holes, a link spells a board as FEN does.
	_, runs, _ := strings.Cut(notation.Link{Board: b}.String(), "board=")
	return strings.ReplaceAll(runs, "-", "/") + " w - - 0 1\n", nil
}

// refuse names the first kind of square that a form cannot hold.
func refuse(b board.Board, form string, holds func(board.Cell) bool) error {
	for _, cell := range b.All() {
		if holds(cell) {
			continue
		}
		kind := cell.String() + "s"
		if cell == board.Pinned {
			kind = "pinned pieces"
		} else if cell.IsPiece() {
			kind = "chess pieces"
		}
		return fmt.Errorf("%s cannot hold this board's %s", form, kind)
	}
	return nil
}

// FileName gives a name that every file system accepts: the letters and digits
// of the board's name, or else its size.
func FileName(name string, b board.Board, suffix string) string {
	const longest = 40
	parts := strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	stem := []rune(strings.Join(parts, "-"))
	if len(stem) == 0 {
		stem = []rune(strconv.Itoa(b.Rows()) + "x" + strconv.Itoa(b.Cols()))
	}
	return "rookery-" + string(stem[:min(len(stem), longest)]) + suffix
}
