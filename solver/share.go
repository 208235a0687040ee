package solver

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"math/big"

	"rookery/solver/internal/plan"
	"rookery/solver/internal/tally"
	"rookery/solver/internal/work"
)

// A share must have this much work to repay starting a process and planning again.
const leastShare = 150 * work.Millisecond

// Split returns how many of o.Workers processes are worth using for a job: 1
// if it is quick or cannot be split. It refuses a job beyond the budget.
func Split(ctx context.Context, j Job, o Options) (shares int, err error) {
	z, err := j.prepare()
	if err != nil {
		return 0, err
	}
	o.Progress = nil
	err = o.run(ctx, z.easierQuestions(), func(c *work.Crew) { _, shares = j.split(c, z, o.withDefaults().Workers) })
	return shares, err
}

// split returns how many processes the job is worth, and its best plan if it had to find that.
func (j Job) split(c *work.Crew, z instance, workers int) (best *work.Plan, shares int) {
	p := j.offer(c, z)
	if !p.Within(c.Limit()) {
		p = j.accept(c, z, plan.Best(p))
		best = p
	} else if p = p.Improved(leastShare); p.Time <= leastShare {
		// A plan within the budget is improved only as far as shows whether it is quick.
		best = p
	}
	useful := min(p.Time*slowdown()/leastShare, math.Round(p.Time/max(p.Serial, 1)))
	return best, affordableShares(p, c.Memory, int(min(useful, float64(workers))))
}

// RunOrSplit is [Split], except that it does a job of one share itself, and
// returns what [Join] would. That saves planning it twice.
func RunOrSplit(ctx context.Context, j Job, o Options) (numbers []*big.Int, shares int, err error) {
	z, err := j.prepare()
	if err != nil {
		return nil, 0, err
	}
	var result tally.Tally
	if report := o.Progress; report != nil {
		o.Progress = func(done float64) {
			if shares <= 1 {
				report(done)
			}
		}
	}
	err = o.run(ctx, z.easierQuestions(), func(c *work.Crew) {
		var p *work.Plan
		c.Workers = 1
		if p, shares = j.split(c, z, o.withDefaults().Workers); shares > 1 {
			return
		}
		if p == nil {
			p = plan.Best(j.offer(c, z))
		}
		result, _ = j.runPlan(c, z, p)
	})
	if err != nil || shares > 1 {
		return nil, shares, err
	}
	return j.finish(z, result.Resolve()), 1, nil
}

// RunShare does share number index, from 0, of a job cut into shares, on one
// core. Every share needs the same build and the same Memory and Time, which
// are the totals over all of them. Progress is that of this share.
func RunShare(ctx context.Context, j Job, index, shares int, o Options) ([]byte, error) {
	if index < 0 || index >= shares {
		return nil, fmt.Errorf("there is no share %d among %d", index, shares)
	}
	z, err := j.prepare()
	if err != nil {
		return nil, err
	}
	var part []byte
	err = o.run(ctx, z.easierQuestions(), func(c *work.Crew) {
		c.Workers, c.Share, c.Shares = 1, index, shares
		if share, worked := j.run(c, z); worked {
			part = share.Append(nil)
		}
		part = binary.BigEndian.AppendUint64(part, j.seal(index, shares, part))
	})
	return part, err
}

// seal ties a part to its job and its place, so that Join cannot be misled
// into a wrong number by a stale, missing or damaged one.
func (j Job) seal(index, shares int, part []byte) uint64 {
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%#v %d %d %d", j.problem(), j.Ask, index, shares) // a board's String leaves out its rules
	hash.Write(part)
	return hash.Sum64()
}

// ErrMismatch is the error of [Join] for parts that are not all the shares of its job.
var ErrMismatch = tally.ErrMismatch

// Join returns the answer from the results of [RunShare], in order of index:
// one number for a count or for classes, the polynomial, or the heat map in
// row-major order.
func Join(j Job, parts [][]byte) ([]*big.Int, error) {
	z, err := j.prepare()
	if err != nil {
		return nil, err
	}
	if len(parts) == 0 {
		return nil, ErrMismatch
	}
	var total tally.Tally
	for index, part := range parts {
		end := len(part) - 8
		if end < 0 || binary.BigEndian.Uint64(part[end:]) != j.seal(index, len(parts), part[:end]) {
			return nil, ErrMismatch
		}
		if end == 0 {
			continue
		}
		if share := tally.Decode(part[:end]); index == 0 {
			total = share
		} else if err := total.Add(share); err != nil {
			return nil, err
		}
	}
	return j.finish(z, total.Resolve()), nil
}
