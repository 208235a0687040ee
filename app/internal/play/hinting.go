package play

import (
	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
)

// A hinting is a hint that has been asked for. It lasts until the next move.
type hinting struct {
	advice      protocol.Advice
	slides      []Slide // none until the advice has come
	coordinates words.Coordinates
	shown       int
}

// A Hint is what is on show of a hint. The zero Hint is none.
type Hint struct {
	Text        string
	Slide       *Slide           // nil until there is advice
	Step, Steps int              // which slide it is, from 1, and how many there are
	HasMove     bool             // FollowHint would do something
	Waiting     scheduler.Result // while there is no advice
}

// AskHint shows a hint, or the next step of the one on show. Only the first press counts as a hint.
func (t *Table) AskHint() {
	t.catchUp()
	switch {
	case t.Game.Solved():
	case t.hint == nil:
		t.hint = &hinting{}
		t.record.Hints++
		t.played()
	default:
		t.TurnHint(1)
	}
}

// TurnHint goes so many steps on, or back, as far as there are any.
func (t *Table) TurnHint(steps int) {
	if h := t.hint; h != nil && h.slides != nil {
		h.shown = min(max(h.shown+steps, 0), len(h.slides)-1)
	}
}

// Hint returns the hint on show. Call it each time the page draws.
func (t *Table) Hint(engine Asker, coordinates words.Coordinates) Hint {
	h, g := t.hint, t.Game
	if h == nil || g.HasDraft() {
		return Hint{}
	}
	if h.slides == nil {
		moves := protocol.Moves{Pieces: g.Moves().Pieces, Marks: g.Moves().Marks}
		result := engine.Ask(protocol.Hint.Of(linkOf(g.Puzzle), moves))
		if result.State != scheduler.Done {
			return Hint{Text: whyNoHint(result), Waiting: result}
		}
		h.advice, _ = protocol.Hint.Result(result.Answer)
	}
	if h.slides == nil || h.coordinates != coordinates {
		h.slides, h.coordinates = g.Slides(h.advice, coordinates), coordinates
	}
	_, hasMove := g.Following(h.advice)
	slide := &h.slides[h.shown]
	return Hint{Text: slide.Text, Slide: slide, Step: h.shown + 1, Steps: len(h.slides), HasMove: hasMove}
}

func whyNoHint(result scheduler.Result) string {
	switch result.State {
	case scheduler.Working:
		return "Looking for a hint…"
	case scheduler.Failed:
		return words.Sentence("there is no hint, because " + result.Error)
	}
	return "No rule is broken so far, but whether the puzzle can be finished takes too long to tell."
}

// FollowHint does what the hint on show says.
func (t *Table) FollowHint() {
	t.change(func(g *Game) {
		if t.hint == nil {
			return
		}
		if moves, follows := g.Following(t.hint.advice); follows {
			g.Edit(moves)
		}
	})
}
