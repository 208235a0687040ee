package work

import (
	"math"
	"math/big"
	"math/rand/v2"
)

// Dice are a source of random numbers of any size.
type Dice struct{ *rand.ChaCha8 }

// Below draws a number less than limit by rejection, or 0 if there is none.
func (d Dice) Below(limit *big.Int) *big.Int {
	digits, n := make([]byte, limit.BitLen()/8+1), new(big.Int)
	for limit.Sign() > 0 {
		d.Read(digits)
		n.SetBytes(digits)
		n.Rsh(n, uint(8*len(digits)-limit.BitLen()))
		if n.Cmp(limit) < 0 {
			break
		}
	}
	return n
}

// Chance returns true with exactly the probability p, which is below 1. It
// compares p with a random fraction, 32 bits at a time until they differ.
func (d Dice) Chance(p float64) bool {
	for p > 0 {
		digit, rest := math.Modf(p * (1 << 32))
		if drawn := float64(d.Uint64() >> 32); drawn != digit {
			return drawn < digit
		}
		p = rest
	}
	return false
}
