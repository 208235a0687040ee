// Package proof is the form in which a puzzle's hints are given. A deduction
// cites every group that it rests on, so it can be checked, drawn and put into
// words by someone who knows only the board.
//
// A square is free while a piece may still go there: it is open, it is not
// ruled out, no piece attacks it, and its region, row or column is not yet
// full. Within a deduction, only attacks are taken as seen. Whatever else a
// supposed piece rules out has a step of its own.
package proof

import (
	"rookery/solver/board"
	"rookery/solver/model"
)

// A Group is one of the [model.Group] values, by its squares. A Block or Pair
// may be a part of one, and a Line includes the holes that it passes over.
type Group struct {
	Kind        model.Kind
	Least, Most int
	Step        board.Square   `json:",omitzero"` // the leap of a Line or Pair
	At          board.Square   `json:",omitzero"` // the square of a Watch, or the wall of a Clue
	Squares     []board.Square `json:",omitzero"` // in row-major order; none are listed for the Total
}

// A Step sets the pieces that some groups lack against the room for them.
//
// The free squares of Needs that lie in one of the Limits have room for as many
// pieces as that can still take, and each of the others has room for one. With
// too little room, the step is a dead end. With just enough, all of it is used:
// a square outside the Limits holds a piece, and the Limits have none to spare
// for their squares outside the Needs.
type Step struct {
	Needs  []Group `json:",omitzero"` // they share no square
	Limits []Group `json:",omitzero"`

	// Counted says why the Needs lack a piece where no rule says so. These groups
	// hold one piece at most, they cover the free squares, and they are as many
	// as the pieces left. So each needs one. The Needs are among them.
	Counted []Group `json:",omitzero"`

	Pieces []board.Square `json:",omitzero"` // the squares found to hold a piece
	Empty  []board.Square `json:",omitzero"` // and those found to hold none
}

// IsDeadEnd reports whether the step finds that the rules cannot be kept.
func (s Step) IsDeadEnd() bool { return len(s.Pieces)+len(s.Empty) == 0 }

// A Deduction is something true of every solution, and its proof.
//
// A direct one has one step, whose findings are its own. Any other supposes the
// opposite, and its steps lead to a dead end. It decides only Pieces or only
// Empty squares, and the same steps hold for each of those squares in turn.
type Deduction struct {
	Pieces []board.Square `json:",omitzero"`
	Empty  []board.Square `json:",omitzero"`
	Steps  []Step
}

// Supposes reports whether the proof is by contradiction.
func (d Deduction) Supposes() bool { return d.Steps[len(d.Steps)-1].IsDeadEnd() }
