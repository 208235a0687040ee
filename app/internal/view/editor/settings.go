package editor

import (
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Reshaper applies a change of the whole board as one edit.
type Reshaper func(change func(board.Board) board.Board)

// Reshape is the Reshaper of a mode whose link has no other squares in it.
func Reshape(p ui.Links) Reshaper {
	return func(change func(board.Board) board.Board) {
		link := p.Current()
		link.Board = change(link.Board)
		p.Edit(link)
	}
}

// SizeSteppers set the number of rows and of columns, up to limit.
func SizeSteppers(p ui.Links, limit int, reshape Reshaper) []goapp.UI {
	rows, cols := func() int { return p.Link().Board.Rows() }, func() int { return p.Link().Board.Cols() }
	resize := func(rows, cols int) {
		reshape(func(b board.Board) board.Board {
			resized, _ := b.Resized(rows, cols) // the steppers keep to the limits
			return resized
		})
	}
	return []goapp.UI{
		ui.Labelled("Rows", ui.Number{ID: "rows", Label: "Rows", Low: 1, High: limit, Get: rows, Set: func(n int) { resize(n, cols()) }}.Stepper()),
		ui.Labelled("Columns", ui.Number{ID: "cols", Label: "Columns", Low: 1, High: limit, Get: cols, Set: func(n int) { resize(rows(), n) }}.Stepper()),
	}
}

// SetK changes the number of pieces, as one edit.
func SetK(p ui.Links, k int) {
	link := p.Current()
	link.K = k
	p.Edit(link)
}

// SetPiece changes the piece, as one edit.
func SetPiece(p ui.Links, piece board.Piece) {
	link := p.Current()
	link.Piece = piece
	p.Edit(link)
}

// KStepper chooses how many pieces to place. From any number it steps to the board's shorter side.
func KStepper(p ui.Links) goapp.UI {
	k := ui.Number{ID: "k", Label: "K, the number of pieces", High: notation.MaxK, Set: func(k int) { SetK(p, k) }, Get: func() int {
		if link := p.Link(); link.K == board.AnyK {
			return min(link.Board.Rows(), link.Board.Cols())
		}
		return p.Link().K
	}}
	text := strconv.Itoa(k.Get())
	if p.Link().K == board.AnyK {
		text = ""
	}
	field := ui.Field(k.ID, k.Label, text, k.Accept).Type("number").Attr("inputmode", "numeric").Min(0).Max(k.High).Placeholder("any")
	return ui.Labelled("How many (K)", k.Around(field))
}

// ChessPieces are those that every mode can place.
func ChessPieces() []board.Piece {
	return slices.DeleteFunc(slices.Clone(board.Pieces()), func(p board.Piece) bool { return !p.IsChess() })
}

// PieceOptions lists pieces for a ui.Choice.
func PieceOptions(pieces ...board.Piece) (options []ui.Option) {
	for _, piece := range pieces {
		label := piece.Plural()
		if piece.IsNamed() { // in Betza's notation a small letter means something
			label = words.Capital(label)
		}
		options = append(options, ui.Option{Value: piece.String(), Label: label})
	}
	return options
}

// PieceChoice chooses among the chess pieces and the one in use.
func PieceChoice(p ui.Links) goapp.UI { return PieceChoiceWith(p, nil) }

// PieceChoiceWith ends the list with "More pieces…", which calls more.
func PieceChoiceWith(p ui.Links, more func()) goapp.UI {
	pieces, inUse := ChessPieces(), p.Link().Piece
	if !slices.Contains(pieces, inUse) {
		pieces = append(pieces, inUse)
	}
	options := PieceOptions(pieces...)
	if more != nil {
		options = append(options, ui.Option{Value: "more", Label: "More pieces…"})
	}
	return ui.Labelled("Piece", ui.Choice("piece", "Piece", inUse.String(), options, func(name string) {
		if piece, err := board.ParsePiece(name); err == nil {
			SetPiece(p, piece)
		} else if more != nil {
			more()
		}
	}))
}
