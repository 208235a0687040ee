package place

import (
	"rookery/app/internal/scene"
	"rookery/solver/board"
)

// Scene draws the board with its overlay. A piece on pointed shows its lines.
func (r Report) Scene(pointed *board.Square) scene.Scene {
	b := r.Link.Board
	sc := scene.New(b, r.Link.Piece)
	switch r.Overlay {
	case HeatOverlay:
		r.drawHeat(sc)
	default:
		placement, _ := r.OnBoard()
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
	if pointed != nil && b.Contains(*pointed) && (b.At(*pointed) == board.Pinned || sc.At(*pointed).Figure != 0) {
		sc.DrawAttacks(r.Link.Piece, *pointed)
	}
	return sc
}
