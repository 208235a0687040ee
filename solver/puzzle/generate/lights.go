package generate

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/internal/reason"
)

const (
	// A board has between these shares of walls, in hundredths.
	fewestWalls, mostWalls = 17, 24
	// relightings is how often one pattern of walls gets other lights before it is given up.
	relightings = 12
)

// A lighter makes a puzzle of Light Up. It scatters walls symmetrically, lights
// the board at random and numbers every wall. Where reasoning then gets stuck,
// it lights that part again. Last it rubs out each number that the level's
// reasoning can do without.
type lighter struct {
	dice
	board    board.Board
	walls    []board.Square
	clues    []int // for each wall; negative once rubbed out
	layout   *reason.Layout
	position reason.Position
}

func lightUp(d dice, size int, level puzzle.Level) (puzzle.Puzzle, bool) {
	l := lighter{dice: d}
	if !l.scatterWalls(size) {
		return puzzle.Puzzle{}, false
	}
	l.layout = reason.NewLayout(l.board.WithClue(0, l.walls...), puzzle.LightUp.Piece())
	limit := l.layout.Ladder()[level]
	if !l.settle(min(limit, reason.Crossfire)) {
		return puzzle.Puzzle{}, false
	}
	for _, i := range l.order(len(l.walls)) {
		n := l.clues[i]
		l.setClue(i, -1)
		if _, solved := l.solve(limit); !solved {
			l.setClue(i, n)
		}
	}
	// The level's own reasoning should be needed more than once.
	if grade, _ := l.solve(limit); level > puzzle.Easy && grade.Rounds[limit] < 2 {
		return puzzle.Puzzle{}, false
	}
	for i, wall := range l.walls {
		l.board = l.board.WithClue(l.clues[i], wall)
	}
	return puzzle.Puzzle{Board: l.board, Piece: puzzle.LightUp.Piece(), K: board.AnyK}, true
}

// scatterWalls makes a pattern that a half or a quarter turn keeps, and reports whether its open squares hang together.
func (l *lighter) scatterWalls(size int) bool {
	b, _ := board.New(size, size)
	wanted, quarters := size*size*(fewestWalls+l.intN(mostWalls-fewestWalls+1))/100, 1+l.intN(2)
	for len(b.Find(board.Wall)) < wanted {
		s := board.Square{Row: l.intN(size), Col: l.intN(size)}
		for turn := range 4 {
			if turn%quarters == 0 {
				b = b.With(board.Wall, s)
			}
			s = board.Square{Row: s.Col, Col: size - 1 - s.Row}
		}
	}
	l.board, l.walls = b.WithGoal(board.Both), b.Find(board.Wall)
	l.clues = make([]int, len(l.walls))
	for reached := b.Find(board.Open)[:1]; len(reached) > 0; reached = reached[1:] {
		if s := reached[0]; b.At(s) == board.Open {
			b, reached = b.With(board.Hole, s), append(reached, b.Beside(s)...)
		}
	}
	return len(b.Find(board.Open)) == 0
}

// settle numbers every wall so that reasoning up to limit solves the board.
func (l *lighter) settle(limit reason.Rule) bool {
	var kept []int32
	for range relightings {
		lights := l.light(kept)
		for i, wall := range l.walls {
			lit := slices.DeleteFunc(l.board.Beside(wall), func(s board.Square) bool { return !slices.Contains(lights, l.number(s)) })
			l.setClue(i, len(lit))
		}
		if _, solved := l.solve(limit); solved {
			return true
		}
		kept = slices.Clone(l.position.Placed)
	}
	return false
}

// light adds lights to those kept until every square is lit. It tries the
// squares beside walls first, since only a number can tell where a light is.
func (l *lighter) light(kept []int32) []int32 {
	l.position.Reset(l.layout, board.AnyK)
	for _, s := range kept {
		l.position.Place(s)
	}
	var beside []board.Square
	for _, wall := range l.walls {
		beside = append(beside, l.board.Beside(wall)...)
	}
	for _, squares := range [][]board.Square{beside, l.board.Find(board.Open)} {
		for _, i := range l.order(len(squares)) {
			if s := l.number(squares[i]); l.position.IsFree(s) {
				l.position.Place(s)
			}
		}
	}
	return l.position.Placed
}

func (l *lighter) setClue(wall, n int) {
	l.clues[wall] = n
	l.layout.SetClue(l.number(l.walls[wall]), n)
}

func (l *lighter) solve(limit reason.Rule) (reason.Grade, bool) {
	l.position.Reset(l.layout, board.AnyK)
	return l.position.Solve(limit)
}

func (l *lighter) number(s board.Square) int32 { return int32(s.Row*l.board.Cols() + s.Col) }
