package place

import (
	"math/big"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scheduler"
	"rookery/solver/board"
	"rookery/solver/notation"
)

// PageSize is how many placements the gallery shows, and one question fetches.
const PageSize = 12

// An Asker answers questions; see scheduler.Scheduler.
type Asker interface {
	Ask(protocol.Question) scheduler.Result
	Known(protocol.Question) (protocol.Answer, bool)
}

// An Overlay is what the board shows beside the user's own squares.
type Overlay int

// The overlays.
const (
	PlacementOverlay Overlay = iota
	HeatOverlay
	OptimumOverlay
	ProofOverlay
)

// An Explorer is where the user is looking. None of it is undone or linked.
type Explorer struct {
	Polynomial, Heat, Classes bool // the panels that are open

	problem   problem
	index     *big.Int        // of the placement shown
	browsing  bool            // a placement was chosen since the heat map was opened
	picked    *[]board.Square // a placement from another list, shown in place of index
	proving   bool
	pursuit   pursuit
	conflicts [][2]board.Square
	duties    Duties

	hidingDifferences bool

	lastShown    []board.Square
	estimated    [2]bool // whether the count, and the polynomial, are shown as estimates
	lot          lot
	slowToNumber bool // reaching a placement by its number takes long on this problem
}

type problem struct {
	board board.Board
	piece board.Piece
	k     int
}

// A Report is all that is known about the problem now. Results that nothing
// on the screen needs are Unasked.
type Report struct {
	Link      notation.Link
	Overlay   Overlay
	Conflicts [][2]board.Square
	Index     *big.Int // of the placement shown, from 0
	PageStart *big.Int
	picked    *[]board.Square
	lingering []board.Square

	Optimum Optimum
	Duties
	Setting

	Count, Page               scheduler.Result
	Polynomial, Heat, Classes scheduler.Result

	Estimate, PolynomialEstimate, Draw scheduler.Result
}

// Look asks for all that is on the screen, the quickest questions first.
func (e *Explorer) Look(link notation.Link, asker Asker) Report {
	e.follow(link)
	r := Report{Link: link, Conflicts: e.conflicts, Duties: e.duties, Index: e.index, picked: e.picked}
	r.PageStart = new(big.Int).Sub(e.index, new(big.Int).Mod(e.index, big.NewInt(PageSize)))
	question := protocol.Count.Of(link).As

	e.judge(&r, asker)
	// The first placements are quicker than their number, so they get the first worker.
	total, counted := knownCount(asker, question(protocol.Count), question(protocol.Polynomial))
	if !counted || total != "0" {
		page := question(protocol.List)
		page.Offset, page.Limit = r.PageStart.String(), PageSize
		r.Page = asker.Ask(page)
	}
	r.Count = scheduler.Result{State: scheduler.Done, Answer: protocol.Answer{Numbers: []string{total}}}
	if !counted {
		r.Count = asker.Ask(question(protocol.Count))
	}
	if link.Board.Goal().Guards() && r.lacksPlacement() {
		r.survey(asker) // for a placement to show meanwhile
	}
	if e.Polynomial {
		r.Polynomial = asker.Ask(question(protocol.Polynomial))
	}
	if e.Heat {
		r.Heat = asker.Ask(question(protocol.Heat))
	}
	if e.Classes {
		r.Classes = asker.Ask(question(protocol.Classes))
	}
	e.estimate(&r, asker)
	e.draw(&r, asker)

	if e.Heat && !e.browsing && r.HasHeat() {
		r.Overlay = HeatOverlay
	}
	e.optimise(&r, asker)
	e.linger(&r)
	return r
}

// knownCount recalls the count, or reads it off the polynomial.
func knownCount(asker Asker, q, polynomial protocol.Question) (string, bool) {
	if answer, known := asker.Known(q); known {
		return answer.Numbers[0], true
	}
	counts, known := asker.Known(polynomial)
	if q.K == board.AnyK {
		return "", false
	}
	if q.K < len(counts.Numbers) {
		return counts.Numbers[q.K], true
	}
	return "0", known
}

// follow starts afresh when the problem has changed.
func (e *Explorer) follow(link notation.Link) {
	next := problem{link.Board, link.Piece, link.K}
	if next == e.problem {
		return
	}
	if next.board != e.problem.board || next.piece != e.problem.piece {
		if e.conflicts, e.duties = nil, dutiesOf(link.Board, link.Piece); link.Board.Goal().IsSafe() {
			e.conflicts = Conflicts(link.Board, link.Piece, link.Board.Find(board.Pinned))
		}
	}
	if was := e.problem; next.piece != was.piece || next.k != was.k || next.board.Rows() != was.board.Rows() || next.board.Cols() != was.board.Cols() {
		e.lastShown = nil
	}
	e.problem, e.index, e.picked = next, new(big.Int), nil
	e.browsing, e.proving = false, false
	e.pursuit.aim, e.pursuit.adopting = e.pursuit.standing, false
	e.estimated, e.lot, e.slowToNumber = [2]bool{}, lot{}, false
}

// Show puts the placement with that index on the board.
func (e *Explorer) Show(index *big.Int) {
	e.index, e.browsing, e.proving, e.lot, e.picked = index, true, false, lot{}, nil
}

// ShowUnnumbered puts a placement on the board whose index is not known.
func (e *Explorer) ShowUnnumbered(placement []board.Square) {
	e.Show(e.index)
	e.picked = &placement
}

// ShowHeat opens or closes the heat map.
func (e *Explorer) ShowHeat(open bool) { e.Heat, e.browsing, e.proving = open, false, false }
