package tally

import "math/big"

// Numbers are the coefficients of a polynomial, or a count for each square.
type Numbers []*big.Int

// Zeros returns n separate zeros.
func Zeros(n int) Numbers {
	all, numbers := make([]big.Int, n), make(Numbers, n)
	for i := range numbers {
		numbers[i] = &all[i]
	}
	return numbers
}

// Of returns the given values.
func Of(values ...uint64) Numbers {
	numbers := Zeros(len(values))
	for i, v := range values {
		numbers[i].SetUint64(v)
	}
	return numbers
}

// At returns entry i, which is zero outside p.
func (p Numbers) At(i int) *big.Int {
	if i < 0 || i >= len(p) {
		return new(big.Int)
	}
	return p[i]
}

// Total returns the sum of the entries from low to high.
func (p Numbers) Total(low, high int) *big.Int {
	total := new(big.Int)
	for i := max(low, 0); i <= high && i < len(p); i++ {
		total.Add(total, p[i])
	}
	return total
}

// Plus returns the sum, entry by entry.
func (p Numbers) Plus(q Numbers) Numbers {
	total := Zeros(max(len(p), len(q)))
	for i := range total {
		total[i].Add(p.At(i), q.At(i))
	}
	return total
}

// Times returns the product of two polynomials, up to degree high.
func (p Numbers) Times(q Numbers, high int) Numbers {
	size := min(len(p)+len(q)-1, high+1)
	result, term := Zeros(max(size, 0)), new(big.Int)
	for i, a := range p {
		if a.Sign() == 0 {
			continue
		}
		for j := 0; j < len(q) && i+j <= high; j++ {
			result[i+j].Add(result[i+j], term.Mul(a, q[j]))
		}
	}
	return result
}

// Shifted returns the polynomial times x^degree.
func (p Numbers) Shifted(degree int) Numbers { return append(Zeros(degree), p...) }

// Trimmed returns p without its final zeros.
func (p Numbers) Trimmed() Numbers {
	for len(p) > 0 && p[len(p)-1].Sign() == 0 {
		p = p[:len(p)-1]
	}
	return p
}

// OpenBoard returns the rook polynomial of a board without walls or holes.
func OpenBoard(rows, cols int) Numbers {
	p := Of(1)
	for k := range min(rows, cols) {
		next := new(big.Int).Mul(p[k], big.NewInt(int64((rows-k)*(cols-k))))
		p = append(p, next.Quo(next, big.NewInt(int64(k+1))))
	}
	return p
}
