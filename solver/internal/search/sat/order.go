package sat

import "rookery/solver/internal/bitset"

// An activityHeap orders the variables for decisions (VSIDS). Each conflict adds
// to the activity of those that it involves, and later conflicts add more.
// Every variable without a value is in the heap.
type activityHeap struct {
	activity  []float64
	increment float64
	heap      []int32 // the most active first; ties go to the lower variable
	place     []int32 // each variable's index in heap, or absent
}

const (
	absent = -1
	// A conflict counts this much less than the next.
	decayFactor = 0.9
	// Activities are scaled down at this size, long before they overflow.
	largestActivity = 1e100
)

// add appends a variable that is less active than all others.
func (h *activityHeap) add() {
	h.activity = append(h.activity, 0)
	h.place = append(h.place, int32(len(h.heap)))
	h.heap = append(h.heap, int32(len(h.activity)-1))
}

func (h *activityHeap) before(u, v int32) bool {
	return h.activity[u] > h.activity[v] || h.activity[u] == h.activity[v] && u < v
}

func (h *activityHeap) put(v, place int32) {
	h.heap[place] = v
	h.place[v] = place
}

func (h *activityHeap) rise(v int32) {
	place := h.place[v]
	for place > 0 && h.before(v, h.heap[(place-1)/2]) {
		parent := (place - 1) / 2
		h.put(h.heap[parent], place)
		place = parent
	}
	h.put(v, place)
}

// sink puts v at the given place, or as far below it as it belongs.
func (h *activityHeap) sink(v, place int32) {
	size := int32(len(h.heap))
	for child := 2*place + 1; child < size; child = 2*place + 1 {
		if child+1 < size && h.before(h.heap[child+1], h.heap[child]) {
			child++
		}
		if !h.before(h.heap[child], v) {
			break
		}
		h.put(h.heap[child], place)
		place = child
	}
	h.put(v, place)
}

func (h *activityHeap) push(v int) {
	if h.place[v] == absent {
		h.place[v] = int32(len(h.heap))
		h.heap = append(h.heap, int32(v))
		h.rise(int32(v))
	}
}

func (h *activityHeap) pop() int {
	top, last := h.heap[0], h.heap[len(h.heap)-1]
	h.heap = h.heap[:len(h.heap)-1]
	if top != last {
		h.sink(last, 0)
	}
	h.place[top] = absent
	return int(top)
}

func (h *activityHeap) bump(v int) {
	h.activity[v] += h.increment
	if h.place[v] != absent {
		h.rise(int32(v))
	}
}

func (h *activityHeap) decay() {
	h.increment /= decayFactor
	if h.increment > largestActivity {
		h.scale(1 / largestActivity)
		h.increment /= largestActivity
	}
}

func (h *activityHeap) scale(factor float64) {
	for v := range h.activity {
		h.activity[v] *= factor
	}
}

// promote puts some variables before all others, until the next conflict.
func (h *activityHeap) promote(variables bitset.Set) {
	// No activity is above the sum of all increments so far.
	h.scale((1 - decayFactor) / 2)
	for v := range variables.All() {
		h.bump(v)
	}
}
