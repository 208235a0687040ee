package main

import (
	"context"
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"runtime"
	"runtime/metrics"
	"slices"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/naive"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
	"rookery/solver/notation"
)

// A budget is a promise. Work may pass its time by a quarter before it is stopped,
// and times are priced for a machine that may be a third quicker than this one.
const (
	promisedOverrun = 2
	promisedMemory  = 1.25
	// A question that is priced beyond the budget is refused within this time.
	promisedRefusal = 2 * time.Second
	// The survey's memory is small, so that many questions come near it.
	surveyedMemory = 128 << 20
)

// A surveyed question is asked with some options.
type surveyed struct {
	name string
	ask  func(context.Context, solver.Problem, solver.Options) error
}

func asking[T any](name string, ask func(context.Context, solver.Problem, solver.Options) (T, error)) surveyed {
	return surveyed{name, func(ctx context.Context, p solver.Problem, o solver.Options) error {
		_, err := ask(ctx, p, o)
		return err
	}}
}

var surveyedQuestions = []surveyed{
	asking("count", solver.Count), // the commonest question, and the one whose price is checked
	asking("count", solver.Count),
	asking("count", solver.Count),
	asking("polynomial", solver.Polynomial),
	asking("heat map", solver.Heat),
	asking("classes", solver.Classes),
	asking("most", solver.Maximum),
	asking("fewest", solver.Minimum),
	asking("one or many", solver.Survey),
	asking("random", func(ctx context.Context, p solver.Problem, o solver.Options) (solver.Placement, error) {
		return solver.Random(ctx, p, 1, o)
	}),
	asking("placement 10^9", func(ctx context.Context, p solver.Problem, o solver.Options) (solver.Placement, error) {
		return solver.Nth(ctx, p, big.NewInt(1e9), o)
	}),
	asking("estimate", func(ctx context.Context, p solver.Problem, o solver.Options) (solver.Estimates, error) {
		return solver.Estimate(ctx, p, 1, o, nil)
	}),
}

func pick[T any](random *rand.Rand, choices ...T) T { return choices[random.IntN(len(choices))] }

// surveyedProblem draws a piece, a side, walls, a goal, one further rule or none, and K.
func surveyedProblem(random *rand.Rand) (p solver.Problem, rule string) {
	side, seed := pick(random, 8, 10, 12, 15, 20, 27, 40, 64), random.Uint64()
	p.Piece = must(board.ParsePiece(pick(random, "rook", "bishop", "queen", "king", "knight", "amazon", "nightrider", "dragon", "QNNCCZZ")))
	walls := side * side * pick(random, 0, 10, 30, 45) / 100
	b := naive.Scatter(side, side, walls, 0, seed).WithGoal(pick(random, board.Safe, board.Safe, board.Guard, board.Both))
	rule = pick(random, "flat", "flat", "flat", "torus", "regions", "clues", "stars", "mixed")
	switch rule {
	case "torus":
		b = b.WithWrap(board.Torus)
	case "regions":
		for s := range b.All() {
			b = b.WithRegion(1+s.Row/4*16+s.Col/4%15, s)
		}
	case "clues":
		b = naive.Numbered(b, p.Piece, 0.3, seed)
	case "stars":
		b, p.Piece = naive.Scatter(side, side, walls/3, 0, seed).WithStars(1+side/12), board.King
	case "mixed":
		mix := must(board.ParseMix(fmt.Sprintf("%d %v, 2 camels", side/4, p.Piece)))
		b = b.WithGoal(board.Safe).WithMix(mix)
	}
	p.Board = b
	most := roughMaximum(p)
	p.K = pick(random, 5, 8, most/3, most*3/4, most, board.AnyK, board.AnyK, board.MostK)
	return p, rule
}

// roughMaximum is the most safe pieces that a short search fits.
func roughMaximum(p solver.Problem) (pieces int) {
	p.Board = p.Board.Plain().WithWrap(p.Board.Wrap())
	note := func(b solver.Bounds) { pieces = len(b.Placement) }
	most, _ := solver.Maximum(ctx, p, solver.Options{Time: 30 * time.Millisecond, Bounds: note})
	return max(pieces, len(most.Placement))
}

