package solver

import (
	"context"
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"math"
	"math/big"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
	"rookery/solver/model"
)

// A share must have this much work to repay starting a process and planning again.
const leastShare = 150 * work.Millisecond

// Split returns how many of o.Workers processes are worth using for a job: 1
// if it is quick or cannot be split. It refuses a job beyond the budget.
func Split(ctx context.Context, j Job, o Options) (shares int, err error) {
	o.Progress = nil
	err = j.solve(ctx, o, func(c *work.Crew, z instance) { _, shares = j.split(c, z, o.withDefaults().Workers) })
	return shares, err
}

// split returns a plan for the job, and how many processes it is worth.
func (j Job) split(c *work.Crew, z instance, workers int) (*work.Plan, int) {
	p := j.offer(c, z)
	if p.Within(c.Limit()) {
		p = p.Improved(leastShare) // only as far as shows whether it is quick
	} else {
		p = j.accept(c, z, p.Best())
	}
	byLength := p.Time * slowdown() / leastShare
	bySerialPart := math.Round(p.Time / max(p.Serial, 1))
	return p, affordableShares(p, c.Memory, int(min(byLength, bySerialPart, float64(workers))))
}

// RunOrSplit is [Split], except that it does a job of one share itself, and
// returns what [Join] would. That saves planning it twice.
func RunOrSplit(ctx context.Context, j Job, o Options) (numbers []*big.Int, shares int, err error) {
	if report := o.Progress; report != nil {
		o.Progress = func(done float64) {
			if shares <= 1 {
				report(done)
			}
		}
	}
	err = j.solve(ctx, o, func(c *work.Crew, z instance) {
		c.Workers = 1
		var p *work.Plan
		p, shares = j.split(c, z, o.withDefaults().Workers)
		if shares > 1 {
			return
		}
		if p.Time > leastShare {
			p = j.accept(c, z, p.Best())
		}
		numbers = j.complete(c, z, p)
	})
	return numbers, shares, err
}

// A part holds the K that its share settled on, its tally unless it stayed idle, and a seal.
const kBytes, sealBytes = 4, 8

// RunShare does share number index, from 0, of a job cut into shares, on one
// core. Every share needs the same build and the same Memory and Time, which
// are the totals over all of them. Progress is that of this share.
func RunShare(ctx context.Context, j Job, index, shares int, o Options) (part []byte, err error) {
	if index < 0 || index >= shares {
		return nil, fmt.Errorf("there is no share %d among %d", index, shares)
	}
	err = j.solve(ctx, o, func(c *work.Crew, z instance) {
		c.Workers, c.Share, c.Shares = 1, index, shares
		share, worked := run(c, j.best(c, z))
		part = binary.BigEndian.AppendUint32(nil, uint32(z.k))
		if worked {
			part = share.Append(part)
		}
		part = binary.BigEndian.AppendUint64(part, j.seal(index, shares, part))
	})
	return part, err
}

// seal ties a part to its job and its place, so that Join cannot be misled
// into a wrong number by a stale, missing or damaged one.
func (j Job) seal(index, shares int, part []byte) uint64 {
	p, _ := j.problem()
	hash := fnv.New64a()
	fmt.Fprintf(hash, "%#v %d %d %d", p, j.Ask, index, shares) // a board's String leaves out its rules
	hash.Write(part)
	return hash.Sum64()
}

// unseal returns what a part holds.
func (j Job) unseal(index, shares int, part []byte) (k int, share []byte, intact bool) {
	end := len(part) - sealBytes
	if end < kBytes || binary.BigEndian.Uint64(part[end:]) != j.seal(index, shares, part[:end]) {
		return 0, nil, false
	}
	return int(int32(binary.BigEndian.Uint32(part))), part[kBytes:end], true
}

// ErrMismatch is the error of [Join] for parts that are not all the shares of its job.
var ErrMismatch = tally.ErrMismatch

// Join returns the answer from the results of [RunShare], in order of index:
// one number for a count or for classes, a polynomial, or the heat map in
// row-major order.
func Join(j Job, parts [][]byte) ([]*big.Int, error) {
	p, err := j.problem()
	if err == nil {
		err = p.validate()
	}
	if err != nil {
		return nil, err
	}
	k, total, err := j.add(parts)
	if err != nil {
		return nil, err
	}
	return questions[j.Ask].finish(newInstance(model.New(p.Board, p.Piece), k), total.Resolve()), nil
}

func (j Job) add(parts [][]byte) (k int, total tally.Tally, err error) {
	if len(parts) == 0 {
		return 0, total, ErrMismatch
	}
	for index, part := range parts {
		partK, share, intact := j.unseal(index, len(parts), part)
		switch {
		case !intact:
			err = ErrMismatch
		case index == 0:
			k, total = partK, tally.Decode(share)
		case len(share) > 0:
			err = total.Add(tally.Decode(share))
		}
		if err != nil {
			break
		}
	}
	return k, total, err
}
