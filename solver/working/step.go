package working

// A Working is a derivation, to be read from its first step to its last.
//
// Mathematics is plain text with ^{…} and _{…} for what is raised and lowered.
// In a sentence it stands between dollar signs. Only a Figure's Rows and Cols
// hold a user's text.
type Working struct {
	Steps []Step
	// Answer is the number of placements, in decimal. It is empty where even
	// the first level is too large to draw.
	Answer string
	// Abridged is set where the whole would pass a few pages, so that only the
	// first level is worked and the rest is counted by the engine.
	Abridged bool
}

// A Step is a sentence, then a line of pictures, then equations.
type Step struct {
	// Depth is 0 in the main argument. The steps that follow at greater depths
	// find the polynomials that this one uses.
	Depth     int
	Text      string
	Pictures  []Figure
	Equations []string
}

// A Figure is a small picture of a board.
type Figure struct {
	Before string   // mathematics between the last figure and this one
	Grid   []string // a symbol for each square; none for the empty board
	Name   string   // mathematics under it: its name, or its polynomial
	Power  int      // above 1 for a repeated factor

	Rows, Cols []string // labels, if any
}

// The symbols in a Figure's Grid.
const (
	Square    = '.'
	Chosen    = '*' // the square on which a step turns
	Absent    = ' ' // no part of this board
	Forbidden = '~'
	Wall      = '#'
	Pinned    = '@'
)
