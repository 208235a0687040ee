package protocol

import (
	"encoding/json"
	"math/big"
	"strings"
	"time"
)

// ForcedMemory is the budget of "Run anyway". Tabs on phones and in 32-bit
// browsers die not far above it.
const ForcedMemory = 1536 << 20

// Cancel is the one message to a worker that is no Request.
const Cancel = ""

// A Request asks a worker for an answer, for one share of it, or to join the shares.
type Request struct {
	Question
	Forced      bool     `json:",omitempty"` // lift the budget
	SmallBudget bool     `json:",omitempty"` // refuse all but quick work: another question holds the budget
	Workers     int      `json:",omitempty"` // how many shares the page could run at once
	Share       int      `json:",omitempty"`
	Shares      int      `json:",omitempty"` // if set, compute only Share
	Parts       [][]byte `json:",omitempty"` // if set, join them
}

// Encode returns the message, which lacks the question's Text.
func (r Request) Encode() string { return encode(r) }

// An Answer holds the result of any question.
type Answer struct {
	Numbers    []string  `json:",omitempty"` // in decimal
	Placements []Squares `json:",omitempty"`
	Value      any       `json:"-"` // a Kind's own result; read it with [Kind.Result]
	File       any       `json:"-"` // a JavaScript Blob, which travels beside the JSON
}

// Decimals writes numbers as they travel.
func Decimals(numbers []*big.Int) (digits []string) {
	for _, n := range numbers {
		digits = append(digits, n.String())
	}
	return digits
}

// A Refusal is the estimated size of a question beyond the budget.
type Refusal struct {
	Memory  int64
	Time    time.Duration
	AtLeast bool `json:",omitempty"` // the work outgrew this budget, and nothing more is known
}

// A Reply is a worker's news about its one request. Done marks the last.
type Reply struct {
	Answer            // whole if Done; if Partial, all that is known so far
	Partial  bool     `json:",omitempty"`
	Progress float64  `json:",omitempty"`
	Done     bool     `json:",omitempty"`
	Split    int      `json:",omitempty"` // ask again, in this many shares
	Part     []byte   `json:",omitempty"`
	Refusal  *Refusal `json:",omitempty"`
	Error    string   `json:",omitempty"`
	Retire   bool     `json:",omitempty"` // stop this worker: nothing else frees the memory that it holds
}

// Encode returns the message. A Value has a second line to itself, so that the
// page scans a large one only as what it is.
func (r Reply) Encode() string {
	if r.Value == nil {
		return encode(r)
	}
	return encode(r) + "\n" + encode(r.Value)
}

// DecodeReply reads a reply to a question of that kind.
func DecodeReply(ask Ask, message string) (reply Reply, err error) {
	head, value, _ := strings.Cut(message, "\n")
	err = json.Unmarshal([]byte(head), &reply)
	decode := definitions[ask].decode
	if err == nil && value != "" && decode != nil {
		reply.Value, err = decode([]byte(value))
	}
	return reply, err
}
