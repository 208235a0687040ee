package trace

import (
	"fmt"
	"slices"

	"rookery/solver/board"
)

// CaptureBruteForce traces the method that asks of every enemy piece whether
// it is in line with the piece on from, and whether the path is clear. With p
// enemy pieces on an n×n board it costs O(n² + p·n).
//
// Choose takes up the enemy on Other. DeadEnd finds it out of line, and Try in
// line. Pass finds Square clear and Conflict finds it occupied. Solution
// records the capture.
func CaptureBruteForce(b board.Board, from board.Square) (*Trace, error) {
	return newCaptures(b, from, (*hunt).askEachEnemy)
}

// CaptureScan traces the method that walks outward from the piece on from, in
// each of its directions, to the first thing in the way. On an n×n board it
// costs O(n).
//
// Choose takes up the direction whose first square is Other. Pass finds Square
// clear. Conflict stops at a wall or a friend on Square, DeadEnd at the edge
// or the end of the piece's reach, and Solution at a capture.
func CaptureScan(b board.Board, from board.Square) (*Trace, error) {
	return newCaptures(b, from, (*hunt).scanEachLine)
}

// A hunt is one run of a captures algorithm.
type hunt struct {
	*recorder
	board board.Board
	from  board.Square
	lines []board.Ray // the attacker's lines on an otherwise empty board
}

func newCaptures(b board.Board, from board.Square, method func(*hunt)) (*Trace, error) {
	if err := checkSize(b); err != nil {
		return nil, err
	}
	if b.Wrap() != board.Flat {
		return nil, fmt.Errorf("these methods walk each line to an edge, and the lines of a %v go round", b.Wrap())
	}
	attacker := b.At(from)
	if !attacker.IsPiece() {
		return nil, fmt.Errorf("there is no piece on %s to capture with", from)
	}
	empty := b.Map(func(board.Square, board.Cell) board.Cell { return board.Open })
	lines := empty.With(attacker, from).Rays(attacker.Piece(), from)
	return newReplay(func(r *recorder) {
		r.emit(Start)
		method(&hunt{r, b, from, lines})
		r.Path = nil
		r.emit(Done)
	}), nil
}

func (h *hunt) isEnemy(s board.Square) bool {
	cell := h.board.At(s)
	return cell.IsPiece() && cell.IsWhite() != h.board.At(h.from).IsWhite()
}

func (h *hunt) choose(s board.Square) {
	h.Square, h.Other, h.Path = s, s, nil
	h.Work.Candidates++
	h.emit(Choose)
}

func (h *hunt) capture(s board.Square) {
	h.Square = s
	h.pieces |= setOf(spotOf(s))
	h.emit(Solution)
}

// walk looks at each square in turn, and reports whether all were clear. If
// not, Square is the first that was not.
func (h *hunt) walk(squares []board.Square) bool {
	for _, s := range squares {
		h.Square, h.Path = s, append(h.Path, s)
		h.Work.Checks++
		if cell := h.board.At(s); cell == board.Wall || cell.IsPiece() {
			return false
		}
		h.emit(Pass)
	}
	return true
}

func (h *hunt) askEachEnemy() {
	for enemy := range h.board.All() {
		if !h.isEnemy(enemy) {
			continue
		}
		h.choose(enemy)
		h.Work.Checks++
		between, inLine := h.between(enemy)
		if !inLine {
			h.emit(DeadEnd)
			continue
		}
		if h.emit(Try); h.walk(between) {
			h.Path = append(h.Path, enemy)
			h.capture(enemy)
		} else {
			h.emit(Conflict)
		}
	}
}

func (h *hunt) between(target board.Square) (squares []board.Square, inLine bool) {
	for _, line := range h.lines {
		if i := slices.Index(line.Over, target); i >= 0 {
			return line.Over[:i], true
		}
	}
	return nil, false
}

func (h *hunt) scanEachLine() {
	for _, line := range h.lines {
		h.choose(line.Over[0])
		switch {
		case h.walk(line.Over):
			h.emit(DeadEnd)
		case h.isEnemy(h.Square):
			h.capture(h.Square)
		default:
			h.emit(Conflict)
		}
	}
}
