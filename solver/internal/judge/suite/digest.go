package suite

import "rookery/solver/board"

// A Digest stands for a list of placements, whatever their order and the order
// of their squares. The test files compute the same one, so its arithmetic is
// what every language can do in a few lines of 64-bit integers.
type Digest int64

const prime = 1_000_000_007

// Add includes a placement.
func (d *Digest) Add(placement []board.Square) {
	h := int64(1)
	for _, s := range placement {
		h = h * ((int64(s.Row)*1_000_003 + int64(s.Col)*7919 + 104_729) % prime) % prime
	}
	*d = (*d + Digest(h*h%prime*h%prime)) % prime
}

// Times is the digest of the same list with each placement n times.
func (d Digest) Times(n int64) Digest { return d * Digest(n%prime) % prime }
