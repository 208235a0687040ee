package protocol

import "rookery/solver/notation"

// A CheckOrder says how to check the question's Text: an answer for its board,
// boards with their own answers, or what a test file printed.
type CheckOrder struct {
	Ordered bool
	Shown   string // the link of the board that a bare answer is for; empty if there is none
}

// A Checked holds the verdicts on a text.
type Checked struct {
	Right    bool
	Summary  string // of a test file's run, or of several boards
	Notices  []string
	Verdicts []Verdict
}

// A Verdict is about one board. Its texts are sentences.
type Verdict struct {
	Link                 string
	Right                bool
	Summary              string
	Slips                []string
	Faults               []Fault
	Input, Expected, Got string // of a failed test
}

// A Fault is one way in which an answer is wrong; see package check for the kinds.
type Fault struct {
	Kind, Heading string
	Examples      []FaultExample
}

// A FaultExample is a picture with its sentence. Its squares are on the board.
type FaultExample struct {
	Text           string
	Pieces, Blamed Squares
}

// A TestFileOrder chooses a test file.
type TestFileOrder struct {
	Problem  notation.Mode
	Language string
}

var (
	// Check judges a text.
	Check = Define[CheckOrder, Checked]("check", Transient)
	// TestFile gives the source of a test file.
	TestFile = Define[TestFileOrder, string]("testfile", 0)
)
