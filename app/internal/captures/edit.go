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
	position := notation.Link{Mode: notation.Captures, Board: link.Board}
	if link.Board.Rows() == 0 {
		position.Board = fallback.Board
	}
	if pins := position.Board.Find(board.Pinned); len(pins) > 0 {
		return link, fmt.Errorf("the pin in row %d, column %d belongs on a Place board, not in Captures", pins[0].Row+1, pins[0].Col+1)
	}
	text, given := link.Extra[fromKey]
	if !given {
		return position, nil
	}
	from, ok := parseSquare(text)
	if !ok || !position.Board.At(from).IsPiece() {
		return link, fmt.Errorf("from=%s names no square with a piece on it", text)
	}
	return withChosen(position, from), nil
}

// Chosen returns the attacking piece: the one picked, else the one white rook.
func Chosen(link notation.Link) (board.Square, bool) {
	if from, ok := parseSquare(link.Extra[fromKey]); ok && link.Board.At(from).IsPiece() {
		return from, true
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
	return strings.Trim(cells, ".RBp\n") == "" && strings.Count(cells, "R") <= 1 && link.Extra[fromKey] == ""
}

// Apply returns link after a stroke. A drag that starts on a piece moves it,
// or takes it off the board. With oneRook, a new white rook replaces a lone one.
func Apply(link notation.Link, tool board.Cell, stroke session.Stroke, oneRook bool) notation.Link {
	b, start := link.Board, stroke.Start()
	chosen, hasChosen := Chosen(link)
	attacker := b.At(chosen)
	switch {
	case stroke.Erase || tool == board.Open && !stroke.Secondary:
		b = stroke.Paint(b, board.Open)
	case stroke.IsDrag() && b.At(start).IsPiece():
		if b = b.With(board.Open, start); !stroke.Outside {
			b = b.With(link.Board.At(start), stroke.End())
			if chosen == start {
				chosen = stroke.End()
			}
		}
	case stroke.Secondary || tool == Choose:
		if b.At(start).IsPiece() {
			chosen, hasChosen, attacker = start, true, b.At(start)
		}
	case tool == board.Rook.White() && oneRook && b.At(start) != tool && len(b.Find(tool)) <= 1:
		b = b.With(board.Open, b.Find(tool)...).With(tool, stroke.End())
	default:
		b = stroke.Paint(b, tool)
	}
	link.Board, link.Extra = b, nil
	if hasChosen && b.At(chosen) == attacker {
		return withChosen(link, chosen)
	}
	return link
}

func wasChosen(link notation.Link, s board.Square) bool {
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
	piece := link.Board.At(chosen)
	link.Board, link.Extra = reshape(link.Board.With(board.Pinned, chosen)), nil
	for _, s := range link.Board.Find(board.Pinned) {
		link.Board = link.Board.With(piece, s)
		link = withChosen(link, s)
	}
	return link
}

// withChosen names the chosen piece in the link, unless it is the default.
func withChosen(link notation.Link, s board.Square) notation.Link {
	if link.Extra = nil; !wasChosen(link, s) {
		link.Extra = map[string]string{fromKey: strconv.Itoa(s.Row) + "-" + strconv.Itoa(s.Col)}
	}
	return link
}

func parseSquare(text string) (board.Square, bool) {
	rowText, colText, _ := strings.Cut(text, "-")
	row, rowErr := strconv.Atoi(rowText)
	col, colErr := strconv.Atoi(colText)
	return board.Square{Row: row, Col: col}, rowErr == nil && colErr == nil
}
