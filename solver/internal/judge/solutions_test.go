package judge

import (
	"encoding/json"
	"slices"
	"strings"
)

// The solutions here are written as a candidate would write them, on plain
// arrays, and share nothing with Rookery. Each wrong one changes one thing.

type (
	grid      = [][]int
	square    = [2]int
	placement = []square
)

// A placer is a backtracking solution, with the places where they go wrong.
type placer struct {
	attack func(b grid, p, q square) bool // p comes before q
	usable func(b grid, s square, placed placement) bool
	after  func(b grid, k int, all []placement) []placement
}

// between lists the cells strictly between two squares, if they share a line.
func between(b grid, p, q square) (cells []int, inLine bool) {
	for c := p[1] + 1; p[0] == q[0] && c < q[1]; c++ {
		cells = append(cells, b[p[0]][c])
	}
	for r := p[0] + 1; p[1] == q[1] && r < q[0]; r++ {
		cells = append(cells, b[r][p[1]])
	}
	return cells, p[0] == q[0] || p[1] == q[1]
}

func sees(b grid, p, q square) bool {
	cells, inLine := between(b, p, q)
	return inLine && !slices.Contains(cells, 1)
}

func (s placer) solve(input string) any {
	var b grid
	var k int
	in := json.NewDecoder(strings.NewReader(input))
	if in.Decode(&b) != nil || in.Decode(&k) != nil {
		panic("unreadable input")
	}
	if s.attack == nil {
		s.attack = sees
	}
	if s.usable == nil {
		s.usable = func(b grid, s square, _ placement) bool { return b[s[0]][s[1]] == 0 }
	}
	all, n := []placement{}, len(b)
	var extend func(from int, placed placement)
	extend = func(from int, placed placement) {
		if len(placed) == k {
			all = append(all, slices.Clone(placed))
			return
		}
		for i := from; i < n*n; i++ {
			q := square{i / n, i % n}
			if s.usable(b, q, placed) && !slices.ContainsFunc(placed, func(p square) bool { return s.attack(b, p, q) }) {
				extend(i+1, append(placed, q))
			}
		}
	}
	if extend(0, nil); s.after != nil {
		return s.after(b, k, all)
	}
	return all
}

func eachSquare(change func(square) square) placer {
	return placer{after: func(_ grid, _ int, all []placement) []placement {
		for _, p := range all {
			for i := range p {
				p[i] = change(p[i])
			}
		}
		return all
	}}
}

func emptyWhen(gives func(b grid, k int) bool) placer {
	return placer{after: func(b grid, k int, all []placement) []placement {
		if gives(b, k) {
			return all[:0]
		}
		return all
	}}
}

// A capturer walks out from the rook, with the places where that goes wrong.
type capturer struct {
	steps    []square
	reach    int    // 0 for the whole board
	passes   string // the pieces that do not stop it
	takes    string
	first    int  // the lowest index that it looks at
	wraps    bool // a negative index counts from the end, as in Python
	swapped  bool
	mostSeen int
}

func (s capturer) solve(input string) any {
	var b [][]string
	if json.Unmarshal([]byte(input), &b) != nil {
		panic("unreadable input")
	}
	at := slices.Index(slices.Concat(b...), "R")
	rook, count := square{at / 8, at % 8}, 0
	if s.swapped {
		rook = square{rook[1], rook[0]}
	}
	if s.steps == nil {
		s.steps = []square{{-1, 0}, {1, 0}, {0, -1}, {0, 1}}
	}
	for _, step := range s.steps {
		for i := 1; i < 8 && (s.reach == 0 || i <= s.reach); i++ {
			r, c := rook[0]+i*step[0], rook[1]+i*step[1]
			if s.wraps {
				r, c = r+8*min(max(-r, 0), 1), c+8*min(max(-c, 0), 1)
			}
			if r > 7 || c > 7 || step[0] < 0 && r < s.first || step[1] < 0 && c < s.first {
				break
			}
			if strings.Contains("p"+s.takes, b[r][c]) {
				count++
			}
			if !strings.Contains("."+s.passes, b[r][c]) {
				break
			}
		}
	}
	if s.mostSeen > 0 {
		return min(count, s.mostSeen)
	}
	return count
}

// byStrings is a right solution of another kind.
func byStrings(input string) any {
	cells := strings.NewReplacer(`"`, "", ",", "", "[", "", "]", "").Replace(input)
	at := strings.Index(cells, "R")
	lines := cells[at/8*8:at/8*8+8] + " "
	for r := range 8 {
		lines += string(cells[8*r+at%8])
	}
	lines = strings.ReplaceAll(lines, ".", "")
	return strings.Count(lines, "pR") + strings.Count(lines, "Rp")
}

type wrongSolution struct {
	name  string
	solve func(input string) any
	side  int    // of the smallest board that fails
	says  string // in the diagnosis; empty where no slip is known
}

