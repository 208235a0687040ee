// Package table describes one question for a family of boards, one for each n,
// and writes its answers for papers and for the OEIS. It links no engine:
// package compute finds the answers, and package formula guesses their law.
package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// An Ask is what a table gives for each board.
type Ask string

// The questions, as the command spells them.
const (
	Count      Ask = "count"
	Most       Ask = "max"
	Fewest     Ask = "min"
	Polynomial Ask = "poly" // the counts for every K: a row of a triangle
)

// ParseAsk reads "count", "max", "min" or "poly".
func ParseAsk(name string) (Ask, error) {
	ask := Ask(strings.ToLower(name))
	if !slices.Contains([]Ask{Count, Most, Fewest, Polynomial}, ask) {
		return "", fmt.Errorf("choose %s, %s, %s or %s", Count, Most, Fewest, Polynomial)
	}
	return ask, nil
}

// IsOptimum reports whether the answer is a number of pieces, and not of placements.
func (a Ask) IsOptimum() bool { return a == Most || a == Fewest }

// MaxN is the last n that is computed: that of the largest n by n board.
const MaxN = board.MaxSide

// MaxExtended is the last n that is conjectured. A term may then have tens of thousands of digits.
const MaxExtended = 1000

// A Range is the values of n from First to Last.
type Range struct{ First, Last int }

// ParseRange reads "1..10", or one n.
func ParseRange(text string) (Range, error) {
	firstText, lastText, found := strings.Cut(text, "..")
	if !found {
		lastText = firstText
	}
	first, firstErr := strconv.Atoi(strings.TrimSpace(firstText))
	last, lastErr := strconv.Atoi(strings.TrimSpace(lastText))
	switch {
	case firstErr != nil || lastErr != nil || first < 0 || last < first:
		return Range{}, errors.New("give rising values of n, such as 1..10")
	case last > MaxN:
		return Range{}, fmt.Errorf("n is computed up to %d, and only a formula extends a table further", MaxN)
	}
	return Range{first, last}, nil
}

// ParseExtension reads the last n of the conjectured rows.
func ParseExtension(text string) (int, error) {
	last, err := strconv.Atoi(text)
	if err != nil || last < 1 || last > MaxExtended {
		return 0, fmt.Errorf("give the last n to conjecture, up to %d", MaxExtended)
	}
	return last, nil
}

// A Table is a question about a family of boards.
type Table struct {
	Family
	Range
	Ask     Ask
	K       K    // for Count, unless the rules fix it
	Classes bool // whether Count and Polynomial count classes of symmetry
	Rules   Rules
}

// Rules are those that all the boards share.
type Rules struct {
	Piece board.Piece
	Wrap  board.Wrap
	Goal  board.Goal
	Stars int
	Mix   board.Mix
}

// RulesOf returns the rules of a link that do not depend on its squares.
func RulesOf(link notation.Link) Rules {
	b := link.Board
	return Rules{Piece: link.Piece, Wrap: b.Wrap(), Goal: b.Goal(), Stars: b.Stars(), Mix: b.Mix()}
}

// FixK reports whether stars or mixed pieces decide the number of pieces.
func (r Rules) FixK() bool { return r.Stars > 0 || !r.Mix.IsZero() }

// Goal returns the goal that is asked. The fewest pieces always guard, since otherwise there would be none.
func (t Table) Goal() board.Goal {
	if t.Ask == Fewest && !t.Rules.Goal.Guards() {
		return board.Guard
	}
	return t.Rules.Goal
}

// Problem returns the board and the pieces for n.
func (t Table) Problem(n int) (notation.Link, error) {
	b, err := t.Board(n)
	if err != nil {
		return notation.Link{}, err
	}
	b = b.WithWrap(t.Rules.Wrap).WithGoal(t.Goal()).WithStars(t.Rules.Stars).WithMix(t.Rules.Mix)
	link := notation.Link{Mode: notation.Place, Piece: t.Rules.Piece, Board: b}
	if t.Ask == Count && !t.Rules.FixK() {
		link.HasK = true
		link.K, err = t.K.At(n)
	}
	return link.Settled(), KField.blame(err)
}

// Problems returns the problem for each n in turn. An error comes with those before it.
func (t Table) Problems() ([]notation.Link, error) {
	var problems []notation.Link
	for n := t.First; n <= t.Last; n++ {
		problem, err := t.Problem(n)
		if err != nil {
			return problems, err
		}
		problems = append(problems, problem)
	}
	return problems, nil
}

// Heading names the column of answers.
func (t Table) Heading() string {
	switch t.Ask {
	case Most:
		return "most"
	case Fewest:
		return "fewest"
	}
	return "placements"
}

// A Row is the answer for one n.
type Row struct {
	N           int
	Values      []string // in decimal: one, or for a Polynomial one for each K from 0
	Conjectured bool     // whether a formula gave it
}
