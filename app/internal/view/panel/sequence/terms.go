package sequence

import (
	"slices"
	"strconv"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/notation"
	"rookery/solver/table"
)

// terms are a table and all that is known of its answers.
type terms struct {
	draft     table.Draft
	rules     table.Rules
	table     table.Table
	problems  []notation.Link     // from the first n on, up to any fault
	fault     error               // in the draft's expressions, or on the next board
	questions []protocol.Question // for the first problems; a large board is slow to write, so each is made once

	computed []table.Row      // from the first n on, without a gap
	waiting  scheduler.Result // for the next row
	guess    scheduler.Result // for the formula, once no more rows are coming
}

// follow makes the boards anew if the draft or the rules have changed.
func (t *terms) follow(draft table.Draft, rules table.Rules) {
	if draft == t.draft && rules == t.rules {
		return
	}
	*t = terms{draft: draft, rules: rules}
	t.table, t.fault = draft.Table(rules)
	if t.fault == nil {
		t.problems, t.fault = t.table.Problems()
	}
}

// ask keeps a row under way on each core. The scheduler gives the first the whole
// budget, and lets the others finish only if they are quick. None is asked beyond a row that has stopped.
func (t *terms) ask(s *scheduler.Scheduler) {
	t.computed = nil
	t.waiting = scheduler.Result{}
	t.guess = scheduler.Result{}
	unfinished := 0
	for i := range t.problems {
		result := s.Ask(t.question(i))
		if result.State != scheduler.Done {
			unfinished++
		}
		if unfinished == 0 {
			t.computed = append(t.computed, table.Row{N: t.table.First + i, Values: valuesOf(result.Answer)})
		} else if i == len(t.computed) {
			t.waiting = result
		}
		if result.IsStopped() || unfinished == s.Cores() {
			break
		}
	}
	if t.waiting.State != scheduler.Working && len(t.computed) > 0 && t.table.Ask != table.Polynomial {
		t.guess = s.Ask(t.formulaQuestion())
	}
}

func (t *terms) question(i int) protocol.Question {
	if i == len(t.questions) {
		t.questions = append(t.questions, questionOf(t.table, t.problems[i]))
	}
	return t.questions[i]
}

func questionOf(asked table.Table, problem notation.Link) protocol.Question {
	switch {
	case asked.Ask.IsOptimum():
		return protocol.Optimum.Of(problem, protocol.OptimumOrder{Fewest: asked.Ask == table.Fewest})
	case asked.Ask == table.Polynomial && asked.Classes:
		return protocol.ClassPolynomial.Of(problem)
	case asked.Ask == table.Polynomial:
		return protocol.Polynomial.Of(problem)
	case asked.Classes:
		return protocol.Classes.Of(problem)
	}
	return protocol.Count.Of(problem)
}

func valuesOf(answer protocol.Answer) []string {
	if bounds, isOptimum := protocol.Optimum.Result(answer); isOptimum {
		return []string{strconv.Itoa(bounds.Low)}
	}
	if len(answer.Numbers) == 0 { // no K has a placement
		return []string{"0"}
	}
	return answer.Numbers
}

func (t *terms) formulaQuestion() protocol.Question {
	known := protocol.Terms{First: t.table.First, ExtendTo: t.draft.ExtendTo}
	for _, row := range t.computed {
		known.Values = append(known.Values, row.Values...)
	}
	return protocol.Formula.OfText("", known)
}

func (t *terms) lastComputed() int { return t.table.First + len(t.computed) - 1 }

// rows returns the computed rows, and then any that the formula adds.
func (t *terms) rows() []table.Row {
	rows := slices.Clone(t.computed)
	conjecture, _ := protocol.Formula.Result(t.guess.Answer)
	for i, value := range conjecture.Extension {
		rows = append(rows, table.Row{N: t.lastComputed() + 1 + i, Values: []string{value}, Conjectured: true})
	}
	return rows
}
