package working

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"rookery/solver/board"
)

// A known board has a name, and sooner or later a polynomial.
type known struct {
	shape
	name string
	poly polynomial
}

// r writes the board's polynomial by name.
func (b *known) r() string { return "R(" + b.name + ")" }

// A writer turns moves into steps.
type writer struct {
	Working
	search *search // nil when abridged
	engine Engine
	err    error // the engine's

	boards    map[string]*known
	names     int
	explained [byForbidden + 1]bool // the rules that were stated in full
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

// known finds the board s, or names it. A new one has no polynomial yet.
func (w *writer) known(s shape, name string) *known {
	key := s.key()
	if w.boards[key] == nil {
		if name == "" {
			w.names++
			name = "B_{" + strconv.Itoa(w.names) + "}"
		}
		w.boards[key] = &known{shape: s, name: name}
	}
	return w.boards[key]
}

// derive writes the steps for b, unless they are written. In an abridged
// working the engine stands in below the first level.
func (w *writer) derive(b *known, depth int) {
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

func (w *writer) count(b *known) {
	if w.err == nil {
		b.poly, w.err = w.engine(b.board())
	}
	if w.err != nil {
		b.poly = one() // lets the step be finished; its numbers are then dropped
	}
}

func (w *writer) rectangle(b *known) Step {
	rows, cols := len(b.shape), b.cols()
	b.poly = rectangle(rows, cols)
	step := Step{Pictures: []Figure{{Grid: b.grid(Absent), Name: b.name}}}
	if b.isLine() {
		step.Text = fmt.Sprintf("$%s$ lies in one line, which holds one piece at most.", b.name)
		step.Equations = []string{b.r() + " = " + b.poly.String()}
		return step
	}
	step.Text = fmt.Sprintf("$%s$ is a full $%d × %d$ rectangle, so $r_{k} = C(%[2]d, k) · P(%[3]d, k)$.", b.name, rows, cols) +
		w.explain(byRectangle, "Choose the $k$ rows, then a different column for each in turn.")
	step.Equations = []string{b.r() + " = " + b.poly.String()}
	return step
}

func (w *writer) ferrers(b *known) Step {
	stairs := b.staircase()
	var lengths, stages []string
	b.poly = one()
	for _, row := range stairs {
		length := shape{row}.size()
		b.poly = b.poly.withRow(length)
		lengths, stages = append(lengths, strconv.Itoa(length)), append(stages, b.poly.String())
	}
	step := Step{Pictures: []Figure{{Grid: b.grid(Absent), Name: b.name}}}
	reordered := ""
	if !slices.Equal(stairs, b.shape) {
		reordered = ", once reordered,"
		step.Pictures = append(step.Pictures, Figure{Before: "=", Grid: stairs.grid(Absent)})
	}
	step.Text = fmt.Sprintf("$%s$%s is a Ferrers board with rows of $%s$.", b.name, reordered, strings.Join(lengths, ", ")) +
		w.explain(byFerrers, "Add them from the shortest: a row of $b$ squares adds $(b − k + 1) · r_{k−1}$ to $r_{k}$.")
	// Every stage of a tall board would fill pages, and the rule gives them.
	const mostStages = 8
	if step.Equations = []string{b.r() + " = " + b.poly.String()}; len(stages) <= mostStages {
		step.Equations[0] = strings.Join(stages, " → ") + " = " + b.r()
	}
	return step
}

// A factor is one of the parts of a board, as often as it occurs.
type factor struct {
	*known
	drawn shape // as it lies in this board
	power int
}

// A product is a board as its parts. The empty board has none.
type product []factor

func (w *writer) product(s shape) (p product) {
	for _, part := range s.parts() {
		var b *known
		if part.isLine() {
			line := rectangle(1, part.size())
			b = &known{shape: part, name: line.String(), poly: line}
		} else {
			b = w.known(part, "")
		}
		if i := slices.IndexFunc(p, func(f factor) bool { return f.name == b.name }); i >= 0 {
			p[i].power++
		} else {
			p = append(p, factor{b, part, 1})
		}
	}
	return p
}

// work derives the factors, and returns their product.
func (w *writer) work(p product, depth int) polynomial {
	result := one()
	for _, f := range p {
		w.derive(f.known, depth)
		for range f.power {
			result = result.times(f.poly)
		}
	}
	return result
}

func (p product) figures(before string) (figures []Figure) {
	for _, f := range p {
		figures = append(figures, Figure{Before: before, Grid: f.drawn.grid(Absent), Name: f.name, Power: f.power})
		before = "·"
	}
	if figures == nil {
		return []Figure{{Before: before, Name: "1"}}
	}
	return figures
}

// written gives the product with its boards' names, and with their polynomials.
func (p product) written() (names, values string) {
	for _, f := range p {
		value := raised(f.poly.factor(), f.power)
		if values += value; f.isLine() {
			names += value
		} else {
			names += raised(f.r(), f.power)
		}
	}
	return names, values
}

// repeats points out the boards among the factors that were named before the
// step began, when there were so many names.
func repeats(names int, p product) string {
	var again []string
	for _, f := range p {
		if n, err := strconv.Atoi(strings.Trim(f.name, "B_{}")); err == nil && n <= names && !slices.Contains(again, f.name) {
			again = append(again, f.name)
		}
	}
	if again == nil {
		return ""
	}
	return " Met before, up to the order of the lines: $" + strings.Join(again, ", ") + "$."
}

// chain joins the sides of an equation, without repeating one.
func chain(sides ...string) string { return strings.Join(slices.Compact(sides), " = ") }

func (w *writer) split(b *known, depth int) Step {
	before := w.names
	parts := w.product(b.shape)
	text := fmt.Sprintf("$%s$ falls into parts that share no row or column, so their polynomials multiply.", b.name) + repeats(before, parts)
	b.poly = w.work(parts, depth)
	names, values := parts.written()
	return Step{
		Text:      text,
		Pictures:  append([]Figure{{Grid: b.grid(Absent), Name: b.name}}, parts.figures("=")...),
		Equations: []string{chain(b.r(), names, values, b.poly.String())},
	}
}

func (w *writer) expand(b *known, at board.Square, depth int) Step {
	before := w.names
	left, right := b.branches(at)
	without, with := w.product(left), w.product(right)
	text := fmt.Sprintf("Take the marked square of $%s$, without a piece or with one.", b.name) +
		w.explain(bySquare, "Without, only that square goes. With one, which counts $x$, its row and column go. Parts that share no line multiply.") +
		repeats(before, slices.Concat(without, with))
	b.poly = w.work(without, depth).plus(number(1), 1, w.work(with, depth))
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
