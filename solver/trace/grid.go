package trace

import (
	"cmp"
	"errors"
	"fmt"

	"rookery/solver/board"
	"rookery/solver/model"
)

// A grid is a placement problem, with the model's conflicts in the form that a step needs.
type grid struct {
	model      *model.Model
	judge      *model.Judge // nil if pieces need only keep apart
	open, pins []spot
	conflicts  [maxSquares]set // the squares that each excludes, by attack or by region
	variables  [maxSquares]int // each square's number in the model
}

func checkSize(b board.Board) error {
	if b.Rows() < 1 || b.Rows() > MaxSide || b.Cols() > MaxSide {
		return fmt.Errorf("steps are shown on boards up to %d×%d, and this one is %d×%d", MaxSide, MaxSide, b.Rows(), b.Cols())
	}
	return nil
}

// checkRules says why the steps of placing pieces cannot be shown, if they cannot.
func checkRules(b board.Board, piece board.Piece) error {
	switch {
	case b.IsMixed():
		return errors.New("these methods place one kind of piece, so they cannot show mixed pieces")
	case b.Stars() > 0:
		return errors.New("these methods do not count the pieces of each row, column and region, so they cannot show stars")
	case !piece.Placeable():
		return fmt.Errorf("a %s is no piece to place", piece)
	}
	for s, cell := range b.All() {
		if cell.IsPiece() {
			return fmt.Errorf("%s holds a %s, which belongs in a captures position", s, cell)
		}
	}
	return nil
}

func checkK(k int) error {
	const needsNumber = "this search stops when K pieces stand, so it needs a number for K"
	switch {
	case k == board.AnyK:
		return errors.New(needsNumber + ", not any number")
	case board.IsBestK(k):
		return errors.New(needsNumber + ", and cannot find the most or the fewest")
	case k < 0:
		return fmt.Errorf("the number of pieces cannot be %d", k)
	}
	return nil
}

func newGrid(b board.Board, piece board.Piece, k int) (*grid, error) {
	if err := cmp.Or(checkSize(b), checkRules(b, piece), checkK(k)); err != nil {
		return nil, err
	}
	m := model.New(b, piece)
	g := &grid{model: m}
	if m.HasNeeds() {
		g.judge = m.Judge(k)
	}
	for v, rivals := range m.Conflicts() {
		s := spotOf(m.Squares[v])
		g.variables[s] = v
		g.conflicts[s] = g.setOf(rivals.Members())
		if b.At(m.Squares[v]) == board.Pinned {
			g.pins = append(g.pins, s)
		} else {
			g.open = append(g.open, s)
		}
	}
	return g, nil
}

// setOf returns the squares of some of the model's variables.
func (g *grid) setOf(variables []int) (all set) {
	for _, v := range variables {
		all |= setOf(spotOf(g.model.Squares[v]))
	}
	return all
}

// verdict returns the event for K pieces that keep apart: Solution, or Unmet with
// the square to guard or the numbered wall that they fail first.
func (g *grid) verdict(pieces []spot) (Event, spot) {
	if g.judge == nil {
		return Solution, 0
	}
	var variables [maxSquares]int
	for i, s := range pieces {
		variables[i] = g.variables[s]
	}
	if need := g.judge.FirstUnmet(variables[:len(pieces)]); need != nil {
		return Unmet, spotOf(need.At)
	}
	return Solution, 0
}

// firstRival returns the position in pieces of the first that excludes s, or -1.
func (g *grid) firstRival(s spot, pieces []spot) int {
	rivals := g.conflicts[s]
	for i, piece := range pieces {
		if rivals.has(piece) {
			return i
		}
	}
	return -1
}

// A pair is the positions of two pieces. Pairs are checked in the order (0,1), (0,2), (1,2), (0,3), ...
type pair struct{ earlier, later int }

var firstPair = pair{0, 1}

func (p pair) next() pair {
	if p.earlier+1 < p.later {
		return pair{p.earlier + 1, p.later}
	}
	return pair{0, p.later + 1}
}

// checks counts the pairs up to and including p.
func (p pair) checks() int64 { return int64(p.later*(p.later-1)/2 + p.earlier + 1) }

// firstConflict returns the first pair of pieces that exclude each other.
func (g *grid) firstConflict(pieces []spot) (clash pair, found bool) {
	var earlier set
	for later, s := range pieces {
		if g.conflicts[s]&earlier != 0 {
			return pair{g.firstRival(s, pieces), later}, true
		}
		earlier |= 1 << s
	}
	return pair{}, false
}
