package worksheet

import (
	"slices"
	"strings"
	"testing"

	"rookery/app/internal/export/exporttest"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/app/internal/words"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

func answered(t *testing.T, s Sheet) Sheet {
	if waiting, done := s.Answer(schedulertest.NewInstant()); !done {
		t.Fatalf("%+v", waiting)
	}
	return s
}

func TestExercisesVaryRiseAndCanBeSolved(t *testing.T) {
	for seed := range uint64(60) {
		e := Exercises{Count: 6, Rows: 2 + int(seed%5), Cols: 2 + int(seed/5%4), OnlyRooks: seed%3 == 0, Seed: seed}
		e.Forbidden = int(seed) % (e.Rows*e.Cols - min(e.Rows, e.Cols) + 1)
		tasks, err := e.Tasks()
		if err != nil {
			t.Fatal(err)
		}
		seen := map[string]bool{}
		for _, task := range tasks {
			link, b := task.Link, task.Link.Board
			seen[link.String()] = true
			count, _ := solver.Count(t.Context(), solver.Problem{Board: b, Piece: link.Piece, K: link.K}, solver.Options{})
			taken := len(b.Find(board.Hole)) + len(b.Find(board.Wall))
			if count.Sign() == 0 || b.Rows() > e.Rows || b.Cols() > e.Cols || taken > e.Forbidden {
				t.Errorf("%+v has %s, with %v ways", e, link, count)
			}
			if e.OnlyRooks && (link.Piece != board.Rook || len(b.Find(board.Wall)) > 0) {
				t.Errorf("%+v has %s", e, link)
			}
		}
		if len(seen) < e.Count && e.Rows*e.Cols > 4 {
			t.Errorf("%+v has only %v", e, seen)
		}
	}
	if _, err := (Exercises{Count: 1, Rows: 3, Cols: 4, Forbidden: 10}).Tasks(); err == nil || !strings.Contains(err.Error(), "more than 9") {
		t.Errorf("ten holes gave %v", err)
	}
}

func TestASheetHasSeveralShapesAndQuestionsAndGrowsHarder(t *testing.T) {
	for _, forbidden := range []int{0, 7} {
		var sizes, holes [6]int // of each exercise, over all the sheets
		for seed := range uint64(10) {
			tasks, _ := Exercises{Count: 6, Rows: 5, Cols: 5, Forbidden: forbidden, Seed: seed}.Tasks()
			shapes, questions := map[[2]int]bool{}, map[string]bool{}
			for i, task := range tasks {
				b := task.Link.Board
				shapes[[2]int{b.Rows(), b.Cols()}] = true
				questions[statement(task.Link, words.ChessNames)] = true
				sizes[i] += b.Rows() * b.Cols()
				holes[i] += len(b.Find(board.Hole))
			}
			if len(shapes) < 3 || len(questions) < 3 {
				t.Errorf("seed %d: shapes %v, questions %v", seed, shapes, questions)
			}
		}
		if sizes[0] >= sizes[2] || sizes[2] >= sizes[5] || forbidden > 0 && holes[0] >= holes[5] {
			t.Errorf("the squares are %v, and the holes %v", sizes, holes)
		}
	}
}

func TestPuzzlesRiseAndTheirKeysDrawThePieceThatTheyName(t *testing.T) {
	levels := []puzzle.Level{puzzle.Easy, puzzle.Medium, puzzle.Hard}
	orders := Puzzles{Count: 12, Kinds: puzzle.Kinds(), Levels: levels, Size: 6}.orders()
	if !slices.IsSortedFunc(orders, func(a, b protocol.PuzzleOrder) int { return int(a.Level - b.Level) }) || orders[11].Level != puzzle.Hard {
		t.Errorf("the orders are %v", orders)
	}
	tasks, _ := Puzzles{Count: 4, Kinds: puzzle.Kinds(), Levels: levels[:1], Size: 5}.Tasks(schedulertest.NewInstant())
	for i, piece := range []string{"queen", "star", "rook", "queen"} {
		task, key, _ := strings.Cut(answered(t, Sheet{PerPage: 1, Tasks: tasks[i : i+1]}).HTML(), `class="leaf key"`)
		if !strings.Contains(task, " "+piece) || strings.Contains(task, "<use ") || !strings.Contains(key, `href="#f`+piece) {
			t.Errorf("%s does not name and draw a %s", tasks[i].Name, piece)
		}
	}
}

func mixedSheet(t *testing.T) Sheet {
	s := Sheet{Title: "<b>Week 3</b> ≥ ♛", PerPage: 4, WithWorking: true}
	for _, fragment := range []string{
		"mode=place&k=2&board=1w1-3-w2", "mode=captures&board=pR1p-4", "mode=play&piece=queen&k=4&board=1x2-4-4-4",
		"v=2&mode=place&piece=amazon&wrap=torus&k=2&board=3-3", "mode=place&piece=queen&k=30&board=30" + strings.Repeat("-30", 29),
	} {
		link, err := notation.ParseLink(fragment)
		if err != nil {
			t.Fatal(err)
		}
		s.Tasks = append(s.Tasks, Task{Name: `<i>50% \x`, Link: link})
	}
	return answered(t, s)
}

func TestTheKeyHasTheAnswersAndTheTasksDoNot(t *testing.T) {
	page := mixedSheet(t).HTML()
	tasks, key, _ := strings.Cut(page, `class="leaf key"`)
	for _, answer := range []string{"12 ways. One is shown.", "2 captures: d2 and a2.", "The only solution: b4, d3, a2 and c1.", "0 ways.", "Too large to count", "The working for 1"} {
		if !strings.Contains(key, answer) || strings.Contains(tasks, answer) {
			t.Errorf("%q is not in the key alone", answer)
		}
	}
	for _, rule := range []string{"stops a line of attack", "the white rook on b2", "The pieces shown stay", "Opposite edges are joined", "move as QN"} {
		if !strings.Contains(tasks, rule) {
			t.Errorf("no task says %q", rule)
		}
	}
	if strings.Count(tasks, `class="leaf `) != 2 || strings.Contains(page, "<b>") || strings.Contains(page, "<i>50") {
		t.Errorf("want two pages of tasks, with names as text:\n%s", tasks)
	}
}

func TestAWorksheetCompilesWithItsKeyOnAPageOfItsOwn(t *testing.T) {
	s := mixedSheet(t)
	s.Tasks[0].working.Steps = nil
	exercises, _ := Exercises{Count: 2, Rows: 5, Cols: 5, Forbidden: 7}.Tasks()
	s.PerPage, s.Tasks = 6, append(s.Tasks[:4], answered(t, Sheet{Tasks: exercises}).Tasks...)
	if pages := exporttest.Compile(t, s.LaTeX()); pages != 2 {
		t.Errorf("%d pages", pages)
	}
}
