package tree

import (
	"math"

	"rookery/solver/internal/plan/work"
)

// A window is a range of sizes. While a sweep grows, a node's window holds the
// pieces on the paths from the root. Then it holds the further pieces that can matter.
type window struct{ low, high int16 }

const windowBytes = 4

var unreached = window{low: math.MaxInt16 / 2, high: math.MinInt16 / 2}

func (w window) width() int { return max(0, int(w.high)-int(w.low)+1) }

// include widens w to hold another window with some more pieces.
func (w *window) include(other window, pieces int16) {
	w.low = min(w.low, other.low+pieces)
	w.high = max(w.high, other.high+pieces)
}

// A sizeLimit lets a growing sweep leave out the states that only too many pieces reach.
type sizeLimit struct {
	high    int
	ahead   []int    // see piecesAhead
	reached []window // of the coming level
}

func newSizeLimit(t work.Task) *sizeLimit {
	return &sizeLimit{high: t.High, ahead: piecesAhead(t.Graph), reached: []window{dead: unreached, firstLive: {}}}
}

// room returns the most pieces that a node's vertex may take. A nil limit allows any.
func (s *sizeLimit) room(vertex, node int) int {
	if s == nil {
		return math.MaxInt32
	}
	return s.high - s.ahead[vertex+1] - int(s.reached[node].low)
}

// advance moves on past a finished level, whose windows it returns.
func (s *sizeLimit) advance(l *level, states int) []window {
	windows := s.reached
	s.reached = make([]window, firstLive+states)
	for i := range s.reached {
		s.reached[i] = unreached
	}
	for i, n := range l.nodes {
		s.reached[n.no].include(windows[i], 0)
		s.reached[n.yes].include(windows[i], int16(l.weight))
	}
	s.reached[dead] = unreached
	return windows
}

// A cellCount says how many coefficients a sweep's windows hold.
type cellCount struct{ total, widest float64 }

// narrowWindows walks back from the last level. Each node keeps the sizes that
// can follow it and that make up a wanted size with some path from the root.
func (d *diagram) narrowWindows(c *work.Crew) {
	var below, here []window // the sizes that can follow each node
	for v := d.Len(); v >= 0; v-- {
		l, cells := &d.levels[v], 0
		here = append(here[:0], unreached)
		for i := firstLive; i < len(l.nodes); i++ {
			var future window
			if n := l.nodes[i]; l.role != ending {
				future = below[n.no]
				future.include(below[n.yes], int16(l.weight))
			}
			if future.width() == 0 || future.high < 0 {
				future = unreached
			}
			here = append(here, future)
			past := l.sizes[i]
			l.sizes[i] = window{max(future.low, int16(d.Low)-past.high), min(future.high, int16(min(d.High, math.MaxInt16/2))-past.low)}
			cells += l.sizes[i].width()
		}
		d.cells.total += float64(cells + 1)
		d.cells.widest = max(d.cells.widest, float64(cells+len(here)))
		below, here = here, below
		c.Spend(5 * float64(len(below)))
	}
}
