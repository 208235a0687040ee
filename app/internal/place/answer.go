// Package place is the Place mode without a browser: its edits, the answer on
// the first screen, and the walk through the placements. What a panel asks and
// says beyond those is in that panel's package.
package place

import (
	"math/big"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// An Asker answers questions; see scheduler.Scheduler.
type Asker interface {
	Ask(protocol.Question) scheduler.Result
	Known(protocol.Question) (protocol.Answer, bool)
}

// An Answer is what is known now of a link's count.
type Answer struct {
	Link notation.Link // as the user asked it
	// Problem is Link with a number in place of a best K, once Best has found it.
	// Further questions are asked of this, so that they share that search.
	Problem notation.Link
	Best    Optimum // unasked unless the link has a best K
	Faults  Faults
	Count   Count
	Verdict Verdict // unasked unless the link is a puzzle

	estimate scheduler.Result
}

// A Count is the result of a question whose answer is one number.
type Count struct{ scheduler.Result }

// Digits returns the finished count in decimal, or "".
func (c Count) Digits() string {
	if c.State != scheduler.Done {
		return ""
	}
	return c.Numbers[0]
}

// Number returns the finished count, or nil.
func (c Count) Number() *big.Int {
	number, _ := new(big.Int).SetString(c.Digits(), 10)
	return number
}

// IsNone reports whether the finished count is 0.
func (c Count) IsNone() bool { return c.Digits() == "0" }

// A Counter answers one link after another. The zero Counter is ready.
type Counter struct {
	faults    Faults
	estimator Estimator
}

// Ask starts on the count before anything else, so that it gets the first worker.
func (c *Counter) Ask(link notation.Link, asker Asker) Answer {
	link = link.Settled()
	a := Answer{Link: link, Problem: link}
	if board.IsBestK(link.K) {
		a.Best = Seek(link, Aim(link.K), Thorough, asker)
		a.Problem.K = a.Best.k()
	}
	if a.IsSeekingK() {
		a.Count = Count{a.Best.Search}
	} else {
		a.Count = count(a.Problem, asker)
		a.estimate = c.estimator.Ask(a.Problem, a.Count.Result, asker)
	}
	if IsPuzzle(a.Problem) && !a.IsSeekingK() {
		a.Verdict = Survey(a.Problem, asker)
	}
	if c.faults.problem != keyOf(link) {
		c.faults = faultsOf(link)
	}
	a.Faults = c.faults
	return a
}

// IsSeekingK reports whether the link has a best K whose number is not known yet.
func (a Answer) IsSeekingK() bool { return board.IsBestK(a.Problem.K) }

// count reads the count off the polynomial if that is known, and else asks for it.
func count(problem notation.Link, asker Asker) Count {
	question := protocol.Count.Of(problem)
	polynomial, known := asker.Known(question.As(protocol.Polynomial))
	if !known || problem.K == board.AnyK {
		return Count{asker.Ask(question)}
	}
	digits := "0"
	if problem.K < len(polynomial.Numbers) {
		digits = polynomial.Numbers[problem.K]
	}
	return Count{scheduler.Result{Question: question, State: scheduler.Done, Answer: protocol.Answer{Numbers: []string{digits}}}}
}

// A key tells problems apart, as links cannot be compared.
type key struct {
	board board.Board
	piece board.Piece
	k     int
}

func keyOf(link notation.Link) key { return key{link.Board, link.Piece, link.K} }

// Caption is the rest of the sentence that the count begins. It fits two lines on a phone.
func (a Answer) Caption() string {
	pieces := Pieces(a.Link)
	if n, proved := a.Best.Proved(); proved {
		pieces += " (" + words.Number(n) + ")"
	}
	return words.Plural(a.Count.Digits(), "way") + " to place " + pieces + rule(a.Link)
}

var goalClauses = [...]string{
	board.Safe:  " so that none attacks another",
	board.Guard: " so that every square is guarded",
	board.Both:  " safely and guard every square",
}

// rule says what the pieces must do, in the words of the puzzle if it is a known one.
func rule(link notation.Link) string {
	b := link.Board
	lines := " in each row and column"
	if b.HasRegions() {
		lines = " in each row, column and region"
	}
	onlySafe := b.Goal() == board.Safe && !b.HasClues()
	switch {
	case onlySafe && isStarBattle(link):
		return ", " + words.Number(b.Stars()) + lines + ", none touching"
	case onlySafe && IsQueens(link) && isOneInEachLine(link) && (!b.HasRegions() || regionCount(b) == link.K):
		return ", one" + lines + ", none touching"
	case onlySafe && IsQueens(link):
		return ", no two in one line or region, or touching"
	}
	clause := goalClauses[b.Goal()]
	if b.Stars() > 0 {
		clause += ", " + words.Number(b.Stars()) + lines
	}
	if b.HasClues() {
		clause += ", as the clues ask"
	}
	return clause
}
