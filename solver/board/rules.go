package board

import (
	"fmt"
	"math"
	"slices"
	"strings"
)

// AnyK, in place of a number of pieces, asks for placements of every size. It
// is far from -1, so that no slip in arithmetic produces it.
const AnyK = math.MinInt32

// A Wrap says which edges of a board are joined.
type Wrap uint8

// The ways to wrap.
const (
	Flat     Wrap = iota
	Cylinder      // the left and right edges are joined
	Torus         // and so are the top and bottom
)

// A Goal says what a placement must achieve.
type Goal uint8

// The goals.
const (
	Safe  Goal = iota // no piece attacks another
	Guard             // every open square is occupied or attacked
	Both              // the two together
)

var (
	wrapNames = []string{"flat", "cylinder", "torus"}
	goalNames = []string{"safe", "guard", "both"}
)

// ParseWrap reads "flat", "cylinder" or "torus".
func ParseWrap(name string) (Wrap, error) { return parseName[Wrap](name, "way to wrap", wrapNames) }

// ParseGoal reads "safe", "guard" or "both".
func ParseGoal(name string) (Goal, error) { return parseName[Goal](name, "goal", goalNames) }

func parseName[T ~uint8](name, kind string, names []string) (T, error) {
	if i := slices.Index(names, strings.ToLower(name)); i >= 0 {
		return T(i), nil
	}
	return 0, fmt.Errorf("%q is no %s: choose %s, %s or %s", name, kind, names[0], names[1], names[2])
}

// String gives the name that [ParseWrap] reads.
func (w Wrap) String() string { return wrapNames[min(w, Torus)] }

// String gives the name that [ParseGoal] reads.
func (g Goal) String() string { return goalNames[min(g, Both)] }

// IsSafe reports whether the goal forbids attacks between pieces.
func (g Goal) IsSafe() bool { return g != Guard }

// Guards reports whether the goal wants every open square guarded.
func (g Goal) Guards() bool { return g != Safe }

// Wrap returns the board's wrapping.
func (b Board) Wrap() Wrap { return b.wrap }

// WithWrap returns the board with these edges joined. The zero Board has no edges.
func (b Board) WithWrap(w Wrap) Board {
	if b.rows > 0 {
		b.wrap = min(w, Torus)
	}
	return b
}

// Goal returns the board's goal.
func (b Board) Goal() Goal { return b.goal }

// WithGoal returns the board with another goal.
func (b Board) WithGoal(g Goal) Board {
	b.goal = min(g, Both)
	return b
}

// IsPlain reports whether the board is flat, with the goal Safe and no region or clue.
func (b Board) IsPlain() bool {
	return b.wrap == Flat && b.goal == Safe && !b.HasRegions() && !b.HasClues()
}

// Plain returns the cells alone, without wrapping, goal, regions, clues or names.
func (b Board) Plain() Board { return Board{rows: b.rows, cols: b.cols, cells: b.cells} }
