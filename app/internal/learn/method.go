// Package learn is the Learn mode without a browser: the methods, the controls
// that move through a trace, and what is said and drawn at each step.
package learn

import (
	"errors"
	"fmt"

	"rookery/app/internal/captures"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/trace"
)

// A Method is an algorithm, as a link spells it.
type Method string

// The methods: four for Place and two for Captures.
const (
	BruteForce   Method = "brute"
	Backtracking Method = "backtrack"
	Matching     Method = "matching"
	Working      Method = "working" // a derivation to read, with no trace
	EachEnemy    Method = "each"
	Scan         Method = "scan"
)

// Choices returns all the methods for one of the two problems.
func Choices(forCaptures bool) []Method {
	if forCaptures {
		return Methods(true)
	}
	return append(Methods(false), Working)
}

// Methods returns the traced methods for one of the two problems, slowest first.
func Methods(forCaptures bool) []Method {
	if forCaptures {
		return []Method{EachEnemy, Scan}
	}
	return []Method{BruteForce, Backtracking, Matching}
}

// IsCaptures reports whether m works on a chess position.
func (m Method) IsCaptures() bool { return m == EachEnemy || m == Scan }

// Title names the method.
func (m Method) Title() string {
	switch m {
	case Backtracking:
		return "Backtracking"
	case Matching:
		return "Matching"
	case Working:
		return "The working"
	case Scan:
		return "Directional scan"
	}
	return "Brute force"
}

// Complexity gives the method's worst-case time.
func (m Method) Complexity() string {
	switch m {
	case BruteForce:
		return "O(C(n,K)·K²)"
	case Backtracking:
		return "O(P·n·K)"
	case Matching:
		return "O(V·E)"
	case EachEnemy:
		return "O(N² + p·N)"
	}
	return "O(N)"
}

// Key explains the counters and the letters in the complexities.
func Key(forCaptures bool) string {
	if forCaptures {
		return "N is the side of the board and p the number of enemy pieces; the attacker's square is known. " +
			"A candidate is an enemy piece or a direction, and a check looks at one line or square."
	}
	return "n is the number of open squares, and P of safe partial placements, which grows exponentially. " +
		"A candidate is a whole combination or one square, and a check compares two pieces. " +
		"Matching answers another question, the most that fit, on a graph of V vertices and E edges. " +
		"Each augmenting path enlarges it by one."
}

// Unfit says why the method cannot show a link's stars, mixed pieces or best K, or is nil.
func (m Method) Unfit(link notation.Link) error {
	b := link.Board
	switch {
	case m.IsCaptures():
		return nil
	case b.IsMixed():
		return errors.New("these methods place one kind of piece, so they cannot show mixed pieces")
	case b.Stars() > 0:
		return errors.New("these methods only keep pieces apart, so they cannot show stars")
	case board.IsBestK(link.K) && m != Matching:
		return errors.New("this method needs a number of pieces, and cannot find the most or the fewest")
	}
	return nil
}

// Simplified returns link without what Unfit objects to.
func Simplified(link notation.Link) notation.Link {
	link.Board = link.Board.WithStars(0).WithMix(board.Mix{})
	if board.IsBestK(link.K) {
		link.K = min(link.Board.Rows(), link.Board.Cols())
	}
	return link
}

func (m Method) start(link notation.Link) (*trace.Trace, error) {
	if err := m.Unfit(link); err != nil {
		return nil, err
	}
	switch m {
	case BruteForce:
		return trace.BruteForce(link.Board, link.Piece, link.K)
	case Backtracking:
		return trace.Backtracking(link.Board, link.Piece, link.K)
	case Matching:
		return trace.Matching(link.Board, link.Piece)
	}
	from, err := attacker(link)
	switch {
	case err != nil:
		return nil, err
	case m == EachEnemy:
		return trace.CaptureBruteForce(link.Board, from)
	}
	return trace.CaptureScan(link.Board, from)
}

func attacker(link notation.Link) (board.Square, error) {
	from, found := captures.Chosen(link)
	if found {
		return from, nil
	}
	if rooks := len(link.Board.Find(board.Rook.White())); rooks > 1 {
		return from, fmt.Errorf("there are %d white rooks: choose the piece that is to capture", rooks)
	}
	return from, errors.New("choose the piece that is to capture, or an empty square to put a white rook there")
}
