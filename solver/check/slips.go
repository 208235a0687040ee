package check

import (
	"math/big"
	"slices"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/suite"
)

// A slip is named only if it reproduces the answer: a count exactly, a list by its digest.

var misreadings = []struct {
	how  string
	read func(s board.Square, rows int) board.Square
}{
	{"Counting from 1: the squares fit if rows and columns start at 1. They start at 0.",
		func(s board.Square, _ int) board.Square { return board.Square{Row: s.Row - 1, Col: s.Col - 1} }},
	{"Rows and columns are swapped: the squares fit as [column,row]. The row comes first.",
		func(s board.Square, _ int) board.Square { return board.Square{Row: s.Col, Col: s.Row} }},
	{"Rows and columns are swapped, and counted from 1. A square is [row,column], counted from 0.",
		func(s board.Square, _ int) board.Square { return board.Square{Row: s.Col - 1, Col: s.Row - 1} }},
	{"Rows are counted from the bottom: the squares fit upside down. Row 0 is at the top.",
		func(s board.Square, rows int) board.Square { return board.Square{Row: rows - 1 - s.Row, Col: s.Col} }},
}

// coordinateSlips names the first other reading of the coordinates that mends every faulty placement seen.
func (c *checker) coordinateSlips() []string {
	var faulty [][]board.Square
	for _, t := range c.tallies[:doubled] {
		for _, example := range t.examples {
			faulty = append(faulty, example.Pieces)
		}
	}
	for _, m := range misreadings {
		unmended := func(pieces []board.Square) bool {
			read := make([]board.Square, len(pieces))
			for i, s := range pieces {
				read[i] = m.read(s, c.Board.Rows())
			}
			return c.judge(read).kind != valid
		}
		if faulty != nil && !slices.ContainsFunc(faulty, unmended) && !slices.ContainsFunc(c.sample, unmended) {
			return []string{m.how}
		}
	}
	return nil
}

// A variant is the question that a usual slip answers in place of the true one.
type variant struct {
	how string
	solver.Problem
}

func (c *checker) variants() (found []variant) {
	b, piece := c.Board, c.Piece.Singular()
	add := func(how string, other board.Board, piece board.Piece) {
		if other != b || piece != c.Piece {
			found = append(found, variant{how, solver.Problem{Board: other, Piece: piece, K: c.K}})
		}
	}
	turn := func(from, to board.Cell) board.Board { return b.With(to, b.Find(from)...) }
	add("walls do not stop attacks", turn(board.Wall, board.Hole), c.Piece)
	add("holes stop attacks", turn(board.Hole, board.Wall), c.Piece)
	add("walls are ignored", turn(board.Wall, board.Open), c.Piece)
	add("holes are ignored", turn(board.Hole, board.Open), c.Piece)
	add("pins are ignored", turn(board.Pinned, board.Open), c.Piece)
	add("walls and open squares are mixed up", turn(board.Wall, board.Open).With(board.Wall, b.Find(board.Open)...), c.Piece)
	add("the edges are not joined", b.WithWrap(board.Flat), c.Piece)
	add("open squares need no guard", b.WithGoal(board.Safe), c.Piece)
	if queen, err := board.PieceWith(slices.Concat(c.Piece.Moves(), board.Bishop.Moves())...); err == nil {
		add(c.Piece.Plural()+" also attack along diagonals", b, queen)
	}
	var all, below []board.Square
	for s := range b.All() {
		if all = append(all, s); s.Row >= c.K && b.At(s) == board.Open {
			below = append(below, s)
		}
	}
	if b.HasRegions() {
		add("regions are ignored", b.WithRegion(0, all...), c.Piece)
		return found
	}
	// A region holds one piece at most. So does a line without walls for some pieces, which count faster without.
	byRow, byCol := b, b
	walled, last := b.Find(board.Wall) != nil, all[len(all)-1]
	if walled || !b.Attacks(c.Piece, all[0], board.Square{Col: last.Col}) || !b.Goal().IsSafe() {
		for i := range b.Rows() {
			byRow = byRow.WithRegion(i+1, all[i*b.Cols():][:b.Cols()]...)
		}
	}
	if walled || !b.Attacks(c.Piece, all[0], board.Square{Row: last.Row}) || !b.Goal().IsSafe() {
		for i := range b.Cols() {
			byCol = byCol.WithRegion(i+1, slices.DeleteFunc(slices.Clone(all), func(s board.Square) bool { return s.Col != i })...)
		}
	}
	add("only one "+piece+" a row", byRow, c.Piece)
	add("only one "+piece+" a column", byCol, c.Piece)
	if c.K > 0 && below != nil {
		add("one "+piece+" a row from the top, with no row skipped", byRow.With(board.Hole, below...), c.Piece)
	}
	return found
}

