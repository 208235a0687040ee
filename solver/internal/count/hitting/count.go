package hitting

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"sync"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// Count is the engine for counts.
func Count(c *work.Crew, t work.Task, rival float64) *work.Plan {
	return offer(c, t, rival, func(t *tree) ledger { return &sizes{tree: t, leaves: map[shape]uint64{}} })
}

// Heat is the engine for how many placements use each vertex.
func Heat(c *work.Crew, t work.Task, rival float64) *work.Plan {
	return offer(c, t, rival, func(t *tree) ledger {
		return &uses{tree: t, heat: tally.Zeros(t.Len()), ways: map[[3]int]*big.Int{}}
	})
}

const (
	// The tree's size is estimated from this many nodes a level: at first, and when improving.
	fewSamples, manySamples = 12, 300
	// The work is cut into at least this many units.
	units = 500
	// An estimate stops at this, which is centuries.
	endless = 1e19
)

func offer(c *work.Crew, t work.Task, rival float64, newLedger func(*tree) ledger) *work.Plan {
	if !t.HasNeeds() {
		return nil
	}
	tr := newTree(t)
	var plan func(samples int, rival float64) *work.Plan
	plan = func(samples int, rival float64) *work.Plan {
		time, effort := tr.estimate(c, samples, rival)
		cost := work.Cost{Time: time, Memory: float64((units + t.Len()) * (t.Len()/4 + 5*len(t.Needs)))}
		p := &work.Plan{Cost: cost, Serial: time / 16, Run: func(c *work.Crew) tally.Tally {
			return tr.run(c, cost, newLedger)
		}}
		p.Improve = func(rival float64) *work.Plan {
			more := min(manySamples, int(float64(samples)*min(time, rival, work.Second)/10/effort))
			if more < 2*samples || time > 100*min(rival, c.Budget.Time) {
				return p
			}
			return plan(more, rival)
		}
		return p
	}
	return plan(fewSamples, rival)
}

// A fork is one branch of an expanded node.
type fork struct {
	parent *node
	index  int
}

// forks expands a level of nodes. It returns their branches, and the nodes that have none.
func (w *walker) forks(level []*node) (forks []fork, leaves []*node) {
	for _, n := range level {
		if k := w.expand(n); k == loose || k == last {
			leaves = append(leaves, n)
		}
		for i := range n.branches {
			forks = append(forks, fork{n, i})
		}
	}
	return forks, leaves
}

func (t *tree) follow(f fork) *node {
	parent, child := *f.parent, t.newNode()
	parent.free = slices.Clone(parent.free)
	for _, v := range parent.branches[:f.index] {
		parent.free.Remove(v)
	}
	t.take(&parent, parent.branches[f.index], child)
	return child
}

// estimate returns the time of the whole search, and what finding that took.
// It follows a random sample of each level, which stands for all of it.
func (t *tree) estimate(c *work.Crew, samples int, rival float64) (time, effort float64) {
	w, random := t.walker(c), rand.New(rand.NewPCG(1, 1))
	defer w.flush()
	for level, scale := []*node{t.root()}, 1.0; len(level) > 0 && time < min(endless, 200*rival); {
		before := w.spent
		forks, leaves := w.forks(level)
		time += scale * (w.spent - before + leafTime*float64(len(leaves)))
		random.Shuffle(len(forks), func(i, j int) { forks[i], forks[j] = forks[j], forks[i] })
		if time > c.Budget.Time {
			samples = min(samples, 3) // the answer is a refusal, so a rough figure will do
		}
		kept := min(len(forks), samples)
		scale, level = scale*float64(len(forks))/float64(max(kept, 1)), nil
		for _, f := range forks[:kept] {
			level = append(level, t.follow(f))
		}
		w.spend(200 * float64(kept))
	}
	return time, w.spent
}

