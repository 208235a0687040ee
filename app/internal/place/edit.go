// Package place is the Place mode without a browser: its edits, the questions
// it asks, and what it says and draws about the answers.
package place

import (
	"fmt"
	"slices"

	"rookery/app/internal/session"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Complete fills in what link leaves out, for any mode that places pieces.
// Letters that are all one piece become pins; any others are an error.
func Complete(link, fallback notation.Link) (notation.Link, error) {
	if link.Board.Rows() == 0 {
		link.Board = fallback.Board
		if !link.HasK && link.Piece == fallback.Piece {
			link.K, link.HasK = fallback.K, true
		}
	}
	if !link.HasK {
		link.K, link.HasK = min(link.Board.Rows(), link.Board.Cols()), true
	}
	var letter board.Cell
	for s, cell := range link.Board.All() {
		if !cell.IsPiece() {
			continue
		}
		if cell.Piece() == board.Pawn || letter != 0 && cell != letter {
			return link, fmt.Errorf("the %v in row %d, column %d makes this a chess position, which opens in Captures", cell, s.Row+1, s.Col+1)
		}
		letter = cell
	}
	if letter != 0 {
		link.Board = link.Board.With(board.Pinned, link.Board.Find(letter)...)
		if link.Piece == board.Rook { // also the piece of a link that names none
			link.Piece = letter.Piece()
		}
	}
	return link, nil
}

// Apply returns link after a stroke with a tool, which is the cell it paints.
func Apply(link notation.Link, tool board.Cell, stroke session.Stroke) notation.Link {
	if stroke.Secondary {
		tool = board.Pinned
	}
	link.Board = stroke.Paint(link.Board, tool)
	return link
}

// Dragged returns link with the piece that a stroke began on pinned where it
// ends. A pin that is dragged off the board is removed.
func Dragged(link notation.Link, stroke session.Stroke) notation.Link {
	b, from, to := link.Board, stroke.Start(), stroke.End()
	if !stroke.Outside && (from == to || b.At(to) != board.Open) {
		return link
	}
	if link.Board = b.With(board.Open, from); !stroke.Outside {
		link.Board = link.Board.With(board.Pinned, to)
	}
	return link
}

// Conflicts returns pairs of the given squares that attack each other. Of
// several in one line, only neighbours are paired.
func Conflicts(b board.Board, piece board.Piece, squares []board.Square) [][2]board.Square {
	standing := b.With(board.Rook.White(), squares...) // any letter ends a ray
	var pairs [][2]board.Square
	for _, from := range squares {
		for _, ray := range standing.Rays(piece, from) {
			later := slices.Compare([]int{ray.Stop.Row, ray.Stop.Col}, []int{from.Row, from.Col}) > 0
			if ray.Blocked && later && standing.At(ray.Stop).IsPiece() {
				pairs = append(pairs, [2]board.Square{from, ray.Stop})
			}
		}
	}
	return pairs
}
