package check

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/big"
	"slices"
	"sort"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/answer/extsort"
	"rookery/solver/internal/judge/suite"
)

// placements reads the answer once, as a stream, sorts its valid placements, and walks them beside the true list.
func placements(ctx context.Context, p solver.Problem, answer io.Reader, o Options) (Report, error) {
	c, err := newChecker(ctx, p, o)
	if err != nil {
		return Report{}, err
	}
	claimed, err := claim.Read(answer, c.add)
	switch {
	case err != nil:
		return Report{}, err
	case claimed.Form == claim.Number:
		return c.number(claimed.Number)
	case claimed.Form == claim.One && !o.List:
		return c.one(), nil
	}
	return c.list(claimed.Cut)
}

type checker struct {
	*referee
	ctx     context.Context
	options Options

	listed    int64
	digest    suite.Digest
	sample    [][]board.Square // the first placements
	tallies   [kinds]tally
	sorter    extsort.Sorter
	key, last []byte
}

// sampled placements, with the faulty examples, decide whether the coordinates are to blame.
const sampled = 100

func newChecker(ctx context.Context, p solver.Problem, o Options) (*checker, error) {
	// One placement needs no solver, so ask it something trivial to hear whether the problem is valid.
	trivial := p
	if p.K > 0 || p.K == board.AnyK {
		trivial.K = 0
	}
	if _, err := solver.Count(ctx, trivial, solver.Options{}); err != nil {
		return nil, err
	}
	o.ReusePlacement = true
	return &checker{referee: newReferee(p), ctx: ctx, options: o, sorter: extsort.Sorter{Open: o.Spill}}, nil
}

func (c *checker) add(pieces []board.Square) error {
	if c.listed++; c.listed <= sampled {
		c.sample = append(c.sample, slices.Clone(pieces))
	} else if c.listed%1024 == 0 && c.ctx.Err() != nil {
		return c.ctx.Err()
	}
	c.digest.Add(pieces)
	if b := c.judge(pieces); b.kind != valid {
		if t := &c.tallies[b.kind]; t.add() {
			c.explain(t, pieces, b)
		}
		return nil
	}
	disorder := &c.tallies[disordered]
	sorted := isRowMajor(pieces)
	if !sorted {
		if c.options.Ordered && disorder.add() {
			disorder.show(pieces, " does not list its squares row by row.")
		}
		sort.Slice(pieces, func(i, j int) bool { return c.index(pieces[i]) < c.index(pieces[j]) })
	}
	c.last, c.key = c.key, encode(c.last, pieces)
	if c.options.Ordered && sorted && bytes.Compare(c.key, c.last) < 0 && disorder.add() {
		disorder.show(pieces, " belongs before "+spell(decode(c.last))+".")
	}
	return c.sorter.Add(c.key)
}

// encode gives a key that sorts as placements do: by size, then square by square.
func encode(key []byte, pieces []board.Square) []byte {
	key = append(key[:0], byte(len(pieces)>>8), byte(len(pieces)))
	for _, s := range pieces {
		key = append(key, byte(s.Row), byte(s.Col))
	}
	return key
}

func decode(key []byte) (pieces []board.Square) {
	for i := 2; i < len(key); i += 2 {
		pieces = append(pieces, board.Square{Row: int(key[i]), Col: int(key[i+1])})
	}
	return pieces
}

func (c *checker) number(claimed *big.Int) (Report, error) {
	count, err := solver.Count(c.ctx, c.Problem, c.options.Options)
	if err != nil {
		return Report{}, err
	} else if count.Cmp(claimed) == 0 {
		return Report{Right: true, Summary: "The count is " + count.String() + "."}, nil
	}
	return Report{Summary: "The answer counts " + several(claimed.String(), "placement") + ", and " + thereAre(count) + ".", Slips: c.countSlips(claimed, count)}, nil
}

func (c *checker) one() Report {
	if faults := c.faults(); faults != nil {
		return Report{Summary: "This placement breaks a rule.", Slips: c.coordinateSlips(), Faults: faults}
	}
	return Report{Right: true, Summary: "This placement keeps every rule. It was read as one placement, not as the list of all."}
}

func (c *checker) faults() (faults []Fault) {
	for k := range kinds {
		if t := &c.tallies[k]; t.count > 0 && k != missing {
			faults = append(faults, t.fault(k, decimal(t.count)))
		}
	}
	return faults
}