// A slip is only a hint, so the search for one ends after slipsTime, and takes on no variant estimated above slipTime.
const slipTime, slipsTime = time.Second / 2, 3 * time.Second

// namedSlips is the most to name. On a tiny board many give the same answer.
const namedSlips = 3

// matching names the variants that have so many placements, and that same accepts.
func (c *checker) matching(claimed *big.Int, same func(solver.Problem) bool) (slips []string) {
	ctx := c.within(slipsTime)
	for _, v := range c.variants() {
		if count, err := solver.Count(ctx, v.Problem, c.budget(slipTime)); err == nil && count.Cmp(claimed) == 0 && same(v.Problem) {
			if slips = append(slips, v.how); len(slips) == namedSlips {
				break
			}
		}
	}
	return wouldGive(slips)
}

// wouldGive puts any slips in one sentence.
func wouldGive(slips []string) []string {
	switch len(slips) {
	case 0:
		return nil
	case 1:
		return []string{"This slip gives just that answer: " + slips[0] + "."}
	}
	return []string{"Any of these slips gives just that answer: " + strings.Join(slips, "; ") + "."}
}

const everyOrder = "Each placement is there once for every order of its pieces. The pieces are alike, so order makes no new placement."

// inEveryOrder reports whether claimed is count times K factorial.
func (c *checker) inEveryOrder(claimed, count *big.Int) bool {
	return c.K > 1 && count != nil && new(big.Int).Mul(count, new(big.Int).MulRange(1, int64(c.K))).Cmp(claimed) == 0
}

func (c *checker) countSlips(claimed, count *big.Int) []string {
	if c.inEveryOrder(claimed, count) {
		return []string{everyOrder}
	}
	for _, bits := range []uint{32, 64} {
		if gap := new(big.Int).Sub(count, claimed); gap.TrailingZeroBits() >= bits && claimed.BitLen() <= int(bits) {
			return []string{"The count overflowed an integer of " + decimal(int(bits)) + " bits."}
		}
	}
	return c.matching(claimed, func(solver.Problem) bool { return true })
}

// listSlips explains a list by its length and digest. The true count may be nil.
func (c *checker) listSlips(listed int64, digest suite.Digest, count *big.Int) []string {
	claimed := big.NewInt(listed)
	if listed > 0 && c.inEveryOrder(claimed, count) && c.digestOf(c.Problem, count.Int64()).Times(listed/count.Int64()) == digest {
		return []string{everyOrder}
	}
	slips := c.matching(claimed, func(p solver.Problem) bool { return c.digestOf(p, listed) == digest })
	if listed > 0 && (count == nil || count.Cmp(claimed) > 0) && c.digestOf(c.Problem, listed) == digest {
		slips = append(slips, "The list is cut off: it is the start of the right one, and stops after "+decimal(listed)+".")
	}
	return slips
}

// digestOf digests the first n placements.
func (c *checker) digestOf(p solver.Problem, n int64) (digest suite.Digest) {
	if n == 0 {
		return digest
	}
	placements, err := solver.PlacementsFrom(c.ctx, p, new(big.Int), c.budget(slipTime))
	if err != nil {
		return digest
	}
	for placement := range placements {
		digest.Add(placement)
		if n--; n == 0 {
			break
		}
	}
	return digest
}
