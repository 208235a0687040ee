// Package session holds what the user is working on: a link, which is the
// whole state, and the list of earlier ones that undo walks through.
package session

import (
	"slices"

	"rookery/solver/notation"
)

// undoLimit keeps the history of the largest boards to about 4 MB.
const undoLimit = 1000

// A Session is the current state with its history. Links are never changed in
// place: an edit that changes Extra makes a new map.
type Session struct {
	history []notation.Link
	at      int
	draft   *notation.Link
}

// New starts a session on link.
func New(link notation.Link) *Session { return &Session{history: []notation.Link{link}} }

// Current returns the last finished edit.
func (s *Session) Current() notation.Link { return s.history[s.at] }

// Shown returns the draft if there is one, and else Current.
func (s *Session) Shown() notation.Link {
	if s.draft != nil {
		return *s.draft
	}
	return s.Current()
}

// Draft shows an edit that is still under the pointer.
func (s *Session) Draft(link notation.Link) { s.draft = &link }

// DropDraft takes the draft back.
func (s *Session) DropDraft() { s.draft = nil }

// Edit makes link current, as one step of undo. It reports whether that is a change.
func (s *Session) Edit(link notation.Link) bool {
	s.draft = nil
	if link.String() == s.Current().String() {
		return false
	}
	s.history = append(s.history[:s.at+1], link)
	if len(s.history) > undoLimit {
		s.history = slices.Delete(s.history, 0, 1)
	}
	s.at = len(s.history) - 1
	return true
}

// CanUndo reports whether there is an earlier state.
func (s *Session) CanUndo() bool { return s.at > 0 }

// CanRedo reports whether an undo can be taken back.
func (s *Session) CanRedo() bool { return s.at < len(s.history)-1 }

// Undo goes back one edit, if there is one.
func (s *Session) Undo() { s.draft, s.at = nil, max(s.at-1, 0) }

// Redo goes forward one edit, if there is one.
func (s *Session) Redo() { s.draft, s.at = nil, min(s.at+1, len(s.history)-1) }
