package generate

import (
	"math/rand/v2"

	"rookery/solver/puzzle"
)

// Dice use only integers and one fixed generator, so a seed gives the same
// puzzle everywhere, and with any later version of package rand.
type dice struct{ source *rand.PCG }

func newDice(seed uint64, sort, size int, level puzzle.Level) dice {
	return dice{rand.NewPCG(seed, uint64(sort)<<16|uint64(size)<<8|uint64(level))}
}

func (d dice) intN(n int) int { return int(d.source.Uint64() >> 32 * uint64(n) >> 32) }

// order returns 0 to n-1, shuffled.
func (d dice) order(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := d.intN(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}

// slack draws from a geometric distribution whose mean is heat.
func (d dice) slack(heat int) (slack int) {
	for d.intN(heat+1) > 0 {
		slack++
	}
	return slack
}
