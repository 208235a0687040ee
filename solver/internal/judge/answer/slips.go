package answer

import (
	"context"
	"iter"
	"math/big"
	"slices"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/slip"
	"rookery/solver/internal/judge/suite"
)

// A slip is named only if it reproduces the answer: a count exactly, a list by
// its digest. One answer is thin evidence, so this is only a hint. A program is
// diagnosed from all its tests, by package slip.

const (
	// The search for a slip ends after slipsTime, and takes on no variant estimated above slipTime.
	slipTime, slipsTime = time.Second / 2, 3 * time.Second
	// namedSlips is the most to name. On a tiny board many give the same answer.
	namedSlips = 3
)

const (
	everyOrder   = "Each placement is there once for every order of its pieces. The pieces are alike, so order makes no new placement."
	onePerClass  = "That is one for each symmetry class. If classes are meant, check it as one per class (-symmetry)."
	emptyCounted = "With no pieces there is one placement, the empty one. The list of it is [[]]."
)

// coordinateSlips names the first other reading of the coordinates that mends every placement seen.
func (c *checker) coordinateSlips() []string {
	var seen [][]board.Placed
	for _, t := range c.tallies[:doubled] {
		for _, example := range t.examples {
			seen = append(seen, example.Pieces)
		}
	}
	if seen == nil || c.options.NoSlips {
		return nil
	}
	seen = append(seen, c.sample...)
	for _, numbering := range slip.Numberings {
		staysFaulty := func(pieces []board.Placed) bool {
			meant := slices.Clone(pieces)
			for i := range meant {
				meant[i].Square = numbering.Meant(meant[i].Square, c.Board.Rows())
			}
			return len(c.judge.Violations(meant)) > 0
		}
		if !slices.ContainsFunc(seen, staysFaulty) {
			return []string{numbering.Advice}
		}
	}
	return nil
}

func (c *checker) countSlips(claimed, count *big.Int) []string {
	if c.options.NoSlips {
		return nil
	}
	if c.isEveryOrder(claimed, count) {
		return []string{everyOrder}
	}
	for _, bits := range []int{32, 64} {
		lost := new(big.Int).Sub(count, claimed)
		if int(lost.TrailingZeroBits()) >= bits && claimed.BitLen() <= bits {
			return []string{"The count overflowed an integer of " + decimal(bits) + " bits."}
		}
	}
	slips := c.matching(claimed, func(solver.Problem) bool { return true })
	if slips == nil && c.isClassCount(claimed) {
		return []string{onePerClass}
	}
	return slips
}

// listSlips explains a wrong list. The true count may be nil.
func (c *checker) listSlips(list suite.Fingerprint, count *big.Int) []string {
	if slips := c.coordinateSlips(); slips != nil || c.options.NoSlips {
		return slips
	}
	if c.K == 0 && list.Count == 0 {
		return []string{emptyCounted}
	}
	claimed := big.NewInt(list.Count)
	if c.isEveryOrder(claimed, count) {
		once := c.digestOf(solver.PlacementsFrom, c.Problem, count.Int64())
		if once.Times(list.Count/count.Int64()) == list.Digest {
			return []string{everyOrder}
		}
	}
	slips := c.matching(claimed, func(p solver.Problem) bool {
		return c.digestOf(solver.PlacementsFrom, p, list.Count) == list.Digest
	})
	isShort := list.Count > 0 && (count == nil || count.Cmp(claimed) > 0)
	if isShort && c.digestOf(solver.PlacementsFrom, c.Problem, list.Count) == list.Digest {
		slips = append(slips, "The list is cut off: it is the start of the right one, and stops after "+decimal(list.Count)+".")
	}
	if isShort && c.isClassCount(claimed) && c.digestOf(solver.RepresentativesFrom, c.Problem, list.Count) == list.Digest {
		slips = append(slips, onePerClass)
	}
	return slips
}

// isEveryOrder reports whether claimed is count times K factorial.
func (c *checker) isEveryOrder(claimed, count *big.Int) bool {
	if c.K < 2 || count == nil || claimed.Sign() == 0 || c.Board.IsMixed() {
		return false
	}
	orders := new(big.Int).MulRange(1, int64(c.K))
	return orders.Mul(orders, count).Cmp(claimed) == 0
}

func (c *checker) isClassCount(claimed *big.Int) bool {
	classes, err := solver.Classes(c.within(slipsTime), c.Problem, c.budget(slipTime))
	return err == nil && classes.Cmp(claimed) == 0
}

// matching names the variants that have so many placements, and that same accepts.
func (c *checker) matching(claimed *big.Int, same func(solver.Problem) bool) []string {
	if c.options.Classes {
		return nil // a variant has other symmetries
	}
	ctx := c.within(slipsTime)
	var slips []string
	for _, v := range variants(c.Problem) {
		count, err := solver.Count(ctx, v.Problem, c.budget(slipTime))
		if err == nil && count.Cmp(claimed) == 0 && same(v.Problem) {
			slips = append(slips, v.how)
		}
		if len(slips) == namedSlips {
			break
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

// A lister is [solver.PlacementsFrom] or [solver.RepresentativesFrom].
type lister func(context.Context, solver.Problem, *big.Int, solver.Options) (iter.Seq[solver.Placement], error)

// digestOf digests the first n placements, or none if they are out of reach.
func (c *checker) digestOf(from lister, p solver.Problem, n int64) (digest suite.Digest) {
	if n == 0 {
		return digest
	}
	placements, err := from(c.ctx, p, new(big.Int), c.budget(slipTime))
	if err != nil {
		return digest
	}
	for placement := range placements {
		digest.Add(placement)
		n--
		if n == 0 {
			break
		}
	}
	return digest
}
