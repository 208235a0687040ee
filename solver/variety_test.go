package solver

import (
	"math/big"
	"slices"
	"testing"
	"time"

	"rookery/solver/board"
	"rookery/solver/internal/naive"
)

func starsOn(side, stars int) Problem {
	return Problem{Board: naive.Scatter(side, side, 0, 0, 0).WithStars(stars), Piece: board.King}
}

func mixOn(side int, pieces string) Problem {
	return Problem{Board: naive.Scatter(side, side, 0, 0, 0).WithMix(mustMix(pieces))}
}

// Budgets count work and read no clock, so these hold on any machine.
func TestLargeBoardsAreSurveyedWithinASmallBudget(t *testing.T) {
	guards := openProblem(40, board.Queen, 30)
	guards.Board = guards.Board.WithGoal(board.Guard)
	oblong := starsOn(30, 2)
	oblong.Board, _ = oblong.Board.Resized(30, 31)
	for name, c := range map[string]struct {
		Problem
		examples int
	}{
		"stars":           {starsOn(25, 5), 2},
		"too many stars":  {starsOn(40, 11), 0},
		"oblong stars":    {oblong, 0},
		"mixed":           {mixOn(40, "2 kings, 2 queens, 2 bishops, 1 knight"), 2},
		"too many lines":  {mixOn(30, "16 queens, 15 rooks"), 0},
		"guards to spare": {guards, 2},
		"the most kings":  {openProblem(21, board.King, board.MostK), 1},
	} {
		variety, err := Survey(t.Context(), c.Problem, Options{Time: 400 * time.Millisecond})
		if err != nil || len(variety.Examples) != c.examples {
			t.Fatalf("%s: %d examples, %v", name, len(variety.Examples), err)
		}
		for _, example := range variety.Examples {
			if !isPlacement(c.Problem, example) {
				t.Errorf("%s: %v is no placement", name, example)
			}
		}
	}
}

// Taking the first squares leaves too little for the last columns, which only counting shows.
func TestTheFirstStarsAreListedOnALargeBoard(t *testing.T) {
	for _, p := range []Problem{starsOn(30, 2), starsOn(18, 3), mixOn(30, "14 queens, 14 rooks")} {
		list, err := PlacementsFrom(t.Context(), p, new(big.Int), Options{Time: 10 * time.Second})
		if err != nil {
			t.Fatal(err)
		}
		var listed []Placement
		for placement := range list {
			isNew := !slices.ContainsFunc(listed, func(other Placement) bool { return slices.Equal(other, placement) })
			if !isNew || !isPlacement(p, placement) {
				t.Fatalf("%v follows %v", placement, listed)
			}
			listed = append(listed, placement)
			if len(listed) == 5 {
				break
			}
		}
		if len(listed) < 5 {
			t.Errorf("only %d placements", len(listed))
		}
	}
}

// Regions of one row each add no rule, but make the board a puzzle that is surveyed first.
func TestAStarBattleIsProvedUnique(t *testing.T) {
	p := starsOn(16, 4)
	for s := range p.Board.All() {
		p.Board = p.Board.WithRegion(1+s.Row, s)
	}
	// The fullest board has two placements, and only one of them has a star here.
	p.Board = p.Board.With(board.Hole, board.Square{Row: 0, Col: 1})
	budget := Options{Time: 50 * time.Millisecond}
	variety, err := Survey(t.Context(), p, budget)
	if err != nil || len(variety.Examples) != 1 || !variety.Complete || !isPlacement(p, variety.Examples[0]) {
		t.Fatalf("%+v, %v", variety, err)
	}
	if count, err := Count(t.Context(), p, budget); err != nil || count.Int64() != 1 {
		t.Errorf("counted %v, %v", count, err)
	}
}
