package puzzle

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/model"
	"rookery/solver/puzzle/proof"
)

// A Referee holds a player's pieces to the model's judge. It is for one goroutine at a time.
//
// The judge is not given the squares to guard, since listing the guards of each
// would hold up a page for seconds on a large board. The model's attacks say the same.
type Referee struct {
	Puzzle
	judge    *model.Judge
	attacked []bitset.Set // from each variable, if the goal guards
	pins     []board.Square
}

// Referee returns the puzzle's referee. Keep it: making one costs more than a review.
func (p Puzzle) Referee() *Referee {
	m := model.New(p.Board.WithGoal(board.Safe), p.Piece)
	r := &Referee{Puzzle: p, judge: m.Judge(p.K), pins: p.Board.Find(board.Pinned)}
	if p.Board.Goal().Guards() {
		r.attacked = m.Attackers()
	}
	return r
}

// A Review says how some pieces stand against a puzzle's rules.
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
	for _, violation := range r.judge.Violations(placed) {
		isAttack := violation.Kind == model.Line || violation.Kind == model.Block || violation.Kind == model.Pair
		switch {
		case isAttack && !r.Board.Goal().IsSafe():
		case violation.TooMany():
			review.Over = append(review.Over, violation)
		default:
			review.Short = append(review.Short, violation)
		}
	}
	if r.attacked != nil {
		review.Unguarded = r.unguarded(placed)
	}
	return review
}

func (r *Referee) unguarded(pieces []board.Placed) []board.Square {
	unguarded := bitset.Full(r.judge.Len())
	for _, piece := range pieces {
		if v := r.judge.Variable(piece); v >= 0 {
			unguarded.AndNot(r.attacked[v])
			unguarded.Remove(v)
		}
	}
	return r.judge.SquaresOf(unguarded.Members())
}

// Cite returns a violation's group by its squares.
func (r *Referee) Cite(g model.Group) proof.Group {
	return proof.Group{Kind: g.Kind, Least: g.Least, Most: g.Most, Step: g.Step, At: g.At, Squares: r.judge.SquaresOf(g.Members)}
}
