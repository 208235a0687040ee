package tree

import (
	"math"
	"math/big"

	"rookery/solver/internal/plan/work"
)

// A draw walks down the diagram, and answers in proportion to the approximate
// values at some point x. A placement of k pieces then has the chance x^k/P(x), so
// those of one size are equally likely, but for rounding. A last step of
// rejection, in whole numbers, takes even that away.

// draw returns a uniformly random placement of the task, or nil if it has none.
// It reports false if it cannot tell, as when the size is rare at every x.
func (d *diagram) draw(c *work.Crew, dice work.Dice) (vertices []int, decided bool) {
	sizes := d.restrict(c)
	switch {
	case !sizes.possible:
		return nil, true
	case sizes.allWanted:
		vertices, _ = d.drawAt(c, dice, 0, anySize)
		return vertices, vertices != nil
	}
	// Bisection finds an x at which the walks have about the wanted size.
	const halvings = 14
	low, high := -16.0, 16.0
	for range halvings {
		logX := (low + high) / 2
		vertices, tooSmall := d.drawAt(c, dice, logX, d.Low)
		switch {
		case vertices != nil:
			return vertices, true
		case tooSmall:
			low = logX
		default:
			high = logX
		}
	}
	return nil, false
}

const anySize = -1

// drawAt walks at one x until it keeps a placement, or until most walks plainly
// miss the size on one side. It then reports which.
func (d *diagram) drawAt(c *work.Crew, dice work.Dice, logX float64, size int) (vertices []int, tooSmall bool) {
	const mostWalks, lopsided = 500, 12
	a := d.approximate(c, math.Exp2(logX), true)
	if a.unsound {
		return nil, logX < 0
	}
	smaller, larger := 0, 0
	for range mostWalks {
		walked, tosses := a.walk(c, dice, math.Exp2(logX))
		switch {
		case size == anySize || len(walked) == size:
			if accepts(c, dice, tosses, float64(len(walked))*logX-a.bits) {
				return walked, false
			}
		case len(walked) < size:
			smaller++
		default:
			larger++
		}
		if max(smaller, larger) > lopsided*(1+min(smaller, larger)) {
			break
		}
	}
	return nil, smaller > larger
}

// A toss is a choice between two answers. It holds the chance of the rarer, so that both chances have all their digits.
type toss struct {
	rarer     float64
	tookRarer bool
}

func (a *approximation) walk(c *work.Crew, dice work.Dice, x float64) (vertices []int, tosses []toss) {
	vertices = a.trace(func(level int, n node) bool {
		below := a.values[level+1]
		no, yes := below[n.no], below[n.yes]*power(x, a.levels[level].weight)
		t := toss{rarer: min(no, yes) / (no + yes)}
		t.tookRarer = dice.Chance(t.rarer)
		tosses = append(tosses, t)
		return t.tookRarer == (yes < no)
	})
	c.Spend(40 * float64(len(a.levels)))
	return vertices, tosses
}

// accepts keeps a walk with the chance floor/taken, where taken is the exact
// chance of its tosses. Every placement of its size then comes with the chance floor.
func accepts(c *work.Crew, dice work.Dice, tosses []toss, idealBits float64) bool {
	// The floor is below every such chance, by far more than the rounding errors.
	const margin = 1e-6
	whole, fraction := math.Modf(idealBits - margin)
	floor, floorShift := dyadic(math.Exp2(fraction))
	floorShift += uint(-whole)

	taken, takenShift := big.NewInt(1), uint(0)
	for _, t := range tosses {
		chance, shift := dyadic(t.rarer)
		if !t.tookRarer {
			chance.Sub(new(big.Int).Lsh(big.NewInt(1), shift), chance)
		}
		taken.Mul(taken, chance)
		takenShift += shift
	}
	c.Spend(float64(len(tosses) * (150 + len(tosses))))
	return dice.Below(taken.Lsh(taken, floorShift)).Cmp(floor.Lsh(floor, takenShift)) < 0
}

// dyadic writes a number from 0 to 1 as numerator/2^shift.
func dyadic(x float64) (numerator *big.Int, shift uint) {
	const digits = 53
	fraction, exponent := math.Frexp(x)
	return big.NewInt(int64(fraction * (1 << digits))), uint(digits - exponent)
}
