package protocol

// Estimate samples the problem's placements. Each partial result is sharper than the last.
var Estimate = Define[struct{}, Estimates]("estimate", Core)

// Draw finds a random placement without counting, from a seed.
var Draw = Define[uint32, Drawn]("draw", Core|Transient)

// NoPlacement stands for the logarithm of 0, which JSON cannot hold.
const NoPlacement = -1

// An Interval is a solver.Interval: logarithms to base 10, with Value and a 95%
// interval if it is Trusted, and else only bounds.
type Interval struct {
	Value, Low, High float32
	Trusted          bool `json:",omitempty"`
}

// HeatScale is a whole share in Estimates.Heat.
const HeatScale = 100_000

// Estimates are what sampling says so far.
type Estimates struct {
	Count Interval
	// For any K: the logarithm of the count for each K, up to the last that is
	// trusted, and the widest reach of their intervals. One that is not trusted is NoPlacement.
	Polynomial      []float32 `json:",omitempty"`
	PolynomialError float32   `json:",omitempty"`
	// The share of the placements that use each square, row-major, and its typical error.
	Heat      []int   `json:",omitempty"`
	HeatError float32 `json:",omitempty"`
}

// Drawn is a random placement, if one was Found.
type Drawn struct {
	Placement      Squares
	Found, Uniform bool
}
