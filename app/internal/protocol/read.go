package protocol

import (
	"rookery/solver/board"
	"rookery/solver/notation"
)

// Read finds the boards in a text or a file, and previews one of them.
var Read = Define[ReadArgs, Preview]("read", Transient)

// ReadArgs are the user's choices about a text.
type ReadArgs struct {
	Symbols map[string]board.Cell `json:",omitempty"`
	As      []string              `json:",omitempty"`
	Stars   int                   `json:",omitempty"`
	Part    notation.Span         // the text that the user selected as the board, if any
	Index   int                   // of the board to preview
	Decode  bool                  // whether the page needs the text, as it has only a file's bytes
}

// Options gives the choices to the reader.
func (a ReadArgs) Options() notation.ReadOptions {
	return notation.ReadOptions{Symbols: a.Symbols, As: a.As, Stars: a.Stars, Part: a.Part}
}

// LongestLegend is the most symbols in a Preview. A text with more is no board.
const LongestLegend = 24

// A Preview is how a text was read. A text that cannot be read has one too.
type Preview struct {
	Text       string
	Boards     int
	Index      int
	Link       string          // of board Index, in which the squares that are asked about are open
	Asked      Squares         // the squares whose symbol has no meaning yet
	Spans      []notation.Span // the text that became board Index
	Skipped    []notation.Span // the text that nothing accounts for
	Problem    string          // why the board cannot be used yet
	Placements bool            // the text lists placements
	Answered   bool            // the text claims an output for the board
	Notices    []string
	Legend     []notation.Symbol
	Doubts     []Doubt
}

// A Doubt holds rival readings of a text.
type Doubt struct {
	Why    string
	Rivals []Rival
	Taken  int
}

// A Rival is a reading, with the link of the board that it gives, if any.
type Rival struct {
	notation.Reading
	Link string
}
