// Package points finds the coefficients of a counting polynomial from its
// values, so that an engine adds and multiplies small numbers and never
// polynomials. The values are at roots of unity modulo primes of 25 bits. An
// inverse Fourier transform gives the coefficients modulo each prime, and the
// Chinese remainder theorem joins those.
//
// Points come in batches of eight. Batches are independent, so they spread over
// any number of workers. Their number is about degree/8 × bits/25.
package points

import (
	"math"
	"sync"

	"rookery/solver/internal/plan/tally"
)

const (
	// Lanes is the number of points in a batch.
	Lanes = 8
	// A residue lies within half a prime of zero. Below this limit it fits a
	// float32, and MaxTerms products of two add up exactly in a float64.
	primeLimit = 33_500_000
	// MaxTerms is the most products that may be added before they are reduced.
	MaxTerms = 32
)

// A Field reduces whole numbers in float64, which has registers of its own and
// more multipliers than integers have. The zero Field changes nothing.
type Field struct{ modulus, inverse float64 }

// Modulo returns the arithmetic modulo a number of at most 25 bits.
func Modulo(modulus uint64) Field { return Field{float64(modulus), 1 / float64(modulus)} }

// Reduce returns the residue of x that is nearest to zero.
func (f Field) Reduce(x float64) float64 {
	const rounder = 3 << 51 // adding and subtracting this rounds to a whole number
	return x - (x*f.inverse+rounder-rounder)*f.modulus
}

// Natural returns a reduced residue as a number from 0 to the modulus less one.
func (f Field) Natural(x float64) uint64 { return uint64(int64(x+f.modulus)) % uint64(f.modulus) }

// An Interpolation gathers values, from any goroutines, and turns them into a tally.
type Interpolation struct {
	rounds  []tally.Round
	roots   [][]uint64 // by round
	sums    [][]uint64 // by round and entry
	batches []batch
	degree  func(r tally.Round, entry int) int // of the coefficient that an entry holds
	lock    sync.Mutex
}

type batch struct{ round, first int }

// OfRange interpolates coefficients low to high of one polynomial of at most the given degree.
func OfRange(b Bound, degree, low, high int) *Interpolation {
	p := newInterpolation(b, degree, low, high)
	p.degree = func(r tally.Round, entry int) int { return r.First + entry }
	for _, r := range p.rounds {
		p.sums = append(p.sums, make([]uint64, r.Last-r.First+1))
	}
	return p
}

// OfEach interpolates coefficient k, from 1, of several polynomials that b bounds.
func OfEach(b Bound, degree, k, polynomials int) *Interpolation {
	p := newInterpolation(b, degree, k, k)
	p.degree = func(tally.Round, int) int { return k }
	for i, r := range p.rounds {
		p.rounds[i] = tally.Round{Modulus: r.Modulus, Last: polynomials - 1}
		p.sums = append(p.sums, make([]uint64, polynomials))
	}
	return p
}

func newInterpolation(b Bound, degree, low, high int) *Interpolation {
	p, prime := &Interpolation{}, uint64(primeLimit)
	b.windows(degree, low, high, func(first, last, period int) float64 {
		prime = primeBelow(prime, uint64(period))
		for point := 0; point < period; point += Lanes {
			p.batches = append(p.batches, batch{len(p.rounds), point})
		}
		p.rounds = append(p.rounds, tally.Round{Modulus: prime, First: first, Last: last, Period: period})
		p.roots = append(p.roots, rootsOfUnity(period, prime))
		return math.Log2(float64(prime))
	})
	return p
}

// Len returns the number of batches.
func (p *Interpolation) Len() int { return len(p.batches) }

// Batch returns the arithmetic and the points of batch i.
func (p *Interpolation) Batch(i int) (f Field, x [Lanes]float64) {
	b := p.batches[i]
	f = Modulo(p.rounds[b.round].Modulus)
	for lane := range x {
		x[lane] = f.Reduce(float64(p.roots[b.round][b.first+lane]))
	}
	return f, x
}

// Add takes the reduced values of batch i, for each polynomial. With OfRange, they are the same whatever is asked for.
func (p *Interpolation) Add(i int, values func(polynomial int) *[Lanes]float64) {
	b := p.batches[i]
	round, roots, sums := p.rounds[b.round], p.roots[b.round], p.sums[b.round]
	prime, period := round.Modulus, len(roots)
	inversePeriod := prime - (prime-1)/uint64(period)
	p.lock.Lock()
	defer p.lock.Unlock()
	for entry := range sums {
		// Coefficient k is the mean of P(x)/x^k over the roots x.
		stride := period - p.degree(round, entry)%period
		exponent := b.first * stride % period
		sum := uint64(0)
		for _, value := range values(entry) {
			sum += uint64(int64(value)+int64(prime)) * roots[exponent]
			exponent += stride
			if exponent >= period {
				exponent -= period
			}
		}
		sums[entry] = (sums[entry] + sum%prime*inversePeriod) % prime
	}
}

// Tally returns the share of the answer that the batches added so far make.
func (p *Interpolation) Tally() tally.Tally { return tally.Remainders(p.rounds, p.sums) }
