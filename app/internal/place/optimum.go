package place

import (
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// An Aim is the most pieces or the fewest.
type Aim int

// The aims.
const (
	NoAim Aim = iota
	Most
	Fewest
)

// NaturalAim returns the end of the sizes that is hard to reach under a board's goal.
func NaturalAim(b board.Board) Aim {
	if b.Goal().Guards() {
		return Fewest
	}
	return Most
}

// goalFor returns the board's goal, unless that makes the aim trivial: any
// number of guards fit, and no pieces at all are safe.
func goalFor(aim Aim, b board.Board) board.Goal {
	switch {
	case b.HasClues():
	case aim == Most && b.Goal() == board.Guard && !b.HasRegions():
		return board.Safe
	case aim == Fewest && b.Goal() == board.Safe:
		return board.Guard
	}
	return b.Goal()
}

// An Optimum is what is known of the most or the fewest pieces.
type Optimum struct {
	Aim     Aim
	Goal    board.Goal // under which it is sought
	Pursued bool       // the user asked for it, so it has the whole budget
	Watched bool       // its panel is open
	Search  scheduler.Result
	protocol.Bounds
	Bounded bool // whether Bounds has arrived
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

// Applied returns link with the goal and the number of the best placement.
func (o Optimum) Applied(link notation.Link) notation.Link {
	best, _ := o.Best()
	link.Board, link.K = link.Board.WithGoal(o.Goal), len(best)
	return link
}

// A pursuit is the user's own search for an optimum.
type pursuit struct {
	aim      Aim
	standing Aim  // that of the open panel, which is pursued after each edit too
	adopting bool // K is to become the optimum
}

// Pursue searches for an optimum with the whole budget, and shows its best
// placement until the problem changes.
func (e *Explorer) Pursue(aim Aim) { e.pursuit.aim, e.browsing, e.proving = aim, false, false }

// Watch is Pursue for every problem from now on, or with NoAim for none.
func (e *Explorer) Watch(aim Aim) {
	e.pursuit = pursuit{standing: aim}
	e.Pursue(aim)
}

// Adopt is Pursue, and has Adopted give the optimum once it is proved.
func (e *Explorer) Adopt(aim Aim) {
	if e.Pursue(aim); e.pursuit.standing != NoAim {
		e.pursuit.standing = aim
	}
	e.pursuit.adopting = true
}

// Adopted returns the optimum that Adopt was waiting for, once.
func (e *Explorer) Adopted(r Report) (Optimum, bool) {
	if !e.pursuit.adopting || r.Optimum.Search.State != scheduler.Done {
		return Optimum{}, false
	}
	e.pursuit.aim, e.pursuit.adopting = e.pursuit.standing, false
	return r.Optimum, r.Optimum.Placement != nil
}

// Prove draws, or stops drawing, why the optimum is one.
func (e *Explorer) Prove(on bool) { e.proving = on }

// optimise asks for the optimum that the user pursues, or else for the one that
// explains the count or can stand in for a placement.
func (e *Explorer) optimise(r *Report, asker Asker) {
	b, k := r.Link.Board, r.Link.K
	seek := func(aim Aim, wanted bool) Optimum {
		o, link := Optimum{Aim: aim, Goal: goalFor(aim, b), Pursued: aim == e.pursuit.aim, Watched: e.pursuit.standing != NoAim}, r.Link
		if o.Goal != b.Goal() && !o.Pursued {
			return Optimum{}
		}
		link.Board = b.WithGoal(o.Goal)
		ask := func(brief bool) protocol.Question {
			return protocol.Optimum.Of(link, protocol.OptimumOrder{Fewest: aim == Fewest, Brief: brief})
		}
		whole, brief := ask(false), ask(true)
		if _, known := asker.Known(brief); known {
			o.Search = asker.Ask(brief)
		} else if _, known := asker.Known(whole); known || o.Pursued {
			o.Search = asker.Ask(whole)
		} else if wanted {
			o.Search = asker.Ask(brief)
		}
		o.Bounds, o.Bounded = protocol.Optimum.Result(o.Search.Answer)
		return o
	}
	if e.pursuit.aim != NoAim {
		r.Optimum = seek(e.pursuit.aim, true)
	} else if k != board.AnyK {
		wanted := r.IsNone() && r.plainReason() == "" || r.lacksPlacement() || r.Count.State == scheduler.Refused
		if r.Optimum = seek(Fewest, wanted); r.Optimum.Aim == NoAim || r.Optimum.Bounded && k > r.Optimum.High {
			if most := seek(Most, wanted); most.Bounded || r.Optimum.Aim == NoAim {
				r.Optimum = most
			}
		}
	}
	if _, proved := r.Optimum.Proved(); proved && e.proving {
		r.Overlay = ProofOverlay
	} else if r.Optimum.Pursued && r.Optimum.Placement != nil && !e.browsing && r.Overlay == PlacementOverlay {
		r.Overlay = OptimumOverlay
	}
}

// lacksPlacement reports whether the first placement in order is not coming soon.
// That search can take far longer than finding any one placement.
func (r Report) lacksPlacement() bool {
	stuck := r.Page.Slow && !r.Page.Starting || r.Page.State == scheduler.Cancelled || r.Page.State == scheduler.Refused || r.Count.State == scheduler.Refused
	return stuck && len(r.Page.Placements) == 0 && r.Page.State != scheduler.Done && r.Index.Sign() == 0
}

// standIn returns some placement of K pieces from the optimum's. Where nothing
// needs a piece, those beyond K can be lifted.
func (r Report) standIn() ([]board.Square, bool) {
	b := r.Link.Board
	best, found := r.Optimum.Best()
	spare := len(best) - r.Link.K
	if !found || !r.lacksPlacement() || r.Optimum.Goal != b.Goal() || r.Link.K < len(b.Find(board.Pinned)) || spare < 0 || spare > 0 && (b.Goal().Guards() || b.HasClues()) {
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
