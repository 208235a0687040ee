package captures

import (
	"slices"
	"strconv"

	"rookery/app/internal/scene"
	"rookery/app/internal/words"
	"rookery/solver/board"
)

// A Reach is the map of how many captures the chosen piece would have from
// each empty square. It remembers its last position. The zero Reach is ready.
type Reach struct {
	position board.Board
	from     board.Square
	counts   []int // row-major
}

// Best returns the most captures from any empty square.
func (m *Reach) Best(r Report) int {
	m.update(r)
	return slices.Max(m.counts)
}

// Draw writes the map on the empty squares of sc.
func (m *Reach) Draw(r Report, sc scene.Scene) {
	best := m.Best(r)
	for s, cell := range r.Board.All() {
		n := m.counts[s.Row*r.Board.Cols()+s.Col]
		if cell != board.Open {
			continue
		}
		sc.Mark(s, "", words.Count(n, "capture")+" from here")
		if n > 0 {
			sc.Mark(s, "heat-"+strconv.Itoa(1+(scene.HeatSteps-3)*n/best), "")
			sc.At(s).Text = strconv.Itoa(n)
		}
	}
}

func (m *Reach) update(r Report) {
	if m.position == r.Board && m.from == r.From {
		return
	}
	*m = Reach{r.Board, r.From, make([]int, r.Board.Rows()*r.Board.Cols())}
	lifted := r.Board.With(board.Open, r.From)
	for _, s := range r.Board.Find(board.Open) {
		m.counts[s.Row*r.Board.Cols()+s.Col] = len(lifted.With(r.Board.At(r.From), s).Captures(s))
	}
}
