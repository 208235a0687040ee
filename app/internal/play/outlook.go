package play

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/puzzle/proof"
)

// A status is what a player can see of a square.
type status uint8

const (
	unusable status = iota // a wall or a hole
	free
	shaded // attacked, or in a region, row or column that is full
	crossed
	struck // ruled out by what a hint supposes
	occupied
)

// An outlook is the status of each square after some moves.
type outlook struct {
	*Game
	statuses []status
	attacked []bool // whatever the goal
}

func (g *Game) outlook(moves Moves) outlook {
	b := g.Board
	o := outlook{Game: g, statuses: make([]status, b.Rows()*b.Cols()), attacked: make([]bool, b.Rows()*b.Cols())}
	for _, s := range b.Find(board.Open) {
		o.statuses[o.number(s)] = free
	}
	standing := slices.Concat(g.pins, moves.Pieces)
	for _, s := range standing {
		o.put(s, shaded)
	}
	o.shadeFull(standing)
	for _, s := range moves.Marks {
		o.ruleOut(crossed, s)
	}
	return o
}

func (o outlook) number(s board.Square) int { return s.Row*o.Board.Cols() + s.Col }

func (o outlook) at(s board.Square) status { return o.statuses[o.number(s)] }

func (o outlook) clone() outlook {
	return outlook{o.Game, slices.Clone(o.statuses), slices.Clone(o.attacked)}
}

// ruleOut gives those of the squares that are free another status.
func (o outlook) ruleOut(as status, squares ...board.Square) {
	for _, s := range squares {
		if o.at(s) == free {
			o.statuses[o.number(s)] = as
		}
	}
}

// put stands a piece on s, and rules out what it attacks if the goal forbids attacks.
func (o outlook) put(s board.Square, as status) {
	o.statuses[o.number(s)] = occupied
	for _, ray := range o.Board.Rays(o.Piece, s) {
		for _, target := range ray.Over {
			o.attacked[o.number(target)] = true
		}
		if o.Board.Goal().IsSafe() {
			o.ruleOut(as, ray.Over...)
		}
	}
}

func (o outlook) shadeFull(standing []board.Square) {
	b := o.Board
	if !b.HasRegions() && b.Stars() == 0 {
		return
	}
	var inRegion [board.MaxRegion + 1]int
	var inRow, inColumn [board.MaxSide]int
	for _, s := range standing {
		inRegion[b.Region(s)]++
		inRow[s.Row]++
		inColumn[s.Col]++
	}
	for s := range b.All() {
		regionIsFull := b.Region(s) > 0 && inRegion[b.Region(s)] >= max(b.Stars(), 1)
		lineIsFull := b.Stars() > 0 && max(inRow[s.Row], inColumn[s.Col]) >= b.Stars()
		if regionIsFull || lineIsFull {
			o.ruleOut(shaded, s)
		}
	}
}

// those returns the squares of some groups that have a status.
func (o outlook) those(is status, groups ...proof.Group) (squares []board.Square) {
	for _, group := range groups {
		for _, s := range group.Squares {
			if o.at(s) == is {
				squares = append(squares, s)
			}
		}
	}
	return squares
}

// lacking returns the pieces that groups still need.
func (o outlook) lacking(groups ...proof.Group) (pieces int) {
	for _, group := range groups {
		pieces += max(group.Least-len(o.those(occupied, group)), 0)
	}
	return pieces
}

// left returns the pieces still to place, of a puzzle with a K.
func (o outlook) left() int {
	left := o.K
	for _, is := range o.statuses {
		if is == occupied {
			left--
		}
	}
	return left
}
