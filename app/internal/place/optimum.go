package place

import (
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// An Aim is the most pieces or the fewest. Its value is that best K.
type Aim int

// The aims.
const (
	Most   Aim = board.MostK
	Fewest Aim = board.FewestK
)

// Name is "most" or "fewest".
func (a Aim) Name() string {
	if a == Fewest {
		return "fewest"
	}
	return "most"
}

// NaturalAim returns the end of the sizes that is hard to reach under a board's goal.
func NaturalAim(b board.Board) Aim {
	if b.Goal().Guards() {
		return Fewest
	}
	return Most
}

// Aimed returns link with the aim for its K. Where the goal would make that
// trivial, it changes too: any number of guards fit, and no pieces at all are safe.
func Aimed(link notation.Link, aim Aim) notation.Link {
	b := link.Board
	link.K = int(aim)
	switch {
	case b.HasClues():
	case aim == Most && b.Goal() == board.Guard && !b.HasRegions():
		link.Board = b.WithGoal(board.Safe)
	case aim == Fewest && b.Goal() == board.Safe:
		link.Board = b.WithGoal(board.Guard)
	}
	return link
}

// An Effort is how hard to look for an optimum.
type Effort int

// The efforts.
const (
	Recall   Effort = iota // only take what is known
	Brief                  // a few seconds, since nobody asked
	Thorough               // the whole budget
)

// An Optimum is what is known of the most or the fewest pieces. The zero Optimum was not sought.
type Optimum struct {
	Aim    Aim
	Link   notation.Link // whose rules it keeps
	Search scheduler.Result
	protocol.Bounds
	Bounded bool // whether Bounds has arrived
}

// Seek asks for an optimum under link's rules. One that any effort has found is not sought again.
func Seek(link notation.Link, aim Aim, effort Effort, asker Asker) Optimum {
	brief := protocol.Optimum.Of(link, protocol.OptimumOrder{Fewest: aim == Fewest, Brief: true})
	thorough := protocol.Optimum.Of(link, protocol.OptimumOrder{Fewest: aim == Fewest})
	_, knowsBrief := asker.Known(brief)
	_, knowsThorough := asker.Known(thorough)
	o := Optimum{Aim: aim, Link: link}
	switch {
	case knowsBrief:
		o.Search = asker.Ask(brief)
	case knowsThorough, effort == Thorough:
		o.Search = asker.Ask(thorough)
	case effort == Brief:
		o.Search = asker.Ask(brief)
	}
	o.Bounds, o.Bounded = protocol.Optimum.Result(o.Search.Answer)
	return o
}

// Limit returns the optimum that bears on the answer's K: its own best K, else
// the fewest unless K is surely above that, else the most.
func Limit(a Answer, effort Effort, asker Asker) Optimum {
	link := a.Link
	_, fixed := link.Board.FixedK()
	if fixed || link.K < 0 {
		return a.Best
	}
	seek := func(aim Aim) Optimum {
		if isTrivial := Aimed(link, aim).Board != link.Board; isTrivial {
			return Optimum{}
		}
		return Seek(link, aim, effort, asker)
	}
	fewest := seek(Fewest)
	if fewest.Aim == 0 {
		return seek(Most)
	}
	if fewest.Bounded && link.K > fewest.High {
		if most := seek(Most); most.Bounded {
			return most
		}
	}
	return fewest
}

// Best returns the best placement so far.
func (o Optimum) Best() ([]board.Square, bool) {
	if o.Placement == nil {
		return nil, false
	}
	return *o.Placement, true
}

// Proved returns the number of pieces, if the search has ended with a placement.
func (o Optimum) Proved() (int, bool) {
	return o.Low, o.Search.State == scheduler.Done && o.Placement != nil
}

// IsOpen reports whether there are bounds that have not met.
func (o Optimum) IsOpen() bool { return o.Bounded && o.Search.State != scheduler.Done }

// k returns the number of pieces once the search has ended, and until then the
// best K itself. If no size has a placement, 0 serves as well as any.
func (o Optimum) k() int {
	if o.Search.State != scheduler.Done {
		return int(o.Aim)
	}
	return o.Low
}

// trimmed returns a placement of k pieces from the best one. Where no rule
// needs a piece, those beyond k can be lifted.
func (o Optimum) trimmed(k int) ([]board.Square, bool) {
	b := o.Link.Board
	best, found := o.Best()
	spare := len(best) - k
	needsPieces := b.Goal().Guards() || b.HasClues()
	if !found || spare < 0 || spare > 0 && needsPieces || k < len(b.Find(board.Pinned)) {
		return nil, false
	}
	return slices.DeleteFunc(slices.Clone(best), func(s board.Square) bool {
		lifted := spare > 0 && b.At(s) != board.Pinned
		if lifted {
			spare--
		}
		return lifted
	}), true
}
