package learn

import (
	"slices"

	"rookery/app/internal/captures"
	"rookery/app/internal/scene"
	"rookery/solver/board"
	"rookery/solver/trace"
)

// Scene draws the step shown.
func (l *Lesson) Scene() scene.Scene {
	sc := scene.New(l.link.Board, l.link.Piece)
	step := l.Step()
	method := l.current.method
	switch {
	case l.current.trace == nil:
	case method.IsCaptures():
		from, _ := captures.Chosen(l.link)
		drawHunt(&sc, step, from)
	case method == Matching && !pinsClash(step):
		drawMatching(&sc, step, l.pairing())
	default:
		drawSearch(&sc, step)
	}
	return sc
}

// pinsClash reports whether a trace has ended before it began, at two pins that cannot both stand.
func pinsClash(step trace.Step) bool { return step.Event == trace.Conflict && step.Index == 1 }

func suppose(sc *scene.Scene, s board.Square) {
	sc.Put(s)
	sc.Mark(s, scene.Ghost, "being tried")
}

// attacks reports whether a Conflict is an attack, rather than a shared region.
func attacks(b board.Board, piece board.Piece, step trace.Step) bool {
	return b.Goal().IsSafe() && b.Attacks(piece, step.Other, step.Square)
}

func drawSearch(sc *scene.Scene, step trace.Step) {
	if step.Event == trace.Try || step.Event == trace.Conflict && !slices.Contains(step.Pieces, step.Square) {
		suppose(sc, step.Square)
	}
	sc.Put(step.Pieces...)
	switch step.Event {
	case trace.Try:
		sc.Mark(step.Square, scene.Spot, "")
	case trace.Pass:
		sc.Mark(step.Square, scene.Spot, "being checked")
		sc.Mark(step.Other, scene.Spot, "being checked")
	case trace.Conflict:
		if attacks(sc.Board, sc.Piece, step) {
			sc.Mark(step.Square, scene.Bad, "attacked")
			sc.JoinAttack(scene.Conflict, sc.Piece, step.Other, step.Square)
		} else {
			sc.Highlight(scene.Bad, "in one region", step.Square, step.Other)
		}
	case trace.Unmet:
		sc.Mark(step.Square, scene.Bad, "not satisfied")
	case trace.Place:
		sc.Mark(step.Square, scene.Spot, "just placed")
	case trace.TakeBack:
		sc.Mark(step.Square, scene.Spot, "taken back")
	case trace.Solution:
		for _, s := range step.Pieces {
			sc.Mark(s, scene.Good, "in this solution")
		}
	}
}

func drawMatching(sc *scene.Scene, step trace.Step, pairing bool) {
	sc.Put(step.Pieces...)
	for _, s := range step.Focus {
		sc.Mark(s, scene.Band, "in hand")
	}
	for _, pair := range step.Pairs {
		sc.JoinAttack("learn-pair", sc.Piece, pair[0], pair[1])
		sc.Mark(pair[0], "", "paired")
		sc.Mark(pair[1], "", "paired")
	}
	for i := 1; i < len(step.Path); i++ {
		sc.JoinAttack("learn-path", sc.Piece, step.Path[i-1], step.Path[i])
	}
	// Along a path of segments, new squares alternate with old ones.
	for i := 0; i < len(step.Path) && !pairing; i += 2 {
		if step.Event == trace.Solution {
			sc.Mark(step.Path[i], scene.Good, "just placed")
		} else {
			suppose(sc, step.Path[i])
		}
	}
	switch step.Event {
	case trace.Try:
		sc.Mark(step.Square, scene.Spot, "")
	case trace.Conflict:
		sc.Mark(step.Other, scene.Bad, "must move")
	}
}

func drawHunt(sc *scene.Scene, step trace.Step, from board.Square) {
	sc.Mark(from, scene.Band, "attacker")
	for _, s := range step.Pieces {
		sc.Mark(s, scene.Good, "captured")
		sc.Join(scene.TakingRay, from, s)
	}
	switch step.Event {
	case trace.Choose, trace.Try:
		sc.Mark(step.Other, scene.Spot, "being considered")
	case trace.Pass:
		sc.Mark(step.Square, scene.Spot, "clear")
		sc.Join(scene.Ray, from, step.Square)
	case trace.Conflict:
		sc.Mark(step.Square, scene.Bad, "in the way")
		sc.Join(scene.BlockedRay, from, step.Square)
	case trace.DeadEnd:
		if len(step.Path) > 0 {
			sc.Join(scene.Ray, from, step.Square)
		} else {
			sc.Mark(step.Other, scene.Ghost, "not in line")
		}
	}
}
