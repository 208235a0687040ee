package play

import (
	"fmt"
	"strconv"
	"time"

	"rookery/app/internal/play/progress"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/puzzle"
)

// name describes a puzzle in a few words: "Light Up 10×10 · hard".
func name(p puzzle.Puzzle, level string) string {
	title := words.Capital(p.Piece.Plural())
	if kind, known := p.Kind(); known {
		title = kind.Title()
	}
	if title = fmt.Sprintf("%s %d×%d", title, p.Board.Rows(), p.Board.Cols()); level != "" {
		title += " · " + level
	}
	return title
}

// Title names the game on show: "Daily puzzle, 25 December 2026 · Queens 8×8 · medium".
func (t *Table) Title() string {
	title := name(t.Game.Puzzle, t.record.Level)
	if date, err := time.Parse(time.DateOnly, t.day); err == nil {
		return "Daily puzzle, " + date.Format("2 January 2006") + " · " + title
	} else if t.IsFirst() {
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
	if streak, _ := progress.Streak(t.Games(), t.now()); streak > 1 && t.day == dateOf(t.now()) {
		text += fmt.Sprintf(" %d-day streak.", streak)
	}
	return text
}

// A Count is what is known of the number of solutions.
type Count struct {
	scheduler.Result
	Several bool // two were found, though there is no count
}

// Count asks the engine only about a puzzle that reasoning does not settle.
// Where counting is slow or refused, a search for two solutions goes beside it.
func (g *Game) Count(engine Asker) Count {
	exactly := func(n int) Count {
		return Count{Result: scheduler.Result{State: scheduler.Done, Answer: protocol.Answer{Numbers: []string{strconv.Itoa(n)}}}}
	}
	if g.solution != nil {
		return exactly(1)
	}
	count := engine.Ask(protocol.Count.Of(linkOf(g.Puzzle)))
	if count.State == scheduler.Done || count.State == scheduler.Working && !count.Slow {
		return Count{Result: count}
	}
	survey := engine.Ask(protocol.Survey.Of(linkOf(g.Puzzle), struct{}{}))
	found, _ := protocol.Survey.Result(survey.Answer)
	if survey.State == scheduler.Done && len(found.Examples) < 2 {
		return exactly(len(found.Examples))
	}
	return Count{count, len(found.Examples) > 1}
}

// Rating gives the number of solutions, and says why if the title has no level.
func (g *Game) Rating(count Count) string {
	switch {
	case g.IsEmpty():
		return ""
	case g.solution != nil:
		return "One solution, and no need to guess."
	case count.Several:
		return "More than one solution, and any of them wins. Only a puzzle with one has a level."
	case count.State == scheduler.Working:
		return "Counting the solutions…"
	case count.State != scheduler.Done:
		return "The solutions were not counted, and reasoning alone does not settle this puzzle. It has no level."
	case count.Numbers[0] == "0":
		return "This puzzle has no solution."
	case count.Numbers[0] == "1":
		return "One solution. Level: beyond hard, as the hints’ rules do not settle it."
	}
	return words.BigCount(count.Numbers[0], "solution") + ", and any of them wins. Only a puzzle with one has a level."
}

// IsDaily reports whether the game on show is some date's daily puzzle.
func (t *Table) IsDaily() bool { return t.day != "" }
