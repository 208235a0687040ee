package naive

import (
	"slices"

	"rookery/solver/board"
)

// textbook reports whether attacks are those of chess, which need no walk.
func textbook(b board.Board, piece board.Piece) bool {
	return b.Wrap() == board.Flat && piece >= board.Rook && piece <= board.Knight
}

// Attacks reports whether pieces on two different squares attack each other.
func Attacks(b board.Board, piece board.Piece, from, to board.Square) bool {
	if !textbook(b, piece) {
		return walks(b, piece, from, to)
	}
	down, across := to.Row-from.Row, to.Col-from.Col
	rows, cols := max(down, -down), max(across, -across)
	straight, diagonal := rows == 0 || cols == 0, rows == cols
	switch {
	case piece == board.King:
		return max(rows, cols) == 1
	case piece == board.Knight:
		return rows*cols == 2
	case straight && piece != board.Bishop, diagonal && piece != board.Rook:
		distance := max(rows, cols)
		step := board.Square{Row: down / distance, Col: across / distance}
		for i := 1; i < distance; i++ {
			if b.At(board.Square{Row: from.Row + i*step.Row, Col: from.Col + i*step.Col}) == board.Wall {
				return false
			}
		}
		return true
	}
	return false
}

// walks follows each move a leap at a time, round any joined edges.
func walks(b board.Board, piece board.Piece, from, to board.Square) bool {
	round := func(i, n int) int { return (i%n + n) % n }
	for _, move := range piece.Moves() {
		for s, more := from, true; more; more = move.Repeats {
			s = board.Square{Row: s.Row + move.Step.Row, Col: s.Col + move.Step.Col}
			if b.Wrap() != board.Flat {
				s.Col = round(s.Col, b.Cols())
			}
			if b.Wrap() == board.Torus {
				s.Row = round(s.Row, b.Rows())
			}
			if s == from || b.At(s) == board.Wall {
				break
			}
			if s == to {
				return true
			}
		}
	}
	return false
}

// A judge applies a board's rules, as they are worded.
type judge struct {
	board.Board
	attacks              func(from, to board.Square) bool
	pins, watched, clues []board.Square
}

func newJudge(b board.Board, piece board.Piece) *judge {
	j := &judge{Board: b, pins: b.Find(board.Pinned)}
	j.attacks = func(from, to board.Square) bool { return Attacks(b, piece, from, to) }
	if !textbook(b, piece) {
		// Walks are slow, so each is remembered.
		squares := b.Rows() * b.Cols()
		known := make([]int8, squares*squares)
		j.attacks = func(from, to board.Square) bool {
			answer := &known[(from.Row*b.Cols()+from.Col)*squares+to.Row*b.Cols()+to.Col]
			if *answer == 0 {
				if *answer = -1; walks(b, piece, from, to) {
					*answer = 1
				}
			}
			return *answer > 0
		}
	}
	if b.Goal() != board.Safe {
		j.watched = b.Find(board.Open)
	}
	for s := range b.All() {
		if _, numbered := b.Clue(s); numbered {
			j.clues = append(j.clues, s)
		}
	}
	return j
}

// clash reports whether two different squares cannot both hold a piece.
func (j *judge) clash(a, b board.Square) bool {
	return j.Goal() != board.Guard && j.attacks(a, b) || crowdRegion(j.Board, a, b)
}

func crowdRegion(b board.Board, s, t board.Square) bool {
	return b.HasRegions() && b.Stars() == 0 && b.Region(s) != 0 && b.Region(s) == b.Region(t)
}

// hasStars reports whether each row, column and region holds the board's stars, if it has any.
func hasStars(b board.Board, pieces []board.Square) bool {
	if b.Stars() == 0 {
		return true
	}
	var rows, cols, regions [board.MaxRegion + 1]int
	for _, s := range pieces {
		rows[s.Row]++
		cols[s.Col]++
		regions[b.Region(s)]++
	}
	for s := range b.All() {
		if rows[s.Row] != b.Stars() || cols[s.Col] != b.Stars() || b.Region(s) > 0 && regions[b.Region(s)] != b.Stars() {
			return false
		}
	}
	return true
}

// complete reports whether the pieces hold every pin, guard, clue and star.
func (j *judge) complete(pieces []board.Square) bool {
	for _, pin := range j.pins {
		if !slices.Contains(pieces, pin) {
			return false
		}
	}
	for _, s := range j.watched {
		if !slices.ContainsFunc(pieces, func(from board.Square) bool { return from == s || j.attacks(from, s) }) {
			return false
		}
	}
	for _, wall := range j.clues {
		if n, _ := j.Clue(wall); beside(wall, pieces) != n {
			return false
		}
	}
	return hasStars(j.Board, pieces)
}

func beside(wall board.Square, pieces []board.Square) (n int) {
	for _, s := range pieces {
		if down, across := s.Row-wall.Row, s.Col-wall.Col; down*down+across*across == 1 {
			n++
		}
	}
	return n
}

// Valid reports whether the squares are a placement, in row-major order, under all of b's rules.
func Valid(b board.Board, piece board.Piece, pieces []board.Square) bool {
	j := newJudge(b, piece)
	for i, s := range pieces {
		if b.At(s) != board.Open && b.At(s) != board.Pinned {
			return false
		}
		for _, earlier := range pieces[:i] {
			if earlier.Row*b.Cols()+earlier.Col >= s.Row*b.Cols()+s.Col || j.clash(earlier, s) {
				return false
			}
		}
	}
	return j.complete(pieces)
}
