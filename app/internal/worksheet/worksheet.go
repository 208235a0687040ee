// Package worksheet puts boards several to a page, with an answer key on a page of its own.
package worksheet

import (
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
func (s *Sheet) Answer(engine Asker) (waiting scheduler.Result, done bool) {
	for i := range s.Tasks {
		t := &s.Tasks[i]
		switch {
		case isPosition(t.Link):
			s.answerCaptures(t)
			continue
		case t.Link.Mode == notation.Play:
			waiting = s.answerPuzzle(t, engine)
		default:
			waiting = s.answerCount(t, engine)
		}
		if !isSettled(waiting) {
			return waiting, false
		}
	}
	return scheduler.Result{}, true
}

// isSettled counts a refusal as an answer, since one board that is too large must not hold up the rest.
func isSettled(r scheduler.Result) bool {
	return r.State == scheduler.Done || r.State == scheduler.Refused
}

func (s *Sheet) answerCaptures(t *Task) {
	t.answer = "No piece is chosen to capture with."
	if from, found := captures.Chosen(t.Link); found {
		t.solution = t.Link.Board.Captures(from)
		t.answer = words.Count(len(t.solution), "capture") + s.listed(t.Link.Board, t.solution)
	}
}

// answerPuzzle searches for two solutions, which is far quicker than counting them.
func (s *Sheet) answerPuzzle(t *Task, engine Asker) scheduler.Result {
	result := engine.Ask(protocol.Survey.Of(t.Link, struct{}{}))
	found, _ := protocol.Survey.Result(result.Answer)
	switch {
	case result.State != scheduler.Done:
		t.answer = "Too large to solve."
	case len(found.Examples) == 0:
		t.answer = "There is no solution."
	case len(found.Examples) == 1:
		t.solution = found.Examples[0]
		t.answer = "The only solution" + s.listed(t.Link.Board, t.solution)
	default:
		t.solution = found.Examples[0]
		t.answer = "There are several solutions. One is shown."
	}
	return result
}

// answerCount returns the last question that it asked.
func (s *Sheet) answerCount(t *Task, engine Asker) scheduler.Result {
	link := t.Link
	last := engine.Ask(protocol.Count.Of(link))
	if last.State != scheduler.Done {
		t.answer = "Too large to count exactly."
		return last
	}
	total := last.Numbers[0]
	t.answer = words.Grouped(total) + " " + words.Plural(total, "way") + "."
	if total != "0" {
		first := protocol.List.Of(link)
		first.Limit = 1
		last = engine.Ask(first)
		if last.State == scheduler.Done {
			t.solution = last.Placements[0]
			t.answer += " One is shown."
		}
	}
	hasWorking := !board.IsBestK(link.K) && working.Applies(link.Board, link.Piece) == nil
	if isSettled(last) && s.WithWorking && hasWorking {
		last = engine.Ask(protocol.Working.Of(link, protocol.Naming{RowColumn: bool(s.Coordinates)}))
		t.working, _ = protocol.Working.Result(last.Answer)
	}
	return last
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
