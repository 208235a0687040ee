package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"slices"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

const (
	promisedRefusal = 2 * time.Second
	promisedOverrun = 2
	// A shorter run is mostly planning and noise, so its ratio says nothing.
	leastTimed = 200 * time.Millisecond
)

// A surveyed question has a call, and the planner whose estimate it goes by, if one does.
type surveyed struct {
	name    string
	ask     func(context.Context, solver.Problem) error
	planner func(*work.Crew, work.Task) *work.Plan
}

var oneCore = solver.Options{Workers: 1}

func failure[T any](_ T, err error) error { return err }

var surveyedQuestions = []surveyed{
	{"count", func(ctx context.Context, p solver.Problem) error { return failure(solver.Count(ctx, p, oneCore)) }, plan.Total},
	{"heat map", func(ctx context.Context, p solver.Problem) error { return failure(solver.Heat(ctx, p, oneCore)) }, plan.Heat},
	{"classes", func(ctx context.Context, p solver.Problem) error { return failure(solver.Classes(ctx, p, oneCore)) }, plan.Classes},
	{"random", func(ctx context.Context, p solver.Problem) error { return failure(solver.Random(ctx, p, 1, oneCore)) }, nil},
	{"placement 10^9", func(ctx context.Context, p solver.Problem) error {
		return failure(solver.Nth(ctx, p, big.NewInt(1e9), oneCore))
	}, nil},
}

// surveyedProblems crosses pieces, sides, densities and K, from a few pieces to the most that a quick search finds.
func surveyedProblems() (problems []solver.Problem) {
	for _, name := range []string{"rook", "bishop", "queen", "king", "knight", "amazon", "nightrider"} {
		for _, side := range []int{9, 12, 15, 20, 27, 40, 64} {
			for _, percent := range []int{0, 10, 30} {
				p := solver.Problem{Board: naive.Scatter(side, side, side*side*percent/100, 0, 7), Piece: must(board.ParsePiece(name))}
				most := roughMaximum(p)
				for _, p.K = range []int{5, 8, most / 3, most * 3 / 4, most, board.AnyK} {
					problems = append(problems, p)
				}
			}
		}
	}
	return problems
}

// promises asks one question of every stride-th problem, on one core, and
// checks that refusals come early and that accepted work keeps to its estimate.
// The budget is the default, and work that outlasts patience is stopped.
func promises(patience time.Duration, stride int) {
	var refusals, ratios []float64
	header("Broken promises", "problem", "question", "estimate, ms", "took, ms", "outcome")
	accepted, problems := 0, surveyedProblems()
	for i := 0; i < len(problems); i += stride {
		p, question := problems[i], surveyedQuestions[i/stride%len(surveyedQuestions)]
		start := time.Now()
		limited, release := context.WithTimeout(ctx, patience)
		err := question.ask(limited, p)
		release()
		took, estimate, broken := time.Since(start), time.Duration(0), false
		if _, refused := errors.AsType[*solver.BudgetError](err); refused {
			refusals, broken = append(refusals, took.Seconds()), took > promisedRefusal
		} else if accepted++; question.planner != nil && took > leastTimed {
			estimate = estimated(question, p)
			if broken = took > promisedOverrun*estimate; err == nil || broken {
				ratios = append(ratios, float64(took)/float64(estimate))
			}
		}
		if broken {
			row(fmt.Sprintf("%s, K = %d, %dx%[3]d, %d walls", p.Piece, max(p.K, -1), p.Board.Rows(), len(p.Board.Find(board.Wall))),
				question.name, ms(estimate), ms(took), fmt.Sprint(err))
		}
	}
	slices.Sort(refusals)
	slices.Sort(ratios)
	header("Promises", "accepted", "refused", "median refusal, s", "latest, s", "timed", "median time over estimate", "largest")
	row(fmt.Sprint(accepted), fmt.Sprint(len(refusals)), fmt.Sprintf("%.2f", refusals[len(refusals)/2]), fmt.Sprintf("%.2f", slices.Max(refusals)),
		fmt.Sprint(len(ratios)), fmt.Sprintf("%.2f", ratios[len(ratios)/2]), fmt.Sprintf("%.2f", slices.Max(ratios)))
}

// estimated is the planner's own time and that of the plan it takes.
func estimated(question surveyed, p solver.Problem) time.Duration {
	g, _ := graph.New(model.New(p.Board, p.Piece))
	task := work.Task{Graph: g, Low: p.K, High: p.K}
	if p.K == board.AnyK {
		task.Low, task.High = 0, g.Len()
	}
	start := time.Now()
	c := work.NewCrew(work.NewMeter(ctx, work.Cost{Time: float64(2 * time.Minute), Memory: 512 << 20}, nil), 1)
	return time.Duration(question.planner(c, task).Best().Time) + time.Since(start)
}

// roughMaximum is the most pieces that a short search fits.
func roughMaximum(p solver.Problem) (pieces int) {
	most, _ := solver.Maximum(ctx, p, solver.Options{Time: 50 * time.Millisecond, Bounds: func(b solver.Bounds) { pieces = len(b.Placement) }})
	return max(pieces, len(most.Placement))
}
