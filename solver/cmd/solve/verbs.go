package main

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"rookery/solver"
)

// verbs is in the order of "solve help". Each is defined beside its function.
var verbs = []verb{
	listVerb,
	countVerb,
	estimateVerb,
	polyVerb,
	maxVerb,
	minVerb,
	heatVerb,
	randomVerb,
	uniqueVerb,
	hitsVerb,
	tableVerb,
	capturesVerb,
	boardVerb,
	checkVerb,
	testsVerb,
	judgeVerb,
	puzzleVerb,
	rateVerb,
}

// A verb is one question. It has either answer or run.
type verb struct {
	name    string
	prints  string    // its line in "solve help"
	example string    // a command after "$ ", and its output; a test runs it
	flags   []anyFlag // beside boardFlags, if it reads boards, and commonFlags
	instead string    // what to try when the question is beyond the budget

	// answer prints the reply for one board of the input.
	answer  func(*request, context.Context, solver.Problem) error
	needsK  bool
	letters letterMeaning
	seeks   int // board.MostK or board.FewestK, if that number is its answer

	// run does all the work of a verb that reads no boards.
	run      func(*request, context.Context) error
	operands string // what follows the verb, such as "KIND"
}

// A letterMeaning says what a verb makes of chess letters on a board.
type letterMeaning int

const (
	lettersArePins        letterMeaning = iota // a chess position is refused
	lettersAreAsRead                           // pins if they are all alike, and else a position
	lettersArePiecesIfNoK                      // a position unless there is a K
	lettersArePieces                           // always a position
)

func (v verb) readsBoards() bool { return v.answer != nil }

func (v verb) allFlags() []anyFlag {
	if v.readsBoards() {
		return slices.Concat(v.flags, boardFlags, commonFlags)
	}
	return slices.Concat(v.flags, commonFlags)
}

// flagNamed returns nil if the verb takes no such flag.
func (v verb) flagNamed(name string) *flagSpec {
	for _, f := range v.allFlags() {
		if f.spec().name == name {
			return f.spec()
		}
	}
	return nil
}

func verbNamed(name string) (verb, error) {
	var names []string
	for _, v := range verbs {
		if v.name == name {
			return v, nil
		}
		names = append(names, v.name)
	}
	return verb{}, fmt.Errorf("%q is no verb: choose one of %s", name, strings.Join(names, ", "))
}
