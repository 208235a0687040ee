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
	grade, _ := l.solve(limit)
	if level > puzzle.Easy && grade.Rounds[limit] < 2 {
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
	wanted := size * size * (fewestWalls + l.intN(mostWalls-fewestWalls+1)) / 100
	quarters := 1 + l.intN(2)
	for len(b.Find(board.Wall)) < wanted {
		s := board.Square{Row: l.intN(size), Col: l.intN(size)}
		for turn := range 4 {
			if turn%quarters == 0 {
				b = b.With(board.Wall, s)
			}
			s = board.Square{Row: s.Col, Col: size - 1 - s.Row}
		}
	}
	l.board = b.WithGoal(board.Both)
	l.walls = b.Find(board.Wall)
	l.clues = make([]int, len(l.walls))
	g, open := newGrid(size, size), b.Find(board.Open)
	isOpen := func(s int) bool { return b.At(g.square(s)) == board.Open }
	return len(g.flood(isOpen, g.number(open[0]))) == len(open)
}

// settle numbers every wall so that reasoning up to limit solves the board.
func (l *lighter) settle(limit reason.Rule) bool {
	var kept []int32
	for range relightings {
		lights := l.light(kept)
		isEmpty := func(s board.Square) bool { return !slices.Contains(lights, l.layout.Number(s)) }
		for i, wall := range l.walls {
			l.setClue(i, len(slices.DeleteFunc(l.board.Beside(wall), isEmpty)))
		}
		if _, solved := l.solve(limit); solved {
			return true
		}
		kept = l.position.Pieces()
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
			if s := l.layout.Number(squares[i]); l.position.IsFree(s) {
				l.position.Place(s)
			}
		}
	}
	return l.position.Pieces()
}

func (l *lighter) setClue(wall, n int) {
	l.clues[wall] = n
	l.layout.SetClue(l.walls[wall], n)
}

func (l *lighter) solve(limit reason.Rule) (reason.Grade, bool) {
	l.position.Reset(l.layout, board.AnyK)
	return l.position.Solve(limit)
}
