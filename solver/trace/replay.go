package trace

import "slices"

// A replay is the machine of an algorithm that ends within a few thousand
// steps. Such an algorithm is written plainly and simply run again as far as
// the step that is wanted.
type replay struct {
	run   func(*recorder)
	index int64
	now   Step
}

// A recorder is the running algorithm's state, and catches one step of it.
type recorder struct {
	Step
	pieces, focus set

	after, last int64 // the step to catch is the first Solution or Done in (after, last], or else last
	caught      *Step
}

func newReplay(run func(*recorder)) *Trace {
	m := &replay{run: run, index: -1}
	m.advance(1)
	return newTrace(m)
}

func (m *replay) clone() machine { return new(*m) }

func (m *replay) step() Step { return m.now.detached() }

func (m *replay) advance(room int64) (int64, Event) {
	r := recorder{after: m.index, last: m.index + room}
	m.run(&r)
	m.now = *r.caught
	m.index = m.now.Index
	return m.index - r.after, m.now.Event
}

func (r *recorder) emit(event Event) {
	if event == Solution {
		r.Work.Solutions++
	}
	isStop := r.Index == r.last || event == Solution || event == Done
	if isStop && r.Index > r.after && !r.stopped() {
		step := r.detached()
		step.Event = event
		step.Pieces = r.pieces.squares()
		step.Focus = r.focus.squares()
		r.caught = &step
	}
	r.Index++
}

// stopped reports whether the rest of the run can be left out.
func (r *recorder) stopped() bool { return r.caught != nil }

// detached returns a copy that shares no memory with s.
func (s Step) detached() Step {
	s.Pieces = slices.Clone(s.Pieces)
	s.Focus = slices.Clone(s.Focus)
	s.Path = slices.Clone(s.Path)
	s.Pairs = slices.Clone(s.Pairs)
	return s
}
