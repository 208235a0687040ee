package protocol

import "rookery/solver/working"

// A WorkingOrder says how squares are to be named.
type WorkingOrder struct{ RowColumn bool }

// Working derives the count as a textbook does. It is heavy only where it is abridged.
var Working = Define[WorkingOrder, working.Working]("working", Heavy)

// Forbidden is solver.Forbidden in decimal.
type Forbidden struct {
	Polynomial, Hits []string
	Assignments      string
}

// Hits reads the holes as forbidden positions.
var Hits = Define[struct{}, Forbidden]("hits", Heavy|IgnoresK)
