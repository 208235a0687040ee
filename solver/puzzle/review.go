package puzzle

import (
	"slices"

	"rookery/solver/board"
)

// A Review says how some pieces stand against a puzzle's rules.
type Review struct {
	Solved    bool
	Attacked  []board.Square    // open squares without a piece
	Unguarded []board.Square    // the other such squares, if the goal is to guard them
	Clashes   [][2]board.Square // pieces that attack each other against the goal; of several in a line, only neighbours
	Shared    [][2]board.Square // pieces in one region
	Short     []board.Square    // numbered walls with too few pieces beside them
	Over      []board.Square    // and those with too many
}

// Review judges the pins together with some pieces, which stand on distinct open squares.
func (p Puzzle) Review(pieces []board.Square) (r Review) {
	b := p.Board.With(board.Pinned, pieces...)
	standing, attacked := b.Find(board.Pinned), make([]bool, b.Rows()*b.Cols())
	var lastIn [board.MaxRegion + 1]*board.Square
	for i, from := range standing {
		clashes := len(r.Clashes)
		for _, ray := range b.Rays(p.Piece, from) {
			for _, s := range ray.Over {
				attacked[p.number(s)] = true
				if b.At(s) != board.Pinned {
					continue
				}
				// Round a joined edge, two pieces meet from both sides.
				if pair := [2]board.Square{from, s}; b.Goal().IsSafe() && p.number(s) > p.number(from) && !slices.Contains(r.Clashes[clashes:], pair) {
					r.Clashes = append(r.Clashes, pair)
				}
				break
			}
		}
		if region := b.Region(from); region > 0 {
			if lastIn[region] != nil {
				r.Shared = append(r.Shared, [2]board.Square{*lastIn[region], from})
			}
			lastIn[region] = &standing[i]
		}
	}
	for s, cell := range b.All() {
		if want, numbered := b.Clue(s); numbered {
			have := len(slices.DeleteFunc(b.Beside(s), func(next board.Square) bool { return b.At(next) != board.Pinned }))
			if have < want {
				r.Short = append(r.Short, s)
			} else if have > want {
				r.Over = append(r.Over, s)
			}
		} else if cell == board.Open && attacked[p.number(s)] {
			r.Attacked = append(r.Attacked, s)
		} else if cell == board.Open && b.Goal().Guards() {
			r.Unguarded = append(r.Unguarded, s)
		}
	}
	faults := len(r.Unguarded) + len(r.Clashes) + len(r.Shared) + len(r.Short) + len(r.Over)
	r.Solved = faults == 0 && (p.K == board.AnyK || p.K == len(standing))
	return r
}
