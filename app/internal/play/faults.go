package play

import (
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
	"rookery/solver/puzzle"
)

// faults are the groups with too many pieces, as a player sees them.
type faults struct {
	clashes  [][2]board.Square // in a group that holds one piece at most; of several there, only neighbours
	overfull []model.Violation // numbered walls, and groups of stars
	surplus  bool              // more than K
}

func faultsOf(review puzzle.Review) (f faults) {
	seen := map[[2]board.Square]bool{} // two pieces may share several groups
	for _, violation := range review.Over {
		switch {
		case violation.Kind == model.Total:
			f.surplus = true
		case violation.IsExact():
			f.overfull = append(f.overfull, violation)
		default:
			for i := 1; i < len(violation.Pieces); i++ {
				pair := [2]board.Square{violation.Pieces[i-1].Square, violation.Pieces[i].Square}
				if !seen[pair] {
					seen[pair] = true
					f.clashes = append(f.clashes, pair)
				}
			}
		}
	}
	return f
}

func (f faults) conflicts() int { return len(f.clashes) + len(f.overfull) }

// rivalOf returns a piece that clashes with the one on s.
func (f faults) rivalOf(s board.Square) (board.Square, bool) {
	for _, pair := range f.clashes {
		if i := slices.Index(pair[:], s); i >= 0 {
			return pair[1-i], true
		}
	}
	return board.Square{}, false
}

func shortClues(review puzzle.Review) (clues int) {
	for _, violation := range review.Short {
		if violation.Kind == model.Clue {
			clues++
		}
	}
	return clues
}
