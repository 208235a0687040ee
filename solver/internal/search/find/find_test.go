package find

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/bitset"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// drawProblem returns a small board with any rules, and a K for it.
func drawProblem(seed uint64) (b board.Board, piece board.Piece, k int) {
	random := rand.New(rand.NewPCG(seed, 5))
	goal, piece := board.Goal(random.IntN(3)), naive.Piece(seed)
	switch seed % 5 {
	case 0:
		b = naive.Scatter(4, 4, random.IntN(2), random.IntN(2), seed).WithGoal(goal).WithStars(1 + random.IntN(2))
	case 1:
		b = naive.Mixed(naive.Wider(3, 4, board.Safe, seed), seed)
	case 2:
		b = naive.Numbered(naive.Wider(3, 4, goal, seed), piece, 0.6, seed)
	default:
		b = naive.Wider(3, 4, goal, seed)
	}
	if k, fixed := b.FixedK(); fixed {
		return b, piece, k
	}
	return b, piece, 1 + random.IntN(5)
}

// enumerate returns the vertices of each placement.
func enumerate(g *graph.Graph, piece board.Piece, k int) (all []bitset.Set) {
	b := g.Model.Board
	naive.Visit(b, piece, k, func(squares []board.Square) {
		pieces := bitset.New(g.Len())
		for _, placed := range b.Placed(piece, squares) {
			if v := slices.Index(g.Variables, g.Model.Variable(placed)); v >= 0 {
				pieces.Add(v)
			}
		}
		all = append(all, pieces)
	})
	return all
}

func checkSurvey(t *testing.T, survey Survey, vertices int, all []bitset.Set) {
	t.Helper()
	if !survey.Complete || len(survey.Examples) != min(len(all), 2) {
		t.Fatalf("%+v for %v", survey, all)
	}
	for _, example := range survey.Examples {
		if !slices.ContainsFunc(all, func(pieces bitset.Set) bool { return slices.Equal(pieces, example) }) {
			t.Fatalf("%v is not among %v", example, all)
		}
	}
	for v := 0; v < vertices && all != nil; v++ {
		uses := 0
		for _, pieces := range all {
			if pieces.Has(v) {
				uses++
			}
		}
		got := [3]bool{survey.Never.Has(v), survey.Varying.Has(v), survey.Always.Has(v)}
		if got != [3]bool{uses == 0, uses > 0 && uses < len(all), uses == len(all)} {
			t.Fatalf("vertex %d is in %d of %d, but never, varying and always are %v", v, uses, len(all), got)
		}
	}
}

func TestEachMethodSurveysAsEnumerationDoes(t *testing.T) {
	methods := map[string]func(*work.Crew, work.Task) Method{"clauses": ByClauses, "hitting": ByHitting, "optimising": ByOptimising}
	for name, method := range methods {
		t.Run(name, func(t *testing.T) {
			var byPlacements [3]int
			for seed := range uint64(300) {
				b, piece, k := drawProblem(seed)
				g, pinsAgree := graph.New(model.New(b, piece))
				if !pinsAgree || g.Unmeetable() || k < len(g.Model.Pins) {
					continue // no finder is asked about these
				}
				c := work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: math.Inf(1), Memory: 1e9}, nil), 1)
				task, all := work.OfSize(g, k-len(g.Model.Pins)), enumerate(g, piece, k)
				checkSurvey(t, New(c, task, method(c, task)).Survey(work.Second, work.Second), g.Len(), all)
				byPlacements[min(len(all), 2)]++
			}
			if slices.Min(byPlacements[:]) < 5 {
				t.Errorf("too few boards with none, one or many: %v", byPlacements)
			}
		})
	}
}

func TestAMethodThatIsStuckYieldsItsTurn(t *testing.T) {
	g, _ := graph.New(model.New(naive.Scatter(12, 12, 0, 0, 0), board.Rook))
	c := work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: math.Inf(1), Memory: 1e9}, nil), 1)
	task := work.OfSize(g, 13) // a pigeonhole problem for clause learning
	if _, decided := New(c, task, ByClauses(c, task)).Find(20 * work.Millisecond); decided {
		t.Error("clause learning alone decided it")
	}
	pieces, decided := New(c, task, ByClauses(c, task), ByOptimising(c, task)).Find(20 * work.Millisecond)
	if !decided || pieces != nil {
		t.Errorf("got %v, %v", pieces, decided)
	}
}
