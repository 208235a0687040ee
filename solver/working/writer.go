package working

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// A namedBoard is one that the working refers to. Its polynomial is nil until it is derived.
type namedBoard struct {
	shape
	name  string
	index int // the subscript of its name, or 0 if that has none
	poly  polynomial
}

// r writes the board's polynomial by name.
func (b *namedBoard) r() string { return "R(" + b.name + ")" }

func (b *namedBoard) figure() Figure { return Figure{Grid: b.grid(Absent), Name: b.name} }

// A writer turns moves into steps.
type writer struct {
	Working
	search *search // nil when abridged
	engine Engine
	err    error // the engine's

	boards    map[string]*namedBoard // by key
	names     int                    // the subscripts given out
	explained [byForbidden + 1]bool  // the rules that were stated in full
}

func (w *writer) add(depth int, text string, pictures []Figure, equations ...string) {
	w.Steps = append(w.Steps, Step{depth, text, pictures, equations})
}

// explain returns text the first time that a rule is used, and then nothing.
func (w *writer) explain(r rule, text string) string {
	if w.explained[r] {
		return ""
	}
	w.explained[r] = true
	return " " + text
}

// named finds the board s, or gives it a name: the given one, or else B with the next subscript.
func (w *writer) named(s shape, name string) *namedBoard {
	key := s.key()
	if b := w.boards[key]; b != nil {
		return b
	}
	b := &namedBoard{shape: s, name: name}
	if name == "" {
		w.names++
		b.index = w.names
		b.name = "B_{" + strconv.Itoa(b.index) + "}"
	}
	w.boards[key] = b
	return b
}

// derive writes the steps for b, unless they are written. In an abridged
// working the engine stands in below the first level.
func (w *writer) derive(b *namedBoard, depth int) {
	if b.poly != nil {
		return
	}
	var m move
	switch {
	case w.search != nil:
		w.search.effort = searchEffort
		m, _ = w.search.choose(b.shape, w.boards)
	case depth == 0:
		m = (&search{width: 1}).moves(b.shape)[0]
	default:
		w.count(b)
		return
	}
	// A step comes before those that it needs, but is finished after them.
	index := len(w.Steps)
	w.Steps = append(w.Steps, Step{})
	var step Step
	switch m.rule {
	case byRectangle:
		step = w.rectangle(b)
	case byFerrers:
		step = w.ferrers(b)
	case byParts:
		step = w.split(b, depth+1)
	case bySquare:
		step = w.expand(b, m.at, depth+1)
	case byForbidden:
		step = w.exclude(b, depth+1)
	}
	step.Depth = depth
	w.Steps[index] = step
}

func (w *writer) count(b *namedBoard) {
	if w.err == nil {
		b.poly, w.err = w.engine(b.board())
	}
	if w.err != nil {
		b.poly = one() // lets the step be finished; its numbers are then dropped
	}
}

func (w *writer) rectangle(b *namedBoard) Step {
	rows, cols := len(b.shape), b.cols()
	b.poly = rectangle(rows, cols)
	step := Step{Pictures: []Figure{b.figure()}, Equations: []string{b.r() + " = " + b.poly.String()}}
	if b.isLine() {
		step.Text = fmt.Sprintf("$%s$ lies in one line, which holds one piece at most.", b.name)
		return step
	}
	step.Text = fmt.Sprintf("$%s$ is a full $%d × %d$ rectangle, so $r_{k} = C(%[2]d, k) · P(%[3]d, k)$.", b.name, rows, cols) +
		w.explain(byRectangle, "Choose the $k$ rows, then a different column for each in turn.")
	return step
}

func (w *writer) ferrers(b *namedBoard) Step {
	stairs := b.staircase()
	var lengths, stages []string
	b.poly = one()
	for _, row := range stairs {
		length := shape{row}.size()
		b.poly = b.poly.withRow(length)
		lengths = append(lengths, strconv.Itoa(length))
		stages = append(stages, b.poly.String())
	}
	step := Step{Pictures: []Figure{b.figure()}}
	reordered := ""
	if !slices.Equal(stairs, b.shape) {
		reordered = ", once reordered,"
		step.Pictures = append(step.Pictures, Figure{Before: "=", Grid: stairs.grid(Absent)})
	}
	step.Text = fmt.Sprintf("$%s$%s is a Ferrers board with rows of $%s$.", b.name, reordered, strings.Join(lengths, ", ")) +
		w.explain(byFerrers, "Add them from the shortest: a row of $b$ squares adds $(b − k + 1) · r_{k−1}$ to $r_{k}$.")
	// Every stage of a tall board would fill pages, and the rule gives them.
	const mostStages = 8
	equation := b.r() + " = " + b.poly.String()
	if len(stages) <= mostStages {
		equation = strings.Join(stages, " → ") + " = " + b.r()
	}
	step.Equations = []string{equation}
	return step
}

// chain joins the sides of an equation, without repeating one.
func chain(sides ...string) string { return strings.Join(slices.Compact(sides), " = ") }

func (w *writer) split(b *namedBoard, depth int) Step {
	before := w.names
	parts := w.product(b.shape)
	text := fmt.Sprintf("$%s$ falls into parts that share no row or column, so their polynomials multiply.", b.name) +
		repeats(before, parts)
	b.poly = w.deriveAll(parts, depth)
	names, values := parts.written()
	return Step{
		Text:      text,
		Pictures:  append([]Figure{b.figure()}, parts.figures("=")...),
		Equations: []string{chain(b.r(), names, values, b.poly.String())},
	}
}

func (w *writer) expand(b *namedBoard, at board.Square, depth int) Step {
	before := w.names
	left, right := b.branches(at)
	without, with := w.product(left), w.product(right)
	text := fmt.Sprintf("Take the marked square of $%s$, without a piece or with one.", b.name) +
		w.explain(bySquare, "Without, only that square goes. With one, which counts $x$, its row and column go. "+
			"Parts that share no line multiply.") +
		repeats(before, slices.Concat(without, with))
	b.poly = w.deriveAll(without, depth).plus(number(1), 1, w.deriveAll(with, depth))
	grid := b.grid(Absent)
	grid[at.Row] = grid[at.Row][:at.Col] + string(Chosen) + grid[at.Row][at.Col+1:]
	namesWithout, valuesWithout := without.written()
	namesWith, valuesWith := with.written()
	return Step{
		Text:      text,
		Pictures:  slices.Concat([]Figure{{Grid: grid, Name: b.name}}, without.figures("="), with.figures("+ x ·")),
		Equations: []string{chain(b.r(), namesWithout+" + x"+namesWith, valuesWithout+" + x"+valuesWith, b.poly.String())},
	}
}
