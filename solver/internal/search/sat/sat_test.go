package sat

import (
	"math"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

func crew(t *testing.T) *work.Crew {
	return work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: math.Inf(1)}, nil), 1)
}

// inEveryRow asks for a piece in each row of an open board.
func inEveryRow(rows, cols int, piece board.Piece) *graph.Graph {
	g, _ := graph.New(model.New(naive.Scatter(rows, cols, 0, 0, 0), piece))
	needs := make([]model.Group, rows)
	for v, s := range g.Squares {
		needs[s.Row] = model.Group{Members: append(needs[s.Row].Members, v), Least: 1, Most: model.Unlimited}
	}
	return g.WithNeeds(needs)
}

// The pigeonhole principle has no short proof, so this search restarts and forgets.
func TestALongRefutation(t *testing.T) {
	g := inEveryRow(8, 7, board.Rook)
	if short := Explore(crew(t), g, work.Millisecond); short.Complete {
		t.Error("a millisecond settled it")
	}
	if survey := Explore(crew(t), g, math.Inf(1)); !survey.Complete || survey.Examples != nil {
		t.Errorf("eight rooks in seven columns: %+v", survey)
	}
}

func TestSixQueensAvoidTheLongDiagonals(t *testing.T) {
	g := inEveryRow(6, 6, board.Queen)
	survey := Explore(crew(t), g, math.Inf(1))
	for v, s := range g.Squares {
		if onDiagonal := s.Row == s.Col || s.Row+s.Col == 5; survey.Never.Has(v) != onDiagonal || survey.Varying.Has(v) == onDiagonal {
			t.Errorf("%v: never %v, varying %v", s, survey.Never.Has(v), survey.Varying.Has(v))
		}
	}
}
