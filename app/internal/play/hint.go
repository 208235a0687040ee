package play

import (
	"fmt"
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle/proof"
)

// A Slide is one step of a hint: a few words, and the board as they speak of it.
// A hint's first says where to look, the next say why, and the last has the move.
type Slide struct {
	Text string

	moves  Moves      // the player's, as far as they are sound, and what earlier deductions found
	step   proof.Step // the groups on show
	ringed []board.Square

	supposed, forced []board.Square // pale pieces
	gaps             []board.Square // supposed to hold no piece
	struck           []board.Square // ruled out by those
}

// Following returns the moves after doing what some advice says, if it says to do anything.
func (g *Game) Following(advice protocol.Advice) (Moves, bool) {
	moves := g.Moves()
	switch advice.Finding {
	case protocol.Deduced:
		return moves.with(advice.Deductions[0].Pieces, advice.Deductions[0].Empty), true
	case protocol.Suggested, protocol.WrongMark:
		return moves.without(advice.Square).with([]board.Square{advice.Square}, nil), true
	case protocol.BrokenRule, protocol.WrongPiece:
		return moves.without(advice.Square), true
	}
	return moves, false
}

// Slides unfolds some advice about the moves now on the board.
func (g *Game) Slides(advice protocol.Advice, coordinates words.Coordinates) []Slide {
	s := speaker{g, coordinates}
	square := []board.Square{advice.Square}
	switch advice.Finding {
	case protocol.Deduced:
		return s.deductionSlides(advice.Deductions[0])
	case protocol.BrokenRule:
		return s.brokenRuleSlides(advice.Square)
	case protocol.WrongPiece, protocol.WrongMark:
		return s.mistakeSlides(advice)
	case protocol.Suggested:
		return []Slide{
			{Text: "No rule decides a square here, but a search has found a way to finish the board.", moves: g.Moves()},
			{Text: s.move(square, nil), moves: g.Moves(), ringed: square},
		}
	}
	return []Slide{{Text: "This puzzle has no solution, whatever you play.", moves: g.Moves()}}
}

func (s speaker) deductionSlides(d proof.Deduction) []Slide {
	moves := s.Moves()
	slides := s.reasonSlides(moves, d)
	move := Slide{Text: s.move(d.Pieces, d.Empty), moves: moves, ringed: slices.Concat(d.Pieces, d.Empty)}
	if isChain(d) {
		slides[0].Text = sentences("look at "+s.list(move.ringed), s.supposition(d, "there", len(slides[0].struck) > 0))
		return append(slides, move)
	}
	step := d.Steps[0]
	move.step = step
	look := Slide{Text: s.lookAt(step), moves: moves, step: proof.Step{Needs: step.Needs}}
	if len(step.Needs) == 0 || step.Needs[0].Kind == model.Total {
		look.step = proof.Step{Needs: step.Needs, Limits: step.Limits}
	}
	return slices.Concat([]Slide{look}, slides, []Slide{move})
}

// isChain reports whether a deduction is followed from one supposed square, a step at a time.
func isChain(d proof.Deduction) bool {
	if !d.Supposes() {
		return false
	}
	step := d.Steps[0]
	isCrossfire := len(d.Steps) == 1 && len(d.Pieces) == 0 && len(step.Needs) == 1 && !citesTotal(step)
	return !isCrossfire
}

func citesTotal(step proof.Step) bool {
	return slices.ContainsFunc(slices.Concat(step.Needs, step.Limits), func(g proof.Group) bool { return g.Kind == model.Total })
}

// reasonSlides says why a deduction holds after some moves.
func (s speaker) reasonSlides(moves Moves, d proof.Deduction) []Slide {
	if isChain(d) {
		return s.chainSlides(moves, d)
	}
	o := s.outlook(moves)
	why := Slide{moves: moves, step: d.Steps[0]}
	if !d.Supposes() {
		why.Text = s.reason(o, why.step)
		return []Slide{why}
	}
	why.Text = s.crossfire(o, d)
	why.ringed = d.Empty
	if len(d.Empty) == 1 {
		why.suppose(o.clone(), d.Empty, nil)
	}
	return []Slide{why}
}

