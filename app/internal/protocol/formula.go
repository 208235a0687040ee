package protocol

// Terms are a sequence in decimal, from n = First.
type Terms struct {
	First    int
	Values   []string
	ExtendTo int `json:",omitempty"` // the last n to conjecture
}

// A Conjecture is the law that some terms suggest, or why there is none.
type Conjecture struct {
	WhyNone string `json:",omitempty"`

	Caveat      string
	Parts       []Equations // for the screen
	Text, LaTeX string      // the whole, to copy
	Extension   []string    // the terms after the known ones
}

// Equations are one way to state a Conjecture.
type Equations struct {
	Title     string
	Equations []string
}

// Formula guesses a recurrence and what follows from it. It needs no board.
var Formula = Define[Terms, Conjecture]("formula", 0)
