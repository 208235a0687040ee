// Package protocol defines the JSON messages between the page and the
// solver's workers. Large numbers travel as decimal strings.
package protocol

import (
	"time"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// An Ask is a kind of question.
type Ask string

// The questions, with the fields of Answer that each fills.
const (
	Count      Ask = "count"   // Numbers: one
	Polynomial Ask = "poly"    // Numbers: one for each K
	Heat       Ask = "heat"    // Numbers: one for each square, row-major
	Classes    Ask = "classes" // Numbers: one
	List       Ask = "list"    // Placements: Limit of them, from Offset
	Maximum    Ask = "max"     // Placements: one, or none if the pins attack; Proof
	Export     Ask = "export"  // File: Limit placements (0 for all) from Offset, in Format
	Puzzle     Ask = "puzzle"  // Board and K: a new puzzle for Piece, of Size and Level, from Seed
)

// A Question is comparable, so that it can be the key of its answer.
type Question struct {
	Ask    Ask
	Board  string                   `json:",omitempty"`
	Piece  board.Piece              `json:",omitempty"`
	K      int                      `json:",omitempty"`
	Offset string                   `json:",omitempty"`
	Limit  int                      `json:",omitempty"`
	Format notation.PlacementFormat `json:",omitempty"`
	Size   int                      `json:",omitempty"`
	Level  int                      `json:",omitempty"`
	Seed   uint64                   `json:",omitempty"`
}

// IsCounting reports whether the answer is Numbers.
func (q Question) IsCounting() bool {
	return q.Ask == Count || q.Ask == Polynomial || q.Ask == Heat || q.Ask == Classes
}

// IsHeavy reports whether the question may take the whole memory budget.
func (q Question) IsHeavy() bool {
	const walkedDigits = 3 // the solver reaches an offset this short without counting
	return q.IsCounting() || len(q.Offset) > walkedDigits
}

// ForcedMemory is the budget of "Run anyway". Tabs on phones and in 32-bit
// browsers die not far above it.
const ForcedMemory = 1536 << 20

// Cancel is the one message to a worker that is no Request.
const Cancel = ""

// A Request asks a worker for an answer, for one share of it, or to join the shares.
type Request struct {
	Question
	Forced  bool     `json:",omitempty"` // lift the budget
	Modest  bool     `json:",omitempty"` // refuse all but quick work: another question holds the budget
	Workers int      `json:",omitempty"` // how many shares the page could run at once
	Share   int      `json:",omitempty"`
	Shares  int      `json:",omitempty"` // if set, compute only Share
	Parts   [][]byte `json:",omitempty"` // if set, join them
}

// An Answer holds the result of any Ask.
type Answer struct {
	Numbers    []string  `json:",omitempty"`
	Placements []Squares `json:",omitempty"`
	Proof      []Squares `json:",omitempty"`
	Board      string    `json:",omitempty"`
	K          int       `json:",omitempty"`
	File       any       `json:"-"` // a JavaScript Blob, which travels beside the JSON
}

// A Refusal is the estimated size of a question beyond the budget.
type Refusal struct {
	Memory int64
	Time   time.Duration
}

// A Reply is a worker's news about its one request. Done marks the last.
type Reply struct {
	Answer            // whole if Done, else the placements found so far
	Progress float64  `json:",omitempty"`
	Done     bool     `json:",omitempty"`
	Split    int      `json:",omitempty"` // ask again, in this many shares
	Part     []byte   `json:",omitempty"`
	Refusal  *Refusal `json:",omitempty"`
	Error    string   `json:",omitempty"`
	Swollen  bool     `json:",omitempty"` // the worker holds much memory, which only stopping it frees
}
