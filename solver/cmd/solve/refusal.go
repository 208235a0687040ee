package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"strings"

	"rookery/solver"
	"rookery/solver/table/expression"
)

const (
	exitAnswered    = 0
	exitUnwritable  = 1
	exitBadInput    = 2
	exitRefused     = 3
	exitWrong       = 4
	exitInterrupted = 130
)

// An advised error has a sentence on what to do about it.
type advised struct {
	error
	advice string
}

func (a advised) Unwrap() error { return a.error }

// An unsettled error is a question that the work allowed did not settle.
type unsettled struct{ error }

// An unfinished error says what was known when its cause stopped the work.
type unfinished struct {
	known string
	keys  object // the same for JSON
	cause error
}

func (u unfinished) Error() string { return u.known }

func (u unfinished) Unwrap() error { return u.cause }

// refuse reports an error on standard error and, with -json, as an object too.
func (r *request) refuse(err error) {
	if r.out.err != nil {
		return // the failed write is the cause, and run reports it
	}
	status, advice := r.classify(err)
	r.status = cmp.Or(r.status, status)

	message := strings.Replace(err.Error(), context.Canceled.Error(), "interrupted", 1)
	fmt.Fprintln(r.stderr, strings.TrimSpace("solve: "+message+".\n"+advice))
	if !r.json {
		return
	}
	keys := object{"error": message, "status": status}
	if advice != "" {
		keys["advice"] = advice
	}
	if partial, is := errors.AsType[unfinished](err); is {
		maps.Copy(keys, partial.keys)
	}
	_ = r.printObject(keys) // r.out keeps the error
}

// classify returns the exit status for an error, and what the user can do.
func (r *request) classify(err error) (status int, advice string) {
	if errors.Is(err, context.Canceled) {
		return exitInterrupted, ""
	}
	if _, is := errors.AsType[*solver.BudgetError](err); is {
		return exitRefused, strings.TrimSpace("The flags -time and -memory raise the budget. " + r.verb.instead)
	}
	if _, is := errors.AsType[unsettled](err); is {
		return exitRefused, "The flag -time allows more work."
	}
	if mistake, is := errors.AsType[*expression.Mistake](err); is {
		return exitBadInput, mistake.Pointer()
	}
	withAdvice, _ := errors.AsType[advised](err)
	return exitBadInput, withAdvice.advice
}
