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
func (t *Table) Games() []progress.Game {
	if !t.listed {
		t.games, t.unread = t.store.All()
		t.listed = true
	}
	return t.games
}

func (t *Table) daily(day string) (found progress.Game, begun bool) {
	for _, g := range slices.Backward(t.Games()) {
		if day != "" && g.Day == day && (found.Win == nil || g.Win != nil) {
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
// day, today's puzzle takes the place of a won game and of a daily one that was never begun.
func (t *Table) Resume(link notation.Link) notation.Link {
	last, _, _ := t.storage.Get(visitKey)
	day, now := dayOf(link), dateOf(t.now())
	if max(last, t.visited) == now || day == now {
		return link
	}
	stored, _ := t.store.Load(dated(link, "").String())
	pieces, _ := stored.Squares(link.Board)
	if stored.Win != nil && puzzleOf(link).Review(pieces).Solved || day != "" && stored.Link == "" {
		return t.standIn()
	}
	return link
}

// Today orders today's puzzle, and reports whether it is still to be won and is not the one on show.
func (t *Table) Today() (o Order, waiting bool) {
	o = Daily(t.now())
	g, _ := t.daily(o.Day)
	return o, g.Win == nil && t.day != o.Day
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
		e := Entry{Title: fmt.Sprintf("%s · %s %d×%d · %s", date.Format("Mon 2 Jan"), o.Kind.Title(), o.Size, o.Size, o.Level)}
		if g, begun := t.daily(o.Day); begun {
			if stored, valid := t.entry(g); valid {
				e = stored
			}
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
	e := Entry{Title: name(puzzleOf(link), g.Level), State: fmt.Sprint(len(g.Pieces), " placed"), Won: g.Win != nil, Link: dated(link, g.Day)}
	if date, err := time.Parse(time.DateOnly, g.Day); err == nil {
		e.Title = date.Format("Mon 2 Jan") + " · " + e.Title
	}
	if e.Won {
		e.State = "Solved" + t.score(*g.Win)
	}
	return e, true
}
