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
	const shades = scene.HeatSteps - 3 // the darkest would hide the rays
	best := m.Best(r)
	notes := make([]string, best+1)
	for n := range notes {
		notes[n] = words.Count(n, "capture") + " from here"
	}
	for _, s := range r.Board.Find(board.Open) {
		n := m.counts[s.Row*r.Board.Cols()+s.Col]
		sc.Mark(s, "", notes[n])
		if n > 0 {
			sc.Mark(s, "heat-"+strconv.Itoa(1+shades*n/best), "")
			sc.At(s).Text = strconv.Itoa(n)
		}
	}
}

// update looks back from each enemy: the squares that the piece would reach
// from there are those from which it takes that enemy. A pawn on an enemy's
// square looks the other way, so this holds for pawns too.
func (m *Reach) update(r Report) {
	if m.position == r.Board && m.from == r.From {
		return
	}
	*m = Reach{r.Board, r.From, make([]int, r.Board.Rows()*r.Board.Cols())}
	attacker := r.Board.At(r.From)
	lifted := r.Board.With(board.Open, r.From)
	for enemy, cell := range lifted.All() {
		if !cell.IsPiece() || cell.IsWhite() == attacker.IsWhite() {
			continue
		}
		var reached []board.Square
		for _, ray := range lifted.Rays(attacker.Piece(), enemy) {
			reached = append(reached, ray.Over...)
		}
		slices.SortFunc(reached, board.Square.Compare)
		for _, s := range slices.Compact(reached) { // round a joined edge, two rays may meet
			if r.Board.At(s) == board.Open {
				m.counts[s.Row*r.Board.Cols()+s.Col]++
			}
		}
	}
}