// promises asks every stride-th of a thousand seeded questions, on one core, and
// checks that each keeps to the budget, that a refusal by price comes early, and
// that a count keeps to its price.
func promises(budget time.Duration, stride int) {
	const questions = 1000
	options := solver.Options{Time: budget, Memory: surveyedMemory, Workers: 1}
	header("Broken promises", "number", "problem", "question", "took, ms", "live MB", "outcome")
	var priced, overruns, memories, errorsOfPrice []float64
	answered, stopped := 0, 0
	for number := 0; number < questions; number += stride {
		random := rand.New(rand.NewPCG(uint64(number), 7))
		p, rule := surveyedProblem(random)
		question := pick(random, surveyedQuestions...)
		limited, release := context.WithTimeout(ctx, 2*promisedOverrun*budget)
		var err error
		took, memory := measure(func() { err = question.ask(limited, p, options) })
		release()

		broken := took > promisedOverrun*budget || memory > promisedMemory*surveyedMemory
		refusal, refused := errors.AsType[*solver.BudgetError](err)
		switch {
		case !refused:
			answered++
		case refusal.AtLeast:
			stopped++
		default:
			priced = append(priced, took.Seconds())
			broken = broken || took > promisedRefusal
		}
		// A shorter run is mostly planning and noise, and a best K is a search that has no price.
		const leastTimed = 200 * time.Millisecond
		if question.name == "count" && took > leastTimed && !board.IsBestK(p.K) && (!refused || refusal.AtLeast) {
			ratio := float64(took) / priceOfCount(p, options)
			errorsOfPrice = append(errorsOfPrice, ratio)
			broken = broken || ratio > promisedOverrun
		}
		overruns = append(overruns, float64(took)/float64(budget))
		memories = append(memories, memory/surveyedMemory)
		if broken {
			row(fmt.Sprint(number), describe(p, rule), question.name, ms(took), fmt.Sprintf("%.0f", memory/(1<<20)), fmt.Sprintf("%.70v", err))
		}
	}
	slices.Sort(priced)
	header("Promises", "answered", "stopped at the budget", "refused by price", "median refusal, s", "latest, s", "most time over budget", "most memory over budget")
	row(fmt.Sprint(answered), fmt.Sprint(stopped), fmt.Sprint(len(priced)), twoDigits(priced[len(priced)/2]),
		twoDigits(slices.Max(priced)), twoDigits(slices.Max(overruns)), twoDigits(slices.Max(memories)))
	slices.Sort(errorsOfPrice)
	header("Counts against their price", "timed", "median time over price", "largest")
	row(fmt.Sprint(len(errorsOfPrice)), twoDigits(errorsOfPrice[len(errorsOfPrice)/2]), twoDigits(slices.Max(errorsOfPrice)))
}

// priceOfCount returns the planner's own work and that of the plan that it takes, for a board without pins.
func priceOfCount(p solver.Problem, o solver.Options) float64 {
	g, _ := graph.New(model.New(p.Board, p.Piece))
	task := work.OfSize(g, p.K)
	if k, fixed := p.Board.FixedK(); fixed {
		task = work.OfSize(g, k)
	} else if p.K == board.AnyK {
		task = work.Task{Graph: g, High: g.Len()}
	}
	c := work.NewCrew(work.NewMeter(ctx, work.Cost{Time: float64(o.Time), Memory: float64(o.Memory)}, nil), 1)
	price := 0.0
	_ = work.Guard(func() { price = plan.Total(c, task).Best().Time }) // if planning is stopped, it is the whole price
	return c.Spent() + price
}

func twoDigits(x float64) string { return fmt.Sprintf("%.2f", x) }

func describe(p solver.Problem, rule string) string {
	b := p.Board
	return fmt.Sprintf("%s, K = %s, %dx%[3]d, %d walls, %v, %s", p.Piece, notation.FormatK(p.K), b.Rows(), len(b.Find(board.Wall)), b.Goal(), rule)
}

// measure returns the time of a call, and the most memory that the collector found in use during it.
func measure(call func()) (took time.Duration, memory float64) {
	runtime.GC()
	done, peak := make(chan struct{}), make(chan uint64)
	go func() {
		live, most := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}, uint64(0)
		for tick := time.Tick(5 * time.Millisecond); ; {
			select {
			case <-tick:
				metrics.Read(live)
				most = max(most, live[0].Value.Uint64())
			case <-done:
				peak <- most
				return
			}
		}
	}()
	took = fastest(1, call)[0]
	close(done)
	return took, float64(<-peak)
}
