package editor

import (
	"slices"
	"strconv"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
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
		p.Edit(link.Settled())
	}
}

// SizeSteppers set the number of rows and of columns, up to limit.
func SizeSteppers(p ui.Links, limit int, reshape Reshaper) []goapp.UI {
	resize := func(rows, cols int) {
		reshape(func(b board.Board) board.Board {
			resized, _ := b.Resized(rows, cols) // the steppers keep to the limits
			return resized
		})
	}
	rows := ui.Number{ID: "rows", Label: "Rows", Low: 1, High: limit, Get: func() int { return p.Link().Board.Rows() }}
	cols := ui.Number{ID: "cols", Label: "Columns", Low: 1, High: limit, Get: func() int { return p.Link().Board.Cols() }}
	rows.Set = func(n int) { resize(n, cols.Get()) }
	cols.Set = func(n int) { resize(rows.Get(), n) }
	return []goapp.UI{ui.Labelled("Rows", rows.Stepper()), ui.Labelled("Columns", cols.Stepper())}
}

// Stars sets how many pieces each row, column and region holds exactly.
func Stars(p ui.Links) goapp.UI {
	stars := ui.Number{
		ID: "stars", Label: "Stars in each row, column and region", High: board.MaxSide,
		Get: func() int { return p.Link().Board.Stars() },
		Set: func(n int) { p.Edit(place.WithStars(p.Current(), n)) },
	}
	return ui.Labelled("Stars (0 for none)", stars.Stepper())
}

// SetK changes the number of pieces, as one edit.
func SetK(p ui.Links, k int) {
	link := p.Current()
	link.K = k
	p.Edit(link.Settled())
}

// SetPiece changes the piece, as one edit.
func SetPiece(p ui.Links, piece board.Piece) {
	link := p.Current()
	link.Piece = piece
	p.Edit(link.Settled())
}

// KStepper chooses how many pieces to place. From a K that is no number it steps to the board's shorter side.
func KStepper(p ui.Links) goapp.UI {
	return KStepperFrom(p, min(p.Link().Board.Rows(), p.Link().Board.Cols()))
}

// The field is empty for these values of K, and shows their word.
var kWords = map[int]string{board.AnyK: "any", board.MostK: "most", board.FewestK: "fewest"}

// KStepperFrom is KStepper with another number to step from.
func KStepperFrom(p ui.Links, start int) goapp.UI {
	k := ui.Number{ID: "k", Label: "K, the number of pieces to place", High: notation.MaxK, Set: func(k int) { SetK(p, k) }}
	k.Get = func() int {
		if p.Link().K < 0 {
			return start
		}
		return p.Link().K
	}
	text := strconv.Itoa(k.Get())
	word, isWord := kWords[p.Link().K]
	if isWord {
		text = ""
	}
	field := k.FieldShowing(text).Placeholder(word)
	return ui.Labelled(words.Capital(place.Figure(p.Link()).Plural())+" to place (K)", k.Around(field))
}

// chessPieces are those that every mode can place.
func chessPieces() []board.Piece {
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
	const morePieces = "more"
	link := p.Link()
	pieces := chessPieces()
	if !slices.Contains(pieces, link.Piece) {
		pieces = append(pieces, link.Piece)
	}
	options := PieceOptions(pieces...)
	inUse := &options[slices.Index(pieces, link.Piece)]
	if place.IsQueens(link) {
		inUse.Label = "Queens (puzzle)"
	} else if figure := place.Figure(link); figure.Name() != link.Piece.String() {
		inUse.Label = words.Capital(figure.Plural())
	}
	if more != nil {
		options = append(options, ui.Option{Value: morePieces, Label: "More pieces…"})
	}
	return ui.Labelled("Piece", ui.Choice("piece", "Piece", link.Piece.String(), options, func(name string) {
		if name == morePieces {
			more()
			return
		}
		piece, _ := board.ParsePiece(name) // it is one of the options
		SetPiece(p, piece)
	}))
}