func (t *tree) run(c *work.Crew, cost work.Cost, newLedger func(*tree) ledger) tally.Tally {
	// Every share cuts the top of the tree in the same way.
	top, level := t.walker(c), []*node{t.root()}
	var starts []func() *node
	for len(level) > 0 {
		forks, leaves := top.forks(level)
		for _, n := range leaves {
			starts = append(starts, func() *node { return n })
		}
		level = nil
		for _, f := range forks {
			if len(forks) < units && top.spent < cost.Time/50 {
				level = append(level, t.follow(f))
			} else {
				starts = append(starts, func() *node { return t.follow(f) })
			}
		}
	}
	var lock sync.Mutex
	var ledgers []ledger
	c.Each(len(starts), cost, func() func(int) {
		w, l := t.walker(c), newLedger(t)
		lock.Lock()
		defer lock.Unlock()
		ledgers = append(ledgers, l)
		return func(unit int) {
			w.visit(starts[unit](), 0, func(n *node, k kind) bool {
				w.spend(l.enter(n, k))
				return true
			})
			w.flush()
		}
	})
	var total tally.Numbers
	for _, l := range ledgers {
		total = total.Plus(l.total())
	}
	return tally.Sum(total)
}

const leafTime = 40

// A ledger adds up one worker's leaves. enter returns the time that it took.
type ledger interface {
	enter(*node, kind) float64
	total() tally.Numbers
}

// A shape is all that the counts of a leaf depend on: its pieces, and how many
// free vertices it has of each weight. An orbit has 1, 2 or 4 squares.
type shape struct {
	size int16
	free [3]int16
}

type sizes struct {
	*tree
	leaves map[shape]uint64
}

func (s *sizes) enter(n *node, k kind) float64 {
	leaf := shape{size: int16(n.size)}
	switch {
	case k == last:
		s.leaves[shape{size: leaf.size + 1}] += uint64(n.free.Len())
		return leafTime
	case !s.IsWeighted():
		leaf.free[0] = int16(n.free.Len())
	default:
		for v := range n.free.All() {
			leaf.free[s.Weight(v)/2]++
		}
	}
	s.leaves[leaf]++
	return leafTime
}

func (s *sizes) total() (total tally.Numbers) {
	for leaf, times := range s.leaves {
		counts := append(tally.Zeros(int(leaf.size)), new(big.Int).SetUint64(times))
		for i, free := range leaf.free {
			counts = counts.Times(subsets(int(free), 1<<i, s.High-int(leaf.size)), s.High)
		}
		total = total.Plus(counts)
	}
	return total
}

// subsets counts the subsets of n things of one weight by their total, up to high.
func subsets(n, weight, high int) tally.Numbers {
	counts := tally.Zeros(min(n*weight, high) + 1)
	counts[0].SetInt64(1)
	for k := 1; k*weight < len(counts); k++ {
		ways := counts[k*weight].Mul(counts[(k-1)*weight], big.NewInt(int64(n-k+1)))
		ways.Quo(ways, big.NewInt(int64(k)))
	}
	return counts
}

type uses struct {
	*tree
	heat tally.Numbers
	ways map[[3]int]*big.Int // the results of completions
}

func (u *uses) enter(n *node, k kind) float64 {
	free, low, high := n.free.Len(), u.Low-n.size, u.High-n.size
	if k == last {
		low, high = 1, 1
	}
	all, each := u.completions(free, low, high), u.completions(free-1, low-1, high-1)
	for c := n.chosen; c != nil; c = c.before {
		u.heat[c.vertex].Add(u.heat[c.vertex], all)
	}
	for v := range n.free.All() {
		u.heat[v].Add(u.heat[v], each)
	}
	return leafTime + 12*float64(n.size+free)
}

// completions counts the ways to choose from low to high of n squares.
func (u *uses) completions(n, low, high int) *big.Int {
	key := [3]int{n, max(low, 0), min(high, n)}
	if u.ways[key] == nil {
		u.ways[key] = new(big.Int)
		if key[1] <= key[2] {
			for _, ways := range subsets(n, 1, high)[key[1]:] {
				u.ways[key].Add(u.ways[key], ways)
			}
		}
	}
	return u.ways[key]
}

func (u *uses) total() tally.Numbers { return u.heat }
