package tally

import "math/big"

// A Round gives entries First to Last of an answer modulo one number. If
// Period is not zero, each value also holds the entries that lie a multiple of
// Period away, which earlier rounds must have settled.
type Round struct {
	Modulus     uint64
	First, Last int
	Period      int
}

const argsPerRound = 4

// Remainders returns a share of an answer that the Chinese remainder theorem
// rebuilds. values[i] belongs to rounds[i], or is nil for zeros. The moduli
// must be coprime, and the product of an entry's moduli must exceed it.
func Remainders(rounds []Round, values [][]uint64) Tally {
	t := Tally{rule: remainders}
	for i, r := range rounds {
		t.args = append(t.args, int64(r.Modulus), int64(r.First), int64(r.Last), int64(r.Period))
		if values[i] == nil {
			t.values = append(t.values, Zeros(r.Last-r.First+1)...)
		}
		t.values = append(t.values, Of(values[i]...)...)
	}
	return t
}

// reconstruct is Garner's method. A round's entries all lie within the round
// before it, so they share one product of earlier moduli.
func (t Tally) reconstruct() Numbers {
	if len(t.args) == 0 {
		return nil
	}
	result, values := Zeros(int(t.args[2])+1), t.values
	known, inverse, step := big.NewInt(1), new(big.Int), new(big.Int)
	for args := t.args; len(args) > 0; args = args[argsPerRound:] {
		modulus := big.NewInt(args[0])
		first, last, period := int(args[1]), int(args[2]), int(args[3])
		inverse.ModInverse(known, modulus)
		for k := first; k <= last; k++ {
			step.Sub(values[k-first], result[k])
			if period > 0 {
				for alias := k % period; alias < len(result); alias += period {
					if alias != k {
						step.Sub(step, result[alias])
					}
				}
			}
			step.Mod(step, modulus)
			step.Mul(step, inverse)
			step.Mod(step, modulus)
			result[k].Add(result[k], step.Mul(step, known))
		}
		values = values[last-first+1:]
		known.Mul(known, modulus)
	}
	return result
}

// RoundsBelow returns rounds for entries first to last, which are less than
// 2^bits. Each modulus is 2^width less a small number, the first being 2^width
// itself, so that a sum is reduced with a shift and a multiplication.
func RoundsBelow(width uint, bits float64, first, last int) []Round {
	var rounds []Round
	for modulus := uint64(1) << width; len(rounds) == 0 || bits > 0; modulus-- {
		coprime := true
		for _, r := range rounds {
			coprime = coprime && gcd(r.Modulus, modulus) == 1
		}
		if coprime {
			rounds = append(rounds, Round{Modulus: modulus, First: first, Last: last})
			bits -= float64(width) - 0.001
		}
	}
	return rounds
}

func gcd(a, b uint64) uint64 {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
