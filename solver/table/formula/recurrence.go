package formula

import (
	"math/big"
	"slices"
)

// A recurrence is kept by so many of the last terms.
type recurrence struct {
	signature []*big.Int
	covers    int
}

// confirmed leaves out the terms that a recurrence is fitted to: for each order, one
// to start it and one to fix a coefficient. A run of zeros counts as any constant does.
func (r recurrence) confirmed() int { return r.covers - 2*max(1, len(r.signature)) }

// bestConfirmedRecurrence runs the Berlekamp-Massey algorithm from the last term
// back to the first. Each step then has the shortest recurrence of a longer tail,
// so early exceptions cost nothing, and one pass tries every starting point. It
// takes about N² multiplications for N terms.
func bestConfirmedRecurrence(terms []*big.Int) recurrence {
	var best recurrence
	fit := newBerlekampMassey()
	for _, term := range slices.Backward(terms) {
		fit.add(term)
		signature, isWhole := fit.forwardSignature()
		candidate := recurrence{signature, len(fit.terms)}
		coversHalf := 2*candidate.covers >= len(terms)
		if isWhole && coversHalf && candidate.confirmed() > best.confirmed() {
			best = candidate
		}
	}
	return best
}

// A berlekampMassey keeps a shortest relation among the terms so far: for every
// i from length on, the sum of relation[j]*terms[i-j] is 0. Any multiple of a
// relation is one too, so it stays in integers, without a common factor.
type berlekampMassey struct {
	terms    []*big.Int
	relation polynomial
	length   int

	// The relation that failed when length last grew, by how much, and how many terms ago.
	previous            polynomial
	previousDiscrepancy *big.Int
	gap                 int
}

func newBerlekampMassey() *berlekampMassey {
	one := big.NewInt(1)
	return &berlekampMassey{relation: polynomial{one}, previous: polynomial{one}, previousDiscrepancy: one}
}

func (b *berlekampMassey) add(term *big.Int) {
	b.terms = append(b.terms, term)
	b.gap++
	last := len(b.terms) - 1

	discrepancy := new(big.Int)
	for j, coefficient := range b.relation {
		discrepancy.Add(discrepancy, product(coefficient, b.terms[last-j]))
	}
	if discrepancy.Sign() == 0 {
		return
	}
	failed := b.relation
	correction := b.previous.shifted(b.gap).scaled(discrepancy)
	b.relation = failed.scaled(b.previousDiscrepancy).minus(correction).primitive()
	if 2*b.length <= last {
		b.length = last + 1 - b.length
		b.previous = failed
		b.previousDiscrepancy = discrepancy
		b.gap = 0
	}
}

// forwardSignature solves the relation for the term that was added earliest, which
// is the latest in the sequence. It fails if that leaves fractions: by Fatou's
// lemma, the shortest recurrence of an endless sequence of integers has none.
func (b *berlekampMassey) forwardSignature() (signature []*big.Int, isWhole bool) {
	leading := b.relation.coefficient(b.length)
	if leading.CmpAbs(big.NewInt(1)) != 0 {
		return nil, false
	}
	minusLeading := new(big.Int).Neg(leading)
	for j := b.length - 1; j >= 0; j-- {
		signature = append(signature, product(b.relation[j], minusLeading))
	}
	return signature, true
}
