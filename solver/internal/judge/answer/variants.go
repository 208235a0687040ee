package answer

import (
	"slices"

	"rookery/solver"
	"rookery/solver/board"
)

// A variant is the question that a usual slip answers in place of the true one.
type variant struct {
	how string
	solver.Problem
}

// variants returns those that differ from p, the likeliest first.
func variants(p solver.Problem) []variant {
	b := p.Board
	on := func(how string, other board.Board) variant {
		return variant{how, solver.Problem{Board: other, Piece: p.Piece, K: p.K}}
	}
	turned := func(from, to board.Cell) board.Board { return b.With(to, b.Find(from)...) }
	all := []variant{
		on("walls do not stop attacks", turned(board.Wall, board.Hole)),
		on("holes stop attacks", turned(board.Hole, board.Wall)),
		on("walls are ignored", turned(board.Wall, board.Open)),
		on("holes are ignored", turned(board.Hole, board.Open)),
		on("pins are ignored", turned(board.Pinned, board.Open)),
		on("walls and open squares are mixed up", turned(board.Wall, board.Open).With(board.Wall, b.Find(board.Open)...)),
		on("the edges are not joined", b.WithWrap(board.Flat)),
		on("open squares need no guard", b.WithGoal(board.Safe)),
		on("regions are ignored", withRegions(b, func(board.Square) int { return 0 })),
	}
	_, starsOrMix := b.FixedK()
	withDiagonals, err := board.PieceWith(slices.Concat(p.Piece.Moves(), board.Bishop.Moves())...)
	if err == nil && !starsOrMix {
		how := p.Piece.Plural() + " also attack along diagonals"
		all = append(all, variant{how, solver.Problem{Board: b, Piece: withDiagonals, K: p.K}})
	}
	if !b.HasRegions() && !starsOrMix {
		one := "one " + p.Piece.Singular()
		byRow := onePerLine(p, board.Square{Col: b.Cols() - 1}, func(s board.Square) int { return s.Row + 1 })
		byColumn := onePerLine(p, board.Square{Row: b.Rows() - 1}, func(s board.Square) int { return s.Col + 1 })
		all = append(all, on("only "+one+" a row", byRow), on("only "+one+" a column", byColumn))
		below := slices.DeleteFunc(b.Find(board.Open), func(s board.Square) bool { return s.Row < p.K })
		if p.K > 0 && len(below) > 0 {
			all = append(all, on(one+" a row from the top, with no row skipped", byRow.With(board.Hole, below...)))
		}
	}
	return slices.DeleteFunc(all, func(v variant) bool { return v.Problem == p })
}

// onePerLine makes each row or column a region, which holds one piece at most. The
// first line ends at end. A board whose rules see to that already is left alone.
func onePerLine(p solver.Problem, end board.Square, line func(board.Square) int) board.Board {
	b := p.Board
	attacksWholeLine := b.Find(board.Wall) == nil && b.Attacks(p.Piece, board.Square{}, end)
	if attacksWholeLine && b.Goal().IsSafe() {
		return b
	}
	return withRegions(b, line)
}

func withRegions(b board.Board, regionOf func(board.Square) int) board.Board {
	regions := map[int][]board.Square{}
	for s := range b.All() {
		regions[regionOf(s)] = append(regions[regionOf(s)], s)
	}
	for region, squares := range regions {
		b = b.WithRegion(region, squares...)
	}
	return b
}
