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
	return newCaptures(b, from, (*captureRun).askEachEnemy)
}

// CaptureScan traces the method that walks outward from the piece on from, in
// each of its directions, to the first thing in the way. On an n×n board it
// costs O(n).
//
// Choose takes up the direction whose first square is Other. Pass finds Square
// clear. Conflict stops at a wall or a friend on Square, DeadEnd at the edge
// or the end of the piece's reach, and Solution at a capture.
func CaptureScan(b board.Board, from board.Square) (*Trace, error) {
	return newCaptures(b, from, (*captureRun).scanEachLine)
}

// A captureRun is one run of a captures algorithm.
type captureRun struct {
	*recorder
	board board.Board
	from  board.Square
	lines []board.Ray // the attacker's lines on an otherwise empty board
}

func newCaptures(b board.Board, from board.Square, method func(*captureRun)) (*Trace, error) {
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
		method(&captureRun{r, b, from, lines})
		r.Path = nil
		r.emit(Done)
	}), nil
}

func (c *captureRun) isEnemy(s board.Square) bool {
	cell := c.board.At(s)
	return cell.IsPiece() && cell.IsWhite() != c.board.At(c.from).IsWhite()
}

func (c *captureRun) choose(s board.Square) {
	c.Square, c.Other = s, s
	c.Path = nil
	c.Work.Candidates++
	c.emit(Choose)
}

func (c *captureRun) capture(s board.Square) {
	c.Square = s
	c.pieces |= setOf(spotOf(s))
	c.emit(Solution)
}

// walk looks at each square in turn, and reports whether all were clear. If
// not, Square is the first that was not.
func (c *captureRun) walk(squares []board.Square) bool {
	for _, s := range squares {
		c.Square = s
		c.Path = append(c.Path, s)
		c.Work.Checks++
		if cell := c.board.At(s); cell == board.Wall || cell.IsPiece() {
			return false
		}
		c.emit(Pass)
	}
	return true
}

func (c *captureRun) askEachEnemy() {
	for enemy := range c.board.All() {
		if !c.isEnemy(enemy) {
			continue
		}
		c.choose(enemy)
		c.Work.Checks++
		between, inLine := c.between(enemy)
		if !inLine {
			c.emit(DeadEnd)
			continue
		}
		c.emit(Try)
		if c.walk(between) {
			c.Path = append(c.Path, enemy)
			c.capture(enemy)
		} else {
			c.emit(Conflict)
		}
	}
}

func (c *captureRun) between(target board.Square) (squares []board.Square, inLine bool) {
	for _, line := range c.lines {
		if i := slices.Index(line.Over, target); i >= 0 {
			return line.Over[:i], true
		}
	}
	return nil, false
}

func (c *captureRun) scanEachLine() {
	for _, line := range c.lines {
		c.choose(line.Over[0])
		switch {
		case c.walk(line.Over):
			c.emit(DeadEnd)
		case c.isEnemy(c.Square):
			c.capture(c.Square)
		default:
			c.emit(Conflict)
		}
	}
}
