package play

import (
	"strconv"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
)

// A Count is what is known of the number of solutions.
type Count struct {
	scheduler.Result
	Several bool // two were found, though there is no count
}

func exactly(n int) Count {
	return Count{Result: scheduler.Result{State: scheduler.Done, Answer: protocol.Answer{Numbers: []string{strconv.Itoa(n)}}}}
}

func (c Count) is(n string) bool { return c.State == scheduler.Done && c.Numbers[0] == n }

// Count has the puzzle rated, and counted only if reasoning does not settle it.
// Where counting is slow or refused, a search for two solutions goes beside it.
func (g *Game) Count(engine Asker) Count {
	link := linkOf(g.Puzzle)
	rated := engine.Ask(protocol.Rate.Of(link, struct{}{}))
	if rated.State == scheduler.Working {
		return Count{Result: rated}
	}
	g.rating, _ = protocol.Rate.Result(rated.Answer)
	if g.rating.Settled {
		return exactly(1)
	}
	count := engine.Ask(protocol.Count.Of(link))
	isQuick := count.State == scheduler.Working && !count.Slow
	if count.State == scheduler.Done || isQuick {
		return Count{Result: count}
	}
	survey := engine.Ask(protocol.Survey.Of(link, struct{}{}))
	found, _ := protocol.Survey.Result(survey.Answer)
	if survey.State == scheduler.Done && len(found.Examples) < 2 {
		return exactly(len(found.Examples))
	}
	return Count{count, len(found.Examples) > 1}
}

// Rating gives the number of solutions, and says why if the title has no level.
func (g *Game) Rating(count Count) string {
	const anyWins = ", and any of them wins. Only a puzzle with one has a level."
	switch {
	case g.IsEmpty():
		return ""
	case g.rating.Settled:
		return "One solution, and no need to guess."
	case count.Several:
		return "More than one solution" + anyWins
	case count.State == scheduler.Working:
		return "Counting the solutions…"
	case count.State != scheduler.Done:
		return "The solutions were not counted, and reasoning alone does not settle this puzzle. It has no level."
	case count.is("0"):
		return "This puzzle has no solution."
	case count.is("1"):
		return "One solution. Level: beyond hard, so its hints may be long."
	}
	return words.BigCount(count.Numbers[0], "solution") + anyWins
}
