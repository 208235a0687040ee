package queens

import (
	"math/bits"

	"rookery/solver/internal/plan/tally"
	"rookery/solver/internal/plan/work"
)

// A walker is one worker's way through a search.
type walker struct {
	search
	tab    work.Tab
	counts []uint64 // by size
}

// count counts the placements that begin at first and go on in one slice of the columns.
func (w *walker) count(first start, slice int) tally.Numbers {
	clear(w.counts)
	if slice == 0 {
		w.counts[1] = 1
	}
	if w.high > 1 {
		w.eachStretch(first.position, func(at position, free uint64) { w.placeSecond(at, free&(firstSlice<<slice)) })
	}
	w.tab.Pay()
	for size := range w.counts {
		w.counts[size] *= first.copies
	}
	return tally.Of(w.counts...)
}

func (w *walker) placeSecond(p position, free uint64) {
	w.counts[2] += uint64(bits.OnesCount64(free))
	for ; free != 0 && w.high > 2; free &= free - 1 {
		next := w.after(p, free&-free)
		w.walk(next.stretch, next.placed, next.down, next.left, next.right)
	}
}

// walk counts what can follow a position, which is spelled out so that it stays in registers.
func (w *walker) walk(i, placed int, down, left, right uint64) {
	end := w.end(placed)
	w.tab.Charge(stepTime * float64(end-i+1))
	noneToSpare := i+1 == end && end < len(w.stretches)
	if noneToSpare {
		here := &w.stretches[i]
		w.counts[w.low] += w.fillAll(here, here.open&^(down|left|right), down, left, right)
		return
	}
	placed++
	nextEnd := w.end(placed)
	found := 0
	for ; i < end; i++ {
		here := &w.stretches[i]
		free := here.open &^ (down | left | right)
		found += bits.OnesCount64(free)
		goesDeeper := placed < w.high && i+1 < nextEnd
		for ; free != 0 && goesDeeper; free &= free - 1 {
			queen := free & -free
			nextDown, nextLeft, nextRight := here.pass(down|queen, left|queen, right|queen)
			maySkipNext := i+2 < nextEnd
			if maySkipNext || here.nextOpen&^(nextDown|nextLeft|nextRight) != 0 {
				w.walk(i+1, placed, nextDown, nextLeft, nextRight)
			}
		}
		down, left, right = here.pass(down, left, right)
	}
	if found > 0 {
		w.counts[placed] += uint64(found)
	}
}

// fillAll counts the ways to put a queen on a free column here and on every later
// stretch, of which there is at least one.
func (w *walker) fillAll(here *stretch, free, down, left, right uint64) (ways uint64) {
	w.tab.Charge(2 * stepTime)
	for ; free != 0; free &= free - 1 {
		queen := free & -free
		nextDown, nextLeft, nextRight := here.pass(down|queen, left|queen, right|queen)
		nextFree := here.nextOpen &^ (nextDown | nextLeft | nextRight)
		switch {
		case nextFree == 0:
		case here.next.next == nil:
			ways += uint64(bits.OnesCount64(nextFree))
		default:
			ways += w.fillAll(here.next, nextFree, nextDown, nextLeft, nextRight)
		}
	}
	return ways
}
