package learn

import (
	"math/bits"
	"time"

	"rookery/solver/notation"
	"rookery/solver/trace"
)

const (
	// slice is the effort of one Tick, short enough that a click is not kept waiting.
	slice = 200_000
	// measureSlices bounds the measuring of each method, in Ticks. It is enough
	// to finish 8 rooks on the open 8×8 board.
	measureSlices = 300
	// notches is the most positions of the scrubber.
	notches = 1000
	// bookmarkEvery keeps playing well below the rate at which browsers refuse to change the address.
	bookmarkEvery = 2 * time.Second
)

// Speeds are the paces of playing, in steps a second.
func Speeds() []int { return []int{1, 2, 5, 20, 100, 10_000} }

// A run is one method's trace on the current board.
type run struct {
	method   Method
	trace    *trace.Trace // nil if the method does not apply
	err      error
	measures int // slices left for finding its totals
}

type motion int

const (
	resting motion = iota
	playing
	goingToStep
	goingToSolution
)

// A Lesson is where the user is in the traces of one board. The zero Lesson is
// ready for Follow.
type Lesson struct {
	Speed int // steps a second

	link    notation.Link
	linked  int64 // the step that the address names
	runs    []*run
	current *run
	motion  motion
	target  int64         // of goingToStep
	owed    time.Duration // time played that has not yet made a whole step
	played  time.Duration // since the last bookmark
}

// Follow makes a completed link of a traced method the subject, and heads for
// its step. A new board starts all traces again; a new method on the same
// board finds its trace where it was left.
func (l *Lesson) Follow(link notation.Link) {
	step := stepOf(link)
	subject := Subject(link)
	if l.current == nil || !sameLink(subject, l.link) {
		l.take(subject)
		l.linked = 0
	}
	if step != l.linked {
		l.GoTo(step)
	}
	l.linked = step
}

func sameLink(a, b notation.Link) bool { return a.String() == b.String() }

// Bookmark returns the link of the step shown, if the last one followed is
// out of date. A step that is only passed on the way to another has none.
func (l *Lesson) Bookmark() (notation.Link, bool) {
	step := l.Step().Index
	due := l.motion == resting || l.motion == playing && l.played >= bookmarkEvery
	if step == l.linked || !due {
		return notation.Link{}, false
	}
	l.linked = step
	l.played = 0
	return atStep(l.link, step), true
}

func (l *Lesson) take(link notation.Link) {
	method := MethodOf(link)
	sameProblem := l.current != nil && method.IsCaptures() == l.current.method.IsCaptures()
	if !sameProblem || !sameLink(With(l.link, method), link) {
		l.runs = startRuns(link)
	}
	l.link = link
	l.motion = resting
	l.current = l.runs[0]
	for _, r := range l.runs {
		if r.method == method {
			l.current = r
		}
	}
	if l.Speed == 0 {
		l.Speed = Speeds()[1]
	}
}

func startRuns(link notation.Link) (runs []*run) {
	for _, method := range Methods(MethodOf(link).IsCaptures()) {
		r := &run{method: method}
		r.trace, r.err = method.start(link)
		if r.err == nil {
			r.measures = measureSlices
			r.measure()
		}
		runs = append(runs, r)
	}
	return runs
}

func (r *run) measure() {
	r.measures--
	if finished := r.trace.Explore(slice); finished {
		r.measures = 0
	}
}

// Step returns the step shown. If the method does not apply, that is a Start.
func (l *Lesson) Step() trace.Step {
	if l.current.trace == nil {
		return trace.Step{}
	}
	return l.current.trace.Step()
}

// Moving reports whether the step shown is still to change.
func (l *Lesson) Moving() bool { return l.motion != resting }

// AtEnd reports whether there is no later step.
func (l *Lesson) AtEnd() bool { return l.current.trace == nil || l.Step().Event == trace.Done }

// Busy reports whether Tick has anything to do.
func (l *Lesson) Busy() bool { return l.Moving() || l.unmeasured() != nil }

// Rest is how long to wait before the next Tick.
func (l *Lesson) Rest() time.Duration {
	if l.motion == playing && l.unmeasured() == nil {
		return time.Second / time.Duration(5*l.Speed)
	}
	return time.Millisecond
}

func (l *Lesson) unmeasured() *run {
	for _, r := range append([]*run{l.current}, l.runs...) {
		if r.measures > 0 {
			return r
		}
	}
	return nil
}

// Pause stops playing or searching.
func (l *Lesson) Pause() { l.motion = resting }

// Play plays on, or from the start if the trace has ended.
func (l *Lesson) Play() {
	if l.AtEnd() {
		l.GoTo(0)
	}
	l.owed = time.Second / time.Duration(l.Speed) // the first step comes at once
	l.begin(playing)
}

// Move goes so many steps forward, or back if negative.
func (l *Lesson) Move(steps int64) {
	if l.motion != goingToStep {
		l.target = l.Step().Index
	}
	l.GoTo(l.target + steps)
}

// GoTo heads for the step with the given index.
func (l *Lesson) GoTo(index int64) {
	l.target = index
	l.begin(goingToStep)
}

// NextSolution heads for the next solution, or else for the end.
func (l *Lesson) NextSolution() { l.begin(goingToSolution) }

func (l *Lesson) begin(m motion) {
	if l.current.trace != nil {
		l.motion = m
		l.move(0)
	}
}

// Tick does one bounded slice of work, elapsed after the last one.
func (l *Lesson) Tick(elapsed time.Duration) {
	l.move(elapsed)
	if l.motion == goingToStep || l.motion == goingToSolution {
		return
	}
	if r := l.unmeasured(); r != nil {
		r.measure()
	}
}

func (l *Lesson) move(elapsed time.Duration) {
	t := l.current.trace
	arrived := false
	switch l.motion {
	case goingToStep:
		arrived = t.GoTo(l.target, slice)
	case goingToSolution:
		arrived = t.NextSolution(slice)
	case playing:
		// A tab that was hidden resumes where it was, instead of catching up.
		l.played += elapsed
		l.owed += min(elapsed, time.Second/4)
		pace := time.Second / time.Duration(l.Speed)
		t.GoTo(t.Step().Index+int64(l.owed/pace), slice)
		l.owed %= pace
		arrived = l.AtEnd()
	}
	if arrived {
		l.motion = resting
	}
}

// Scrubber returns the slider's position and its last position. It spans the
// steps computed so far, one to a position if they are few enough.
func (l *Lesson) Scrubber() (position, last int) {
	if l.current.trace == nil {
		return 0, 0
	}
	index := l.Step().Index
	span := l.current.trace.Furthest().Index
	if l.motion == goingToStep {
		index = min(max(l.target, 0), span)
	}
	if span <= notches {
		return int(index), int(span)
	}
	// Rounding up here and down in Scrub makes them inverses.
	return notches - int(scale(span-index, notches, span)), notches
}

// Scrub heads for a position of the slider.
func (l *Lesson) Scrub(position int) {
	if _, last := l.Scrubber(); last > 0 {
		l.GoTo(scale(int64(min(max(position, 0), last)), l.current.trace.Furthest().Index, int64(last)))
	}
}

// scale is n·times/over, rounded down, without overflow.
func scale(n, times, over int64) int64 {
	high, low := bits.Mul64(uint64(n), uint64(times))
	quotient, _ := bits.Div64(high, low, uint64(over))
	return int64(quotient)
}
