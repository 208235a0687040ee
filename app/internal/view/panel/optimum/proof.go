package optimum

import (
	"fmt"
	"slices"

	"rookery/app/internal/place"
	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A proof says and draws why an optimum is one.
type proof struct{ place.Optimum }

// text explains it in a few sentences.
func (p proof) text() string {
	figure := place.Figure(p.Link)
	piece := figure.Singular()
	pins := len(p.Link.Board.Find(board.Pinned))
	total := words.Number(p.Low) + " in all"
	if pins > 0 {
		total = "with " + words.Count(pins, "pin") + ", " + total
	}
	switch {
	case p.Low == pins && p.Aim == place.Fewest:
		return "Every placement has the pins, and they need no help."
	case p.Low == pins && p.Groups != nil:
		return "The pins leave no square free for another " + piece + "."
	case len(p.Witnesses) == 1:
		return fmt.Sprintf("The marked square needs %s: %s.", words.A(piece), total)
	case p.Witnesses != nil:
		return fmt.Sprintf("No %s can serve two of the %s, so each needs its own: %s.", piece, words.Count(len(p.Witnesses), "marked square"), total)
	case p.Groups != nil && p.Aim == place.Fewest:
		return fmt.Sprintf("Each of the %s drawn in one direction crosses each in the other. Fewer %s would leave one line empty "+
			"in each direction, and the square where those two cross unguarded.", words.Count(p.Low, "line"), figure.Plural())
	case p.Groups != nil:
		return p.cover(pins) + ": " + total + "."
	}
	beyond := "more"
	if p.Aim == place.Fewest {
		beyond = "fewer"
	}
	return "No short proof was found: a complete search shows that every way to place " + beyond + " than " + figure.Count(p.Low) + " fails."
}

// cover says that the groups cover the free squares, and hold one piece each.
func (p proof) cover(pins int) string {
	group, why := p.describeGroups()
	free := "open square"
	if pins > 0 {
		free = "square that the pins leave free"
	}
	drawn := "one of the " + words.Count(p.Low-pins, group)
	if p.Low-pins == 1 {
		drawn = "the one " + group
	}
	return fmt.Sprintf("Every %s lies on %s drawn. %s, so a %s holds one %s at most", free, drawn, why, group, place.Figure(p.Link).Singular())
}

// describeGroups names the groups of a cover by their shape, and says why each holds one piece.
func (p proof) describeGroups() (name, why string) {
	all := func(test func([]board.Square) bool) bool {
		return !slices.ContainsFunc(p.Groups, func(group protocol.Squares) bool { return !test(group) })
	}
	switch {
	case !all(p.isAttack):
		return "group", "The squares of a group attack each other or share a region"
	case place.Slides(p.Link.Piece) && all(isStraight):
		return "line", "Two " + place.Figure(p.Link).Plural() + " on one line would attack each other"
	case all(touches):
		return "block", "The squares of a block all touch"
	case all(func(group []board.Square) bool { return len(group) <= 2 }):
		return "link", "A link is a lone square, or two squares one move apart"
	}
	return "group", "The squares of a group all attack each other"
}

// isAttack reports whether attacks hold a group together, and not a region.
func (p proof) isAttack(group []board.Square) bool {
	b := p.Link.Board
	region := b.Region(group[0])
	leavesRegion := slices.ContainsFunc(group, func(s board.Square) bool { return b.Region(s) != region })
	return len(group) == 1 || region == 0 || leavesRegion
}

func isStraight(group []board.Square) bool {
	from, to := group[0], group[len(group)-1]
	isOffLine := func(s board.Square) bool {
		return (s.Row-from.Row)*(to.Col-from.Col) != (s.Col-from.Col)*(to.Row-from.Row)
	}
	return !slices.ContainsFunc(group, isOffLine)
}

// touches reports whether each square of a group, in row-major order, is beside the first.
func touches(group []board.Square) bool {
	first := group[0]
	isApart := func(s board.Square) bool { return s.Row-first.Row > 1 || max(s.Col-first.Col, first.Col-s.Col) > 1 }
	return !slices.ContainsFunc(group, isApart)
}

func (p proof) draw(sc *scene.Scene) {
	for _, s := range p.Witnesses {
		sc.Mark(s, scene.Spot, "needs a piece of its own")
		if sc.Board.At(s) == board.Open {
			sc.DrawAttacks(p.Link.Piece, s)
		}
	}
	for _, group := range p.Groups {
		p.drawGroup(sc, group)
	}
}

func (p proof) drawGroup(sc *scene.Scene, group []board.Square) {
	switch {
	case p.Aim == place.Most && sc.Board.At(group[0]) == board.Pinned:
		sc.DrawAttacks(p.Link.Piece, group[0])
	case p.Aim == place.Most && !p.isAttack(group):
		sc.Highlight(scene.Band, "its region holds one piece", group...)
	case sc.Board.Wrap() == board.Flat || len(group) == 1:
		sc.Join(scene.Cover, group...)
	default:
		for i := 1; i < len(group); i++ {
			sc.JoinAttack(scene.Cover, p.Link.Piece, group[i-1], group[i])
		}
	}
}
