package suite

import "rookery/solver/board"

// A Fingerprint stands for an answer: a number, or a list by its length and digest.
type Fingerprint struct {
	Count  int64
	Digest Digest
}

// A Digest stands for a list of placements, whatever their order and the order
// of their squares. The test files compute the same one, so its arithmetic is
// what every language can do in a few lines of 64-bit integers.
type Digest int64

const prime = 1_000_000_007

// Add includes a placement: the cube of the product of a number for each square.
func (d *Digest) Add(placement []board.Square) {
	product := int64(1)
	for _, s := range placement {
		product = timesSquare(product, s)
	}
	d.addCube(product)
}

// AddPieces is Add for named pieces, whose kinds play no part.
func (d *Digest) AddPieces(pieces []board.Placed) {
	product := int64(1)
	for _, p := range pieces {
		product = timesSquare(product, p.Square)
	}
	d.addCube(product)
}

func timesSquare(product int64, s board.Square) int64 {
	factor := int64(s.Row)*1_000_003 + int64(s.Col)*7919 + 104_729
	return product * (factor % prime) % prime
}

func (d *Digest) addCube(x int64) { *d = (*d + Digest(x*x%prime*x%prime)) % prime }

// Times is the digest of the same list with each placement n times.
func (d Digest) Times(n int64) Digest { return d * Digest(n%prime) % prime }
