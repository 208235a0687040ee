package puzzle

import (
	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle/proof"
)

// A Referee holds a player's pieces to a puzzle's rules. It is for one goroutine at a time.
type Referee struct {
	Puzzle
	judge *model.Judge
	pins  []board.Square
}

// Referee returns the puzzle's referee. Keep it: making one costs more than a review.
func (p Puzzle) Referee() *Referee {
	return &Referee{Puzzle: p, judge: model.New(p.Board, p.Piece).Judge(p.K), pins: p.Board.Find(board.Pinned)}
}

// A Review says how some pieces stand against a puzzle's rules.
type Review struct {
	Over  []model.Violation // the groups that hold too many pieces
	Short []model.Violation // and those that hold too few
}

// Solved reports whether every rule is met.
func (r Review) Solved() bool { return len(r.Over)+len(r.Short) == 0 }

// Review judges the pins together with some other pieces.
func (r *Referee) Review(pieces []board.Square) (review Review) {
	var placed []board.Placed
	for _, squares := range [][]board.Square{r.pins, pieces} {
		for _, s := range squares {
			placed = append(placed, board.Placed{Square: s, Piece: r.Piece})
		}
	}
	for _, violation := range r.judge.Violations(placed) {
		if violation.TooMany() {
			review.Over = append(review.Over, violation)
		} else {
			review.Short = append(review.Short, violation)
		}
	}
	return review
}

// Cite returns a violation's group by its squares.
func (r *Referee) Cite(g model.Group) proof.Group {
	return proof.Group{Kind: g.Kind, Least: g.Least, Most: g.Most, Step: g.Step, At: g.At, Squares: r.judge.SquaresOf(g.Members)}
}
