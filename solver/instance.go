package solver

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"

	"rookery/solver/board"
	"rookery/solver/internal/graph"
	"rookery/solver/internal/plan"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// An instance is a valid problem as the planner takes it: with its pins placed, and a number for its K.
type instance struct {
	*model.Model
	k int // pins included; or board.AnyK, or noK
	// task is what is left to place beside the pins. It means nothing unless possible is set.
	task     work.Task
	possible bool // false where it is plain that there is no placement
}

// noK is the best K of a board on which no K has a placement.
const noK = -1

func (p Problem) validate() error {
	b := p.Board
	_, fixed := b.FixedK()
	isK := p.K >= 0 || p.K == board.AnyK || board.IsBestK(p.K)
	switch {
	case b.Rows() == 0:
		return errors.New("there is no board")
	case !p.Piece.Placeable() && !b.IsMixed():
		return fmt.Errorf("cannot place a %v: choose one of board.Pieces, or moves in Betza's notation", p.Piece)
	case !isK && !fixed:
		return fmt.Errorf("the number of pieces, K, cannot be %d", p.K)
	case b.IsMixed() && !b.Goal().IsSafe():
		return errors.New("mixed pieces must be safe from each other, so their goal cannot be guard: choose safe or both")
	}
	for s, cell := range b.All() {
		if cell != board.Open && cell != board.Wall && cell != board.Hole && cell != board.Pinned {
			return fmt.Errorf("the %v on %v has no place here: a board to fill has only open squares, walls, holes and pins", cell, s)
		}
	}
	return nil
}

// overEveryK returns p for a question that ranges over K, such as "the most that fit".
func (p Problem) overEveryK(question string) (Problem, error) {
	k, fixed := p.Board.FixedK()
	if !fixed {
		p.K = board.AnyK
		return p, nil
	}
	rule := "the stars decide"
	if p.Board.IsMixed() {
		rule = "the mixed pieces decide"
	}
	return p, fmt.Errorf("%s has no meaning here, since %s the number of pieces: it is %d", question, rule, k)
}

// solve calls f with p's instance and a crew that keeps to o. A refusal gives
// the advice, or by default the easier questions.
func (p Problem) solve(ctx context.Context, o Options, advice string, f func(*work.Crew, instance)) error {
	if err := p.validate(); err != nil {
		return err
	}
	return o.run(ctx, cmp.Or(advice, p.easierQuestions()), func(c *work.Crew) { f(c, p.prepare(c, o.Bounds)) })
}

// easierQuestions names what stays within reach when counting does not.
func (p Problem) easierQuestions() string {
	if _, fixed := p.Board.FixedK(); fixed {
		return "an estimate, the first placements, or whether there is one or many"
	}
	if p.Board.Goal().Guards() || p.Board.HasClues() {
		return "an estimate, or the fewest or most pieces"
	}
	return "an estimate, the first placements, the most pieces that fit, or the count for a few pieces"
}

// prepare sets up a valid problem, and searches for its best K if it asks for one.
// It tells report, if that is set, how that search goes and ends.
func (p Problem) prepare(c *work.Crew, report func(Bounds)) instance {
	m := model.New(p.Board, p.Piece)
	setup := plan.Setup(m)
	c.Claim(work.Cost{Memory: setup.Memory})
	c.Spend(setup.Time)
	if k, fixed := p.Board.FixedK(); fixed {
		return newInstance(m, k)
	}
	if !board.IsBestK(p.K) {
		return newInstance(m, p.K)
	}
	z, extreme := newInstance(m, board.AnyK), extremeOf(p.K)
	best := z.optimum(c, extreme, report)
	if best == nil {
		return z.withK(noK)
	}
	z = z.withK(len(best) + len(m.Pins))
	if report != nil {
		report(Bounds{Low: z.k, High: z.k, Placement: z.placement(best)})
	}
	z.task.Extreme = extreme
	return z
}

func newInstance(m *model.Model, k int) instance {
	g, pinsAgree := graph.New(m)
	if !pinsAgree {
		return instance{Model: m, k: k}
	}
	z := instance{Model: m, k: board.AnyK, task: work.Task{Graph: g, High: g.Len()}, possible: !g.Unmeetable()}
	if k == board.AnyK {
		return z
	}
	return z.withK(k)
}

// withK narrows an instance of any K to one.
func (z instance) withK(k int) instance {
	toPlace := k - len(z.Pins)
	z.k = k
	z.possible = z.possible && toPlace >= 0 && toPlace <= z.task.Len()
	z.task = work.OfSize(z.task.Graph, toPlace)
	return z
}

// placement returns the pins and the pieces on the given rising vertices.
func (z instance) placement(vertices []int) Placement {
	return z.fill(make(Placement, 0, len(vertices)+len(z.Pins)), vertices)
}

// fill is placement for a slice that has the room.
func (z *instance) fill(placement Placement, vertices []int) Placement {
	placement = placement[:0]
	for kind := range z.Kinds {
		pins := z.Pins
		add := func(variable int) {
			if len(z.Kinds) == 1 || z.KindOf(variable) == kind {
				placement = append(placement, z.Squares[variable])
			}
		}
		for _, v := range vertices {
			variable := z.task.Variables[v]
			for ; len(pins) > 0 && pins[0] < variable; pins = pins[1:] {
				add(pins[0])
			}
			add(variable)
		}
		for _, pin := range pins {
			add(pin)
		}
	}
	return placement
}

// squaresOf returns the squares of rising vertices, each once.
func (z instance) squaresOf(vertices []int) []board.Square {
	var squares []board.Square
	for _, v := range vertices {
		squares = append(squares, z.task.Squares[v])
	}
	return slices.Compact(squares)
}
