package session

import (
	"slices"

	"rookery/solver/notation"
)

// stepLimit keeps the timeline of the largest boards to about 8 MB.
const stepLimit = 1000

// A Timeline is the one history of a tab. It holds every state in the order in
// which it was shown, and only ever grows at its end, so no sequence of moves
// loses an edit.
//
// Back and Forward go one step along it. Undo goes to the state from which the
// present one was made, which is of the same mode, and Redo reverses that. The
// two ways differ only after a change of mode, or where undone edits were
// replaced: Undo then passes over those, and Back finds them.
type Timeline struct {
	steps  []*state // a state that the user went on from again is here twice
	at     int
	draft  *notation.Link
	shown  map[notation.Mode]*state // where each mode was left
	states int                      // ever made
	added  int                      // steps, ever
}

// A state is a link, with its place among the edits of its mode.
type state struct {
	serial   int // later states have larger ones
	mode     notation.Mode
	fragment string
	parsed   *notation.Link // nil until a restored state is shown
	origin   *state         // where Undo leads
	sequel   *state         // where Redo leads
}

func (s *state) set(link notation.Link, fragment string) {
	s.mode = link.Mode
	s.fragment = fragment
	s.parsed = &link
}

func (s *state) link() notation.Link {
	if s.parsed == nil {
		link, _ := notation.ParseLink(s.fragment) // this very version wrote it
		s.parsed = &link
	}
	return *s.parsed
}

// NewTimeline starts on link. Links are never changed in place: an edit that
// changes Extra makes a new map.
func NewTimeline(link notation.Link) *Timeline {
	t := &Timeline{shown: map[notation.Mode]*state{}}
	t.append(t.newState(link, link.String()))
	return t
}

func (t *Timeline) current() *state { return t.steps[t.at] }

// Current returns the last finished edit.
func (t *Timeline) Current() notation.Link { return t.current().link() }

// Fragment is the string of Current, which is slow to write for a large board.
func (t *Timeline) Fragment() string { return t.current().fragment }

// Shown returns the draft if there is one, and else Current.
func (t *Timeline) Shown() notation.Link {
	if t.draft != nil {
		return *t.draft
	}
	return t.Current()
}

// Draft shows an edit that is still under the pointer.
func (t *Timeline) Draft(link notation.Link) { t.draft = &link }

// DropDraft takes the draft back.
func (t *Timeline) DropDraft() { t.draft = nil }

// LastOf returns where a mode was left, if it was ever shown.
func (t *Timeline) LastOf(mode notation.Mode) (notation.Link, bool) {
	if s := t.shown[mode]; s != nil {
		return s.link(), true
	}
	return notation.Link{}, false
}

// Length counts the steps that were ever added. The browser needs as many
// entries for Back to reach them all.
func (t *Timeline) Length() int { return t.added }

// Edit makes link current, and reports whether that is a change. The link at
// which another mode was left is a return to that mode, and nothing to undo.
func (t *Timeline) Edit(link notation.Link) bool {
	t.draft = nil
	fragment := link.String()
	if fragment == t.Fragment() {
		return false
	}
	if from := t.current(); from != t.steps[len(t.steps)-1] {
		t.append(from) // so that Back returns to it
	}
	to := t.shown[link.Mode]
	if to == nil || to.fragment != fragment {
		origin := to
		to = t.newState(link, fragment)
		to.origin = origin
		if origin != nil {
			origin.sequel = to
		}
	}
	t.append(to)
	return true
}

// Replace changes the current state in place, and reports whether that is a
// change. A link of another mode is an Edit.
func (t *Timeline) Replace(link notation.Link) bool {
	if link.Mode != t.current().mode {
		return t.Edit(link)
	}
	before := t.Fragment()
	t.current().set(link, link.String())
	return t.Fragment() != before
}

// Travel goes back (if steps is negative) or forward as far as it can, and reports whether it moved.
func (t *Timeline) Travel(steps int) bool {
	from := t.at
	t.moveTo(min(max(from+steps, 0), len(t.steps)-1))
	return t.at != from
}

// Has reports whether the link with that string is on the timeline.
func (t *Timeline) Has(fragment string) bool {
	return slices.ContainsFunc(t.steps, func(s *state) bool { return s.fragment == fragment })
}

// Seek goes to the link with that string, and reports whether it is on the timeline.
func (t *Timeline) Seek(fragment string) bool {
	return fragment == t.Fragment() || t.moveToLast(func(s *state) bool { return s.fragment == fragment })
}

// Prepend goes back to a link that was shown before the timeline began.
func (t *Timeline) Prepend(link notation.Link) {
	earlier := t.newState(link, link.String())
	earlier.serial = 0
	sameMode := slices.IndexFunc(t.steps, func(s *state) bool { return s.mode == link.Mode })
	if sameMode >= 0 && t.steps[sameMode].origin == nil {
		t.steps[sameMode].origin = earlier
		earlier.sequel = t.steps[sameMode]
	}
	t.steps = slices.Insert(t.steps, 0, earlier)
	t.moveTo(0)
}

// CanUndo reports whether the current state was made from another.
func (t *Timeline) CanUndo() bool { return t.current().origin != nil }

// Undo goes to that state.
func (t *Timeline) Undo() {
	if from := t.current(); from.origin != nil {
		from.origin.sequel = from
		t.moveToState(from.origin)
	}
}

// CanRedo reports whether the mode has a later edit.
func (t *Timeline) CanRedo() bool { return t.next() != nil }

// Redo reverses Undo. From the last of some replaced edits it goes on to the newest.
func (t *Timeline) Redo() {
	if next := t.next(); next != nil {
		t.moveToState(next)
	}
}

func (t *Timeline) next() *state {
	from := t.current()
	if from.sequel != nil {
		return from.sequel
	}
	newest := from
	for _, s := range t.steps {
		if s.mode == from.mode && s.serial > newest.serial {
			newest = s
		}
	}
	if newest == from {
		return nil
	}
	return newest
}

func (t *Timeline) newState(link notation.Link, fragment string) *state {
	t.states++
	s := &state{serial: t.states}
	s.set(link, fragment)
	return s
}

func (t *Timeline) append(s *state) {
	t.steps = append(t.steps, s)
	t.added++
	if len(t.steps) > stepLimit {
		t.forgetOldest()
	}
	t.moveTo(len(t.steps) - 1)
}

func (t *Timeline) forgetOldest() {
	oldest := t.steps[0]
	t.steps = slices.Delete(t.steps, 0, 1)
	if slices.Contains(t.steps, oldest) {
		return
	}
	if t.shown[oldest.mode] == oldest {
		delete(t.shown, oldest.mode)
	}
	for _, s := range t.steps {
		if s.origin == oldest {
			s.origin = nil
		}
		if s.sequel == oldest {
			s.sequel = nil
		}
	}
}

func (t *Timeline) moveTo(step int) {
	t.draft = nil
	t.at = step
	t.shown[t.current().mode] = t.current()
}

func (t *Timeline) moveToState(to *state) { t.moveToLast(func(s *state) bool { return s == to }) }

func (t *Timeline) moveToLast(wanted func(*state) bool) (found bool) {
	for i, s := range slices.Backward(t.steps) {
		if wanted(s) {
			t.moveTo(i)
			return true
		}
	}
	return false
}
