package optimum

import (
	"fmt"

	goapp "github.com/maxence-charriere/go-app/v10/pkg/app"

	"rookery/app/internal/place"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/view/ui"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// This file is the line under the answer that says how K stands to the optimum.

// RefreshNote searches unasked only where the optimum explains a count of 0, or stands in for one that is refused.
func (p *optimum) RefreshNote() {
	a := p.Answer()
	if a.Faults.Any() {
		p.limit = place.Optimum{} // the fault is the reason
		return
	}
	effort := place.Recall
	if a.Count.IsNone() || a.Count.State == scheduler.Refused || p.Ways().IsStuck() {
		effort = place.Brief
	}
	p.limit = place.Limit(a, effort, p.Scheduler())
}

func (p *optimum) Note() goapp.UI {
	sentence := limitSentence(p.limit, p.Answer())
	if sentence == "" {
		return ui.Note()
	}
	o := p.limit
	line := []goapp.UI{goapp.P().ID("reason").Role("status").Text(sentence)}
	if isWorthOffering(o, p.Answer()) {
		line = append(line, p.offer("offer", o))
	}
	n, proved := o.Proved()
	if proved && n > 0 {
		line = append(line, ui.TextButton("why", "", whyLabel(o.Aim), func() { p.openOn(o.Aim, true) }))
	} else if o.Search.IsStopped() && !p.Answer().IsSeekingK() {
		line = append(line, ui.TextButton("most-retry", "", "Search on", func() { p.openOn(o.Aim, false) }))
	}
	return ui.Note(line...)
}

// openOn opens the panel on an aim, with or without its proof.
func (p *optimum) openOn(aim place.Aim, proving bool) {
	p.OpenPanel(p.ID)
	p.aim = aim
	p.prove(proving)
	if proving { // on a phone its text starts below the screen
		ui.WithElement(p, "proof", func(text goapp.Value) { text.Call("scrollIntoView", map[string]any{"block": "nearest"}) })
	}
}

// isWorthOffering reports whether the optimum's K has placements where the user's has none, or may have none.
func isWorthOffering(o place.Optimum, a place.Answer) bool {
	best, _ := o.Best()
	k := a.Problem.K
	isBeyond := o.Aim == place.Most && k > len(best) || o.Aim == place.Fewest && k < len(best)
	return len(best) > 0 && len(best) != k && (isBeyond || a.Count.IsNone() || a.IsSeekingK())
}

// limitSentence says how the answer's K stands to an optimum under the same rules, or is "".
func limitSentence(o place.Optimum, a place.Answer) string {
	if o.Search.State == scheduler.Unasked {
		return ""
	}
	figure, k := place.Figure(a.Link), a.Problem.K
	sought := o.Aim.Name() + " " + purpose(o, a.Link.Board)
	n, proved := o.Proved()
	isWithin := (o.Aim == place.Most) == (k < n)
	switch {
	case o.IsOpen() && o.Placement != nil:
		return "The " + sought + " is " + bounds(o) + "."
	case o.Search.State != scheduler.Done:
		return ""
	case !proved:
		return "No number of " + figure.Plural() + " meets the rules."
	case n == 0 && a.Link.Board.Find(board.Open) == nil:
		return "No square is open."
	case n == k:
		return "That is the " + sought + "."
	case isWithin && a.Count.IsNone():
		return fmt.Sprintf("The %s is %s, but no placement has %s.", o.Aim.Name(), words.Number(n), words.Number(k))
	case o.Aim == place.Fewest && k < n && n > 1:
		return "At least " + figure.Count(n) + " are needed."
	case o.Aim == place.Most && n == 1:
		return "Only " + figure.Count(1) + " fits."
	case o.Aim == place.Most && n > 1:
		return "At most " + figure.Count(n) + " fit."
	}
	return "The " + sought + " is " + words.Number(n) + "."
}

func bounds(o place.Optimum) string {
	return "between " + words.Number(o.Low) + " and " + words.Number(o.High)
}

// purpose says what the optimum's pieces do, after "the most rooks" or "the
// fewest rooks". Its goal may differ from that of the user's board.
func purpose(o place.Optimum, users board.Board) string {
	b := o.Link.Board
	switch {
	case b.HasClues(), o.Aim == place.Most && b.Goal().Guards() && b.HasRegions():
		return "that meet the rules"
	case o.Aim == place.Most && b.Goal() == users.Goal(), o.Aim == place.Fewest && b.Goal() == board.Safe:
		return "that fit"
	case o.Aim == place.Most:
		return "that fit without attacks"
	case b.Goal() == board.Both:
		return "that guard every square without attacks"
	}
	return "that guard every square"
}

func whyLabel(aim place.Aim) string {
	if aim == place.Fewest {
		return "Why no fewer?"
	}
	return "Why no more?"
}
