package working

import (
	"math/big"
	"strconv"
	"strings"
)

// evaluate computes one side of an equation as it is printed. It panics on anything that it cannot read.
func evaluate(text string, named map[string]polynomial) polynomial {
	r := &reader{strings.ReplaceAll(text, " ", ""), named}
	p := r.sum()
	if r.rest != "" {
		panic("cannot read " + r.rest + " in " + text)
	}
	return p
}

type reader struct {
	rest  string
	named map[string]polynomial
}

func (r *reader) take(prefix string) (found bool) {
	r.rest, found = strings.CutPrefix(r.rest, prefix)
	return found
}

func (r *reader) until(end string) (text string) {
	text, r.rest, _ = strings.Cut(r.rest, end)
	return text
}

func (r *reader) integer(end string) int64 {
	n, err := strconv.ParseInt(r.until(end), 10, 64)
	if err != nil {
		panic(err)
	}
	return n
}

func (r *reader) sum() polynomial {
	p := r.product()
	for {
		switch {
		case r.take("+"):
			p = p.plus(number(1), 0, r.product())
		case r.take("−"):
			p = p.plus(number(-1), 0, r.product())
		default:
			return p
		}
	}
}

func (r *reader) product() polynomial {
	p := one()
	for r.rest != "" && !strings.ContainsRune("+−)", []rune(r.rest)[0]) {
		r.take("·")
		factor, power := r.atom(), int64(1)
		if r.take("^{") {
			power = r.integer("}")
		}
		for range power {
			p = p.times(factor)
		}
	}
	return p
}

func (r *reader) board() polynomial {
	name := r.until(")")
	if r.named[name] == nil {
		panic(name + " has no picture")
	}
	return r.named[name]
}

func (r *reader) atom() polynomial {
	switch {
	case r.take("x"):
		return polynomial{number(0), number(1)}
	case r.take("("):
		defer r.take(")")
		return r.sum()
	case r.take("R("):
		return r.board()
	case r.take("r_{"):
		k := r.integer("}(")
		return polynomial{r.board().at(int(k))}
	case r.take("C("):
		return polynomial{new(big.Int).Binomial(r.integer(","), r.integer(")"))}
	case r.take("P("):
		n, k := r.integer(","), r.integer(")")
		return polynomial{new(big.Int).MulRange(n-k+1, n)}
	}
	rest := strings.TrimLeft(r.rest, "0123456789")
	n, valid := new(big.Int).SetString(strings.TrimSuffix(r.rest, rest), 10)
	if !valid {
		panic("cannot read " + r.rest)
	}
	r.rest = rest
	if r.take("!") {
		n = new(big.Int).MulRange(1, n.Int64())
	}
	return polynomial{n}
}
