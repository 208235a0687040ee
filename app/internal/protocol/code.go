package protocol

import (
	"time"

	"rookery/solver/notation"
)

// A RunOrder has the question's Text judged as a solution: on the question's
// board if it has one, and else on the whole suite.
type RunOrder struct {
	Problem  notation.Mode
	Language string
	// Channel names the BroadcastChannel on which the page's sandbox takes orders. Each run has its own.
	Channel string
}

// A Run is how far the judging has come.
type Run struct {
	Checked           // holds a failure as soon as there is one
	Ran, Total int    // tests
	Judged     bool   // the verdict is final, though a right solution is still being timed
	Printed    string // its start
	Growth     Growth
}

// Growth is the time of one call on boards of rising size. Each list may end before Sides does.
type Growth struct {
	Sides                    []int
	Yours, Plain, BruteForce []time.Duration
	Failed                   bool // the user's solution is wrong on the next board
}

// RunCode judges a solution in Python or JavaScript.
var RunCode = Define[RunOrder, Run]("run", Transient)
