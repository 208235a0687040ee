// Package tally holds an engine's result in a form that adds up over workers.
// Each share of a plan gives a tally of the same shape. Their sum resolves to
// the exact answer without the plan.
package tally

import (
	"errors"
	"math/big"
	"slices"
)

// ErrMismatch is the error for tallies that are not the shares of one plan.
var ErrMismatch = errors.New("the parts are not the shares of one job")

type rule int

const (
	sum rule = iota
	remainders
	product
	complement
	mean
	total
	plus
	concat
	stretch
	shift
	permute
)

// A Tally is a formula whose leaves are sums over the shares.
type Tally struct {
	rule   rule
	args   []int64
	values Numbers
	parts  []Tally
}

// Sum returns a share of the answer itself.
func Sum(values Numbers) Tally { return Tally{rule: sum, values: values} }

// Product multiplies the polynomials of independent parts, up to degree high.
func Product(high int, parts []Tally) Tally {
	return Tally{rule: product, args: []int64{int64(high)}, parts: parts}
}

// Complement gives the rook polynomial, up to degree high, of a board of the
// given size from that of its holes.
func Complement(rows, cols, high int, holes Tally) Tally {
	return Tally{rule: complement, args: []int64{int64(rows), int64(cols), int64(high)}, parts: []Tally{holes}}
}

// Total gives one number: the sum of a polynomial's coefficients from degree low to high.
func Total(low, high int, part Tally) Tally {
	return Tally{rule: total, args: []int64{int64(low), int64(high)}, parts: []Tally{part}}
}

// Stretch multiplies each degree of a polynomial by factor.
func Stretch(factor int, part Tally) Tally {
	return Tally{rule: stretch, args: []int64{int64(factor)}, parts: []Tally{part}}
}

// Shift adds to each degree of a polynomial, as pieces that stand already do.
func Shift(pieces int, part Tally) Tally {
	return Tally{rule: shift, args: []int64{int64(pieces)}, parts: []Tally{part}}
}

// Permute moves each entry i to place order[i].
func Permute(order []int, part Tally) Tally {
	t := Tally{rule: permute, parts: []Tally{part}}
	for _, place := range order {
		t.args = append(t.args, int64(place))
	}
	return t
}

// Mean gives the mean of the parts, entry by entry.
func Mean(parts []Tally) Tally { return Tally{rule: mean, parts: parts} }

// Plus adds the parts, entry by entry.
func Plus(parts []Tally) Tally { return Tally{rule: plus, parts: parts} }

// Concat puts the parts' entries one after another.
func Concat(parts []Tally) Tally { return Tally{rule: concat, parts: parts} }

// Add adds another share to t.
func (t *Tally) Add(other Tally) error {
	if t.rule != other.rule || !slices.Equal(t.args, other.args) || len(t.parts) != len(other.parts) {
		return ErrMismatch
	}
	t.values = t.values.Plus(other.values)
	for i := range t.parts {
		if err := t.parts[i].Add(other.parts[i]); err != nil {
			return err
		}
	}
	return nil
}

// Resolve returns the answer, once every share has been added.
func (t Tally) Resolve() Numbers {
	switch t.rule {
	case remainders:
		return t.reconstruct()
	case product:
		result := Of(1)
		for _, part := range t.parts {
			result = result.Times(part.Resolve(), int(t.args[0]))
		}
		return result
	case complement:
		return avoiding(t.parts[0].Resolve(), int(t.args[0]), int(t.args[1]), int(t.args[2]))
	case total:
		return Numbers{t.parts[0].Resolve().Total(int(t.args[0]), int(t.args[1]))}
	case mean:
		all := Plus(t.parts).Resolve()
		for _, n := range all {
			n.Quo(n, big.NewInt(int64(len(t.parts))))
		}
		return all
	case permute:
		entries, moved := t.parts[0].Resolve(), make(Numbers, len(t.args))
		for i, place := range t.args {
			moved[place] = entries.At(i)
		}
		return moved
	case shift:
		return t.parts[0].Resolve().Shifted(int(t.args[0]))
	case plus:
		var all Numbers
		for _, part := range t.parts {
			all = all.Plus(part.Resolve())
		}
		return all
	case stretch:
		var all Numbers
		for _, n := range t.parts[0].Resolve() {
			all = append(append(all, n), Zeros(int(t.args[0])-1)...)
		}
		return all
	case concat:
		var all Numbers
		for _, part := range t.parts {
			all = append(all, part.Resolve()...)
		}
		return all
	}
	return t.values
}

// avoiding counts by inclusion and exclusion: put j rooks on holes and the
// rest anywhere on the other rows and columns.
func avoiding(holes Numbers, rows, cols, high int) Numbers {
	var result Numbers
	for j, ways := range holes[:min(len(holes), high+1)] {
		term := Numbers{new(big.Int).Set(ways)}.Shifted(j)
		if j%2 == 1 {
			term[j].Neg(ways)
		}
		result = result.Plus(term.Times(OpenBoard(rows-j, cols-j), high))
	}
	return result
}