// countingTime is the most work to spend on the number of missing placements, when the verdict is already known.
const countingTime = 5 * time.Second

func (c *checker) list(cut bool) (Report, error) {
	distinct, walked, err := c.compare()
	if _, refused := errors.AsType[*solver.BudgetError](err); refused && c.faults() != nil {
		return Report{Summary: "The answer has faults. To find what it leaves out is beyond the budget.", Slips: c.coordinateSlips(), Faults: c.faults()}, nil
	} else if err != nil {
		return Report{}, err
	}
	absent := &c.tallies[missing]
	count := big.NewInt(distinct + absent.count)
	if !walked {
		count, err = solver.Count(c.within(2*countingTime), c.Problem, c.budget(countingTime))
		if _, refused := errors.AsType[*solver.BudgetError](err); err != nil && !refused && !errors.Is(err, context.DeadlineExceeded) {
			return Report{}, err
		}
	}
	r := Report{Summary: "The answer lists " + several(decimal(c.listed), "placement"), Faults: c.faults()}
	if count == nil {
		r.Summary += ", and there are more, too many to count here."
		r.Faults = append(r.Faults, absent.fault(missing, "At least "+decimal(absent.count)))
	} else if r.Summary += ", and " + thereAre(count) + "."; absent.count > 0 {
		r.Faults = append(r.Faults, absent.fault(missing, new(big.Int).Sub(count, big.NewInt(distinct)).String()))
	}
	if cut {
		r.Faults = slices.Insert(r.Faults, 0, Fault{Kind: "cut-off", Heading: "The list is cut off: the text stops before its brackets close."})
	}
	switch r.Right = r.Faults == nil; {
	case r.Right && c.listed == 0:
		r.Summary = "There is no placement."
	case r.Right:
		r.Summary = "The list is whole: " + several(decimal(c.listed), "placement") + ", each valid and listed once."
	case c.listed != distinct || absent.count > 0:
		if r.Slips = c.coordinateSlips(); r.Slips == nil {
			r.Slips = c.listSlips(c.listed, c.digest, count)
		}
	}
	return r, c.ctx.Err()
}

func (c *checker) budget(most time.Duration) solver.Options {
	o := c.options.Options
	if o.Progress = nil; o.Time == 0 || o.Time > most {
		o.Time = most
	}
	return o
}

// within gives the solver a deadline, which it reads from the clock. context.WithTimeout
// would not do: a browser's worker hears a cancel only when its own context is polled.
func (c *checker) within(wait time.Duration) context.Context {
	return hurried{c.ctx, time.Now().Add(wait)}
}

type hurried struct {
	context.Context
	deadline time.Time
}

func (h hurried) Deadline() (time.Time, bool) { return h.deadline, true }

// compare finds the doubled and the missing placements. It returns how many different valid ones were
// claimed, and whether it walked the whole true list, which it leaves once it has enough examples.
func (c *checker) compare() (distinct int64, walked bool, err error) {
	claimed := c.sorter.Merge()
	// take passes over one placement and its copies.
	take := func() {
		c.last = append(c.last[:0], claimed.Key()...)
		copies := 0
		for ; claimed.More() && bytes.Equal(claimed.Key(), c.last); claimed.Next() {
			copies++
		}
		if t := &c.tallies[doubled]; copies > 1 && t.add() {
			t.show(decode(c.last), " is there "+decimal(copies)+" times.")
		}
		distinct++
	}
	truth, err := solver.PlacementsFrom(c.ctx, c.Problem, new(big.Int), c.options.Options)
	if err != nil {
		return 0, false, err
	}
	walked = true
	for placement := range truth {
		if c.key = encode(c.key, placement); claimed.More() && bytes.Equal(claimed.Key(), c.key) {
			take()
		} else if t := &c.tallies[missing]; t.add() {
			t.show(placement, "")
		} else {
			walked = false
			break
		}
	}
	if walked && claimed.More() && c.ctx.Err() == nil {
		return 0, false, errors.New("a fault in Rookery: its list lacks the valid placement " + spell(decode(claimed.Key())))
	}
	for claimed.More() {
		take()
	}
	return distinct, walked, errors.Join(claimed.Err, c.ctx.Err())
}
