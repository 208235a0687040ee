// Package captures is the Captures mode without a browser: its edits, and
// what it says and draws about a position.
package captures

import (
	"fmt"
	"strconv"
	"strings"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Choose is the tool that picks the attacking piece. Every other tool is the
// cell that it puts down.
const Choose board.Cell = '?'

// fromKey is the link's key for the chosen piece, as "row-column".
const fromKey = "from"

// Complete checks a link and fills in what it leaves out.
func Complete(link, fallback notation.Link) (notation.Link, error) {
	position := notation.Link{Mode: notation.Captures, Board: link.Board, Extra: link.Extra}
	if link.Board.Rows() == 0 {
		position.Board = fallback.Board
	}
	if pins := position.Board.Find(board.Pinned); len(pins) > 0 {
		return link, fmt.Errorf("the pin in row %d, column %d belongs on a Place board, not in Captures", pins[0].Row+1, pins[0].Col+1)
	}
	from, err := position.From()
	if err != nil {
		return link, err
	}
	position.Extra = nil
	if from == nil {
		return position, nil
	}
	return withChosen(position, *from), nil
}

// Chosen returns the attacking piece: the one picked, else the one white rook.
func Chosen(link notation.Link) (board.Square, bool) {
	link.Mode = notation.Captures // Learn shows positions too
	if from, _ := link.From(); from != nil {
		return *from, true
	}
	if rooks := link.Board.Find(board.Rook.White()); len(rooks) == 1 {
		return rooks[0], true
	}
	return board.Square{}, false
}

// IsClassic reports whether the position is the classic puzzle's: at most one
// white rook, which attacks, among white bishops and black pawns.
func IsClassic(link notation.Link) bool {
	cells := link.Board.String()
	onlyClassicPieces := strings.Trim(cells, ".RBp\n") == ""
	return onlyClassicPieces && strings.Count(cells, "R") <= 1 && link.Extra[fromKey] == ""
}

// Apply returns link after a stroke. A drag that starts on a piece moves it,
// or takes it off the board. With oneRook, a new white rook replaces a lone one.
func Apply(link notation.Link, tool board.Cell, stroke session.Stroke, oneRook bool) notation.Link {
	b := link.Board
	pressed := b.At(stroke.Start())
	rook := board.Rook.White()
	switch {
	case stroke.Erase, tool == board.Open && !stroke.Secondary:
		return withBoard(link, stroke.Paint(b, board.Open))
	case stroke.IsDrag() && pressed.IsPiece():
		return moved(link, stroke)
	case stroke.Secondary, tool == Choose:
		if pressed.IsPiece() {
			return withChosen(link, stroke.Start())
		}
		return link
	case tool == rook && oneRook && pressed != rook && len(b.Find(rook)) <= 1:
		return withBoard(link, b.With(board.Open, b.Find(rook)...).With(rook, stroke.End()))
	}
	return withBoard(link, stroke.Paint(b, tool))
}

// moved returns link with the piece that a stroke began on where it ends, still chosen if it was.
func moved(link notation.Link, stroke session.Stroke) notation.Link {
	lifted := link.Board.With(board.Open, stroke.Start())
	if stroke.Outside {
		return withBoard(link, lifted)
	}
	after := withBoard(link, lifted.With(link.Board.At(stroke.Start()), stroke.End()))
	if isChosen(link, stroke.Start()) {
		return withChosen(after, stroke.End())
	}
	return after
}

// withBoard returns link on another board. The chosen piece stays chosen if it still stands there.
func withBoard(link notation.Link, b board.Board) notation.Link {
	chosen, found := Chosen(link)
	stays := found && b.At(chosen) == link.Board.At(chosen)
	link.Board = b
	link.Extra = nil
	if stays {
		return withChosen(link, chosen)
	}
	return link
}

func isChosen(link notation.Link, s board.Square) bool {
	chosen, found := Chosen(link)
	return found && chosen == s
}

// Reshaped returns link with its board changed by reshape, which may move
// squares about. The chosen piece stays chosen wherever it goes.
func Reshaped(link notation.Link, reshape func(board.Board) board.Board) notation.Link {
	chosen, found := Chosen(link)
	if !found {
		link.Board = reshape(link.Board)
		return link
	}
	// A position has no pins, so one can mark the piece on its way.
	piece := link.Board.At(chosen)
	link.Board = reshape(link.Board.With(board.Pinned, chosen))
	link.Extra = nil
	for _, s := range link.Board.Find(board.Pinned) {
		link.Board = link.Board.With(piece, s)
		link = withChosen(link, s)
	}
	return link
}

// withChosen names the chosen piece in the link, unless it is the default.
func withChosen(link notation.Link, s board.Square) notation.Link {
	link.Extra = nil
	if !isChosen(link, s) {
		link.Extra = map[string]string{fromKey: strconv.Itoa(s.Row) + "-" + strconv.Itoa(s.Col)}
	}
	return link
}
