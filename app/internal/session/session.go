// Package session holds what the user is working on: a link, which is the
// whole state, and the list of earlier ones that undo walks through.
package session

import "rookery/solver/notation"

// undoLimit keeps the history of the largest boards to about 4 MB.
const undoLimit = 1000

// A Session is the current state with its history. Links are never changed in
// place: an edit that changes Extra makes a new map.
type Session = History[notation.Link]

// New starts a session on link.
func New(link notation.Link) *Session {
	return NewHistory(link, undoLimit, func(a, b notation.Link) bool { return a.String() == b.String() })
}
