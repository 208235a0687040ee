package reason

import "rookery/solver/board"

// Ladder returns the strongest rule of the easy, medium and hard levels.
//
// Rooks and bishops have their own. Their placements are matchings of a
// bipartite graph, and when the largest matching is unique some vertex has only
// one edge. So last squares solve every such puzzle, and no stronger rule is
// ever needed.
func Ladder(piece board.Piece) [3]Rule {
	if piece == board.Rook || piece == board.Bishop {
		return [3]Rule{Nook, LastSquare, Chain}
	}
	return [3]Rule{Chain, Crossfire, WhatIf}
}
