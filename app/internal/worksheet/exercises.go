package worksheet

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// Exercises describes a sheet of counting problems. They differ in size, in the
// pattern of their forbidden squares and in what they ask, and each has a placement.
type Exercises struct {
	Count      int
	Rows, Cols int  // of the largest board
	Forbidden  int  // the most forbidden or blocked squares on a board
	OnlyRooks  bool // and so no walls either: every problem is one of forbidden positions
	Seed       uint64
}

// A variety of exercise. Its make is given an open board, and the most squares that it may take from it.
type variety struct {
	make      func(m *maker, b board.Board, most int) exercise
	forbids   bool // without squares to forbid, it would be an open board like any other
	onlyRooks bool
}

// An exercise has the effort of counting it by hand, in no unit.
type exercise struct {
	board  board.Board
	piece  board.Piece
	k      int
	effort int
}

var varieties = []variety{
	{(*maker).scattered, true, true},
	{(*maker).diagonal, true, true},
	{(*maker).staircase, true, true},
	{(*maker).blocks, true, true},
	{(*maker).fewerRooks, false, true},
	{(*maker).pinned, false, true},
	{(*maker).walled, true, false},
	{(*maker).otherPiece, false, false},
}

// Tasks makes the exercises, easiest first. Two are the same only where the size allows no more.
func (e Exercises) Tasks() ([]Task, error) {
	if _, err := board.New(e.Rows, e.Cols); err != nil {
		return nil, err
	}
	if most := e.Rows*e.Cols - min(e.Rows, e.Cols); e.Forbidden > most {
		return nil, fmt.Errorf("with more than %d forbidden squares, a %d×%d board has no assignment", most, e.Rows, e.Cols)
	}
	m := maker{Exercises: e, Rand: rand.New(rand.NewPCG(e.Seed, 0))}
	usable := slices.DeleteFunc(slices.Clone(varieties), func(s variety) bool {
		return s.forbids && e.Forbidden == 0 || e.OnlyRooks && !s.onlyRooks
	})
	m.Shuffle(len(usable), func(i, j int) { usable[i], usable[j] = usable[j], usable[i] })
	var made []exercise
	for i := range e.Count {
		made = append(made, m.unlike(made, i, usable))
	}
	slices.SortStableFunc(made, func(a, b exercise) int { return a.effort - b.effort })
	var tasks []Task
	for _, x := range made {
		tasks = append(tasks, Task{Link: notation.Link{Mode: notation.Place, Board: x.board, Piece: x.piece, K: x.k, HasK: true}})
	}
	return tasks, nil
}

type maker struct {
	Exercises
	*rand.Rand
}

// unlike makes exercise number i, of the next variety in turn. If that only repeats another, it tries other varieties and sizes.
func (m *maker) unlike(made []exercise, i int, usable []variety) (x exercise) {
	const tries, sameVariety = 60, 5
	for try := range tries {
		smaller := (m.Count - 1 - i) * 3 / m.Count // the sheet grows by up to two rows and columns
		if try >= sameVariety {
			smaller = m.IntN(max(m.Rows, m.Cols))
		}
		b := m.boardSmallerBy(smaller, i == m.Count-1 && try == 0)
		area := b.Rows() * b.Cols()
		most := (m.Forbidden*area + m.Rows*m.Cols - 1) / (m.Rows * m.Cols)
		x = usable[(i+try/sameVariety)%len(usable)].make(m, b, min(most, area-side(b)))
		isRepeat := func(other exercise) bool { return other.board == x.board && other.piece == x.piece && other.k == x.k }
		if !slices.ContainsFunc(made, isRepeat) {
			break
		}
	}
	return x
}

// boardSmallerBy gives every second board one line more or less, so that not all are of one shape.
func (m *maker) boardSmallerBy(lines int, exactly bool) board.Board {
	rows, cols := m.Rows-lines, m.Cols-lines
	if !exactly && m.IntN(2) == 0 {
		if lines > 0 {
			cols++
		} else {
			rows--
		}
	}
	const usefulSide = 3
	b, _ := board.New(max(rows, min(m.Rows, usefulSide)-lines/usefulSide, 2), max(cols, min(m.Cols, usefulSide)))
	return b
}

func side(b board.Board) int { return min(b.Rows(), b.Cols()) }

// rooks is the problem of a full assignment. Each forbidden square adds so much effort.
func rooks(b board.Board, perSquare int) exercise {
	return exercise{b, board.Rook, side(b), 2*side(b) + perSquare*len(b.Find(board.Hole))}
}

