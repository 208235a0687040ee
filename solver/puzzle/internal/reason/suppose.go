package reason

import "slices"

// longestChain is the most steps of a what-if in a hint. Nobody reads more.
const longestChain = 40

// An argument is a proof.Deduction by the numbers of its squares. It is one
// count, or a supposition and counts that end in a dead end.
type argument struct {
	supposed []supposition // each in turn; none for a direct argument
	counts   []count
}

// A supposition is that a square holds a piece, or that it holds none.
type supposition struct {
	square int32
	piece  bool
}

func (a argument) exists() bool { return a.counts != nil }

func (a argument) weight() (weight int) {
	for _, c := range a.counts {
		weight += c.weight()
	}
	return weight
}

// lighter returns the argument that is easier to read, of those that exist. The first wins a tie.
func lighter(a, b argument) argument {
	if !a.exists() || b.exists() && b.weight() < a.weight() {
		return b
	}
	return a
}

func (p *Position) assume(s supposition) {
	if s.piece {
		p.put(s.square)
	} else {
		p.RuleOut(s.square)
	}
}

// A reach is the rules that a supposition is followed with.
type reach int

const (
	lastSquaresOnly reach = iota
	allCounts
)

// trace follows a supposition in rounds, each of which applies all that the
// position shows. It returns every count that it used if it meets a dead end
// within so many rounds, and the rounds that it took.
func (c *citer) trace(s supposition, r reach, mostRounds int) (counts []count, rounds int) {
	c.scratch()
	t := c.fork(c.trial)
	defer func() { c.Effort += t.Effort + len(c.cells) }()
	t.assume(s)
	for ; !t.isTired(); rounds++ {
		if end, dead := t.deadEnd(); dead {
			return append(counts, end), rounds
		}
		counts, _ = t.use(counts, t.filled())
		if end, dead := t.deadEnd(); dead {
			return append(counts, end), rounds
		}
		if rounds == mostRounds {
			break
		}
		t.noteTight()
		before, dead := len(counts), false
		counts, dead = t.use(counts, t.nextCounts(r))
		if dead {
			return counts, rounds + 1
		}
		if len(counts) == before {
			break
		}
	}
	return nil, rounds
}

// nextCounts returns the counts of the weakest rule within reach that has any.
func (c *citer) nextCounts(r reach) []count {
	counts := c.lastSquares()
	if counts != nil || r == lastSquaresOnly {
		return counts
	}
	if counts := append(c.packings(), c.crowding(largestCrowd)...); counts != nil {
		return counts
	}
	return c.bands()
}

// use applies counts, and appends those that told something. It stops at a dead end.
func (c *citer) use(used, counts []count) (_ []count, dead bool) {
	for _, next := range counts {
		o := c.follow(next)
		if !o.isNews() {
			continue
		}
		used = append(used, next)
		if o.dead {
			return used, true
		}
		c.apply(o)
	}
	return used, false
}

// replay returns the counts up to the first that is a dead end after a supposition, or nil.
func (p *Position) replay(s supposition, counts []count) []count {
	t := p.scratch()
	defer func() { p.Effort += t.Effort + len(p.cells) }()
	t.assume(s)
	for i, c := range counts {
		o := t.follow(c)
		if o.dead {
			return counts[:i+1]
		}
		t.apply(o)
	}
	return nil
}

// trimmed leaves out the counts that play no part in the dead end.
func (p *Position) trimmed(s supposition, counts []count) argument {
	counts = p.replay(s, counts)
	for i := len(counts) - 2; i >= 0; i-- {
		if shorter := p.replay(s, slices.Concat(counts[:i], counts[i+1:])); shorter != nil {
			counts = shorter
			i = min(i, len(counts)-1)
		}
	}
	if len(counts) > longestChain {
		return argument{}
	}
	return argument{supposed: []supposition{s}, counts: counts}
}

// lightestWhatIf returns the lightest argument against one of the suppositions.
// It deepens by rounds, since a dead end that comes sooner rests on fewer counts.
func (c *citer) lightestWhatIf(suppositions []supposition, r reach) (lightest argument) {
	for mostRounds := 1; len(suppositions) > 0 && !lightest.exists() && !c.isTired(); mostRounds += 1 + mostRounds/2 {
		var unfinished []supposition
		for _, s := range suppositions {
			counts, rounds := c.trace(s, r, mostRounds)
			if counts != nil {
				lightest = lighter(lightest, c.trimmed(s, counts))
			} else if rounds == mostRounds {
				unfinished = append(unfinished, s)
			}
		}
		suppositions = unfinished
	}
	return lightest
}
