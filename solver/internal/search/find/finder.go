// Package find looks for single placements, and surveys what all placements have
// in common, without counting them.
//
// No one method suits every task: clause learning settles puzzles but cannot count
// pieces, a search under bounds is quick where they are few, and only a 0-1 program
// copes near the most or the fewest on a large board. So a Finder lets methods take
// turns, each round twice as long as the last. That costs a few times what the best
// would take alone. Every method is exact, so the first to decide is right.
package find

import (
	"sync"

	"rookery/solver/internal/bitset"
	"rookery/solver/internal/count/hitting"
	"rookery/solver/internal/plan/work"
	"rookery/solver/internal/search/optimum"
	"rookery/solver/internal/search/sat"
)

// A searcher is one method at work on one task. Its searches return a placement,
// or nil if there is none, and report false if the time ran out first.
type searcher interface {
	Find(time float64) (pieces bitset.Set, decided bool)
	// FindWith is Find for the placements that have a piece on v, or that have none.
	FindWith(v int, piece bool, time float64) (pieces bitset.Set, decided bool)
	Spent() float64
}

// A Method sets up its searcher when it first gets a turn, and keeps it.
type Method func() searcher

// ByClauses is the method of package sat.
func ByClauses(c *work.Crew, t work.Task) Method {
	return sync.OnceValue(func() searcher { return sat.New(c, t) })
}

// ByHitting is the method of package hitting, for a task without weights.
func ByHitting(c *work.Crew, t work.Task) Method {
	return sync.OnceValue(func() searcher { return hitting.NewFinder(c, t) })
}

// ByOptimising is the method of package optimum, for a task without weights.
func ByOptimising(c *work.Crew, t work.Task) Method {
	return sync.OnceValue(func() searcher { return optimum.NewFinder(c, t) })
}

// A Finder answers questions about the placements of one task.
type Finder struct {
	crew      *work.Crew
	task      work.Task
	methods   []Method
	favourite int     // the method that goes first, which is the last to have decided
	firstTurn float64 // the length of a turn in the first round
	questions int
	spent     float64
}

// New returns a finder with methods for t, or for restatements of it on the same vertices. The likeliest comes first.
func New(c *work.Crew, t work.Task, methods ...Method) *Finder {
	// A turn is long enough to go straight to a placement, so that the easy questions set up one method only.
	descent := 1000*float64(t.Len()) + 50*float64(t.NeedsSize())
	return &Finder{crew: c, task: t, methods: methods, firstTurn: work.Millisecond + descent}
}

// Find returns a placement, or nil if there is none. It reports false if the time ran out first.
func (f *Finder) Find(time float64) (pieces bitset.Set, decided bool) {
	return f.takeTurns(time, searcher.Find)
}

func (f *Finder) findWith(v int, piece bool, time float64) (pieces bitset.Set, decided bool) {
	return f.takeTurns(time, func(s searcher, time float64) (bitset.Set, bool) { return s.FindWith(v, piece, time) })
}

// The method that decided last will probably do so again, so the turns of the others are this much shorter.
const favouritesShare = 3

// After this many questions the first method goes first again. It may have lost only a hard one, and be far quicker at the rest.
const favouritesTerm = 4

func (f *Finder) takeTurns(time float64, search func(searcher, float64) (bitset.Set, bool)) (bitset.Set, bool) {
	deadline := f.spent + time
	if len(f.methods) == 1 {
		return f.turn(f.methods[0], time, search)
	}
	f.questions++
	if f.questions%favouritesTerm == 0 {
		f.favourite = 0
	}
	for length := f.firstTurn; ; length *= 2 {
		for i := range f.methods {
			method, allowed := (f.favourite+i)%len(f.methods), length
			if i == 0 {
				allowed *= favouritesShare
			}
			pieces, decided := f.turn(f.methods[method], min(allowed, deadline-f.spent), search)
			if decided {
				f.favourite = method
				return pieces, true
			}
			if f.spent >= deadline {
				return nil, false
			}
		}
	}
}

func (f *Finder) turn(method Method, time float64, search func(searcher, float64) (bitset.Set, bool)) (bitset.Set, bool) {
	s := method()
	before := s.Spent()
	pieces, decided := search(s, time)
	f.spent += s.Spent() - before
	return pieces, decided
}
