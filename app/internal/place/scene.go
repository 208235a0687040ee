package place

import (
	"rookery/app/internal/scene"
	"rookery/app/internal/scheduler"
	"rookery/solver/board"
)

// linger keeps the last pieces on the board for the moment until their
// successors arrive. Most return to the same squares, so this saves a flicker,
// and on a large board two long drawings. They are never used as a placement.
func (e *Explorer) linger(r *Report) {
	if placement, shown := r.OnBoard(); shown || r.Page.State != scheduler.Working || r.Page.Slow {
		e.lastShown = placement
		return
	}
	for _, s := range e.lastShown {
		if r.Link.Board.At(s) == board.Open {
			r.lingering = append(r.lingering, s)
		}
	}
}

// Scene draws the board with its overlay. A piece on pointed shows its lines.
func (r Report) Scene(pointed *board.Square) scene.Scene {
	b := r.Link.Board
	sc := scene.New(b, r.Link.Piece)
	switch r.Overlay {
	case HeatOverlay:
		r.drawHeat(sc)
	default:
		placement, shown := r.OnBoard()
		if !shown {
			placement = r.lingering
		}
		if sc.Put(placement...); r.Overlay == ProofOverlay {
			r.drawProof(&sc)
		} else {
			r.drawDuties(sc)
			r.drawDifferences(sc)
		}
	}
	for _, pair := range r.Conflicts {
		sc.JoinAttack(scene.Conflict, r.Link.Piece, pair[0], pair[1])
		for _, s := range pair {
			*sc.At(s) = scene.Look{Class: "clash", Note: "attacks another pin"}
		}
	}
	if pointed != nil && b.Contains(*pointed) && (b.At(*pointed) == board.Pinned || sc.At(*pointed).Stands) {
		sc.DrawAttacks(r.Link.Piece, *pointed)
	}
	return sc
}
