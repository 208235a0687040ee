// Package learn is the Learn mode without a browser: the methods, the controls
// that move through a trace, and what is said and drawn at each step.
package learn

import (
	"errors"
	"fmt"
	"slices"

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
		"Matching answers another question, the most that fit, on a graph of V vertices and E edges. Each augmenting path enlarges it by one."
}

func (m Method) start(link notation.Link) (*trace.Trace, error) {
	switch m {
	case BruteForce:
		return trace.BruteForce(link.Board, link.Piece, link.K)
	case Backtracking:
		return trace.Backtracking(link.Board, link.Piece, link.K)
	case Matching:
		return trace.Matching(link.Board, link.Piece)
	}
	from, found := captures.Chosen(link)
	if rooks := len(link.Board.Find(board.Rook.White())); !found && rooks > 1 {
		return nil, fmt.Errorf("there are %d white rooks: click the piece that is to capture", rooks)
	} else if !found {
		return nil, errors.New("click the piece that is to capture, or an empty square to put a white rook there")
	}
	if m == EachEnemy {
		return trace.CaptureBruteForce(link.Board, from)
	}
	return trace.CaptureScan(link.Board, from)
}

// A Line is one line of pseudocode.
type Line struct {
	Indent int
	Text   string
	events []trace.Event // those at which the line is highlighted
}

func line(indent int, text string, events ...trace.Event) Line { return Line{indent, text, events} }

// demands reports whether pieces that keep apart may still be no placement.
func demands(b board.Board) bool { return b.Goal().Guards() || b.HasClues() }

// code leaves out the lines that the board's rules have no use for.
func (m Method) code(b board.Board, pairing bool) []Line {
	conflict, checksPairs := "they attack", b.Goal().IsSafe() || b.HasRegions()
	excluded := "it is attacked"
	if b.HasRegions() {
		conflict, excluded = "they clash", "it clashes"
	}
	return slices.DeleteFunc(m.lines(conflict, excluded, pairing), func(l Line) bool {
		isCheck := (m == BruteForce || m == Backtracking) && (l.events[0] == trace.Pass || l.events[0] == trace.Conflict)
		return l.events[0] == trace.Unmet && !demands(b) || isCheck && !checksPairs
	})
}

func (m Method) lines(conflict, excluded string, pairing bool) []Line {
	switch {
	case m == BruteForce:
		return []Line{
			line(0, "found = []", trace.Start),
			line(0, "for each combination of K squares:", trace.Choose),
			line(1, "for each pair in it:", trace.Pass),
			line(2, "if "+conflict+": reject it", trace.Conflict),
			line(1, "if a demand is unmet: reject it", trace.Unmet),
			line(1, "if not rejected: record it", trace.Solution),
			line(0, "return found", trace.Done),
		}
	case m == Backtracking:
		return []Line{
			line(0, "search():", trace.Start),
			line(1, "if K miss a demand: return", trace.Unmet),
			line(1, "if K are placed: record; return", trace.Solution),
			line(1, "for each later square:", trace.Try),
			line(2, "if "+excluded+": skip it", trace.Conflict),
			line(2, "place a piece; search()", trace.Place),
			line(2, "take the piece back", trace.TakeBack),
			line(1, "too few squares left: return", trace.DeadEnd),
			line(0, "report all that were recorded", trace.Done),
		}
	case m == Matching && pairing:
		return []Line{
			line(0, "split the squares into two sides", trace.Start, trace.Segment),
			line(0, "for each square of one side:", trace.Choose),
			line(1, "for each unseen square it attacks:", trace.Try),
			line(2, "if paired: re-pair its partner", trace.Conflict),
			line(2, "if now free: flip the path", trace.Solution),
			line(1, "none is left: step back", trace.DeadEnd),
			line(0, "return squares − pairs", trace.Done),
		}
	case m == Matching:
		return []Line{
			line(0, "cut the lines into segments", trace.Start, trace.Segment),
			line(0, "for each segment of one direction:", trace.Choose),
			line(1, "for each unseen crossing segment:", trace.Try),
			line(2, "if taken: try to move its piece", trace.Conflict),
			line(2, "if now free: flip the path", trace.Solution),
			line(1, "none is left: step back", trace.DeadEnd),
			line(0, "return the pieces placed", trace.Done),
		}
	case m == EachEnemy:
		return []Line{
			line(0, "count = 0", trace.Start),
			line(0, "for each enemy piece:", trace.Choose),
			line(1, "if not in line: skip it", trace.DeadEnd),
			line(1, "for each square between:", trace.Try, trace.Pass),
			line(2, "if occupied: skip the piece", trace.Conflict),
			line(1, "count += 1", trace.Solution),
			line(0, "return count", trace.Done),
		}
	}
	return []Line{
		line(0, "count = 0", trace.Start),
		line(0, "for each direction:", trace.Choose),
		line(1, "while the square is clear: go on", trace.Pass),
		line(1, "at an enemy: count += 1", trace.Solution),
		line(1, "at a friend or a wall: stop", trace.Conflict),
		line(1, "at the end of the line: stop", trace.DeadEnd),
		line(0, "return count", trace.Done),
	}
}
