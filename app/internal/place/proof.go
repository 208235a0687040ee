package place

import (
	"fmt"
	"slices"

	"rookery/app/internal/protocol"
	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// Question is "Why no more?" or "Why no fewer?".
func (a Aim) Question() string {
	if a == Fewest {
		return "Why no fewer?"
	}
	return "Why no more?"
}

// Proof explains in a few sentences why the optimum is one.
func (r Report) Proof() string {
	o, piece := r.Optimum, r.Link.Piece.Singular()
	pins, total := len(r.Link.Board.Find(board.Pinned)), grouped(o.Low)+" in all"
	if pins > 0 {
		total = "with " + words.Count(pins, "pin") + ", " + total
	}
	switch {
	case o.Low == pins && o.Aim == Fewest:
		return "Every placement has the pins, and they need no help."
	case o.Low == pins && o.Groups != nil:
		return "The pins leave no square free for another " + piece + "."
	case len(o.Witnesses) == 1:
		return fmt.Sprintf("The marked square needs a %s: %s.", piece, total)
	case o.Witnesses != nil:
		return fmt.Sprintf("No %s can serve two of the %s, so each needs its own: %s.", piece, words.Count(len(o.Witnesses), "marked square"), total)
	case o.Groups != nil && o.Aim == Fewest:
		return fmt.Sprintf("Each of the %s drawn in one direction crosses each in the other. Fewer %s would leave one line empty in each direction, and the square where those two cross unguarded.",
			words.Count(o.Low, "line"), r.Link.Piece.Plural())
	case o.Groups != nil:
		group, why := r.describeGroups()
		free, drawn := "open square", "one of the "+words.Count(o.Low-pins, group)
		if pins > 0 {
			free = "square that the pins leave free"
		}
		if o.Low-pins == 1 {
			drawn = "the one " + group
		}
		return fmt.Sprintf("Every %s lies on %s drawn. %s, so a %s holds one %s at most: %s.", free, drawn, why, group, piece, total)
	case o.Aim == Fewest:
		return "No short proof was found: a complete search shows that every way to place fewer than " + r.Pieces(o.Low) + " fails."
	}
	return "No short proof was found: a complete search shows that every way to place more than " + r.Pieces(o.Low) + " fails."
}

// describeGroups names the groups of a cover by their shape, and says why each holds one piece.
func (r Report) describeGroups() (name, why string) {
	all := func(test func([]board.Square) bool) bool {
		return !slices.ContainsFunc(r.Optimum.Groups, func(group protocol.Squares) bool { return !test(group) })
	}
	switch {
	case !all(r.isAttack):
		return "group", "The squares of a group attack each other or share a region"
	case Slides(r.Link.Piece) && all(isStraight):
		return "line", "Two " + r.Link.Piece.Plural() + " on one line would attack each other"
	case all(touches):
		return "block", "The squares of a block all touch"
	case all(func(group []board.Square) bool { return len(group) <= 2 }):
		return "link", "A link is a lone square, or two squares one move apart"
	}
	return "group", "The squares of a group all attack each other"
}

// isAttack reports whether attacks hold a group together, and not a region.
func (r Report) isAttack(group []board.Square) bool {
	b := r.Link.Board
	return len(group) == 1 || b.Region(group[0]) == 0 || slices.ContainsFunc(group, func(s board.Square) bool { return b.Region(s) != b.Region(group[0]) })
}

func isStraight(group []board.Square) bool {
	from, to := group[0], group[len(group)-1]
	return !slices.ContainsFunc(group, func(s board.Square) bool {
		return (s.Row-from.Row)*(to.Col-from.Col) != (s.Col-from.Col)*(to.Row-from.Row)
	})
}

func touches(group []board.Square) bool {
	return !slices.ContainsFunc(group, func(s board.Square) bool {
		return s.Row-group[0].Row > 1 || max(s.Col-group[0].Col, group[0].Col-s.Col) > 1
	})
}

func (r Report) drawProof(sc *scene.Scene) {
	b, piece := r.Link.Board, r.Link.Piece
	for _, s := range r.Optimum.Witnesses {
		if sc.Mark(s, scene.Spot, "needs a piece of its own"); b.At(s) == board.Open {
			sc.DrawAttacks(piece, s)
		}
	}
	for _, group := range r.Optimum.Groups {
		switch {
		case r.Optimum.Aim == Most && b.At(group[0]) == board.Pinned:
			sc.DrawAttacks(piece, group[0])
		case r.Optimum.Aim == Most && !r.isAttack(group):
			sc.Highlight(scene.Band, "its region holds one piece", group...)
		case b.Wrap() == board.Flat || len(group) == 1:
			sc.Join(scene.Cover, group...)
		default:
			for i := 1; i < len(group); i++ {
				sc.JoinAttack(scene.Cover, piece, group[i-1], group[i])
			}
		}
	}
}
