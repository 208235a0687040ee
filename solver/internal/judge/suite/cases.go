package suite

import (
	"math/bits"
	"math/rand/v2"
	"slices"

	"rookery/solver/board"
)

// Each case can cost the judge one start of the program, which for Python under a
// version manager is up to a quarter of a second. So a suite stays below 200 cases.

func placeCases() []Case { return slices.Concat(tinyBoards(), chosenBoards(), randomBoards()) }

func withEachK(b board.Board, ks ...int) (cases []Case) {
	for _, k := range ks {
		cases = append(cases, Case{b, k})
	}
	return cases
}

// tinyBoards are all boards up to 2×2, and every 3×3 with up to two walls.
func tinyBoards() (cases []Case) {
	add := func(b board.Board, ks ...int) { cases = append(cases, withEachK(b, ks...)...) }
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
	return cases
}

// chosenBoards each aim at a kind of mistake.
func chosenBoards() (cases []Case) {
	add := func(b board.Board, ks ...int) { cases = append(cases, withEachK(b, ks...)...) }
	// K above N, up to what fits and beyond it.
	checkered := func(r, c int) bool { return (r+c)%2 == 1 }
	add(empty(1), Side)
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
	add(empty(Side), 1, 2, 3)
	// Edges, corners and distance 7, and walls far from both rooks.
	last := Side - 1
	edge := func(i int) bool { return i == 0 || i == last }
	add(walled(Side, func(r, c int) bool { return true }), 1)
	add(walled(Side, func(r, c int) bool { return !edge(r) || !edge(c) }), 4, 5)
	add(walled(Side, func(r, c int) bool { return edge(r) && edge(c) }), 2)
	add(walled(Side, func(r, c int) bool { return !edge(r) && !edge(c) }), 2, 4)
	add(walled(Side, func(r, c int) bool { return r != c }), Side)
	for n := 4; n <= Side; n++ {
		add(walled(n, func(r, c int) bool { return r == n/2 && c == (n-1)/2 }), 2)
	}
	add(walled(Side, func(r, c int) bool { return r == last && c == 1 || r == 1 && c == last }), 2)
	add(walled(Side, func(r, c int) bool { return r == 0 && c == last-1 || r == last-1 && c == 0 }), 2)
	return cases
}

// randomBoards are walled until they are light: there are many, and the open boards test length.
func randomBoards() (cases []Case) {
	random := rand.NewPCG(1, 2)
	for n := 4; n <= Side; n++ {
		for k := 2; k <= Side; k++ {
			c := Case{empty(n), k}
			leastWalls := 1 + int(random.Uint64()%uint64(2*n))
			for walls := 0; walls < leastWalls || c.Choices() > MaxChoices/5; walls++ {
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

var pawn, bishop = board.Pawn.Black(), board.Bishop.White()

// middle is the one square of the rook that is on no edge.
var middle = board.Square{Row: 3, Col: 4}

func captureCases() (cases []Case) {
	corners := []board.Square{{}, {Col: 7}, {Row: 7}, {Row: 7, Col: 7}}
	edges := []board.Square{{Col: 4}, {Row: 5}, {Row: 7, Col: 2}, {Row: 2, Col: 7}}
	for _, rook := range slices.Concat(corners, edges, []board.Square{middle}) {
		for _, b := range positionsAround(rook) {
			cases = append(cases, withRook(b, rook))
		}
	}
	random := rand.NewPCG(3, 4)
	for pieces := 4; pieces < Side*Side; pieces += 3 {
		b := empty(Side)
		for i := range pieces {
			b = b.With([]board.Cell{pawn, pawn, bishop}[i%3], anySquare(random, Side))
		}
		cases = append(cases, withRook(b, anySquare(random, Side)))
	}
	return cases
}

func withRook(b board.Board, rook board.Square) Case {
	return Case{Board: b.With(board.Rook.White(), rook)}
}

// positionsAround puts pawns and bishops near and far on each of a rook's lines.
func positionsAround(rook board.Square) []board.Board {
	bare := empty(Side)
	positions := []board.Board{bare}
	allEnds := bare
	for _, ray := range bare.Rays(board.Rook, rook) {
		near, far := ray.Over[0], ray.Over[len(ray.Over)-1]
		allEnds = allEnds.With(pawn, far)
		positions = append(positions, bare.With(pawn, near), bare.With(pawn, far), bare.With(pawn, far).With(bishop, near))
		if len(ray.Over) == Side-1 || rook == middle {
			positions = append(positions,
				bare.With(bishop, far),
				bare.With(pawn, near, far),
				bare.With(pawn, near).With(bishop, far),
				bare.With(pawn, far).With(bishop, ray.Over[len(ray.Over)-2]))
		}
	}
	// The diagonal neighbours, also where an index that leaves the board comes back in.
	diagonals := bare
	for _, move := range board.Bishop.Moves() {
		s, _ := bare.WithWrap(board.Torus).Step(rook, move.Step)
		diagonals = diagonals.With(pawn, s)
	}
	return append(positions, allEnds, diagonals)
}
