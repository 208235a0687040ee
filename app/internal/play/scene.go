package play

import (
	"strconv"

	"rookery/app/internal/scene"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// Scene draws the game and a hint.
func (g *Game) Scene(h Hint) scene.Scene {
	sc, standing := scene.New(g.Board, g.Piece), g.Standing()
	sc.Put(standing...)
	if g.Solved() {
		for _, s := range standing {
			sc.Mark(s, "trace-good play-winner", "")
		}
		return sc
	}
	occupied := g.Board.With(g.Piece.White(), standing...)
	for _, from := range standing {
		for _, ray := range occupied.Rays(g.Piece, from) {
			for _, s := range ray.Over {
				if g.Board.At(s) == board.Open {
					*sc.At(s) = scene.Look{Class: "play-attacked", Note: "attacked"}
				}
			}
		}
	}
	for _, s := range g.Moves().Marks {
		sc.At(s).Text = "×"
		sc.Mark(s, "play-marked", "marked not here")
	}
	for _, pair := range g.Conflicts() {
		sc.Join(scene.Conflict, pair[:]...)
		for _, s := range pair {
			sc.At(s).Class, sc.At(s).Note = "clash", "in conflict"
		}
	}
	h.draw(sc)
	return sc
}

func (h Hint) draw(sc scene.Scene) {
	switch h.Kind {
	case Clash, Surplus, WrongPiece, WrongMark, Suggested:
		sc.Mark(h.Square, "trace-spot", "hinted")
	case Deduced:
		for _, s := range h.Deduction.Group {
			sc.Mark(s, "trace-band", "")
		}
		for _, s := range h.Deduction.Squares {
			sc.Mark(s, "trace-spot", "hinted")
		}
		if h.Deduction.Rule == puzzle.WhatIf {
			sc.Put(h.Square)
			sc.Mark(h.Square, "trace-ghost", "supposed")
		}
		for i, s := range h.Deduction.Forced {
			sc.At(s).Text = strconv.Itoa(i + 1)
			sc.Mark(s, "play-forced", "would be forced")
		}
	}
}
