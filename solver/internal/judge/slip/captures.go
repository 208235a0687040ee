package slip

import (
	"slices"
	"strconv"

	"rookery/solver/board"
	"rookery/solver/internal/judge/suite"
)

// A walker counts captures by walking out from the piece. The zero walker is right.
type walker struct {
	how string

	passesOwn, passesEnemy bool
	takesOwn               bool
	asQueen                bool
	skips                  edges // the directions that it never walks in
	doubles                edges // those that it walks in twice
	reach                  int   // in steps; 0 for no limit
	skipsNeighbour         bool
	bound                  bound
	wraps                  bool  // a negative index counts from the end, as in Python
	notFoundOn             edges // the search for the piece misses these, and the answer is then 0
	swapsStart             bool
	stopsAtFirst           bool
}

var directions = []struct {
	edges
	name string
}{{top, "up"}, {left, "left"}, {bottom, "down"}, {right, "right"}}

func walkers() []walker {
	all := []walker{
		{how: "its own pieces do not block it", passesOwn: true},
		{how: "it goes on after a capture", passesEnemy: true},
		{how: "it takes its own pieces", takesOwn: true},
		{how: "it moves as a queen", asQueen: true},
		{how: "nothing blocks it", passesOwn: true, passesEnemy: true},
		{how: "it moves only one step", reach: 1},
		{how: "its lines go round the edges, as negative indices do", wraps: true},
		{how: "the square next to it is skipped", skipsNeighbour: true},
		{how: "its row and column are swapped", swapsStart: true},
		{how: "the count stops at the first capture", stopsAtFirst: true},
		{how: "it looks only along its row", skips: top | bottom},
		{how: "it looks only along its column", skips: left | right},
		{how: "it looks only down and right", skips: top | left},
		{how: "it looks only up and left", skips: bottom | right},
	}
	for reach := 2; reach < suite.Side-1; reach++ {
		all = append(all, walker{how: "it moves at most " + strconv.Itoa(reach) + " steps", reach: reach})
	}
	for _, skipped := range directions {
		never := "it never looks " + skipped.name
		all = append(all, walker{how: never, skips: skipped.edges})
		for _, doubled := range directions {
			if doubled != skipped {
				all = append(all, walker{how: never + ", and looks " + doubled.name + " twice", skips: skipped.edges, doubles: doubled.edges})
			}
		}
	}
	for _, e := range usualEdges {
		short := "its lines stop short of " + e.name + ", as with " + e.bound
		all = append(all,
			walker{how: short, bound: bound{edges: e.edges}},
			walker{how: short, bound: bound{edges: e.edges, oneTest: true}},
			walker{how: "the search for it leaves out " + e.name, notFoundOn: e.edges})
	}
	return all
}

func captureSlips() (slips []slip) {
	for _, w := range walkers() {
		slips = append(slips, slip{how: w.how, predict: func(c suite.Case, _ int64) suite.Fingerprint {
			return suite.Fingerprint{Count: w.count(c.Board, c.Rook())}
		}})
	}
	return slips
}

// Capturing names the slips by which the piece on from would have so many captures.
func Capturing(b board.Board, from board.Square, captures int64) (slips []string) {
	for _, w := range walkers() {
		// With one position to go by, a doubled direction would explain nearly any number.
		if w.doubles == 0 && w.count(b, from) == captures {
			slips = append(slips, w.how)
		}
	}
	return slices.Compact(slips)
}

func (w walker) count(b board.Board, from board.Square) (captures int64) {
	piece := b.At(from)
	if edgesAt(from, b.Rows(), b.Cols())&w.notFoundOn != 0 {
		return 0
	}
	if w.swapsStart {
		b = b.With(board.Open, from)
		from.Row, from.Col = from.Col, from.Row
	}
	for _, move := range w.moves(piece) {
		if edgesAhead(move.Step)&w.skips != 0 {
			continue
		}
		taken := w.walk(b, piece, from, move)
		if edgesAhead(move.Step)&w.doubles != 0 {
			taken *= 2
		}
		captures += taken
	}
	if w.stopsAtFirst {
		return min(captures, 1)
	}
	return captures
}

func (w walker) moves(piece board.Cell) []board.Move {
	if w.asQueen {
		return board.Queen.Moves()
	}
	moves := piece.Piece().Moves()
	if piece == board.Pawn.Black() {
		for i := range moves {
			moves[i].Step.Row *= -1
		}
	}
	return moves
}

// walk counts the captures in one direction.
func (w walker) walk(b board.Board, piece board.Cell, from board.Square, move board.Move) (captures int64) {
	reach := b.Rows() * b.Cols()
	if w.reach > 0 {
		reach = w.reach
	}
	if !move.Repeats {
		reach = 1
	}
	s := from
	for steps := 1; steps <= reach; steps++ {
		s = w.next(b, s, move.Step)
		if !b.Contains(s) || s == from || w.bound.endsAt(edgesAt(s, b.Rows(), b.Cols()), move.Step) {
			break
		}
		cell := b.At(s)
		if steps == 1 && w.skipsNeighbour || cell != board.Wall && !cell.IsPiece() {
			continue
		}
		isOwn := cell.IsPiece() && cell.IsWhite() == piece.IsWhite()
		isEnemy := cell.IsPiece() && !isOwn
		if isEnemy || isOwn && w.takesOwn {
			captures++
		}
		passes := isEnemy && w.passesEnemy || isOwn && w.passesOwn
		if !passes {
			break
		}
	}
	return captures
}

func (w walker) next(b board.Board, s, step board.Square) board.Square {
	s, _ = b.Step(s, step)
	if w.wraps && s.Row < 0 {
		s.Row += b.Rows()
	}
	if w.wraps && s.Col < 0 {
		s.Col += b.Cols()
	}
	return s
}
