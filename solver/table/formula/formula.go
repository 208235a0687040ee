// Package formula guesses the law of an integer sequence from its terms: the
// shortest linear recurrence with constant coefficients, its generating function,
// and the polynomial or quasi-polynomial where there is one.
//
// All arithmetic is exact. Every result is still a conjecture, since any finite
// list of terms can go on in any way.
package formula

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
)

// minConfirmed is the fewest terms to spare that make a conjecture. Small values,
// such as the fewest guards, often repeat three or four times by chance.
const minConfirmed = 4

// A Conjecture is a law that the later terms keep.
type Conjecture struct {
	// Signature holds c1, c2, ... in a(n) = c1*a(n-1) + c2*a(n-2) + ... It is empty where the terms become 0.
	Signature []*big.Int
	// Start is the first n whose term takes part in the law. A closed form holds from there.
	Start int
	// Confirmed is the number of terms beyond those that determine the recurrence.
	Confirmed int

	first int // the n of terms[0]
	terms []*big.Int
}

// tooFew says which recurrences so many terms could have shown.
func tooFew(terms int) error {
	longest := (terms - minConfirmed) / 2
	if longest < 1 {
		return fmt.Errorf("even the shortest recurrence needs %d terms to be confirmed: compute more terms", 2+minConfirmed)
	}
	return fmt.Errorf("these %d terms confirm no linear recurrence with constant coefficients; "+
		"they could show an order of up to %d, so for a longer one compute more terms", terms, longest)
}

// Guess finds the law of terms, which begin at n = first. Up to half of them, at
// the start, may be exceptions. An error says why there is no conjecture.
func Guess(first int, terms []*big.Int) (Conjecture, error) {
	if len(terms) > 0 && len(polynomial(terms).trimmed()) == 0 {
		return Conjecture{}, errors.New("every term so far is 0, as when the pieces do not fit yet: compute more terms")
	}
	best := bestConfirmedRecurrence(terms)
	if best.confirmed() < minConfirmed {
		return Conjecture{}, tooFew(len(terms))
	}
	return Conjecture{
		Signature: best.signature,
		Start:     first + len(terms) - best.covers,
		Confirmed: best.confirmed(),
		first:     first,
		terms:     terms,
	}, nil
}

// Order returns the number of earlier terms that the recurrence uses.
func (c Conjecture) Order() int { return len(c.Signature) }

// From returns the first n whose term the recurrence gives.
func (c Conjecture) From() int { return c.Start + c.Order() }

// Extend returns the terms that the recurrence gives after the known ones, up to n = last.
func (c Conjecture) Extend(last int) []*big.Int {
	terms := slices.Clone(c.terms)
	for c.first+len(terms) <= last {
		next := new(big.Int)
		for i, coefficient := range c.Signature {
			next.Add(next, product(coefficient, terms[len(terms)-1-i]))
		}
		terms = append(terms, next)
	}
	return terms[len(c.terms):]
}

// denominator is 1 - c1*x - c2*x^2 - ...
func (c Conjecture) denominator() polynomial {
	q := polynomial{big.NewInt(1)}
	for _, coefficient := range c.Signature {
		q = append(q, new(big.Int).Neg(coefficient))
	}
	return q
}

// numerator is the series of the terms times the denominator, in which the recurrence cancels every later power.
func (c Conjecture) numerator() polynomial {
	series := polynomial(c.terms).shifted(c.first)
	whole := series.times(c.denominator())
	return whole[:min(len(whole), c.From())].trimmed()
}
