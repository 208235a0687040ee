// Package bitset holds sets of small integers. Sets that meet in one
// operation have the same length.
package bitset

import (
	"iter"
	"math/bits"
)

// A Set has bit i%64 of word i/64 set when it holds i.
type Set []uint64

// New returns an empty set with room for 0 to n-1.
func New(n int) Set { return make(Set, (n+63)/64) }

// Full returns the set of 0 to n-1.
func Full(n int) Set {
	s := New(n)
	for i := range s {
		s[i] = ^uint64(0)
	}
	if spare := 64*len(s) - n; spare > 0 {
		s[len(s)-1] >>= spare
	}
	return s
}

// Many returns count empty sets with room for 0 to n-1, in one allocation.
func Many(count, n int) []Set {
	words := (n + 63) / 64
	all, sets := make(Set, count*words), make([]Set, count)
	for i := range sets {
		sets[i] = all[i*words : (i+1)*words : (i+1)*words]
	}
	return sets
}

// Has reports whether s holds i.
func (s Set) Has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }

// Add puts i in s.
func (s Set) Add(i int) { s[i>>6] |= 1 << (i & 63) }

// Remove takes i out of s.
func (s Set) Remove(i int) { s[i>>6] &^= 1 << (i & 63) }

// Len returns the number of members.
func (s Set) Len() int {
	n := 0
	for _, w := range s {
		n += bits.OnesCount64(w)
	}
	return n
}

// Common returns the number of members that s shares with t.
func (s Set) Common(t Set) int {
	n := 0
	for i, w := range s {
		n += bits.OnesCount64(w & t[i])
	}
	return n
}

// First returns the least member, or -1.
func (s Set) First() int {
	for i, w := range s {
		if w != 0 {
			return i<<6 + bits.TrailingZeros64(w)
		}
	}
	return -1
}

// Last returns the greatest member, or -1.
func (s Set) Last() int {
	for i := len(s) - 1; i >= 0; i-- {
		if s[i] != 0 {
			return i<<6 + bits.Len64(s[i]) - 1
		}
	}
	return -1
}

// Or adds the members of t to s.
func (s Set) Or(t Set) {
	for i, w := range t {
		s[i] |= w
	}
}

// And keeps in s only the members of t.
func (s Set) And(t Set) {
	for i, w := range t {
		s[i] &= w
	}
}

// AndNot takes the members of t out of s.
func (s Set) AndNot(t Set) {
	for i, w := range t {
		s[i] &^= w
	}
}

// All visits the members in rising order.
func (s Set) All() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s {
			for w := s[i]; w != 0; w &= w - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(w)) {
					return
				}
			}
		}
	}
}

// Members lists the members in rising order.
func (s Set) Members() []int {
	list := make([]int, 0, s.Len())
	for i := range s.All() {
		list = append(list, i)
	}
	return list
}

// Pick returns the member that has rank members below it.
func (s Set) Pick(rank int) int {
	for i, w := range s {
		if n := bits.OnesCount64(w); rank >= n {
			rank -= n
			continue
		}
		for range rank {
			w &= w - 1
		}
		return i<<6 + bits.TrailingZeros64(w)
	}
	return -1
}

// Covers reports whether s holds every member of t.
func (s Set) Covers(t Set) bool {
	for i, w := range t {
		if w&^s[i] != 0 {
			return false
		}
	}
	return true
}

// Within visits the members that t has too, in rising order.
func (s Set) Within(t Set) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := range s {
			for w := s[i] & t[i]; w != 0; w &= w - 1 {
				if !yield(i<<6 + bits.TrailingZeros64(w)) {
					return
				}
			}
		}
	}
}

// Between visits the members from first to before end, in rising order.
func (s Set) Between(first, end int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := first >> 6; i<<6 < end; i++ {
			for w := s[i]; w != 0; w &= w - 1 {
				member := i<<6 + bits.TrailingZeros64(w)
				if member >= end || member >= first && !yield(member) {
					return
				}
			}
		}
	}
}
