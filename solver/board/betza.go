package board

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"
)

// MaxLeap is the most rows or columns that one leap crosses.
const MaxLeap = 3

// A leap is one of Betza's letters, or for a straight one its sideways or vertical half.
type leap struct {
	letter     byte
	axis       string // "s", "v" or ""
	rows, cols int
}

// The sideways half of a letter comes just before its vertical half.
var leaps = [...]leap{
	{'W', "s", 0, 1}, {'W', "v", 1, 0}, {'F', "", 1, 1},
	{'D', "s", 0, 2}, {'D', "v", 2, 0}, {'N', "", 2, 1}, {'A', "", 2, 2},
	{'H', "s", 0, 3}, {'H', "v", 3, 0}, {'C', "", 3, 1}, {'Z', "", 3, 2}, {'G', "", 3, 3},
}

// shorthands are the letters that stand for others, the widest first.
var shorthands = [...]struct {
	letter byte
	means  string
}{{'Q', "WWFF"}, {'R', "WW"}, {'B', "FF"}, {'K', "WF"}}

func (l leap) steps() (steps []Square) {
	for _, s := range []Square{{l.rows, l.cols}, {-l.rows, l.cols}, {l.rows, -l.cols}, {-l.rows, -l.cols}} {
		for _, step := range []Square{s, {s.Col, s.Row}} {
			keepsAxis := step == s || l.axis == ""
			if keepsAxis && !slices.Contains(steps, step) {
				steps = append(steps, step)
			}
		}
	}
	return steps
}

// A moveSet has two bits for each leap: whether it is made, and whether it repeats.
type moveSet uint32

const moveSetBits = 2 * len(leaps)

func moveSetOf(leap int, repeats bool) moveSet {
	if repeats {
		return 3 << (2 * leap)
	}
	return 1 << (2 * leap)
}

func (set moveSet) has(leap int) (made, repeats bool) {
	return set>>(2*leap)&1 != 0, set>>(2*leap)&2 != 0
}

// valid reports whether each leap that repeats is made.
func (set moveSet) valid() bool {
	const madeBits = 0x55555555
	made, repeating := set&madeBits, set>>1&madeBits
	return repeating&^made == 0
}

func (set moveSet) moves() (moves []Move) {
	for i, l := range leaps {
		if made, repeats := set.has(i); made {
			for _, step := range l.steps() {
				moves = append(moves, Move{step, repeats})
			}
		}
	}
	slices.SortStableFunc(moves, func(a, b Move) int { return clockwise(a.Step, b.Step) })
	return moves
}

// clockwise orders steps by their angle from straight up.
func clockwise(a, b Square) int {
	half := func(s Square) int {
		if s.Col > 0 || s.Col == 0 && s.Row < 0 {
			return 0
		}
		return 1
	}
	return cmp.Or(half(a)-half(b), a.Row*b.Col-a.Col*b.Row)
}

// String writes the set in the fewest letters.
func (set moveSet) String() string {
	var text []byte
	for _, short := range shorthands {
		// Taking a leap out of one that repeats would leave half of it.
		part, _ := parseBetza(short.means)
		if set&part == part && (set &^ part).valid() {
			text = append(text, short.letter)
			set &^= part
		}
	}
	for i := 0; i < len(leaps); i++ {
		made, repeats := set.has(i)
		axis, letters := leaps[i].axis, string(leaps[i].letter)
		nextMade, nextRepeats := set.has(i + 1)
		bothHalvesAlike := axis == "s" && nextMade == made && nextRepeats == repeats
		if bothHalvesAlike {
			axis = ""
			i++
		}
		if repeats {
			letters = strings.Replace(letters+letters, "WW", "R", 1)
		}
		if made {
			text = append(text, axis+letters...)
		}
	}
	return string(text)
}

// looksLikeBetza tells a slip in the notation from an unknown name, such as "Pawn".
func looksLikeBetza(text string) bool {
	small := 0
	for _, r := range text {
		if unicode.IsLower(r) && r != 's' && r != 'v' {
			small++
		}
	}
	return small < 3 && strings.ToLower(text) != text
}

func parseBetza(text string) (set moveSet, err error) {
	symbols := []rune(text)
	for i := 0; i < len(symbols); i++ {
		fail := func(cause string) error {
			return fmt.Errorf("%q is no piece: letter %d, %q, %s", text, i+1, string(symbols[i]), cause)
		}
		axis := ""
		if symbols[i] == 's' || symbols[i] == 'v' {
			if i+1 == len(symbols) {
				return 0, fail("needs W, D, H or R after it")
			}
			axis = string(symbols[i])
			i++
		}
		repeats := i+1 < len(symbols) && symbols[i+1] == symbols[i]
		part := betzaLetter(symbols[i], repeats)
		if part == 0 {
			return 0, fail("is not one of Betza's leaps W, F, D, N, A, H, C, Z and G, nor R, B, Q or K")
		}
		if repeats && strings.ContainsRune("RBQK", symbols[i]) {
			return 0, fail("is no single leap, so it cannot be doubled")
		}
		if repeats && i+2 < len(symbols) && symbols[i+2] == symbols[i] {
			return 0, fail("stands three times; doubled, a leap already repeats to the edge")
		}
		if axis != "" && !strings.ContainsRune("WDHR", symbols[i]) {
			return 0, fail("cannot follow " + axis + ", which goes only before W, D, H or R")
		}
		for j, l := range leaps {
			if axis == "" || l.axis == axis {
				set |= part & moveSetOf(j, true)
			}
		}
		if repeats {
			i++
		}
	}
	return set, nil
}

// betzaLetter returns the moves of one capital, or none.
func betzaLetter(letter rune, repeats bool) (set moveSet) {
	for _, short := range shorthands {
		if rune(short.letter) == letter {
			set, _ = parseBetza(short.means)
		}
	}
	for i, l := range leaps {
		if rune(l.letter) == letter {
			set |= moveSetOf(i, repeats)
		}
	}
	return set
}
