package tree

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

func crew(t *testing.T, memory float64) *work.Crew {
	return work.NewCrew(work.NewMeter(t.Context(), work.Cost{Time: 100 * work.Second, Memory: memory}, nil), 2)
}

// shapes returns a sweep, and trees that keep lines whole and that cut them.
func shapes(c *work.Crew, g *graph.Graph, seed uint64) []*shape {
	whole, cut := newLinkage(c, g, nil), newLinkage(c, g, cuttable(g))
	return []*shape{inOrder(g.All().Members()), whole.shape(c), cut.vary(c, cut.shape(c), rand.New(rand.NewPCG(seed, 0)))}
}

func complete(c *work.Crew, task work.Task, s *shape, q question) *job {
	j := newJob(c, task, s, q, nil)
	j.try(c, math.Inf(1), math.Inf(1))
	return j
}

func answerOf(c *work.Crew, task work.Task, s *shape, q question) tally.Numbers {
	j := complete(c, task, s, q)
	result, _ := j.runWhole(c)
	return j.inOriginalOrder(result).Resolve()
}

// randomGraph has no pins, so that its placements are the board's.
func randomGraph(seed uint64, rows, cols int) *graph.Graph {
	piece := naive.Piece(seed)
	if seed%2 == 0 {
		piece = board.Piece(seed / 2 % 3) // lines are what makes a tree hard
	}
	b := naive.Wider(rows, cols, board.Goal(seed/6%3), seed)
	b = b.With(board.Open, b.Find(board.Pinned)...)
	if seed%5 == 0 {
		b = naive.Numbered(b, piece, 0.5, seed)
	}
	g, _ := graph.New(model.New(b, piece))
	return g
}

func placementsOf(g *graph.Graph) (all [][]int) {
	naive.Visit(g.Model.Board, g.Model.Kinds[0], board.AnyK, func(squares []board.Square) {
		vertices := []int{}
		for _, s := range squares {
			vertices = append(vertices, g.Model.Index(s))
		}
		all = append(all, vertices)
	})
	return all
}

func TestEveryShapeAgreesWithEnumeration(t *testing.T) {
	questions := 0
	for seed := range uint64(160) {
		c, g := crew(t, 1<<28), randomGraph(seed, 3, 4+int(seed%3/2))
		all := placementsOf(g)
		k := 2
		if len(all) > 0 {
			k = len(all[int(seed)*7%len(all)])
		}
		counts, heat, heatOfK := make([]uint64, g.Len()+1), make([]uint64, g.Len()), make([]uint64, g.Len())
		for _, vertices := range all {
			counts[len(vertices)]++
			for _, v := range vertices {
				heat[v]++
				if len(vertices) == k {
					heatOfK[v]++
				}
			}
		}
		everySize, lumped := work.Task{Graph: g, High: g.Len()}, work.Task{Graph: g, High: g.Len(), Lumped: true}
		for i, s := range shapes(c, g, seed) {
			check := func(what string, got tally.Numbers, want ...uint64) {
				t.Helper()
				if fmt.Sprint(got.Trimmed()) != fmt.Sprint(tally.Of(want...).Trimmed()) {
					t.Fatalf("seed %d, shape %d: %s is %v, want %v", seed, i, what, got, want)
				}
			}
			check("the polynomial", answerOf(c, everySize, s, counting), counts...)
			check("the total", answerOf(c, lumped, s, counting), uint64(len(all)))
			check("the heat", answerOf(c, lumped, s, heatMap), heat...)
			if k > 0 && k <= g.Len() {
				check("one size", tally.Numbers{answerOf(c, work.OfSize(g, k), s, counting).At(k)}, counts[k])
				check("its heat", answerOf(c, work.OfSize(g, k), s, heatMap), heatOfK...)
			}
			for extreme, end := range map[work.Extreme]int{work.Fewest: 0, work.Most: len(all) - 1} {
				everySize.Extreme = extreme
				j := complete(c, everySize, s, optimising)
				if possible := j.diagram.restrict(c).possible; possible != (len(all) > 0) {
					t.Fatalf("seed %d, shape %d: possible is %v", seed, i, possible)
				} else if possible {
					best, size := j.original(j.diagram.trace(func(int, node) bool { return true })), len(all[end])
					if len(best) != size || !slices.ContainsFunc(all, func(p []int) bool { return slices.Equal(p, best) }) {
						t.Fatalf("seed %d, shape %d: the optimum is %v, want one like %v", seed, i, best, all[end])
					}
					check("the count at an extreme", tally.Numbers{answerOf(c, everySize, s, counting).At(size)}, counts[size])
				}
			}
			everySize.Extreme = 0
			questions += len(slices.DeleteFunc(complete(c, lumped, s, counting).diagram.levels, func(l level) bool { return l.role != asking }))
		}
	}
	if questions < 300 {
		t.Errorf("only %d lines and needs were cut", questions)
	}
}

