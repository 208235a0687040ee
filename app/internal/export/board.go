// Package export writes boards, pictures and polynomials for use elsewhere.
// Whatever it writes of a board, notation.Read reads back.
package export

import (
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// Text writes a line of symbols for each row.
func Text(b board.Board) string { return b.String() + "\n" }

// Array writes JSON with 1 for a wall and 0 for an open square.
func Array(b board.Board) (string, error) {
	if err := refuse(b, "a 0/1 array", func(c board.Cell) bool { return c == board.Open || c == board.Wall }); err != nil {
		return "", err
	}
	rows := strings.Fields(strings.NewReplacer(".", "0,", "#", "1,").Replace(b.String()))
	return strings.ReplaceAll("[["+strings.Join(rows, "],\n [")+"]]\n", ",]", "]"), nil
}

// FEN writes a position, with pins as white pieces.
func FEN(link notation.Link) (string, error) {
	b := link.Board.With(link.Piece.White(), link.Board.Find(board.Pinned)...)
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
