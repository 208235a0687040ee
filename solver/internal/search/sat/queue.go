package sat

import "slices"

// A queue orders the variables for decisions, by move-to-front: those of the
// latest conflict come first.
type queue struct {
	earlier, later []int // neighbours in the list, or -1
	stamp          []int // rises towards the front
	front          int
	from           int // every variable in front of it has a value
}

func newQueue(n int) queue {
	q := queue{earlier: make([]int, n), later: make([]int, n), stamp: make([]int, n)}
	for v := range n {
		q.later[v], q.earlier[v], q.stamp[v] = v-1, v+1, -v
	}
	if n > 0 {
		q.earlier[n-1] = -1
	}
	return q
}

// first returns the foremost variable that is free. There must be one.
func (q *queue) first(free func(int) bool) int {
	for !free(q.from) {
		q.from = q.earlier[q.from]
	}
	return q.from
}

// release notes that v has lost its value.
func (q *queue) release(v int) {
	if q.stamp[v] > q.stamp[q.from] {
		q.from = v
	}
}

// promote moves variables to the front, keeping their order.
func (q *queue) promote(variables []int) {
	slices.SortFunc(variables, func(u, v int) int { return q.stamp[u] - q.stamp[v] })
	for _, v := range variables {
		if v == q.front {
			continue
		}
		if q.earlier[q.later[v]] = q.earlier[v]; q.earlier[v] >= 0 {
			q.later[q.earlier[v]] = q.later[v]
		}
		q.earlier[v], q.later[v], q.later[q.front] = q.front, -1, v
		q.stamp[v], q.front = q.stamp[q.front]+1, v
	}
	q.from = q.front
}