// These boards are beyond enumeration, their counts need several batches, and their keys several words.
func TestShapesAgreeWithEachOther(t *testing.T) {
	for seed := range uint64(18) {
		b := naive.Scatter(36, 4, 40, 4, seed).WithGoal(board.Goal(seed % 3))
		g, _ := graph.New(model.New(b, board.Piece(seed/3%5)))
		c, answers := crew(t, 1<<28), map[string]bool{}
		for _, s := range shapes(c, g, seed) {
			counts := answerOf(c, work.Task{Graph: g, High: g.Len()}, s, counting).Trimmed()
			answers[fmt.Sprint(counts, answerOf(c, work.OfSize(g, len(counts)-3), s, heatMap))] = true
		}
		if len(answers) != 1 {
			t.Errorf("seed %d: %v", seed, answers)
		}
	}
}

func TestCasesAddUpToTheWhole(t *testing.T) {
	for i, goal := range []board.Goal{board.Safe, board.Both} {
		g, _ := graph.New(model.New(naive.Scatter(14-3*i, 14-3*i, 30-6*i, 0, 1).WithGoal(goal), board.King))
		task := work.Task{Graph: g, High: g.Len(), Lumped: true}
		roomy := crew(t, 1<<28)
		s := newLinkage(roomy, g, nil).shape(roomy)
		for _, q := range []question{counting, heatMap} {
			whole := complete(roomy, task, s, q)
			tight := crew(t, whole.cost.Memory*0.8)
			j := newJob(tight, task, s, q, nil)
			j.try(tight, firstTrial, trialBytes)
			cases := j.divide(tight)
			if cases == nil || len(cases.cases) < 2 {
				t.Fatalf("%v: no division into cases", goal)
			}
			if got, want := fmt.Sprint(cases.run(tight).Resolve()), fmt.Sprint(whole.diagram.answer(roomy, q == heatMap).Resolve()); got != want {
				t.Errorf("%v: the cases give %s, and the whole %s", goal, got, want)
			}
		}
	}
}

func TestDrawsAreUniform(t *testing.T) {
	dice := work.Dice{ChaCha8: rand.NewChaCha8([32]byte{})}
	g, _ := graph.New(model.New(board.MustParse("..#. .... #..#").WithGoal(board.Guard), board.Rook))
	c := crew(t, 1<<28)
	s := newLinkage(c, g, cuttable(g)).shape(c)
	for _, task := range []work.Task{{Graph: g, High: g.Len(), Lumped: true}, work.OfSize(g, 3), work.OfSize(g, 7)} {
		all := slices.DeleteFunc(placementsOf(g), func(p []int) bool { return len(p) < task.Low || len(p) > task.High })
		const drawsEach = 30
		seen, j := map[string]float64{}, complete(c, task, s, drawing)
		for range drawsEach * len(all) {
			positions, _ := j.diagram.draw(c, dice)
			seen[fmt.Sprint(j.original(positions))]++
		}
		chiSquared := 0.0
		for _, p := range all {
			off := seen[fmt.Sprint(p)] - drawsEach
			chiSquared += off * off / drawsEach
		}
		if freedom := float64(len(all) - 1); len(all) < 8 || len(seen) != len(all) || chiSquared > freedom+4*math.Sqrt(2*freedom) {
			t.Errorf("%d to %d pieces: %d of %d placements, with chi squared %.0f", task.Low, task.High, len(seen), len(all), chiSquared)
		}
	}
}
