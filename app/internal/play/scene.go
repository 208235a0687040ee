package play

import (
	"slices"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// Scene draws the game and a hint.
func (g *Game) Scene(h Hint) scene.Scene {
	sc, review, standing := scene.New(g.Board, g.Figure()), g.judged(), g.Standing()
	sc.Put(standing...)
	if _, done, _ := g.guard(); g.Board.Goal().Guards() {
		sc.Highlight("play-lit", done, review.Attacked...)
		sc.Highlight("play-lit", "", standing...)
	} else if !g.Solved() {
		sc.Highlight("play-attacked", "attacked", g.excluded(review, standing)...)
	}
	for s := range g.Board.All() {
		if _, numbered := g.Board.Clue(s); numbered && slices.Contains(review.Over, s) {
			sc.Mark(s, "play-over", "too many beside it")
		} else if numbered && !slices.Contains(review.Short, s) {
			sc.Mark(s, "play-met", "met")
		}
	}
	if g.Solved() {
		sc.Highlight("play-winner", "", standing...)
		return sc
	}
	for _, s := range g.Moves().Marks {
		sc.At(s).Text = "×"
		sc.Mark(s, "play-marked", "marked not here")
	}
	for _, pair := range conflicts(review) {
		sc.JoinAttack(scene.Conflict, g.Piece, pair[0], pair[1])
		for _, s := range pair {
			sc.At(s).Class, sc.At(s).Note = scene.Bad, "in conflict"
		}
	}
	g.drawHint(&sc, h)
	return sc
}

// excluded returns the empty squares that the reviewed pieces leave to no other.
func (g *Game) excluded(review puzzle.Review, standing []board.Square) (squares []board.Square) {
	rest := g.Board.With(board.Pinned, standing...)
	if g.Board.Goal().IsSafe() {
		squares, rest = slices.Clone(review.Attacked), rest.With(board.Hole, review.Attacked...)
	}
	var taken [board.MaxRegion + 1]bool
	for _, s := range standing {
		taken[g.Board.Region(s)] = g.Board.Region(s) > 0
	}
	for _, s := range rest.Find(board.Open) {
		if taken[g.Board.Region(s)] {
			squares = append(squares, s)
		}
	}
	return squares
}

func (g *Game) drawHint(sc *scene.Scene, h Hint) {
	if h.Kind == Deduced || h.Deduction.Rule == puzzle.WhatIf {
		g.drawDeduction(sc, h.Deduction)
		return
	}
	switch h.Kind {
	case Clash, Overfull:
		sc.Mark(h.Other, "play-subject", "in the hint")
		fallthrough
	case Surplus, WrongPiece, WrongMark, Suggested:
		sc.Mark(h.Square, scene.Spot, "hinted")
	}
}

func (g *Game) drawDeduction(sc *scene.Scene, d puzzle.Deduction) {
	if g.counts(d) {
		for _, group := range d.Groups {
			g.drawCounted(sc, d.Shape, group)
		}
	}
	used := d.Group
	if d.Rule == puzzle.Crowding {
		used = slices.Concat(d.Groups...)
		sc.Outline("play-within", "", slices.Concat(d.Within...)...)
	}
	if len(used) > 0 {
		sc.Highlight("play-group", "in the hint", used...)
		sc.Outline("play-group", "", used...)
	}
	if d.Shape == puzzle.Clue || d.Shape == puzzle.Watch {
		sc.Mark(d.At, "play-subject", "what the hint is about")
	}
	sc.Highlight(scene.Spot, "hinted", d.Squares...)
	if d.Rule != puzzle.WhatIf {
		return
	}
	before := g.excluded(g.judged(), g.Standing())
	for _, s := range g.excluded(g.supposed(d), slices.Concat(g.Standing(), d.Squares, d.Forced)) {
		if !slices.Contains(before, s) {
			sc.Mark(s, "play-would", "would be attacked")
		}
	}
	sc.Put(slices.Concat(d.Squares, d.Forced)...)
	sc.Mark(d.Squares[0], scene.Ghost, "supposed")
	for i, s := range d.Forced {
		sc.At(s).Text = strconv.Itoa(i + 1)
		sc.Mark(s, scene.Ghost+" play-forced", "would be forced")
	}
}

// drawCounted marks one of the groups that a hint counts: a line along it, or else a border round it.
func (g *Game) drawCounted(sc *scene.Scene, shape puzzle.Shape, group []board.Square) {
	const class = "play-counted"
	switch {
	case shape == puzzle.Block || shape == puzzle.Region:
		sc.Outline(class, "", group...)
	case g.Board.Wrap() == board.Flat || len(group) == 1:
		sc.Join(class, group...)
	default:
		for i := 1; i < len(group); i++ {
			sc.JoinAttack(class, g.Piece, group[i-1], group[i])
		}
	}
}
