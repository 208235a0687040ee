package suite

import (
	"math/bits"
	"math/rand/v2"

	"rookery/solver/board"
)

// Each case costs the judge one start of the program, which for Python under a
// version manager is up to a quarter of a second. So a suite stays below 200 cases.

func placeCases() (cases []Case) {
	add := func(b board.Board, ks ...int) {
		for _, k := range ks {
			cases = append(cases, Case{b, k})
		}
	}
	// Every board up to 2×2, and every 3×3 with up to two walls.
	for n := 1; n <= 3; n++ {
		for mask := range uint(1) << (n * n) {
			b := walled(n, func(r, c int) bool { return mask>>(r*n+c)&1 != 0 })
			switch walls := bits.OnesCount(mask); {
			case n < 3:
				add(b, 1, 2)
			case walls < 2:
				add(b, 2, 3)
			case walls == 2:
				add(b, 2)
			}
		}
	}
	// K above N, up to what fits and beyond it.
	checkered := func(r, c int) bool { return (r+c)%2 == 1 }
	add(empty(1), side)
	add(empty(2), 3)
	add(walled(3, checkered), 4, 5, 6)
	add(walled(3, func(r, c int) bool { return r == 1 && c == 1 }), 4, 5)
	add(walled(4, checkered), 7, 8)
	add(walled(5, checkered), 8)
	// Open boards, some with more than 1,000 results.
	add(empty(4), 2, 4, 5, 8)
	add(empty(5), 3, 5)
	add(empty(6), 3)
	add(empty(7), 2)
	add(empty(side), 1, 2, 3)
	// Edges, corners and distance 7, and walls far from both rooks.
	last := side - 1
	edge := func(i int) bool { return i == 0 || i == last }
	add(walled(side, func(r, c int) bool { return true }), 1)
	add(walled(side, func(r, c int) bool { return !edge(r) || !edge(c) }), 4, 5)
	add(walled(side, func(r, c int) bool { return edge(r) && edge(c) }), 2)
	add(walled(side, func(r, c int) bool { return !edge(r) && !edge(c) }), 2, 4)
	add(walled(side, func(r, c int) bool { return r != c }), side)
	for n := 4; n <= side; n++ {
		add(walled(n, func(r, c int) bool { return r == n/2 && c == (n-1)/2 }), 2)
	}
	add(walled(side, func(r, c int) bool { return r == last && c == 1 || r == 1 && c == last }), 2)
	add(walled(side, func(r, c int) bool { return r == 0 && c == last-1 || r == last-1 && c == 0 }), 2)

	// Random boards, walled until they are light: there are many, and the open boards test length.
	random := rand.NewPCG(1, 2)
	for n := 4; n <= side; n++ {
		for k := 2; k <= side; k++ {
			c := Case{empty(n), k}
			for walls := 1 + int(random.Uint64()%uint64(2*n)); walls > 0 || c.Choices() > MaxChoices/5; walls-- {
				c.Board = c.Board.With(board.Wall, anySquare(random, n))
			}
			cases = append(cases, c)
		}
	}
	return cases
}

func walled(n int, isWall func(r, c int) bool) board.Board {
	return empty(n).Map(func(s board.Square, open board.Cell) board.Cell {
		if isWall(s.Row, s.Col) {
			return board.Wall
		}
		return open
	})
}

func anySquare(random *rand.PCG, n int) board.Square {
	i := int(random.Uint64() % uint64(n*n))
	return board.Square{Row: i / n, Col: i % n}
}

func captureCases() (cases []Case) {
	pawn, bishop := board.Pawn.Black(), board.Bishop.White()
	add := func(b board.Board, rook board.Square) {
		cases = append(cases, Case{Board: b.With(board.Rook.White(), rook)})
	}
	bare, torus := empty(side), empty(side).WithWrap(board.Torus)
	// The corners, the edges and the middle.
	for _, rook := range []board.Square{{}, {Col: 7}, {Row: 7}, {Row: 7, Col: 7}, {Col: 4}, {Row: 5}, {Row: 7, Col: 2}, {Row: 2, Col: 7}, {Row: 3, Col: 4}} {
		add(bare, rook)
		all := bare
		for _, ray := range bare.Rays(board.Rook, rook) {
			near, far := ray.Over[0], ray.Over[len(ray.Over)-1]
			add(bare.With(pawn, near), rook)
			add(bare.With(pawn, far), rook)
			add(bare.With(pawn, far).With(bishop, near), rook)
			if all = all.With(pawn, far); len(ray.Over) == side-1 || rook.Row == 3 {
				add(bare.With(bishop, far), rook)
				add(bare.With(pawn, near, far), rook)
				add(bare.With(pawn, near).With(bishop, far), rook)
				add(bare.With(pawn, far).With(bishop, ray.Over[len(ray.Over)-2]), rook)
			}
		}
		add(all, rook)
		// Where an index that leaves the board comes back in.
		var diagonals []board.Square
		for _, leap := range []board.Square{{Row: -1, Col: -1}, {Row: -1, Col: 1}, {Row: 1, Col: -1}, {Row: 1, Col: 1}} {
			s, _ := torus.Step(rook, leap)
			diagonals = append(diagonals, s)
		}
		add(bare.With(pawn, diagonals...), rook)
	}
	random := rand.NewPCG(3, 4)
	for pieces := 4; pieces < 64; pieces += 3 {
		b := bare
		for i := range pieces {
			b = b.With([]board.Cell{pawn, pawn, bishop}[i%3], anySquare(random, side))
		}
		add(b, anySquare(random, side))
	}
	return cases
}
