package naive

import (
	"slices"

	"rookery/solver/board"
)

// visitMixed is Visit for a board's mixed pieces. It tries each kind on each square.
func visitMixed(b board.Board, visit func([]board.Square)) {
	lots := b.Mix().Lots()
	var squares []board.Square
	for s, cell := range b.All() {
		if cell == board.Open || cell == board.Pinned {
			squares = append(squares, s)
		}
	}
	var chosen []board.Placed
	var extend func(rest []board.Square)
	extend = func(rest []board.Square) {
		if len(chosen) == b.Mix().Total() {
			if ValidMixed(b, chosen) {
				visit(byKind(lots, chosen))
			}
			return
		}
		for i, s := range rest {
			for kind, lot := range lots {
				next := board.Placed{Square: s, Piece: lot.Piece}
				if lot.Count == 0 || slices.ContainsFunc(chosen, func(other board.Placed) bool { return clashMixed(b, other, next) }) {
					continue
				}
				lots[kind].Count--
				chosen = append(chosen, next)
				extend(rest[i+1:])
				chosen = chosen[:len(chosen)-1]
				lots[kind].Count++
			}
		}
	}
	extend(squares)
}

func byKind(lots []board.Lot, pieces []board.Placed) (squares []board.Square) {
	for _, lot := range lots {
		for _, p := range pieces {
			if p.Piece == lot.Piece {
				squares = append(squares, p.Square)
			}
		}
	}
	return squares
}

func clashMixed(b board.Board, p, q board.Placed) bool {
	if p.Square == q.Square || crowdRegion(b, p.Square, q.Square) {
		return true
	}
	return b.Goal().IsSafe() && (Attacks(b, p.Piece, p.Square, q.Square) || Attacks(b, q.Piece, q.Square, p.Square))
}

// ValidMixed reports whether the pieces are a placement of b's mixed pieces, under all of its rules.
func ValidMixed(b board.Board, pieces []board.Placed) bool {
	var squares []board.Square
	held := map[board.Piece]int{}
	for i, p := range pieces {
		if b.At(p.Square) != board.Open && b.At(p.Square) != board.Pinned {
			return false
		}
		if kind, named := b.Pin(p.Square); named && kind != p.Piece {
			return false
		}
		if slices.ContainsFunc(pieces[:i], func(q board.Placed) bool { return clashMixed(b, p, q) }) {
			return false
		}
		squares = append(squares, p.Square)
		held[p.Piece]++
	}
	for _, lot := range b.Mix().Lots() {
		if held[lot.Piece] != lot.Count {
			return false
		}
	}
	j := newJudge(b, board.Rook)
	j.attacks = func(from, to board.Square) bool {
		return Attacks(b, pieces[slices.Index(squares, from)].Piece, from, to)
	}
	return len(pieces) == b.Mix().Total() && j.complete(squares)
}
