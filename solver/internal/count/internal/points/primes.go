package points

// primeBelow returns the largest prime under limit that has roots of unity of the given order.
func primeBelow(limit, order uint64) uint64 {
	prime := (limit-2)/order*order + 1
	for !isPrime(prime) {
		prime -= order
	}
	return prime
}

// isPrime is the Miller-Rabin test, whose three bases make no mistake below 4,759,123,141.
func isPrime(n uint64) bool {
	for _, small := range [...]uint64{3, 5, 7, 11, 13} {
		if n%small == 0 {
			return false
		}
	}
	odd := n - 1
	for odd%2 == 0 {
		odd /= 2
	}
	for _, base := range [...]uint64{2, 7, 61} {
		x := power(base, odd, n)
		passes := x == 1
		for exponent := odd; exponent < n-1 && !passes; exponent *= 2 {
			passes = x == n-1
			x = x * x % n
		}
		if !passes {
			return false
		}
	}
	return true
}

func power(base, exponent, modulus uint64) uint64 {
	result := uint64(1)
	for ; exponent > 0; exponent /= 2 {
		if exponent%2 == 1 {
			result = result * base % modulus
		}
		base = base * base % modulus
	}
	return result
}

// rootsOfUnity returns the powers of a root of exactly the given order.
func rootsOfUnity(order int, prime uint64) []uint64 {
	powers := make([]uint64, 0, order)
	for base := uint64(2); len(powers) < order; base++ {
		root := power(base, (prime-1)/uint64(order), prime)
		powers = append(powers[:0], 1)
		for x := root; x != 1; x = x * root % prime {
			powers = append(powers, x)
		}
	}
	return powers
}
