package play

import (
	"fmt"
	"slices"
	"strings"

	"rookery/app/internal/scheduler"
	"rookery/app/internal/words"
	"rookery/solver/board"
	"rookery/solver/puzzle"
)

// mostNamed is the most squares that a hint lists. Beyond it, it points to the board.
const mostNamed = 4

// A speaker words the hints of a game.
type speaker struct {
	*Game
	words.Coordinates
}

func (s speaker) name(square board.Square) string { return s.Name(s.Board, square) }

// Say puts a hint into words.
func (g *Game) Say(h Hint, coordinates words.Coordinates) string {
	s := speaker{g, coordinates}
	piece := fmt.Sprintf("The %s on %s", g.noun(), s.name(h.Square))
	switch h.Kind {
	case Thinking:
		return "Looking for a way to finish…"
	case Clash:
		return fmt.Sprintf("%s %s the one on %s.", piece, g.clash(h.Square, h.Other), s.name(h.Other))
	case Overfull:
		return fmt.Sprintf("%s is one too many for %s.", piece, s.clue(h.Other))
	case Surplus:
		return fmt.Sprintf("The puzzle asks for only %s. Take back the one on %s.", g.pieces(g.K), s.name(h.Square))
	case WrongPiece:
		if d := h.Deduction; d.Rule == puzzle.WhatIf {
			return strings.TrimSpace(piece + " is wrong: it would " + s.outcome(d) + ". " + s.whyNeeded(d))
		}
		return piece + " is wrong: with it there, the puzzle cannot be finished."
	case WrongMark:
		return fmt.Sprintf("The mark on %s is wrong: without that square, the puzzle cannot be finished.", s.name(h.Square))
	case Deduced:
		return strings.TrimSpace(s.explain(h.Deduction) + " " + s.whyNeeded(h.Deduction))
	case Suggested:
		return fmt.Sprintf("The board can be finished with %s on %s. A search found this, not a rule.", g.aPiece(), s.name(h.Square))
	case Unsolvable:
		return "This puzzle has no solution, whatever you play."
	case Unknown:
		if h.Waiting.State == scheduler.Failed {
			return words.Sentence("there is no hint, because " + h.Waiting.Error)
		}
		return "No rule is broken so far, but whether the puzzle can be finished takes too long to tell."
	}
	return ""
}

func (g *Game) clash(a, b board.Square) string {
	switch region := g.Board.Region(a); {
	case region > 0 && region == g.Board.Region(b):
		return "shares region " + board.RegionLabel(region) + " with"
	case g.is(puzzle.LightUp):
		return "is lit by"
	case !g.is(puzzle.Queens):
		return "is attacked by"
	case a.Row == b.Row:
		return "shares a row with"
	case a.Col == b.Col:
		return "shares a column with"
	}
	return "touches"
}

func (s speaker) explain(d puzzle.Deduction) string {
	squares := words.List(s.Names(s.Board, d.Squares))
	if len(d.Squares) > mostNamed {
		squares = fmt.Sprintf("the %d ringed squares", len(d.Squares))
	}
	ruleOut := "Rule out " + squares + ". "
	switch d.Rule {
	case puzzle.LastSquare:
		return s.lastSquare(d, squares)
	case puzzle.Filled:
		if n, _ := s.Board.Clue(d.At); n > 0 {
			return ruleOut + words.Sentence(s.clue(d.At)+" already has "+s.pieces(n)+" beside it")
		}
		return ruleOut + words.Sentence(s.clue(d.At)+" allows no "+s.noun()+" beside it")
	case puzzle.Crowding:
		crowd, within := s.groups(d.Shape, d.Groups), s.groups(d.Across, d.Within)
		return ruleOut + words.Sentence(fmt.Sprintf("%s have free squares only in %s, so their %s take those %ss", crowd, within, s.Figure().Plural(), s.shapeName(d.Across)))
	}
	return ruleOut + words.Sentence(s.aPiece()+" there would "+s.outcome(d))
}

func (s speaker) outcome(d puzzle.Deduction) string {
	if len(d.Forced) == 0 {
		return s.deadEnd(d)
	}
	return "force " + strings.Join(s.Names(s.Board, d.Forced), ", then ") + " (numbered), and so " + s.deadEnd(d)
}

func (s speaker) lastSquare(d puzzle.Deduction, squares string) string {
	verb, _, _ := s.guard()
	goes := words.Capital(s.aPiece()) + " goes on " + squares
	switch {
	case d.Shape == puzzle.Clue && len(d.Squares) > 1:
		return fmt.Sprintf("%s go on %s: %s lacks %d, and has just that many free squares beside it.", words.Capital(s.Figure().Plural()), squares, s.clue(d.At), len(d.Squares))
	case d.Shape == puzzle.Clue:
		return fmt.Sprintf("%s: %s lacks one, and has no other free square beside it.", goes, s.clue(d.At))
	case d.Shape == puzzle.Watch && d.At == d.Squares[0]:
		return fmt.Sprintf("%s, because no other free square could %s it.", goes, verb)
	case d.Shape == puzzle.Watch:
		return fmt.Sprintf("%s, the only free square from which to %s %s.", goes, verb, s.name(d.At))
	}
	return fmt.Sprintf("%s, the only free square of %s.", goes, s.group(d.Shape, d.Group))
}

