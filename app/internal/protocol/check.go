package protocol

import (
	"rookery/solver/board"
	"rookery/solver/notation"
)

// A CheckOrder says how to check the question's Text. That is an answer for the
// question's board, or boards with their own answers, or what a test file printed.
type CheckOrder struct {
	Ordered bool
	Classes bool    // one placement of each symmetry class is asked for
	From    Squares // the piece that captures, if the question's board is a position

	// What the user has said, in Import, about boards in the text.
	Reading ReadArgs
	K       *int
}

// A Checked holds the verdicts on a text. Its texts are sentences.
type Checked struct {
	Unreadable string // why there is no verdict
	Right      bool
	Summary    string // of a test file's run, or of several boards
	Notices    []string
	Verdicts   []Verdict
}

// A Verdict is about one board.
type Verdict struct {
	Link    string // empty for the question's own board
	Right   bool
	Summary string
	Slips   []string
	Faults  []Fault

	// The rest are about a test of a program.
	Title                         string
	Input, Expected, Got, Printed string
	Line                          int // of the user's source, if one is to blame
}

// A Fault is one way in which an answer is wrong; package check lists the kinds.
type Fault struct {
	Kind, Heading string
	Examples      []FaultExample
}

// A FaultExample is a picture with its sentence. Its squares are on the board.
type FaultExample struct {
	Text           string
	Pieces, Blamed Squares
	Kinds          []board.Piece // of the Pieces
}

// A TestFileOrder chooses a test file. The question's Text is the solution to put in it, if any.
type TestFileOrder struct {
	Problem  notation.Mode
	Language string
}

// A WrittenFile is a test file, or why there is none.
type WrittenFile struct{ Source, Unfit string }

var (
	// Check judges a text.
	Check = Define[CheckOrder, Checked]("check", Heavy|Transient)
	// TestFile gives the source of a test file.
	TestFile = Define[TestFileOrder, WrittenFile]("testfile", Transient)
)
