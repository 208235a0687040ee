package play

import (
	"slices"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
)

// Scene draws the game, or a slide of a hint about it.
func (g *Game) Scene(slide *Slide) scene.Scene {
	if slide == nil {
		return g.draw(g.Moves(), g.judged())
	}
	review := g.judged()
	if !slices.Equal(slide.moves.Pieces, g.Moves().Pieces) {
		review = g.referee.Review(slide.moves.Pieces)
	}
	sc := g.draw(slide.moves, review)
	g.drawGroups(&sc, slide.step)
	g.drawSupposition(&sc, slide)
	sc.Highlight(scene.Spot, "hinted", slide.ringed...)
	return sc
}

func (g *Game) draw(moves Moves, review puzzle.Review) scene.Scene {
	sc := scene.New(g.Board, g.Piece)
	standing := slices.Concat(g.pins, moves.Pieces)
	won := review.Solved() && !g.HasDraft()
	sc.Put(standing...)
	g.drawShading(&sc, g.outlook(moves), won)
	g.drawClues(&sc, review)
	if won {
		sc.Highlight("play-winner", "", standing...)
		return sc
	}
	for _, s := range moves.Marks {
		sc.At(s).Text = "×"
		sc.Mark(s, "play-marked", "marked not here")
	}
	g.drawFaults(&sc, faultsOf(review))
	return sc
}

func (g *Game) drawShading(sc *scene.Scene, o outlook, won bool) {
	guards := g.Board.Goal().Guards()
	for s, cell := range g.Board.All() {
		switch {
		case guards && o.at(s) == occupied:
			sc.Mark(s, "play-lit", "")
		case guards && cell == board.Open && o.attacked[o.number(s)]:
			sc.Mark(s, "play-lit", g.guard().done)
		case o.at(s) == shaded && !won:
			sc.Mark(s, "play-attacked", "takes no more")
		}
	}
}

func (g *Game) drawClues(sc *scene.Scene, review puzzle.Review) {
	if !g.Board.HasClues() {
		return
	}
	unmet := map[board.Square]bool{}
	for _, violation := range slices.Concat(review.Over, review.Short) {
		if violation.Kind == model.Clue {
			unmet[violation.At] = true
		}
	}
	for _, s := range g.Board.Find(board.Wall) {
		if _, numbered := g.Board.Clue(s); numbered && !unmet[s] {
			sc.Mark(s, "play-met", "met")
		}
	}
}

func (g *Game) drawFaults(sc *scene.Scene, f faults) {
	blamed := map[board.Square]bool{}
	blame := func(s board.Square) {
		if !blamed[s] {
			blamed[s] = true
			sc.Mark(s, scene.Bad, "in conflict")
		}
	}
	for _, pair := range f.clashes {
		sc.JoinAttack(scene.Conflict, g.Piece, pair[0], pair[1])
		blame(pair[0])
		blame(pair[1])
	}
	for _, violation := range f.overfull {
		if violation.Kind == model.Clue {
			sc.Mark(violation.At, "play-over", "too many beside it")
			continue
		}
		sc.Outline("play-overfull", "", g.referee.Cite(violation).Squares...)
		for _, piece := range violation.Pieces {
			blame(piece.Square)
		}
	}
}

// drawGroups shows every group that a step cites. Those that it is about are thick and tinted.
func (g *Game) drawGroups(sc *scene.Scene, step proof.Step) {
	subjects, limits := step.Needs, step.Limits
	if len(subjects) == 0 {
		subjects, limits = limits, nil
	}
	for _, group := range step.Counted {
		g.drawCounted(sc, group)
	}
	for _, group := range limits {
		if g.isNamed(group) {
			sc.Highlight("", "in the hint's limits", group.Squares...)
			sc.Outline("play-within", "", group.Squares...)
		} else {
			g.drawCounted(sc, group)
		}
	}
	for _, group := range subjects {
		if group.Kind == model.Clue || group.Kind == model.Watch {
			sc.Mark(group.At, "play-subject", "what the hint is about")
		}
		if len(group.Squares) > 0 {
			sc.Highlight("play-group", "in the hint", group.Squares...)
			sc.Outline("play-group", "", group.Squares...)
		}
	}
}

// drawCounted marks one of the groups that a hint counts: a line along it, or else a border round it.
func (g *Game) drawCounted(sc *scene.Scene, group proof.Group) {
	const class = "play-counted"
	squares := group.Squares
	sc.Highlight("", "in a marked "+g.groupNoun(group), squares...)
	switch {
	case len(squares) == 0:
	case group.Kind == model.Block && g.Board.Wrap() == board.Flat:
		sc.Join("play-block", loop(squares)...) // a border would be lost under a region's
	case group.Kind == model.Block, group.Kind == model.Region:
		sc.Outline(class, "", squares...)
	case g.Board.Wrap() == board.Flat || len(squares) == 1:
		sc.Join(class, squares...)
	default:
		for i := 1; i < len(squares); i++ {
			sc.JoinAttack(class, g.Piece, squares[i-1], squares[i])
		}
	}
}

// loop goes once round the squares of a block.
func loop(block []board.Square) []board.Square {
	if len(block) == 4 {
		return []board.Square{block[0], block[1], block[3], block[2], block[0]}
	}
	return append(slices.Clone(block), block[0])
}

func (g *Game) drawSupposition(sc *scene.Scene, slide *Slide) {
	sc.Highlight("play-would", "would be ruled out", slide.struck...)
	sc.Put(slide.supposed...)
	sc.Highlight(scene.Ghost, "supposed", slide.supposed...)
	sc.Put(slide.forced...)
	for i, s := range slide.forced {
		sc.At(s).Text = strconv.Itoa(i + 1)
		sc.Mark(s, scene.Ghost+" play-forced", "would be forced")
	}
	for _, s := range slide.gaps {
		sc.At(s).Text = "×"
		sc.Mark(s, "play-marked play-gap", "supposed to be empty")
	}
}
