package learn

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/trace"
)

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
	conflict, excluded := "they attack", "it is attacked"
	if b.HasRegions() {
		conflict, excluded = "they clash", "it clashes"
	}
	searches := m == BruteForce || m == Backtracking
	checksPairs := b.Goal().IsSafe() || b.HasRegions()
	return slices.DeleteFunc(m.lines(conflict, excluded, pairing), func(l Line) bool {
		switch l.events[0] {
		case trace.Unmet:
			return !demands(b)
		case trace.Pass, trace.Conflict:
			return searches && !checksPairs
		}
		return false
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
