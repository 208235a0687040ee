package zeroone

import "math/rand/v2"

// A walker is local search with group weights. It keeps one item more, or one
// fewer, than the best choice so far, and repairs a random violated group at
// each step. Groups that stay violated gain weight, which drives it out of
// local optima.
type walker struct {
	*part
	index         [][]int
	chosen        []uint8
	sides         [2][]int // the items that are out and in
	place         []int    // each item's place in its side
	count, weight []int    // for each group
	violated, at  []int    // the violated groups, and each one's place among them
	loss          []int    // what flipping each item adds to the weighted violation
	flipped       []int    // the step of each item's last flip
	step, steps   int      // steps counts the entries visited
	window        int      // how many items are compared to gain one
	random        *rand.Rand
}

func newWalker(p *part) *walker {
	ints := func(n int) []int { return make([]int, n) }
	w := &walker{part: p, index: p.index(anyGroup), chosen: make([]uint8, p.Len), place: ints(p.Len), loss: ints(p.Len), flipped: ints(p.Len),
		count: ints(len(p.Groups)), weight: ints(len(p.Groups)), at: ints(len(p.Groups)), random: rand.New(rand.NewPCG(1, 1)), step: 10, window: 50}
	for v := range p.Len {
		w.place[v], w.sides[0] = v, append(w.sides[0], v)
	}
	for i, g := range p.Groups {
		w.window += 4 * len(g.Items) * len(g.Items) / p.Len
		if w.addWeight(i); g.needs() {
			w.at[i], w.violated = len(w.violated), append(w.violated, i)
		}
	}
	return w
}

// walk improves the part's best choice until it meets the bound.
func (p *part) walk(spend func(float64)) {
	for w := newWalker(p); !p.solved(); {
		if p.hint != nil {
			w.moveTo(p.hint)
			p.hint = nil
		}
		w.move()
		if w.steps > 10_000 {
			spend(1.5 * float64(w.steps))
			w.steps = 0
		}
	}
}

func (w *walker) moveTo(choice []int) {
	for len(w.sides[1]) > 0 {
		w.flip(w.sides[1][0])
	}
	for _, v := range choice {
		w.flip(v)
	}
}

func (w *walker) move() {
	w.step++
	w.steps += 40
	cost := w.cost(w.sides[1])
	if len(w.violated) == 0 {
		w.record(w.sides[1])
		w.gain()
		return
	}
	if cost >= w.bestCost-1 {
		if w.gain(); len(w.violated) == 0 {
			return
		}
	}
	i := w.violated[w.random.IntN(len(w.violated))]
	from := uint8(0)
	if w.count[i] > w.Groups[i].High {
		from = 1
	}
	w.flip(w.cheapest(w.Groups[i].Items, from, 1+w.step%3))
	for _, i := range w.violated {
		w.addWeight(i)
	}
}

// gain flips an item in the direction that lowers the cost.
func (w *walker) gain() {
	from := uint8(1+w.Sense) / 2
	items := w.sides[from]
	if spare := len(items) - w.window; spare > 0 {
		first := min(max(w.random.IntN(len(items)+w.window)-w.window, 0), spare)
		items = items[first : first+w.window]
	}
	w.flip(w.cheapest(items, from, 2))
}

// cheapest returns the item on one side whose flip loses least, or -1. Ties go
// to the one flipped longest ago. Those flipped in the last few steps come last.
func (w *walker) cheapest(items []int, side uint8, tabu int) int {
	best, least := -1, 0
	for _, v := range items {
		loss := w.loss[v]
		if best >= 0 && loss > least || w.chosen[v] != side {
			continue
		}
		if w.flipped[v] > w.step-tabu {
			loss += 1 << 30
		}
		if best < 0 || loss < least || loss == least && w.flipped[v] < w.flipped[best] {
			best, least = v, loss
		}
	}
	w.steps += len(items)
	return best
}

// slopes returns how a group's violation changes if an item is added, and if one is removed.
func slopes(g *Group, count int) [2]int {
	now := g.violation(count)
	return [2]int{g.violation(count+1) - now, g.violation(count-1) - now}
}

func (w *walker) addWeight(i int) {
	w.weight[i]++
	w.addLoss(w.Groups[i].Items, slopes(&w.Groups[i], w.count[i]))
}

func (w *walker) addLoss(items []int, bySide [2]int) {
	for _, v := range items {
		w.loss[v] += bySide[w.chosen[v]&1]
	}
	w.steps += 5 + len(items)
}

func (w *walker) flip(v int) {
	if v < 0 {
		return
	}
	from, loss := w.chosen[v], w.loss[v]
	for _, i := range w.index[v] {
		g, old := &w.Groups[i], w.count[i]
		now := old + 1 - 2*int(from)
		w.count[i] = now
		if a, b := slopes(g, old), slopes(g, now); a != b {
			w.addLoss(g.Items, [2]int{(b[0] - a[0]) * w.weight[i], (b[1] - a[1]) * w.weight[i]})
		}
		if was, is := g.violation(old) > 0, g.violation(now) > 0; is && !was {
			w.at[i], w.violated = len(w.violated), append(w.violated, i)
		} else if was && !is {
			w.violated = remove(w.violated, w.at, i)
		}
	}
	w.steps += 10 * len(w.index[v])
	w.chosen[v], w.loss[v], w.flipped[v] = 1-from, -loss, w.step
	w.sides[from] = remove(w.sides[from], w.place, v)
	w.place[v], w.sides[1-from] = len(w.sides[1-from]), append(w.sides[1-from], v)
}

// remove takes v out of a list whose members know their places.
func remove(list, place []int, v int) []int {
	last := list[len(list)-1]
	list[place[v]], place[last] = last, place[v]
	return list[:len(list)-1]
}
