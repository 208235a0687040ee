package answer

import (
	"bytes"
	"context"
	"errors"
	"math/big"
	"slices"
	"strings"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/judge/answer/claim"
	"rookery/solver/internal/judge/answer/extsort"
	"rookery/solver/internal/judge/suite"
)

// countingTime is the most work to spend on the number of missing placements, when the verdict is already known.
const countingTime = 5 * time.Second

var cutOff = Fault{Kind: "cut-off", Heading: "The list is cut off: the text stops before its brackets close."}

// list gives the verdict on the placements that were added, as the list of all.
func (c *checker) list(cut bool) (Report, error) {
	distinct, sawAll, err := c.compare()
	if isRefusal(err) && c.faults() != nil {
		const summary = "The answer has faults. To find what it leaves out is beyond the budget."
		return Report{Summary: summary, Slips: c.coordinateSlips(), Faults: c.faults()}, nil
	}
	if err != nil {
		return Report{}, err
	}
	count := big.NewInt(distinct + c.tallies[missing].count)
	if !sawAll {
		count, err = c.countIfQuick()
		if err != nil {
			return Report{}, err
		}
	}

	r := c.listReport(distinct, count)
	r.Fingerprint = suite.Fingerprint{Count: c.listed, Digest: c.digest}
	if cut {
		r.Faults = slices.Insert(r.Faults, 0, cutOff)
	}
	r.Right = r.Faults == nil
	hasOtherPlacements := c.listed != distinct || c.tallies[missing].count > 0
	switch {
	case r.Right && c.listed == 0:
		r.Summary = "There is no placement."
	case r.Right && c.options.Classes:
		r.Summary = "The list is whole: " + several(decimal(c.listed), "valid placement") + ", one of each symmetry class."
	case r.Right:
		r.Summary = "The list is whole: " + several(decimal(c.listed), "placement") + ", each valid and listed once."
	case hasOtherPlacements:
		r.Slips = c.listSlips(r.Fingerprint, count)
	}
	return r, c.ctx.Err()
}

// listReport holds the faults of a list. The true count is nil if it is not known.
func (c *checker) listReport(distinct int64, count *big.Int) Report {
	r := Report{Summary: "The answer lists " + several(decimal(c.listed), "placement"), Faults: c.faults()}
	absent := &c.tallies[missing]
	if count == nil {
		r.Summary += ", and there are more, too many to count here."
		r.Faults = append(r.Faults, absent.fault(missing, "At least "+decimal(absent.count)))
		return r
	}
	r.Summary += ", and " + c.thereAre(count) + "."
	if absent.count > 0 {
		r.Faults = append(r.Faults, absent.fault(missing, new(big.Int).Sub(count, big.NewInt(distinct)).String()))
	}
	return r
}

// countIfQuick returns nil where counting takes long.
func (c *checker) countIfQuick() (*big.Int, error) {
	count, err := c.count(c.within(2*countingTime), c.budget(countingTime))
	if isRefusal(err) || errors.Is(err, context.DeadlineExceeded) {
		return nil, nil
	}
	return count, err
}

// compare finds the doubled and the missing placements. It returns how many different valid
// ones were claimed, and whether it saw the whole true list, which it leaves once it has enough examples.
func (c *checker) compare() (distinct int64, sawAll bool, err error) {
	from := solver.PlacementsFrom
	if c.options.Classes {
		from = solver.RepresentativesFrom
	}
	truth, err := from(c.ctx, c.Problem, new(big.Int), c.options.Options)
	if err != nil {
		return 0, false, err
	}
	claimed := c.valid.Merge()
	sawAll = true
	var pieces []board.Placed
	for placement := range truth {
		pieces = c.named(pieces, placement)
		c.key = c.encode(c.key, pieces)
		if claimed.More() && bytes.Equal(claimed.Key(), c.key) {
			c.passCopies(claimed)
			distinct++
			continue
		}
		if !c.tallies[missing].add() {
			sawAll = false
			break
		}
		c.show(missing, pieces, "")
	}
	if sawAll && claimed.More() && c.ctx.Err() == nil {
		return 0, false, errors.New("a fault in Rookery: its list lacks the valid placement " + c.spell(c.decode(claimed.Key())))
	}
	for claimed.More() {
		c.passCopies(claimed)
		distinct++
	}
	return distinct, sawAll, errors.Join(claimed.Err, c.ctx.Err())
}

// passCopies moves past one claimed placement and its copies.
func (c *checker) passCopies(claimed *extsort.Merger) {
	c.previousKey = append(c.previousKey[:0], claimed.Key()...)
	copies := 0
	for claimed.More() && bytes.Equal(claimed.Key(), c.previousKey) {
		copies++
		claimed.Next()
	}
	if copies == 1 || !c.tallies[doubled].add() {
		return
	}
	why := " is there " + decimal(copies) + " times."
	if c.options.Classes {
		why = " and its images are there " + decimal(copies) + " times."
	}
	c.show(doubled, c.decode(c.previousKey), why)
}

// CheckStart judges a list that is known to be wrong, from its length and its first placements. It names no slip.
func CheckStart(ctx context.Context, p solver.Problem, listed int64, start string) (Report, error) {
	c, err := newChecker(ctx, p, Options{NoSlips: true})
	if err != nil {
		return Report{}, err
	}
	claimed, err := claim.Read(strings.NewReader(start), c.question(), c.add)
	if err != nil {
		return Report{}, err
	}
	if claimed.Form == claim.Number {
		return Report{}, errors.New("it is a number, not a list of placements")
	}
	if c.listed >= listed {
		return c.list(false)
	}
	_, _, err = c.compare() // for the doubled ones
	if err != nil {
		return Report{}, err
	}
	count, err := c.count(ctx, c.options.Options)
	if err != nil {
		return Report{}, err
	}
	comparison := "and " + c.thereAre(count)
	if listed == count.Int64() {
		comparison = "as it should, but not the right ones"
	}
	summary := "The answer lists " + several(decimal(listed), "placement") + ", " + comparison + "."
	return Report{Summary: summary + " The output shows only the first " + decimal(c.listed) + ".", Faults: c.faults()}, nil
}

func isRefusal(err error) bool {
	_, refused := errors.AsType[*solver.BudgetError](err)
	return refused
}

// budget is for side questions, which show no progress and take no more than this.
func (c *checker) budget(most time.Duration) solver.Options {
	o := c.options.Options
	o.Progress = nil
	if o.Time == 0 || o.Time > most {
		o.Time = most
	}
	return o
}

// within gives the solver a deadline, which it reads from the clock. context.WithTimeout
// would not do: a browser's worker hears a cancel only when its own context is polled.
func (c *checker) within(wait time.Duration) context.Context {
	return withDeadline{c.ctx, time.Now().Add(wait)}
}

type withDeadline struct {
	context.Context
	deadline time.Time
}

func (w withDeadline) Deadline() (time.Time, bool) { return w.deadline, true }
