package trace

import "rookery/solver/board"

// An Event is what happened in a step. Each constructor says which events its
// algorithm makes and what Square and Other mean in them.
type Event uint8

// The events. Every run begins with Start and ends with Done.
const (
	Start    Event = iota // nothing has happened yet
	Choose                // a combination, a segment, an enemy piece or a direction is taken up
	Try                   // a square is considered
	Pass                  // a check finds nothing in the way
	Conflict              // a check finds something in the way
	Place                 // a piece is put down
	TakeBack              // a piece is lifted
	DeadEnd               // the current line of search can lead nowhere
	Segment               // a segment is found
	Solution              // a placement or a capture is recorded
	Done                  // the algorithm has finished
	Unmet                 // K pieces keep apart, but leave Square unguarded or its clue wrong
)

// Work counts what an algorithm has done so far.
type Work struct{ Candidates, Checks, Solutions int64 }

// A Step is an event and the whole state of the algorithm after it.
type Step struct {
	Index         int64 // 0 for Start
	Event         Event
	Square, Other board.Square      // what the event is about
	Pieces        []board.Square    // the pieces standing, pins included, or those captured; in row-major order
	Focus         []board.Square    // the segment in hand
	Ends          [2]board.Square   // its ends, which round a joined edge are not its first and last
	Path          []board.Square    // the alternating path or the line walked so far, in order
	Pairs         [][2]board.Square // the matched squares, where the vertices are squares
	Work          Work
}
