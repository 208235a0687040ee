package protocol

import "rookery/solver/working"

// A Naming says how squares are to be named.
type Naming struct{ RowColumn bool }

// Working derives the count as a textbook does. It is heavy only where it is abridged.
var Working = Define[Naming, working.Working]("working", Heavy)

// Named is Export with each placement as a line of pairs of names.
var Named = Define[Naming, struct{}]("named", Transient)

// Forbidden is solver.Forbidden in decimal.
type Forbidden struct {
	Polynomial, Hits []string
	Assignments      string
}

// Hits reads the holes as forbidden positions.
var Hits = Define[struct{}, Forbidden]("hits", Heavy|IgnoresK)
