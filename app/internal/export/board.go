// Package export writes boards, pictures and polynomials for use elsewhere.
// Whatever it writes of a board, notation.Read reads back.
package export

import (
	"errors"
	"fmt"
	"html"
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

// Forms writes link in each format of text. Those of a puzzle are offered only
// for boards that are, or are on the way to being, that puzzle.
func Forms(link notation.Link) []Form {
	b := link.Board
	forms := []Form{textForm(link), arrayForm(link), fenForm(link)}
	lightUp := b.HasClues() || b.Goal() == board.Both
	if lightUp {
		forms = append(forms, gameIDForm(link))
	}
	if lightUp || b.HasRegions() || b.Stars() > 0 {
		forms = append(forms, puzzLinkForm(link))
	}
	for i, form := range forms {
		if form.omits != nil {
			forms[i].Note += " It leaves out " + words.List(form.omits) + "."
		}
	}
	return forms
}

func textForm(link notation.Link) Form {
	return Form{ID: "text", Label: "Text", Suffix: ".txt", Note: "A line for each row, then the rules.", Text: link.Text()}
}

func arrayForm(link notation.Link) Form {
	form := Form{ID: "array", Label: "0/1 array", Suffix: ".json", Note: "JSON, with 1 for a wall."}
	form.Text, form.Err = array(link.Board)
	form.omits = beyondCells(link)
	return form
}

func fenForm(link notation.Link) Form {
	form := Form{ID: "fen", Label: "FEN", Suffix: ".fen", Note: "For chess programs."}
	form.Text, form.Err = fen(link)
	form.omits = beyondCells(link)
	return form
}

func gameIDForm(link notation.Link) Form {
	form := Form{ID: "game-id", Label: "Light Up ID", Suffix: "-id.txt", Note: "For Simon Tatham’s Light Up."}
	id, _, err := link.LightUp()
	form.Text, form.Err = id+"\n", err
	form.omits = beyondPuzzle(link)
	return form
}

func puzzLinkForm(link notation.Link) Form {
	form := Form{ID: "puzz-link", Label: "puzz.link", Suffix: "-address.txt", Note: "The address of this puzzle."}
	address, err := link.PuzzLink()
	form.Text, form.Err = address+"\n", err
	form.omits = beyondPuzzle(link)
	return form
}

// beyondPuzzle lists the parts of a question that a puzzle's own format does not hold.
func beyondPuzzle(link notation.Link) []string {
	lightUpWithK := link.Board.Goal() == board.Both && link.HasK && link.K != board.AnyK
	return slices.Concat(when(lightUpWithK, "K"), when(link.Board.HasNames(), "the names"))
}

// beyondCells lists the parts of a question that its cells do not show.
func beyondCells(link notation.Link) []string {
	b := link.Board
	captures := link.Mode == notation.Captures
	_, fixedK := b.FixedK()
	// Letters of only one kind are read as pins.
	kinds := slices.DeleteFunc([]board.Cell("KQRBNPkqrbnp"), func(c board.Cell) bool { return b.Find(c) == nil })
	return slices.Concat(
		when(captures && len(kinds) < 2, "that this is Captures"),
		when(captures && link.Extra["from"] != "", "the chosen piece"),
		when(link.HasK && !fixedK, "K"),
		when(!captures && !b.IsMixed() && link.Piece != board.Rook, "the piece"),
		when(b.IsMixed(), "the pieces"),
		when(b.Stars() > 0, "the stars"),
		when(b.Wrap() != board.Flat, "the joined edges"),
		when(b.Goal() != board.Safe, "the goal"),
		when(b.HasRegions(), "the regions"),
		when(b.HasNames(), "the names"),
	)
}

func when(holds bool, part string) []string {
	if holds {
		return []string{part}
	}
	return nil
}

// array writes JSON with 1 for a wall and 0 for an open square.
func array(b board.Board) (string, error) {
	holds := func(c board.Cell) bool { return c == board.Open || c == board.Wall }
	if err := refuse(b, "a 0/1 array", holds); err != nil {
		return "", err
	}
	if b.HasClues() {
		return "", errors.New("a 0/1 array cannot hold the numbers on this board's walls")
	}
	rows := strings.Fields(strings.NewReplacer(".", "0,", "#", "1,").Replace(b.String()))
	return strings.ReplaceAll("[["+strings.Join(rows, "],\n [")+"]]\n", ",]", "]"), nil
}

// fen writes a position, with pins of one kind as white pieces.
func fen(link notation.Link) (string, error) {
	b := link.Board.Plain()
	if link.Piece.IsChess() && !link.Board.IsMixed() {
		b = b.With(link.Piece.White(), b.Find(board.Pinned)...)
	}
	holds := func(c board.Cell) bool { return c == board.Open || c.IsPiece() }
	if err := refuse(b, "FEN", holds); err != nil {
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

// Embed writes the HTML that shows the board at an address, and its answer, in another site.
func Embed(address, title string) string {
	const frame = `<iframe src="%s" title="%s" width="400" height="560" loading="lazy" style="max-width: 100%%; border: 0"></iframe>`
	return fmt.Sprintf(frame, html.EscapeString(address+"&embed=1"), html.EscapeString(title))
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
