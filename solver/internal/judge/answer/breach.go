package answer

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// addFaulty reports a placement under the first rule that it breaks, in the order of the kinds.
func (c *checker) addFaulty(pieces []board.Placed, violations []model.Violation) {
	first := slices.MinFunc(violations, func(a, b model.Violation) int { return int(c.kindOf(a) - c.kindOf(b)) })
	k := c.kindOf(first)
	if c.tallies[k].add() {
		why, blamed := c.explain(k, first, len(pieces))
		c.show(k, pieces, why, blamed...)
	}
}

var kindOfGroup = map[model.Kind]kind{
	model.Square: repeated,
	model.Total:  wrongSize,
	model.Lot:    wrongPiece,
	model.Line:   attacking,
	model.Block:  attacking,
	model.Pair:   attacking,
	model.Pin:    lacksPin,
	model.Region: sharesRegion,
	model.Row:    wrongStars,
	model.Column: wrongStars,
	model.Clue:   breaksClue,
	model.Watch:  unguarded,
}

func (c *checker) kindOf(v model.Violation) kind {
	switch {
	case v.Kind == model.Region && v.IsExact():
		return wrongStars
	case v.Kind != model.Unusable:
		return kindOfGroup[v.Kind]
	case !c.Board.Contains(v.At):
		return offBoard
	case c.Board.At(v.At) == board.Wall:
		return onWall
	case c.Board.At(v.At) == board.Hole:
		return onHole
	}
	return wrongPiece
}

// explain words a violation, to follow the placement, and returns the squares that show it.
func (c *checker) explain(k kind, v model.Violation, size int) (why string, blamed []board.Square) {
	at, held := v.At.String(), decimal(len(v.Pieces))
	switch k {
	case offBoard:
		last := board.Square{Row: c.Board.Rows() - 1, Col: c.Board.Cols() - 1}
		return ": " + at + " is off the board, whose last square is " + last.String() + ".", nil
	case wrongSize:
		return " has " + several(decimal(size), "piece") + ", and K is " + decimal(c.K) + ".", nil
	case wrongPiece:
		return c.explainPiece(v)
	case attacking:
		return c.explainAttack(v.Pieces)
	case sharesRegion:
		both := squaresOf(v.Pieces[:2])
		return ": " + both[0].String() + " and " + both[1].String() + " are in one region.", both
	case wrongStars:
		return ": " + c.area(v) + " holds " + held + ", and needs " + decimal(v.Least) + ".", c.judge.SquaresOf(v.Members)
	case onWall, onHole:
		why = ": " + at + " is a " + c.Board.At(v.At).String() + "."
	case repeated:
		why = ": " + at + " is there twice."
	case lacksPin:
		why = " lacks the pin on " + at + "."
		if piece, named := c.Board.Pin(v.At); named {
			why = " lacks the pinned " + piece.Singular() + " on " + at + "."
		}
	case breaksClue:
		why = ": the " + decimal(v.Least) + " on " + at + " has " + several(held, "piece") + " beside it."
	case unguarded:
		why = ": nothing guards " + at + "."
	}
	return why, []board.Square{v.At}
}

func (c *checker) explainPiece(v model.Violation) (why string, blamed []board.Square) {
	if v.Kind == model.Unusable {
		return ": no " + v.Pieces[0].Piece.Singular() + " is asked for.", squaresOf(v.Pieces)
	}
	held := board.Lot{Piece: c.judge.Kinds[v.Number], Count: len(v.Pieces)}
	return " has " + held.String() + ", and needs " + decimal(v.Least) + ".", squaresOf(v.Pieces)
}

// explainAttack blames the attacker first. Among mixed pieces the attack may go one way only.
func (c *checker) explainAttack(pieces []board.Placed) (why string, blamed []board.Square) {
	from, to := pieces[0], pieces[1]
	if !c.Board.Attacks(from.Piece, from.Square, to.Square) {
		from, to = to, from
	}
	blamed = []board.Square{from.Square, to.Square}
	if from.Piece == to.Piece {
		return ": the " + from.Piece.Plural() + " on " + from.String() + " and " + to.String() + " attack each other.", blamed
	}
	name := func(p board.Placed) string { return "the " + p.Piece.Singular() + " on " + p.String() }
	return ": " + name(from) + " attacks " + name(to) + ".", blamed
}

// area names a group that stars are counted in.
func (c *checker) area(v model.Violation) string {
	switch v.Kind {
	case model.Row:
		return "row " + decimal(v.Number)
	case model.Column:
		return "column " + decimal(v.Number)
	}
	return "the region of " + c.Board.Regions()[v.Number-1][0].String()
}

func squaresOf(pieces []board.Placed) (squares []board.Square) {
	for _, p := range pieces {
		squares = append(squares, p.Square)
	}
	return squares
}
