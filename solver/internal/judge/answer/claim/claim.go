// Package claim reads a claimed answer as a stream, in constant memory: a
// number, one placement, or a list of placements.
//
// Any brackets will do, so Python's tuples and C's braces read as JSON does.
// How deep the first number lies tells the form:
//
//	0  12                          a number, if it stands alone
//	0  0,0,1,1                     a placement on each line, as in CSV
//	1  (0,0) (1,1)                 a placement on each line
//	2  [[0,0],[1,1]]               one placement, or several, as in JSON Lines
//	3  [[[0,0],[1,1]], ...]        a list
//
// A piece's name may follow its column. On a board with names, a line may also
// be pairs of them: "Ann: Monday; Bob: Friday".
package claim

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"math/big"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"rookery/solver/board"
)

// A Form is a kind of answer.
type Form int

// The forms. "null" and "None" are an empty List.
const (
	List Form = iota
	One
	Number
)

// A Claim is what is known of an answer once it has been read.
type Claim struct {
	Form   Form
	Number *big.Int
	Cut    bool // the text ends, or has an ellipsis, before its brackets close
}

// A Question is what the reader must know of the problem that is answered.
type Question struct {
	Board board.Board
	Piece board.Piece // stands on each square that names none, unless the board has mixed pieces
	// MayBeEmpty takes a row of empty cells for the placement of no pieces.
	// Otherwise it is the padding that a spreadsheet leaves.
	MayBeEmpty bool
}

// A Visitor takes one placement. It may change the slice, but not keep it.
type Visitor func([]board.Placed) error

// ErrEmpty is the error for a text with nothing in it.
var ErrEmpty = errors.New("the answer is empty")

// bufferSize holds the longest line of names that one piece in each row can make.
const bufferSize = 32 << 10

// Read passes each placement in r to visit.
func Read(r io.Reader, q Question, visit Visitor) (Claim, error) {
	// PowerShell's > writes UTF-16.
	in := bufio.NewReaderSize(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), bufferSize)
	if q.Board.HasNames() {
		if pairs, found := pairsAhead(in, q.Board); found {
			return Claim{Form: List}, pairs.read(in, q, visit)
		}
	}
	p := parser{scanner: scanner{in: in, line: 1}, Question: q, visit: visit}
	claim, err := p.answer()
	switch {
	case p.failure != nil:
		return claim, p.failure
	case err == errCut && claim.Form == Number:
		return claim, p.misplaced("the end of the answer")
	case err == errCut:
		return Claim{Form: List, Cut: true}, nil
	}
	return claim, err
}

func errorAt(line int, what string) error {
	return fmt.Errorf("line %d of the answer %s", line, what)
}