var wrongPlacers = []wrongSolution{
	{"walls do not stop attacks", placer{attack: func(b grid, p, q square) bool { return p[0] == q[0] || p[1] == q[1] }}.solve, 3, "walls do not stop attacks"},
	{"one rook a row", placer{attack: func(b grid, p, q square) bool { return p[0] == q[0] || sees(b, p, q) }}.solve, 3, "a row holds only one rook"},
	{"one rook a column", placer{attack: func(b grid, p, q square) bool { return p[1] == q[1] || sees(b, p, q) }}.solve, 3, "a column holds only one rook"},
	{"a row for each rook, as in N queens", placer{usable: func(b grid, s square, placed placement) bool { return b[s[0]][s[1]] == 0 && s[0] == len(placed) }}.solve, 2, "no row skipped"},
	{"diagonals attack", placer{attack: func(b grid, p, q square) bool { return sees(b, p, q) || q[0]-p[0] == max(q[1]-p[1], p[1]-q[1]) }}.solve, 2, "diagonals"},
	{"columns are not checked", placer{attack: func(b grid, p, q square) bool { return p[0] == q[0] && sees(b, p, q) }}.solve, 2, "along a column are not noticed"},
	{"any wall in the row shields", placer{attack: func(b grid, p, q square) bool { return sees(b, p, q) && !(p[0] == q[0] && slices.Contains(b[p[0]], 1)) }}.solve, 3, "a wall anywhere in a row"},
	{"only a wall beside a rook shields", placer{attack: func(b grid, p, q square) bool {
		cells, inLine := between(b, p, q)
		return inLine && (len(cells) == 0 || cells[0] == 0 && cells[len(cells)-1] == 0)
	}}.solve, 5, ""},
	{"attacks reach six squares", placer{attack: func(b grid, p, q square) bool { return sees(b, p, q) && q[0]-p[0]+q[1]-p[1] < 7 }}.solve, 8, "reach only 6"},
	{"rooks stand on walls", placer{usable: func(grid, square, placement) bool { return true }}.solve, 1, "may stand on walls"},
	{"1 is taken for open", placer{usable: func(b grid, s square, _ placement) bool { return b[s[0]][s[1]] == 1 }}.solve, 1, "mixed up"},
	{"the last square is never tried", placer{usable: func(b grid, s square, _ placement) bool { return b[s[0]][s[1]] == 0 && s[0]+s[1] < 2*len(b)-2 }}.solve, 1, "last square is never tried"},
	{"rows and columns swapped", eachSquare(func(s square) square { return square{s[1], s[0]} }).solve, 2, "swapped"},
	{"counting from 1", eachSquare(func(s square) square { return square{s[0] + 1, s[1] + 1} }).solve, 1, "counted from 1"},
	{"K above N is given up", emptyWhen(func(b grid, k int) bool { return k > len(b) }).solve, 3, "K is above N"},
	{"the list is capped", placer{after: func(_ grid, _ int, all []placement) []placement { return all[:min(len(all), 1000)] }}.solve, 5, "cut off"},
	{"both orders of two rooks", placer{after: func(_ grid, k int, all []placement) []placement {
		for _, p := range all {
			if k == 2 {
				all = append(all, placement{p[1], p[0]})
			}
		}
		return all
	}}.solve, 2, ""},
	{"the working list is stored, not a copy", placer{after: func(_ grid, _ int, all []placement) []placement {
		return slices.Repeat([]placement{{}}, len(all))
	}}.solve, 1, "in place of a copy"},
}

var wrongCapturers = []wrongSolution{
	{"bishops do not block", capturer{passes: "B"}.solve, 8, "own pieces do not block"},
	{"it goes on after a capture", capturer{passes: "p"}.solve, 8, "goes on after a capture"},
	{"bishops are taken", capturer{takes: "B"}.solve, 8, "takes its own pieces"},
	{"it reaches six squares", capturer{reach: 6}.solve, 8, "at most 6 steps"},
	{"only neighbours", capturer{reach: 1}.solve, 8, "only one step"},
	{"index 0 is skipped", capturer{first: 1}.solve, 8, "stop short of row 0 and column 0"},
	{"negative indices wrap", capturer{wraps: true}.solve, 8, "round the edges"},
	{"a direction is doubled", capturer{steps: []square{{-1, 0}, {1, 0}, {0, 1}, {0, 1}}}.solve, 8, "never looks left, and looks right twice"},
	{"diagonals too", capturer{steps: []square{{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {1, 1}, {1, -1}, {-1, 1}, {-1, -1}}}.solve, 8, "as a queen"},
	{"the rook's row and column swapped", capturer{swapped: true}.solve, 8, "row and column are swapped"},
	{"it returns at the first capture", capturer{mostSeen: 1}.solve, 8, "stops at the first capture"},
}
