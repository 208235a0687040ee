package play

import (
	"fmt"
	"time"

	"rookery/app/internal/play/progress"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/puzzle"
)

// name describes a puzzle in a few words: "Light Up 10×10 · hard".
func name(p puzzle.Puzzle, level string) string {
	title := words.Capital(scene.FigureOf(p.Board, p.Piece).Plural())
	if kind, known := p.Kind(); known {
		title = kind.Title()
	}
	title += fmt.Sprintf(" %d×%d", p.Board.Rows(), p.Board.Cols())
	if level != "" {
		title += " · " + level
	}
	return title
}

// Title names the game on show: "Daily puzzle, 25 December 2026 · Queens 8×8 · medium".
func (t *Table) Title() string {
	title := name(t.Game.Puzzle, t.record.Level)
	if date, err := time.Parse(time.DateOnly, t.day); err == nil {
		return "Daily puzzle, " + date.Format("2 January 2006") + " · " + title
	}
	if t.IsFirst() {
		return "First puzzle · " + title
	}
	return title
}

// IsFirst reports whether the game is the one that greets a new player.
func (t *Table) IsFirst() bool { return t.Game.Puzzle == firstPuzzle }

// score continues "Solved": " in 3:07, with 1 hint".
func (t *Table) score(win progress.Win) (text string) {
	if win.Millis > 0 && t.Timed() {
		text = " in " + Clock(time.Duration(win.Millis)*time.Millisecond)
	}
	if win.Hints == 0 {
		return text + ", with no hints"
	}
	return text + ", with " + words.Count(win.Hints, "hint")
}

// Headline says what the puzzle asks, or that it is solved.
func (t *Table) Headline() string {
	switch g := t.Game; {
	case g.IsEmpty():
		return "Nothing to solve"
	case g.Solved() && t.Unkept() != nil:
		return "Solved, but not saved"
	case g.Solved():
		return "Solved" + t.score(progress.Win{Hints: t.record.Hints}) + "!"
	}
	return t.Game.Goal()
}

// Note is what stands under the board when no hint does: the rules, or after a win what comes next.
func (t *Table) Note() string {
	switch g := t.Game; {
	case g.Solved() && !g.IsEmpty():
		if _, waiting := t.Today(); waiting {
			return "Today’s puzzle is waiting too."
		}
		return "There is a new daily puzzle tomorrow."
	case t.IsFirst():
		return g.Brief() + " Press a square to put a rook down, or try Hint."
	}
	return t.Game.Brief()
}

// Record gives the first win of the game, or is "".
func (t *Table) Record() string {
	win := t.record.Win
	switch {
	case win == nil:
		return ""
	case t.Game.Solved() && win.Millis == t.record.Millis:
		return "Solved" + t.score(*win) + "."
	}
	return "First solved" + t.score(*win) + "."
}

// Share gives a win as a message that tells nothing of the solution. The link goes after it.
func (t *Table) Share() string {
	text := "Rookery: " + t.Title() + "\n" + t.Record()
	streak, _ := progress.Streak(t.Games(), t.now())
	if streak > 1 && t.day == dateOf(t.now()) {
		text += fmt.Sprintf(" %d-day streak.", streak)
	}
	return text
}
