package board

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// These stand in place of a number of pieces. They are far from -1, so that no
// slip in arithmetic produces them.
const (
	AnyK    = math.MinInt32 + iota // placements of every size
	MostK                          // the largest size that has a placement
	FewestK                        // the smallest
)

// IsBestK reports whether k is MostK or FewestK.
func IsBestK(k int) bool { return k == MostK || k == FewestK }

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

// Stars returns how many pieces every row, column and region holds exactly, or
// 0 for no such rule. Here a row or column runs across walls.
func (b Board) Stars() int { return int(b.stars) }

// WithStars returns the board with 1 to MaxSide stars. Any other n gives none.
func (b Board) WithStars(n int) Board {
	if n < 0 || n > MaxSide {
		n = 0
	}
	b.stars = uint8(n)
	return b
}

// ParseStars reads a number of stars.
func ParseStars(text string) (int, error) {
	n, err := strconv.Atoi(strings.TrimSpace(text))
	if err != nil || n < 1 || n > MaxSide {
		return 0, fmt.Errorf("the number of stars must be a whole number from 1 to %d, not %q", MaxSide, text)
	}
	return n, nil
}

// FixedK returns the number of pieces, if mixed pieces or stars decide it. A
// problem's own K then plays no part.
func (b Board) FixedK() (k int, fixed bool) {
	if b.IsMixed() {
		return b.mix.Total(), true
	}
	return b.Stars() * b.rows, b.stars > 0
}

// IsPlain reports whether the board is flat, with the goal Safe and no other rule.
func (b Board) IsPlain() bool {
	return b.wrap == Flat && b.goal == Safe && !b.HasRegions() && !b.HasClues() && b.stars == 0 && !b.IsMixed()
}

// Plain returns the cells alone, without any rule or name.
func (b Board) Plain() Board { return Board{rows: b.rows, cols: b.cols, cells: b.cells} }