// suppose adds pale pieces and struck squares to the slide and to the outlook.
func (slide *Slide) suppose(o outlook, pieces, empty []board.Square) {
	for _, s := range pieces {
		o.put(s, struck)
		if slide.supposed == nil && slide.gaps == nil {
			slide.supposed = []board.Square{s}
		} else {
			slide.forced = append(slices.Clip(slide.forced), s)
		}
	}
	o.ruleOut(struck, empty...)
	slide.struck = nil
	for s := range o.Board.All() {
		if o.at(s) == struck {
			slide.struck = append(slide.struck, s)
		}
	}
}

// chainSlides has a slide for the supposition, and one for each step from it to the dead end.
func (s speaker) chainSlides(moves Moves, d proof.Deduction) []Slide {
	o := s.outlook(moves)
	slide := Slide{moves: moves, ringed: slices.Concat(d.Pieces, d.Empty), gaps: d.Pieces}
	o.ruleOut(crossed, d.Pieces...)
	slide.suppose(o, d.Empty, nil)
	slide.Text = s.supposition(d, "on "+s.list(slide.ringed), len(slide.struck) > 0)
	slides := []Slide{slide}
	for _, step := range d.Steps {
		slide.step = step
		slide.Text = s.reason(o, step) + " " + s.consequence(step)
		// What the new pieces attack is shown only from the next slide on, so this one can be checked.
		shown := slide
		slide.suppose(o, step.Pieces, step.Empty)
		shown.forced = slide.forced
		shown.struck = slices.Concat(shown.struck, step.Empty)
		slides = append(slides, shown)
	}
	return slides
}

func (s speaker) brokenRuleSlides(square board.Square) []Slide {
	look := s.lookAtMistake(square, false)
	why, move := look, look
	why.Text, why.step = s.brokenRule(square)
	if rival, found := faultsOf(s.judged()).rivalOf(square); found {
		why.ringed = []board.Square{square, rival}
	}
	move.Text = s.takeBack(square)
	return []Slide{look, why, move}
}

func (s speaker) lookAtMistake(square board.Square, isMark bool) Slide {
	what := s.noun()
	if isMark {
		what = "cross"
	}
	text := fmt.Sprintf("Look at the %s on %s. It is a mistake.", what, s.name(square))
	return Slide{Text: text, moves: s.Moves(), ringed: []board.Square{square}}
}

// mistakeSlides shows what a wrong move leads to, after any deductions that this rests on.
func (s speaker) mistakeSlides(advice protocol.Advice) []Slide {
	isMark := advice.Finding == protocol.WrongMark
	look := s.lookAtMistake(advice.Square, isMark)
	why, move := look, look
	move.Text = s.takeBack(advice.Square)
	if isMark {
		move.Text = s.move(look.ringed, nil)
	}
	if len(advice.Deductions) == 0 {
		why.Text = "A search finds no way to finish the board with it. The hints' rules do not reach the reason."
		return []Slide{look, why, move}
	}
	moves := Moves{advice.Sound.Pieces, advice.Sound.Marks}
	if !moves.equal(s.Moves().without(advice.Square)) {
		look.Text += " The next steps leave out the moves that may be wrong too."
	}
	lemmas, last := advice.Deductions[:len(advice.Deductions)-1], advice.Deductions[len(advice.Deductions)-1]
	if len(lemmas) > 0 {
		look.Text += " Its reason takes a few deductions first."
	}
	slides := []Slide{look}
	for _, d := range lemmas {
		slides = append(slides, s.reasonSlides(moves, d)...)
		moves = moves.with(d.Pieces, d.Empty)
		conclusion := Slide{Text: s.conclusion(d.Pieces, d.Empty), moves: moves, ringed: slices.Concat(d.Pieces, d.Empty)}
		if why := &slides[len(slides)-1]; isChain(d) {
			slides = append(slides, conclusion)
		} else {
			why.Text += " " + conclusion.Text
			why.ringed = conclusion.ringed
		}
	}
	return slices.Concat(slides, s.chainSlides(moves, last), []Slide{move})
}
