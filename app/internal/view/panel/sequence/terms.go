package sequence

import (
	"errors"
	"slices"
	"strconv"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/notation"
	"rookery/solver/table"
)

// terms are a table and all that is known of its answers.
type terms struct {
	draft     table.Draft // without its ExtendTo, which changes no board
	rules     table.Rules
	table     table.Table
	problems  []notation.Link     // from the first n on, up to any fault
	fault     error               // in the draft's expressions, or on the next board
	questions []protocol.Question // for the first problems; a large board is slow to write, so each is made once

	computed []table.Row      // from the first n on, without a gap
	waiting  scheduler.Result // for the next row
	guess    scheduler.Result // for the formula

	// The last formula of these rows. It stays while another extension of it is on its way, and so does the control that asked.
	conjecture protocol.Conjecture
}

// follow makes the boards anew if the draft or the rules have changed.
func (t *terms) follow(draft table.Draft, rules table.Rules) {
	draft.ExtendTo = 0
	if draft == t.draft && rules == t.rules {
		return
	}
	*t = terms{draft: draft, rules: rules}
	t.table, t.fault = draft.Table(rules)
	if t.fault == nil {
		t.problems, t.fault = t.table.Problems()
	}
}

// faultIn returns the fault if it is in that field.
func (t *terms) faultIn(field table.Field) error {
	fault, _ := errors.AsType[table.Fault](t.fault)
	if fault.Field != field {
		return nil
	}
	return fault
}

// askRows keeps a row under way on each core. The scheduler gives the first the whole
// budget, and lets the others finish only if they are quick. None is asked beyond a row that has stopped.
func (t *terms) askRows(s *scheduler.Scheduler) {
	t.computed = nil
	t.waiting = scheduler.Result{}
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

// askFormula waits until no more rows are coming.
func (t *terms) askFormula(s *scheduler.Scheduler, extendTo int) {
	hasTerms := len(t.computed) > 0 && t.table.Ask != table.Polynomial
	if !hasTerms || t.waiting.State == scheduler.Working {
		t.guess = scheduler.Result{}
		t.conjecture = protocol.Conjecture{}
		return
	}
	known := protocol.Terms{First: t.table.First, ExtendTo: extendTo}
	for _, row := range t.computed {
		known.Values = append(known.Values, row.Values...)
	}
	t.guess = s.Ask(protocol.Formula.OfText("", known))
	if conjecture, isKnown := protocol.Formula.Result(t.guess.Answer); isKnown {
		t.conjecture = conjecture
	}
}

func (t *terms) lastComputed() int { return t.table.First + len(t.computed) - 1 }

// rows returns the computed rows, and then any that the formula adds.
func (t *terms) rows() []table.Row {
	rows := slices.Clone(t.computed)
	for i, value := range t.conjecture.Extension {
		rows = append(rows, table.Row{N: t.lastComputed() + 1 + i, Values: []string{value}, Conjectured: true})
	}
	return rows
}
