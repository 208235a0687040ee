package working

import (
	"slices"
	"strings"
)

// A factor is one of the parts of a board, as often as it occurs.
type factor struct {
	*namedBoard
	drawn shape // as it lies in this board
	power int
}

// A product is a board as its parts. The empty board has none.
type product []factor

func (w *writer) product(s shape) (p product) {
	for _, part := range s.parts() {
		var b *namedBoard
		if part.isLine() {
			line := rectangle(1, part.size())
			b = &namedBoard{shape: part, name: line.String(), poly: line}
		} else {
			b = w.named(part, "")
		}
		if i := slices.IndexFunc(p, func(f factor) bool { return f.name == b.name }); i >= 0 {
			p[i].power++
		} else {
			p = append(p, factor{b, part, 1})
		}
	}
	return p
}

// deriveAll derives the factors, and returns their product.
func (w *writer) deriveAll(p product, depth int) polynomial {
	result := one()
	for _, f := range p {
		w.derive(f.namedBoard, depth)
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
		values += value
		if f.isLine() {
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
		isOld := f.index > 0 && f.index <= names
		if isOld && !slices.Contains(again, f.name) {
			again = append(again, f.name)
		}
	}
	if again == nil {
		return ""
	}
	return " Met before, up to the order of the lines: $" + strings.Join(again, ", ") + "$."
}
