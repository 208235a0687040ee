package eliminate

import "math"

// The time for eight points, of each part of a step.
const (
	stepTime  = 40
	termTime  = 3.5
	entryTime = 8.0
	takeTime  = 8.0 // for an entry that may put a piece on a new square
	skipTime  = 3.5 // for one that cannot
)

// traffic is the extra time to read or write an entry of a table of each
// width, as it outgrows one cache after another.
var traffic = [32]float64{13: 0.5, 1, 2, 3, 5, 8, 11, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12, 12}

// threeHalves holds the powers of 3/2.
var threeHalves = [32]float64{1, 1.5, 2.25, 3.38, 5.06, 7.59, 11.4, 17.1, 25.6, 38.4, 57.7, 86.5, 130, 195, 292, 438,
	657, 985, 1478, 2217, 3325, 4988, 7482, 11223, 16834, 25251, 37877, 56815, 85223, 127834, 191751, 287627}

func power2(n int32) float64 { return math.Float64frombits(uint64(1023+min(n, 300)) << 52) }

// nodeTime prices the joining of tables of widths a and b, which have union
// lines between them and keep out. If square is set, one is a single square.
func nodeTime(a, b, union, out int32, square bool) float64 {
	if square {
		return patchTime(out, min(a, b)-(union-out), out == union && out == max(a, b))
	}
	return mergeTime(a, b, union, out)
}

// patchTime prices the adding of a square, of whose lines the result keeps some.
func patchTime(out, kept int32, inPlace bool) float64 {
	moving := 2 * traffic[min(out, 31)&31]
	if inPlace {
		return (takeTime + 2*moving) * power2(out-kept)
	}
	return (skipTime+moving)*power2(out) + (takeTime-skipTime)*power2(out-kept)
}

func mergeTime(a, b, union, out int32) float64 {
	widest := max(a, b, out)
	// With few lines of its own in either table the inner loops are short, and
	// in a wide one their far-apart entries drive each other out of the cache.
	moving := traffic[min(widest, 31)&31]
	overhead := 1 + 3*power2(min(a, b)-union) + moving/6
	return overhead*arithmeticTime(a, b, union, out) + 2*moving*power2(widest)
}

// arithmeticTime counts three cases for a line that both tables have and that
// is kept: free, used by one, or used by the other. Any other line has two.
func arithmeticTime(a, b, union, out int32) float64 {
	kept := a + b + out - 2*union
	return termTime*power2(union)*threeHalves[min(kept, 31)&31] + entryTime*power2(out)
}
