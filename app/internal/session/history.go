package session

import "slices"

// A History is a state that can be edited, undone and redone, for a mode that
// has moves of its own beside the link. States are never changed in place.
type History[T any] struct {
	states []T
	at     int
	draft  *T
	limit  int
	equal  func(a, b T) bool
}

// NewHistory starts on first, and keeps the latest limit states.
func NewHistory[T any](first T, limit int, equal func(a, b T) bool) *History[T] {
	return &History[T]{states: []T{first}, limit: limit, equal: equal}
}

// Current returns the last finished edit.
func (h *History[T]) Current() T { return h.states[h.at] }

// Shown returns the draft if there is one, and else Current.
func (h *History[T]) Shown() T {
	if h.HasDraft() {
		return *h.draft
	}
	return h.Current()
}

// Draft shows an edit that is still under the pointer.
func (h *History[T]) Draft(state T) { h.draft = &state }

// HasDraft reports whether a draft is shown.
func (h *History[T]) HasDraft() bool { return h.draft != nil }

// DropDraft takes the draft back.
func (h *History[T]) DropDraft() { h.draft = nil }

// Edit makes state current, as one step of undo. It reports whether that is a change.
func (h *History[T]) Edit(state T) bool {
	h.draft = nil
	if h.equal(state, h.Current()) {
		return false
	}
	h.states = append(h.states[:h.at+1], state)
	if len(h.states) > h.limit {
		h.states = slices.Delete(h.states, 0, 1)
	}
	h.at = len(h.states) - 1
	return true
}

// CanUndo reports whether there is an earlier state.
func (h *History[T]) CanUndo() bool { return h.at > 0 }

// CanRedo reports whether an undo can be taken back.
func (h *History[T]) CanRedo() bool { return h.at < len(h.states)-1 }

// Undo goes back one edit, if there is one.
func (h *History[T]) Undo() {
	h.DropDraft()
	h.at = max(h.at-1, 0)
}

// Redo goes forward one edit, if there is one.
func (h *History[T]) Redo() {
	h.DropDraft()
	h.at = min(h.at+1, len(h.states)-1)
}
