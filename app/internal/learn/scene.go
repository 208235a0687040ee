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
	sc, step := scene.New(l.link.Board, l.link.Piece), l.Step()
	switch method := l.current.method; {
	case l.current.trace == nil:
	case method.IsCaptures():
		from, _ := captures.Chosen(l.link)
		drawHunt(&sc, step, from)
	case method == Matching && (step.Event != trace.Conflict || step.Index > 1):
		drawMatching(&sc, step)
	default:
		drawSearch(&sc, step)
	}
	return sc
}

func suppose(sc *scene.Scene, s board.Square) {
	sc.Put(s)
	sc.Mark(s, "trace-ghost", "being tried")
}

func drawSearch(sc *scene.Scene, step trace.Step) {
	if step.Event == trace.Try || step.Event == trace.Conflict && !slices.Contains(step.Pieces, step.Square) {
		suppose(sc, step.Square)
	}
	sc.Put(step.Pieces...)
	switch step.Event {
	case trace.Try:
		sc.Mark(step.Square, "trace-spot", "")
	case trace.Pass:
		sc.Mark(step.Square, "trace-spot", "being checked")
		sc.Mark(step.Other, "trace-spot", "being checked")
	case trace.Conflict:
		sc.Mark(step.Square, "clash", "attacked")
		sc.Join(scene.Conflict, step.Other, step.Square)
	case trace.Place:
		sc.Mark(step.Square, "trace-spot", "just placed")
	case trace.TakeBack:
		sc.Mark(step.Square, "trace-spot", "taken back")
	case trace.Solution:
		for _, s := range step.Pieces {
			sc.Mark(s, "trace-good", "in this solution")
		}
	}
}

func drawMatching(sc *scene.Scene, step trace.Step) {
	sc.Put(step.Pieces...)
	for _, s := range step.Focus {
		sc.Mark(s, "trace-band", "in hand")
	}
	for _, pair := range step.Pairs {
		sc.Join("learn-pair", pair[:]...)
		sc.Mark(pair[0], "", "paired")
		sc.Mark(pair[1], "", "paired")
	}
	if len(step.Path) > 1 {
		sc.Join("learn-path", step.Path...)
	}
	// Along a path of rooks or bishops, new squares alternate with old ones.
	for i := 0; i < len(step.Path) && sc.Piece != board.Knight; i += 2 {
		if step.Event == trace.Solution {
			sc.Mark(step.Path[i], "trace-good", "just placed")
		} else {
			suppose(sc, step.Path[i])
		}
	}
	switch step.Event {
	case trace.Try:
		sc.Mark(step.Square, "trace-spot", "")
	case trace.Conflict:
		sc.Mark(step.Other, "clash", "must move")
	}
}

func drawHunt(sc *scene.Scene, step trace.Step, from board.Square) {
	sc.Mark(from, "trace-band", "attacker")
	for _, s := range step.Pieces {
		sc.Mark(s, "trace-good", "captured")
		sc.Join(scene.TakingRay, from, s)
	}
	switch step.Event {
	case trace.Choose, trace.Try:
		sc.Mark(step.Other, "trace-spot", "being considered")
	case trace.Pass:
		sc.Mark(step.Square, "trace-spot", "clear")
		sc.Join(scene.Ray, from, step.Square)
	case trace.Conflict:
		sc.Mark(step.Square, "clash", "in the way")
		sc.Join(scene.BlockedRay, from, step.Square)
	case trace.DeadEnd:
		if len(step.Path) > 0 {
			sc.Join(scene.Ray, from, step.Square)
		} else {
			sc.Mark(step.Other, "trace-ghost", "not in line")
		}
	}
}
