// Package worksheet puts boards several to a page, with an answer key on a page of its own.
package worksheet

import (
	"fmt"
	"math/rand/v2"

	"rookery/app/internal/captures"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/working"
)

// A Sheet is ready to print once its Tasks are answered.
type Sheet struct {
	Title       string // the user's text
	PerPage     int
	Coordinates words.Coordinates
	WithWorking bool // the key derives each count that it can
	Tasks       []Task
}

// A Task is one board, and its entry in the key.
type Task struct {
	Name string // the user's text, or empty
	Link notation.Link

	answer   string
	solution []board.Square // the pieces of one placement, or those captured
	working  working.Working
}

// An Asker is the scheduler.
type Asker interface {
	Ask(protocol.Question) scheduler.Result
}

// Answer fills in the key, a task at a time. Until that is done it returns the question that it waits for.
func (s *Sheet) Answer(d Asker) (waiting scheduler.Result, done bool) {
	for i := range s.Tasks {
		if waiting, done = s.answer(&s.Tasks[i], d); !done {
			return waiting, false
		}
	}
	return scheduler.Result{}, true
}

func (s *Sheet) answer(t *Task, d Asker) (scheduler.Result, bool) {
	link := t.Link
	if isPosition(link) {
		t.answer = "No piece is chosen to capture with."
		if from, found := captures.Chosen(link); found {
			t.solution = link.Board.Captures(from)
			t.answer = words.Count(len(t.solution), "capture") + s.listed(link.Board, t.solution)
		}
		return scheduler.Result{}, true
	}
	count := d.Ask(protocol.Count.Of(link))
	switch {
	case count.State == scheduler.Refused: // one such board must not hold up the rest
		t.answer = "Too large to count exactly."
		return count, true
	case count.State != scheduler.Done:
		return count, false
	}
	total := count.Numbers[0]
	t.answer = words.Grouped(total) + " " + words.Plural(total, "way") + "."
	if total != "0" {
		first := protocol.List.Of(link)
		first.Limit = 1
		list := d.Ask(first)
		switch {
		case list.State == scheduler.Refused:
		case list.State != scheduler.Done:
			return list, false
		case total == "1" && link.Mode == notation.Play:
			t.solution = list.Placements[0]
			t.answer = "The only solution" + s.listed(link.Board, t.solution)
		default:
			t.solution = list.Placements[0]
			t.answer += " One is shown."
		}
	}
	if !s.WithWorking || link.Mode == notation.Play || working.Applies(link.Board, link.Piece) != nil {
		return count, true
	}
	derived := d.Ask(protocol.Working.Of(link, protocol.Naming{RowColumn: bool(s.Coordinates)}))
	t.working, _ = protocol.Working.Result(derived.Answer)
	return derived, derived.State == scheduler.Done || derived.State == scheduler.Refused
}

func (s *Sheet) listed(b board.Board, squares []board.Square) string {
	if len(squares) == 0 {
		return "."
	}
	return ": " + words.List(s.Coordinates.Names(b, squares)) + "."
}

func isPosition(link notation.Link) bool {
	for _, cell := range link.Board.All() {
		if cell.IsPiece() {
			return true
		}
	}
	return link.Mode == notation.Captures
}

// Exercises makes n boards with forbidden squares. Each has an assignment, and
// they differ from each other as far as their size allows.
func Exercises(n, rows, cols, forbidden int, seed uint64) ([]Task, error) {
	open, err := board.New(rows, cols)
	if err != nil {
		return nil, err
	}
	k := min(rows, cols)
	if most := rows*cols - k; forbidden > most {
		return nil, fmt.Errorf("with more than %d forbidden squares, a %d×%d board has no assignment", most, rows, cols)
	}
	const tries = 20
	random, made := rand.New(rand.NewPCG(seed, 0)), map[board.Board]bool{}
	tasks := make([]Task, n)
	for i := range tasks {
		b := forbid(open, forbidden, random)
		for try := 0; made[b] && try < tries; try++ {
			b = forbid(open, forbidden, random)
		}
		made[b], tasks[i].Link = true, notation.Link{Mode: notation.Place, K: k, HasK: true, Board: b}
	}
	return tasks, nil
}

// forbid scatters n holes, and spares the squares of one random assignment.
func forbid(b board.Board, n int, random *rand.Rand) board.Board {
	spared, rows, cols := b, random.Perm(b.Rows()), random.Perm(b.Cols())
	for i := range min(len(rows), len(cols)) {
		spared = spared.With(board.Pinned, board.Square{Row: rows[i], Col: cols[i]})
	}
	squares := spared.Find(board.Open)
	random.Shuffle(len(squares), func(i, j int) { squares[i], squares[j] = squares[j], squares[i] })
	return b.With(board.Hole, squares[:n]...)
}
