// Package protocol defines the questions that the page asks the solver's
// workers, and the JSON messages that carry them. It links no engine.
package protocol

import (
	"encoding/json"
	"fmt"
	"sync/atomic"

	"rookery/solver/notation"
)

// An Ask names a kind of question. [Define] makes a new one.
type Ask string

// Traits tell the page how to schedule a kind of question.
type Traits uint

const (
	// Heavy work may take the whole memory budget, which one question holds at a time.
	Heavy Traits = 1 << iota
	// IgnoresK gives one answer for every K.
	IgnoresK
	// Transient answers are too large to remember once they are no longer asked for.
	Transient
	// Core questions are answered by the program of the first download.
	Core
)

// A Program is one of the two that workers run. Its name is that of its file.
type Program string

// The first answer waits for CoreProgram, so only the questions of Place run there.
const (
	CoreProgram   Program = "core"
	ExtrasProgram Program = "extras"
)

// Program returns the program that answers this kind of question.
func (a Ask) Program() Program {
	if a.Is(Core) {
		return CoreProgram
	}
	return ExtrasProgram
}

type definition struct {
	traits Traits
	decode func(value []byte) (any, error) // nil if Answer's own fields say it all
}

var definitions = map[Ask]definition{}

func define(name string, d definition) Ask {
	if _, taken := definitions[Ask(name)]; taken {
		panic("two questions are named " + name)
	}
	definitions[Ask(name)] = d
	return Ask(name)
}

// All returns every kind of question, in no order.
func All() (asks []Ask) {
	for ask := range definitions {
		asks = append(asks, ask)
	}
	return asks
}

// Is reports whether the kind has a trait.
func (a Ask) Is(trait Traits) bool { return definitions[a].traits&trait != 0 }

// The questions that are answered in numbers and placements, with the fields of Answer that each fills.
var (
	Count      = define("count", definition{traits: Core | Heavy})           // Numbers: one
	Polynomial = define("poly", definition{traits: Core | Heavy | IgnoresK}) // Numbers: one for each K
	Heat       = define("heat", definition{traits: Core | Heavy})            // Numbers: one for each square, row-major
	Classes    = define("classes", definition{traits: Core | Heavy})         // Numbers: one
	List       = define("list", definition{traits: Core})                    // Placements: Limit of them, from Offset
	Export     = define("export", definition{traits: Transient})             // File: Limit placements (0 for all) from Offset, in Format
)

// ClassPolynomial is Polynomial for classes of symmetry.
var ClassPolynomial = define("classpoly", definition{traits: Core | Heavy | IgnoresK})

// A Question is comparable, so that it can be the key of its answer.
type Question struct {
	Ask  Ask
	Link string `json:",omitempty"` // the problem but for K: the board, its rules and the piece
	K    int    `json:",omitempty"`
	Args string `json:",omitempty"` // a Kind's own, as JSON
	// Text is an input of any size and any bytes. It travels beside the JSON,
	// so the page only copies it.
	Text string `json:"-"`

	// The range of List and Export.
	Offset      string                   `json:",omitempty"`
	Limit       int                      `json:",omitempty"`
	OnePerClass bool                     `json:",omitempty"` // of symmetry, as in Representatives
	Format      notation.PlacementFormat `json:",omitempty"`
}

// Of returns the question about a link's problem. The same problem gives the
// same question in every mode.
func (a Ask) Of(link notation.Link) Question {
	last := lastWritten.Load()
	if last == nil || last.Board != link.Board || last.Piece != link.Piece {
		last = &written{Link: notation.Link{Mode: notation.Place, Piece: link.Piece, Board: link.Board}}
		last.text = last.String()
		lastWritten.Store(last)
	}
	return Question{Link: last.text, K: link.K}.As(a)
}

// Each drawing asks several questions about one board, and writing a large one takes milliseconds.
var lastWritten atomic.Pointer[written]

type written struct {
	notation.Link
	text string
}

// As returns another question about q's problem, without writing its link again.
func (q Question) As(a Ask) Question {
	if a.Is(IgnoresK) {
		return Question{Ask: a, Link: q.Link}
	}
	return Question{Ask: a, Link: q.Link, K: q.K}
}

// IsHeavy reports whether the question may take the whole memory budget.
func (q Question) IsHeavy() bool {
	const walkedDigits = 3 // the solver reaches an offset this short without counting
	return q.Ask.Is(Heavy) || len(q.Offset) > walkedDigits
}

// A Kind is a question with arguments A and a result R of its own. Both travel
// as JSON: hold large numbers as decimal strings, boards as the strings of
// links, and squares as [Squares].
type Kind[A, R any] struct{ Ask Ask }

// Define declares a kind of question. The table in app/worker/extras needs a
// row for it, or with the trait Core the table in app/worker/core.
func Define[A, R any](name string, traits Traits) Kind[A, R] {
	return Kind[A, R]{define(name, definition{traits, func(value []byte) (any, error) {
		result := new(R)
		return result, json.Unmarshal(value, result)
	}})}
}

// Of returns the question about a link's problem.
func (k Kind[A, R]) Of(link notation.Link, args A) Question {
	q := k.Ask.Of(link)
	q.Args = encode(args)
	return q
}

// OfText returns the question about a text, which may be empty, and no board.
func (k Kind[A, R]) OfText(text string, args A) Question {
	return Question{Ask: k.Ask, Args: encode(args), Text: text}
}

// Result returns the result in an answer, whole or partial, if it has one yet.
// It is shared with later callers, and must not be changed.
func (k Kind[A, R]) Result(answer Answer) (result R, ok bool) {
	if held, ok := answer.Value.(*R); ok {
		return *held, true
	}
	return result, false
}

// encode panics on what JSON cannot hold, such as a func or a NaN.
func encode(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(fmt.Sprintf("a %T cannot be sent: %v", value, err))
	}
	return string(text)
}
