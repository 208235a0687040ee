package worksheet

import (
	"strings"
	"testing"

	"rookery/app/internal/export/exporttest"
	"rookery/app/internal/scheduler/schedulertest"
	"rookery/solver/board"
	"rookery/solver/notation"
)

func answered(t *testing.T, s Sheet) Sheet {
	if waiting, done := s.Answer(schedulertest.NewInstant()); !done {
		t.Fatalf("%+v", waiting)
	}
	return s
}

func TestExercisesDifferAndCanBeSolved(t *testing.T) {
	tasks, err := Exercises(12, 3, 4, 9, 1)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[board.Board]bool{}
	for _, task := range answered(t, Sheet{Tasks: tasks}).Tasks {
		if b := task.Link.Board; seen[b] || len(b.Find(board.Hole)) != 9 || task.answer != "1 way. One is shown." {
			t.Errorf("%q for\n%v", task.answer, b)
		}
		seen[task.Link.Board] = true
	}
	if _, err := Exercises(1, 3, 4, 10, 1); err == nil || !strings.Contains(err.Error(), "more than 9") {
		t.Errorf("ten holes gave %v", err)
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
	exercises, _ := Exercises(2, 5, 5, 7, 1)
	s.PerPage, s.Tasks = 6, append(s.Tasks[:4], answered(t, Sheet{Tasks: exercises}).Tasks...)
	if pages := exporttest.Compile(t, s.LaTeX()); pages != 2 {
		t.Errorf("%d pages", pages)
	}
}