// deadEnd says what a piece on a square that is ruled out would do.
func (s speaker) deadEnd(d puzzle.Deduction) string {
	verb, _, _ := s.guard()
	left := s.K - len(s.pins) - len(s.Moves().without(d.Squares[0]).Pieces) - 1 - len(d.Forced)
	switch {
	case d.Rule == puzzle.WhatIf && d.Shape == puzzle.Clue && slices.Contains(s.supposed(d).Over, d.At):
		return "give " + s.clue(d.At) + " too many"
	case d.Rule == puzzle.WhatIf && left == 0 && d.Shape == puzzle.Watch:
		return "leave no " + s.noun() + " to " + verb + " " + s.name(d.At)
	case d.Rule == puzzle.WhatIf && left == 0 && d.Shape == puzzle.Clue:
		return "leave no " + s.noun() + " for " + s.clue(d.At)
	case d.Shape == puzzle.Clue:
		return "leave " + s.clue(d.At) + " too few free squares beside it"
	case d.Shape == puzzle.Watch:
		return "leave no free square from which to " + verb + " " + s.name(d.At)
	case len(d.Group) > 0:
		return "leave no free square in " + s.group(d.Shape, d.Group)
	case len(d.Groups) == 0:
		return "leave no free square for " + s.pieces(left) + " more"
	}
	return fmt.Sprintf("leave %s to place, but free squares in only %s (marked)", s.pieces(left), words.Count(len(d.Groups), s.shapeName(d.Shape)))
}

// supposed reviews the board with the pieces of a what-if.
func (g *Game) supposed(d puzzle.Deduction) puzzle.Review {
	return g.Review(slices.Concat(g.Moves().Pieces, d.Squares, d.Forced))
}

// counts reports whether a deduction rests on counting groups, rather than on a rule that is given.
func (g *Game) counts(d puzzle.Deduction) bool {
	return len(d.Groups) > 0 && d.Rule != puzzle.Crowding && !(g.is(puzzle.Queens) && len(d.Group) > 0)
}

// whyNeeded says why a group needs a piece, where the rules do not say so outright.
func (s speaker) whyNeeded(d puzzle.Deduction) (text string) {
	shape, left := s.shapeName(d.Shape), "left"
	if slices.Contains(s.Moves().Pieces, d.Squares[0]) {
		left = "(this one too)"
	}
	switch {
	case d.Rule == puzzle.Crowding && !s.is(puzzle.Queens):
		return fmt.Sprintf("There are as many %s left as %ss with a free square.", s.Figure().Plural(), shape)
	case !s.counts(d):
		return ""
	case d.Shape == puzzle.Block:
		text = "A block, 2×2 at most, has room for one. "
	case d.Shape == puzzle.Leap:
		text = "A pair is two squares one move apart, or one left over, and has room for one. "
	}
	switch n := len(d.Groups); {
	case len(d.Group) == 0:
		return text
	case n == 1:
		return text + fmt.Sprintf("No other %s has room for the last %s.", shape, s.noun())
	default:
		return text + fmt.Sprintf("With %s %s for the %d marked %ss, each needs one.", s.pieces(n), left, n, shape)
	}
}

func (s speaker) clue(wall board.Square) string {
	n, _ := s.Board.Clue(wall)
	return fmt.Sprintf("the %d on %s", n, s.name(wall))
}

func (g *Game) shapeName(shape puzzle.Shape) string {
	name := [...]string{
		puzzle.RowSegment: "row", puzzle.ColumnSegment: "column", puzzle.DiagonalSegment: "diagonal",
		puzzle.Block: "block", puzzle.Leap: "pair", puzzle.Line: "jumping line", puzzle.Region: "region",
		puzzle.Watch: "", puzzle.Clue: "",
	}[shape]
	if shape <= puzzle.DiagonalSegment && g.has(board.Wall) {
		return name + " segment"
	}
	return name
}

// label tells a group from the others of its shape: "4", "C" or "c3–f3".
func (s speaker) label(shape puzzle.Shape, squares []board.Square) (label string, isProper bool) {
	first, last := squares[0], squares[len(squares)-1]
	switch walled := s.has(board.Wall); {
	case shape == puzzle.Region:
		return board.RegionLabel(s.Board.Region(first)), true
	case shape == puzzle.RowSegment && !walled:
		return s.Row(s.Board, first.Row), true
	case shape == puzzle.ColumnSegment && !walled:
		return s.Column(s.Board, first.Col), true
	case first == last:
		return "that is just " + s.name(first), false
	case shape == puzzle.Block || shape == puzzle.Leap:
		return "of " + words.List(s.Names(s.Board, squares)), false
	case s.Board.Wrap() != board.Flat: // its ends are not its first and last squares
		return "through " + s.name(first), false
	}
	return s.name(first) + "–" + s.name(last), false
}

func (s speaker) group(shape puzzle.Shape, squares []board.Square) string {
	return s.groups(shape, [][]board.Square{squares})
}

// groups gives "row 4", "regions A and C" or "the row segment c3–f3".
func (s speaker) groups(shape puzzle.Shape, groups [][]board.Square) string {
	var labels []string
	noun := s.shapeName(shape)
	for i, squares := range groups {
		label, isProper := s.label(shape, squares)
		if labels = append(labels, label); i == 0 && !isProper {
			noun = "the " + noun
		}
	}
	if len(groups) > 1 {
		noun += "s"
	}
	return noun + " " + words.List(labels)
}
