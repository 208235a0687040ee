package board

import (
	"iter"
	"slices"
)

// A Ray is a piece's attack in one direction.
type Ray struct {
	Over    []Square // the open squares, holes and pins that it reaches, nearest first
	Blocked bool     // whether a wall or a FEN piece ends it, rather than the edge or its range
	Stop    Square   // the wall or piece, if Blocked
}

// Rays returns the attacks of a piece standing on from, one for each move that
// stays on the board. A pawn attacks upward unless from holds a black piece.
func (b Board) Rays(piece Piece, from Square) []Ray {
	moves := b.moves(piece, from)
	rays := make([]Ray, 0, len(moves))
	for _, move := range moves {
		if ray := b.Ray(from, move); ray.Blocked || len(ray.Over) > 0 {
			rays = append(rays, ray)
		}
	}
	return rays
}

// Ray follows one move from a square. It goes round joined edges, and ends
// before it comes back to from.
func (b Board) Ray(from Square, move Move) (ray Ray) {
	for s := range b.path(from, move) {
		if b.stopsAttacks(s) {
			ray.Blocked = true
			ray.Stop = s
		} else {
			ray.Over = append(ray.Over, s)
		}
	}
	return ray
}

// Step returns the square that one leap reaches, round any joined edges, and
// whether it is on the board.
func (b Board) Step(from, leap Square) (Square, bool) {
	s := Square{from.Row + leap.Row, from.Col + leap.Col}
	if b.wrap != Flat {
		s.Col = (s.Col%b.cols + b.cols) % b.cols
	}
	if b.wrap == Torus {
		s.Row = (s.Row%b.rows + b.rows) % b.rows
	}
	return s, b.Contains(s)
}

// Attacks reports whether a piece on from attacks one on to.
func (b Board) Attacks(piece Piece, from, to Square) bool {
	for _, move := range b.moves(piece, from) {
		for s := range b.path(from, move) {
			if s == to {
				return true
			}
		}
	}
	return false
}

// path visits the squares that a move reaches, with the one that stops it.
func (b *Board) path(from Square, move Move) iter.Seq[Square] {
	return func(yield func(Square) bool) {
		s := from
		// The count ends a ring that was entered from off the board.
		for range len(b.cells) {
			next, on := b.Step(s, move.Step)
			if !on || next == from || !yield(next) {
				return
			}
			if !move.Repeats || b.stopsAttacks(next) {
				return
			}
			s = next
		}
	}
}

func (b *Board) stopsAttacks(s Square) bool {
	cell := Cell(b.cells[s.Row*b.cols+s.Col])
	return cell != Open && (cell == Wall || cell.IsPiece())
}

// Captures returns the enemy pieces that the piece on from attacks, clockwise
// from the top. It returns none if from holds no FEN letter.
func (b Board) Captures(from Square) []Square {
	attacker := b.At(from)
	if !attacker.IsPiece() {
		return nil
	}
	var taken []Square
	for _, ray := range b.Rays(attacker.Piece(), from) {
		target := b.At(ray.Stop)
		meetsEnemy := ray.Blocked && target.IsPiece() && target.IsWhite() != attacker.IsWhite()
		// Round a joined edge, two rays may end on the same piece.
		if meetsEnemy && !slices.Contains(taken, ray.Stop) {
			taken = append(taken, ray.Stop)
		}
	}
	return taken
}

func (b Board) moves(piece Piece, from Square) []Move {
	if cell := b.At(from); piece == Pawn && cell.IsPiece() && !cell.IsWhite() {
		return blackPawn
	}
	return piece.moves()
}
