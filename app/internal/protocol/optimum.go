package protocol

// An OptimumOrder says which end of the sizes to look for.
type OptimumOrder struct {
	Fewest bool `json:",omitempty"`
	Brief  bool `json:",omitempty"` // nobody asked, so the search gets only a few seconds
}

// Bounds is what is known of the most or the fewest pieces. In a whole answer
// Low equals High, or Placement is nil because there is none.
type Bounds struct {
	Low, High int
	Placement *Squares  `json:",omitempty"` // the best so far
	Groups    []Squares `json:",omitempty"` // the proof of the most, or the crossing lines that prove the fewest
	Witnesses Squares   `json:",omitempty"` // squares that each need a piece of their own
}

// Optimum finds the most or the fewest pieces. Its partial results stay when it is stopped.
var Optimum = Define[OptimumOrder, Bounds]("optimum", Core|IgnoresK)
