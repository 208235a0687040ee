package play

import (
	"fmt"
	"slices"
	"time"

	"rookery/app/internal/play/progress"
	"rookery/solver/notation"
)

// visitKey holds the date on which Play was last on show.
const visitKey = progress.KeyPrefix + "visit"

// Games returns the stored games, last played first.
func (t *Table) Games() []progress.Game { return t.shelf.all() }

// daily returns the stored game of a date: one that is won, or else the last played.
func (t *Table) daily(day string) (found progress.Game, begun bool) {
	for _, g := range slices.Backward(t.Games()) {
		if day == "" || g.Day != day {
			continue
		}
		if found.Win == nil || g.Win != nil {
			found, begun = g, true
		}
	}
	return found, begun
}

func (t *Table) visit() {
	if day := dateOf(t.now()); day != t.visited {
		t.visited = day
		t.storage.Set(visitKey, day) // without it, each return counts as a new day's
	}
}

// Resume returns the link to show a player who comes back to link. On a new
// day, today's puzzle takes the place of any game that is not half done.
func (t *Table) Resume(link notation.Link) notation.Link {
	lastVisit, _, _ := t.storage.Get(visitKey)
	now := dateOf(t.now())
	lastVisit = max(lastVisit, t.visited)
	isNewPlayer := lastVisit == "" && puzzleOf(link) == firstPuzzle
	if lastVisit == now || isNewPlayer || dayOf(link) == now || t.isHalfDone(link) {
		return link
	}
	return t.standIn()
}

func (t *Table) isHalfDone(link notation.Link) bool {
	text := linkOf(puzzleOf(link)).String()
	i := slices.IndexFunc(t.Games(), func(g progress.Game) bool { return g.Link == text })
	if i < 0 {
		return false
	}
	g := t.Games()[i]
	pieces, marks := g.Squares(link.Board)
	untouched := len(pieces)+len(marks)+g.Hints == 0
	solved := g.Win != nil && puzzleOf(link).Referee().Review(pieces).Solved()
	return !untouched && !solved
}

// Today orders today's puzzle, and reports whether it is still to be won and is not the one on show.
func (t *Table) Today() (o Order, waiting bool) {
	o = Daily(t.now())
	g, _ := t.daily(o.Day)
	return o, g.Win == nil && t.day != o.Day
}

// LeadsToToday reports whether today's puzzle comes after the game on show: it
// does after a player's first win and after a daily, while it is waiting.
func (t *Table) LeadsToToday() bool {
	wins := 0
	for _, g := range t.Games() {
		if g.Win != nil {
			wins++
		}
	}
	_, waiting := t.Today()
	return waiting && (wins == 1 || t.day != "" || t.IsFirst())
}

// Streak describes the run of daily puzzles, or is "" before the first.
func (t *Table) Streak() string {
	current, best := progress.Streak(t.Games(), t.now())
	switch {
	case best == 0:
		return ""
	case current == best:
		return fmt.Sprintf("%d-day streak", current)
	case current == 0:
		return fmt.Sprintf("Best streak: %d", best)
	}
	return fmt.Sprintf("%d-day streak (best %d)", current, best)
}

// An Entry is a line in a list of games.
type Entry struct {
	Title, State string
	Won          bool
	Link         notation.Link // of a stored game
	Order        Order         // of a daily puzzle
}

// PastDailies lists so many days, from today backward.
func (t *Table) PastDailies(days int) (entries []Entry) {
	for ago := range days {
		date := t.now().AddDate(0, 0, -ago)
		o := Daily(date)
		e := Entry{Title: date.Format("Mon 2 Jan") + " · " + o.String()}
		g, _ := t.daily(o.Day)
		if stored, valid := t.entry(g); valid {
			e = stored
		}
		e.Order = o
		entries = append(entries, e)
	}
	return entries
}

// Recent lists up to n stored games: the unsolved ones first, since those are looked for.
func (t *Table) Recent(n int) (entries []Entry) {
	for _, won := range []bool{false, true} {
		for _, g := range t.Games() {
			if len(entries) == n || (g.Win != nil) != won {
				continue
			}
			if e, valid := t.entry(g); valid {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

func (t *Table) entry(g progress.Game) (Entry, bool) {
	link, valid := g.Puzzle()
	if !valid {
		return Entry{}, false
	}
	e := Entry{Title: name(puzzleOf(link), g.Level), Link: dated(link, g.Day), Won: g.Win != nil}
	e.State = fmt.Sprint(len(g.Pieces), " placed")
	if date, err := time.Parse(time.DateOnly, g.Day); err == nil {
		e.Title = date.Format("Mon 2 Jan") + " · " + e.Title
	}
	if e.Won {
		e.State = "Solved" + t.score(*g.Win)
	}
	return e, true
}
