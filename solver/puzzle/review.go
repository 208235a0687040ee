package puzzle

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/model"
	"rookery/solver/puzzle/proof"
)

// A Referee holds a player's pieces to the model's judge, cheaply enough for a page.
type Referee struct {
	Puzzle
	model    *model.Model
	attacked []bitset.Set // from each variable, if the goal guards
	pins     []board.Square
}

// Referee returns the puzzle's referee. Keep it: making one costs more than a review.
func (p Puzzle) Referee() *Referee {
	r := &Referee{Puzzle: p, model: model.New(p.Board, p.Piece), pins: p.Board.Find(board.Pinned)}
	if p.Board.Goal().Guards() {
		r.attacked = r.model.Attackers()
	}
	return r
}

// A Review says how some pieces stand against a puzzle's rules. A violation lists its pieces, and its Members mean nothing.
type Review struct {
	Over      []model.Violation // the groups that hold too many pieces
	Short     []model.Violation // and those that hold too few, but for the Unguarded
	Unguarded []board.Square
}

// Solved reports whether every rule is met.
func (r Review) Solved() bool { return len(r.Over)+len(r.Short)+len(r.Unguarded) == 0 }

// Review judges the pins together with some other pieces.
func (r *Referee) Review(pieces []board.Square) (review Review) {
	var placed []board.Placed
	for _, s := range slices.Concat(r.pins, pieces) {
		placed = append(placed, board.Placed{Square: s, Piece: r.Piece})
	}
	// Attacks pass over holes, so the pieces are judged alike with every empty square
	// a hole, and the groups are then few. Only the guards of those squares are left to check.
	empty := r.Board.With(board.Hole, pieces...).Find(board.Open)
	judge := model.New(r.Board.With(board.Hole, empty...), r.Piece).Judge(r.K)
	for _, violation := range judge.Violations(placed) {
		if violation.TooMany() {
			review.Over = append(review.Over, violation)
		} else {
			review.Short = append(review.Short, violation)
		}
	}
	if r.attacked != nil {
		review.Unguarded = r.unguarded(placed)
	}
	return review
}

func (r *Referee) unguarded(pieces []board.Placed) []board.Square {
	unguarded := bitset.Full(r.model.Len())
	for _, piece := range pieces {
		if v := r.model.Variable(piece); v >= 0 {
			unguarded.AndNot(r.attacked[v])
			unguarded.Remove(v)
		}
	}
	return r.model.SquaresOf(unguarded.Members())
}

// Cite returns the whole of a violation's group, which is a numbered wall or a group of stars.
func (r *Referee) Cite(violation model.Violation) proof.Group {
	cited := proof.Group{Kind: violation.Kind, Least: violation.Least, Most: violation.Most, At: violation.At}
	for _, g := range slices.Concat(r.model.Clues(), r.model.Stars()) {
		if g.Kind == violation.Kind && g.At == violation.At && g.Number == violation.Number {
			cited.Squares = r.model.SquaresOf(g.Members)
		}
	}
	return cited
}
