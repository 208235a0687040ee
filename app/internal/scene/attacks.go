package scene

import (
	"slices"

	"rookery/solver/board"
)

// DrawAttacks adds the lines along which piece attacks from a square.
func (sc *Scene) DrawAttacks(piece board.Piece, from board.Square) {
	for _, ray := range sc.Board.Rays(piece, from) {
		sc.DrawRay(piece, from, ray, BlockedRay)
	}
}

// DrawRay adds one attack of piece. It has class ifBlocked when something ends it.
func (sc *Scene) DrawRay(piece board.Piece, from board.Square, ray board.Ray, ifBlocked string) {
	if ray.Blocked {
		sc.follow(ifBlocked, piece, from, append(slices.Clone(ray.Over), ray.Stop))
	} else {
		sc.follow(Ray, piece, from, ray.Over)
	}
}

// JoinAttack joins two squares by the shortest way that piece attacks from
// one to the other, which may go round the board.
func (sc *Scene) JoinAttack(class string, piece board.Piece, from, to board.Square) {
	var shortest []board.Square
	for _, ray := range sc.Board.Rays(piece, from) {
		path := ray.Over[:slices.Index(ray.Over, to)+1]
		if len(path) > 0 && (shortest == nil || len(path) < len(shortest)) {
			shortest = path
		}
	}
	if shortest == nil {
		sc.Join(class, from, to)
		return
	}
	sc.follow(class, piece, from, shortest)
}

// follow draws a path of equal leaps, in a new piece after each joined edge.
func (sc *Scene) follow(class string, piece board.Piece, from board.Square, path []board.Square) {
	b := sc.Board
	last := path[len(path)-1]
	moves := piece.Moves()
	i := slices.IndexFunc(moves, func(m board.Move) bool {
		first, _ := b.Step(from, m.Step)
		return first == path[0] && (m.Repeats || len(path) == 1)
	})
	if b.Wrap() == board.Flat || i < 0 {
		sc.Join(class, from, last)
		return
	}
	leap := moves[i].Step
	size := Point{float64(b.Cols()), float64(b.Rows())}
	start, at := from, from
	for _, next := range path {
		beyond := board.Square{Row: at.Row + leap.Row, Col: at.Col + leap.Col}
		if beyond != next { // the leap went round an edge
			sc.Lines = append(sc.Lines, Line{[]board.Square{start, beyond}, class, size})
			start = board.Square{Row: next.Row - leap.Row, Col: next.Col - leap.Col}
		}
		at = next
	}
	sc.Lines = append(sc.Lines, Line{[]board.Square{start, last}, class, size})
}
