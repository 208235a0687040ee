package answer

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"slices"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/answer/extsort"
	"rookery/solver/internal/judge/suite"
	"rookery/solver/model"
)

// A checker takes in the placements of one answer, and then gives its verdict.
type checker struct {
	solver.Problem // with the number that a best K stands for
	ctx            context.Context
	options        Options
	judge          *model.Judge
	symmetries     []model.Symmetry // but the identity; none unless classes are asked for

	listed  int64
	digest  suite.Digest
	sample  [][]board.Placed // the first placements
	tallies [kinds]tally
	valid   extsort.Sorter // the keys of the placements that keep the rules

	key, previousKey []byte
}

const (
	// So many placements, with the faulty examples, decide whether the coordinates are to blame.
	sampled = 100
	// Polling the context can cost a worker a look at the clock, so it is done once in so many placements.
	pollEvery = 1024
)

func newChecker(ctx context.Context, p solver.Problem, o Options) (*checker, error) {
	p, err := resolve(ctx, p, o.Options)
	if err != nil {
		return nil, err
	}
	o.ReusePlacement = true
	c := &checker{Problem: p, ctx: ctx, options: o, valid: extsort.Sorter{Open: o.Spill}}
	c.judge = model.New(p.Board, p.Piece).Judge(p.K)
	if o.Classes {
		c.symmetries = c.judge.Symmetries()[1:]
	}
	return c, nil
}

// resolve refuses an invalid problem, and gives K as a number wherever one is meant.
func resolve(ctx context.Context, p solver.Problem, o solver.Options) (solver.Problem, error) {
	resolved, err := solver.Resolve(ctx, p, o)
	if errors.Is(err, solver.ErrNoPlacement) {
		p.K = board.AnyK // there is no best K, since no K has a placement
		return p, nil
	}
	return resolved, err
}

func (c *checker) question() claim.Question {
	return claim.Question{Board: c.Board, Piece: c.Piece, MayBeEmpty: c.K == 0 || c.K == board.AnyK}
}

// add takes one placement as it was claimed, and leaves its pieces in row-major order if it is valid.
func (c *checker) add(pieces []board.Placed) error {
	c.listed++
	if c.listed <= sampled {
		c.sample = append(c.sample, slices.Clone(pieces))
	}
	if c.listed%pollEvery == 0 && c.ctx.Err() != nil {
		return c.ctx.Err()
	}
	c.digest.AddPieces(pieces)
	if violations := c.judge.Violations(pieces); len(violations) > 0 {
		c.addFaulty(pieces, violations)
		return nil
	}
	inOrder := slices.IsSortedFunc(pieces, bySquare)
	if !inOrder {
		c.noteDisorder(pieces, func() string { return " does not list its squares row by row." })
		slices.SortFunc(pieces, bySquare)
	}
	c.key, c.previousKey = c.encode(c.previousKey, pieces), c.key
	if inOrder && bytes.Compare(c.key, c.previousKey) < 0 {
		c.noteDisorder(pieces, func() string { return " belongs before " + c.spell(c.decode(c.previousKey)) + "." })
	}
	return c.valid.Add(c.firstOfClass(c.key))
}

func (c *checker) noteDisorder(pieces []board.Placed, why func() string) {
	if c.options.Ordered && c.tallies[disordered].add() {
		c.show(disordered, pieces, why())
	}
}

// count is the right answer to "how many".
func (c *checker) count(ctx context.Context, o solver.Options) (*big.Int, error) {
	if c.options.Classes {
		return solver.Classes(ctx, c.Problem, o)
	}
	return solver.Count(ctx, c.Problem, o)
}

func (c *checker) number(claimed *big.Int) (Report, error) {
	count, err := c.count(c.ctx, c.options.Options)
	if err != nil {
		return Report{}, err
	}
	if count.Cmp(claimed) == 0 {
		return Report{Right: true, Summary: "The count is " + count.String() + "."}, nil
	}
	summary := "The answer counts " + several(claimed.String(), "placement") + ", and " + c.thereAre(count) + "."
	return Report{Summary: summary, Slips: c.countSlips(claimed, count)}, nil
}

func (c *checker) one() Report {
	if faults := c.faults(); faults != nil {
		return Report{Summary: "This placement breaks a rule.", Slips: c.coordinateSlips(), Faults: faults}
	}
	return Report{Right: true, Summary: "This placement keeps every rule. It was read as one placement, not as the list of all."}
}

// blank judges a text with nothing in it. That is how CSV and JSON Lines write
// no placements, and how CSV writes K = 0. Anywhere else it is no answer.
func (c *checker) blank() (Report, error) {
	if c.K == 0 && len(c.judge.Violations(nil)) == 0 {
		if err := c.add(nil); err != nil {
			return Report{}, err
		}
	}
	c.options.NoSlips = true
	report, err := c.list(false)
	if err == nil && !report.Right {
		return Report{}, claim.ErrEmpty
	}
	return report, err
}

// faults returns those of the placements that were listed.
func (c *checker) faults() (faults []Fault) {
	for k := range kinds {
		if t := &c.tallies[k]; t.count > 0 && k != missing {
			faults = append(faults, t.fault(k, decimal(t.count)))
		}
	}
	return faults
}
