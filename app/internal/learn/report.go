package learn

import (
	"math/big"
	"slices"
	"strconv"

	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

// Code returns the method's pseudocode and which line is running, or -1.
func (l *Lesson) Code() (lines []Line, running int) {
	lines = l.current.method.code(l.link.Board, l.pairing())
	event := l.Step().Event
	if l.current.trace == nil {
		return lines, -1
	}
	return lines, slices.IndexFunc(lines, func(line Line) bool { return slices.Contains(line.events, event) })
}

// pairing reports whether the matching pairs squares, rather than segments.
func (l *Lesson) pairing() bool { return l.current.trace != nil && l.current.trace.PairsSquares() }

// Counters names what the method's three counters count.
func (m Method) Counters() [3]string {
	switch {
	case m == Matching:
		return [3]string{"Searches", "Edges", "Paths"}
	case m.IsCaptures():
		return [3]string{"Candidates", "Checks", "Captures"}
	}
	return [3]string{"Candidates", "Checks", "Solutions"}
}

// Place says how far the trace has come: "Step 12 of 480".
func (l *Lesson) Place() string {
	if l.current.trace == nil {
		return "No steps"
	}
	furthest := l.current.trace.Furthest()
	return "Step " + Number(l.Step().Index) + " of " + total(furthest.Index, furthest.Event == trace.Done).String()
}

// Number writes a counter.
func Number(n int64) string { return words.Short(strconv.FormatInt(n, 10)) }

// A Total is a counter over a whole run, or as much of it as was measured.
type Total struct {
	Digits string
	Exact  bool
}

func total(n int64, exact bool) Total { return Total{strconv.FormatInt(n, 10), exact} }

// String writes the total, with "at least" if it is not exact.
func (t Total) String() string {
	if t.Exact {
		return words.Short(t.Digits)
	}
	return "at least " + words.Short(t.Digits)
}

// A Cost is the work that one method does on this board.
type Cost struct {
	Method                        Method
	Applies                       bool
	Candidates, Checks, Solutions Total
}

// Costs compares the methods of the current problem.
func (l *Lesson) Costs() (costs []Cost) {
	for _, r := range l.runs {
		costs = append(costs, r.cost(l.link))
	}
	return costs
}

func (r *run) cost(link notation.Link) Cost {
	if r.trace == nil {
		return Cost{Method: r.method}
	}
	furthest := r.trace.Furthest()
	exact := furthest.Event == trace.Done
	cost := Cost{
		Method:     r.method,
		Applies:    true,
		Candidates: total(furthest.Work.Candidates, exact),
		Checks:     total(furthest.Work.Checks, exact),
		Solutions:  total(furthest.Work.Solutions, exact),
	}
	if r.method == BruteForce && !exact {
		open := len(link.Board.Find(board.Open))
		free := link.K - len(link.Board.Find(board.Pinned))
		cost.Candidates = Total{new(big.Int).Binomial(int64(open), int64(free)).String(), true}
	}
	return cost
}

// TreeWidth is how many branches of a node fit a phone's screen.
const TreeWidth = 7

// A TreeRow is the branches of one node that lie near the search.
type TreeRow struct {
	Branches      []trace.Branch
	Before, After int // how many are left out on each side
}

// Tree returns the search tree from its root to the current node, or nil if
// the method has none.
func (l *Lesson) Tree() (rows []TreeRow) {
	if l.current.trace == nil {
		return nil
	}
	for _, level := range l.current.trace.Tree() {
		tried := slices.IndexFunc(level, func(b trace.Branch) bool { return b.Fate == trace.Waiting })
		if tried < 0 {
			tried = len(level)
		}
		// Most of the room goes to what has been tried, where the pruning shows.
		end := min(max(tried+2, TreeWidth), len(level))
		start := max(end-TreeWidth, 0)
		rows = append(rows, TreeRow{level[start:end], start, len(level) - end})
	}
	return rows
}