// scatter puts a cell on n squares, and spares those of one random assignment.
func (m *maker) scatter(b board.Board, cell board.Cell, n int) board.Board {
	spared, rows, cols := b, m.Perm(b.Rows()), m.Perm(b.Cols())
	for i := range side(b) {
		spared = spared.With(board.Pinned, board.Square{Row: rows[i], Col: cols[i]})
	}
	squares := spared.Find(board.Open)
	m.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	return b.With(cell, squares[:n]...)
}

// forbid makes holes of the squares where a pattern holds, if they are no more than most.
func forbid(b board.Board, most int, pattern func(row, col int) bool) (board.Board, bool) {
	var holes []board.Square
	for s := range b.All() {
		if pattern(s.Row, s.Col) {
			holes = append(holes, s)
		}
	}
	return b.With(board.Hole, holes...), len(holes) <= most
}

func (m *maker) scattered(b board.Board, most int) exercise {
	return rooks(m.scatter(b, board.Hole, most), 3)
}

// diagonal is the derangements, or with a second diagonal the ménage problem, as far as there are squares to forbid.
func (m *maker) diagonal(b board.Board, most int) exercise {
	double, fits := forbid(b, most, func(row, col int) bool { return col == row || col == row+1 })
	if fits && side(b) > 2 && m.IntN(2) == 0 {
		return rooks(double, 3)
	}
	single, _ := forbid(b, most, func(row, col int) bool { return col == row && row < most })
	return rooks(single, 1)
}

// staircase forbids a triangle in a corner, which leaves a Ferrers board: its count is a product.
func (m *maker) staircase(b board.Board, most int) exercise {
	for steps := side(b) - 1 - m.IntN(2); steps > 1; steps-- {
		if stairs, fits := forbid(b, most, func(row, col int) bool { return row+b.Cols()-1-col < steps }); fits {
			return rooks(stairs, 0)
		}
	}
	return rooks(b.With(board.Hole, board.Square{Col: b.Cols() - 1}), 0)
}

// blocks forbids rectangles that share no row or column, so that their polynomials multiply. None is wider than half the board.
func (m *maker) blocks(b board.Board, most int) exercise {
	for row, col := 0, 0; most > 0 && row < b.Rows() && col < b.Cols(); {
		largest := min(2, side(b)/2)
		high, wide := min(1+m.IntN(largest), b.Rows()-row, most), 1+m.IntN(largest)
		wide = min(wide, b.Cols()-col, most/high)
		b, _ = forbid(b, most, func(r, c int) bool { return r >= row && r < row+high && c >= col && c < col+wide })
		row, col, most = row+high, col+wide, most-high*wide
	}
	return rooks(b, 2)
}

func (m *maker) fewerRooks(b board.Board, most int) exercise {
	x := rooks(m.scatter(b, board.Hole, most/2), 3)
	x.k = min(2+m.IntN(max(side(b)-1, 1)), side(b))
	if most > 0 {
		x.k = max(min(x.k, side(b)-1), 1)
	}
	x.effort += x.k - side(b)
	return x
}

// pinned gives one rook. Its row and column have no forbidden square, and the rest has an assignment.
func (m *maker) pinned(b board.Board, most int) exercise {
	rest, _ := board.New(b.Rows()-1, b.Cols()-1)
	rest = m.scatter(rest, board.Hole, min(most/2, rest.Rows()*rest.Cols()-side(rest)))
	pin := board.Square{Row: m.IntN(b.Rows()), Col: m.IntN(b.Cols())}
	for _, s := range rest.Find(board.Hole) {
		b = b.With(board.Hole, board.Square{Row: (pin.Row + 1 + s.Row) % b.Rows(), Col: (pin.Col + 1 + s.Col) % b.Cols()})
	}
	x := rooks(b.With(board.Pinned, pin), 3)
	x.effort -= 2
	return x
}

// walled has blocked squares, which stop attacks. Few rooks keep it countable by hand.
func (m *maker) walled(b board.Board, most int) exercise {
	walls, k := min(most, 1+m.IntN(3)), min(2+m.IntN(2), side(b))
	return exercise{m.scatter(b, board.Wall, walls), board.Rook, k, 2*side(b) + 3*k + 2*walls}
}

// otherPiece asks for a pair, whose count is all pairs less those that attack.
func (m *maker) otherPiece(b board.Board, most int) exercise {
	pieces := []board.Piece{board.Bishop, board.Knight, board.King, board.Queen}
	if side(b) < 3 { // two kings or queens may not fit
		pieces = pieces[:2]
	}
	if side(b) > 3 && most > 0 {
		b = m.scatter(b, board.Hole, m.IntN(2))
	}
	return exercise{b, pieces[m.IntN(len(pieces))], 2, 2*side(b) + 4 + 3*len(b.Find(board.Hole))}
}
