package progress

import (
	"slices"
	"time"
)

// Streak counts the days in a row whose daily puzzle was solved on the day, or
// before it: a friend's link may come from where it is tomorrow already. The
// current one is alive until a whole day is missed.
func Streak(games []Game, now time.Time) (current, best int) {
	var days []string
	for _, g := range games {
		if g.Day != "" && g.Win != nil && g.Win.On != "" && g.Win.On <= g.Day {
			days = append(days, g.Day)
		}
	}
	slices.Sort(days)
	today := now.Format(time.DateOnly)
	last, run := "", 0
	for _, day := range slices.Compact(days) {
		if dayBefore(day) != last {
			if day > today { // a run that has not begun yet
				break
			}
			run = 0
		}
		last = day
		run++
		best = max(best, run)
	}
	if last >= dayBefore(today) {
		current = run
	}
	return current, best
}

func dayBefore(day string) string {
	date, _ := time.Parse(time.DateOnly, day)
	return date.AddDate(0, 0, -1).Format(time.DateOnly)
}
