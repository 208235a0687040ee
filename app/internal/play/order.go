package play

import (
	"fmt"
	"time"

	"rookery/app/internal/protocol"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
)

// An Order is all that the generator needs to make one puzzle.
type Order struct {
	protocol.PuzzleOrder
	Day string // the date, if this is a daily puzzle
}

func orderOf(kind puzzle.Kind, size int, level puzzle.Level) Order {
	return Order{PuzzleOrder: protocol.PuzzleOrder{Kind: kind, Size: size, Level: level}}.Fitted()
}

// Fitted brings the size and the level within those of the kind.
func (o Order) Fitted() Order {
	smallest, largest := o.Kind.Sizes()
	o.Size = min(max(o.Size, smallest), largest)
	o.Level = min(o.Level, o.Kind.Hardest())
	return o
}

// String gives "Light Up 10×10 · hard".
func (o Order) String() string {
	return fmt.Sprintf("%s %d×%d · %s", o.Kind.Title(), o.Size, o.Size, o.Level)
}

// The dailies take these kinds in turn. As three does not divide seven, each comes to every weekday's level.
// A date's puzzle must never change, so neither may this.
var (
	rotation = [...]struct {
		kind  puzzle.Kind
		sizes [3]int // for each level
	}{
		{puzzle.Queens, [3]int{7, 8, 9}},
		{puzzle.LightUp, [3]int{8, 10, 10}},
		{puzzle.WalledQueens, [3]int{6, 7, 7}},
	}
	levelOn = [...]puzzle.Level{
		time.Monday: puzzle.Easy, time.Tuesday: puzzle.Easy,
		time.Wednesday: puzzle.Medium, time.Thursday: puzzle.Medium, time.Friday: puzzle.Medium,
		time.Saturday: puzzle.Hard, time.Sunday: puzzle.Hard,
	}
)

// Daily orders the puzzle of a calendar date.
func Daily(date time.Time) Order {
	const secondsADay = 24 * 60 * 60
	year, month, day := date.Date()
	days := uint64(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
	turn, level := rotation[days%uint64(len(rotation))], levelOn[date.Weekday()]
	o := orderOf(turn.kind, turn.sizes[level], level)
	o.Seed = uint64(year*10000 + int(month)*100 + day)
	o.Day = dateOf(date)
	return o
}

func dateOf(t time.Time) string { return t.Format(time.DateOnly) }

// dayKey is the link's key for the date of a daily puzzle. It is only a label.
const dayKey = "daily"

// dated returns the link with a date, or with none for "".
func dated(link notation.Link, day string) notation.Link {
	link.Extra = nil
	if day != "" {
		link.Extra = map[string]string{dayKey: day}
	}
	return link
}

// dayOf returns the date of a daily puzzle's link, or "".
func dayOf(link notation.Link) string {
	if _, err := time.Parse(time.DateOnly, link.Extra[dayKey]); err != nil {
		return ""
	}
	return link.Extra[dayKey]
}
