package working

import (
	"fmt"
	"slices"

	"rookery/solver/board"
	"rookery/solver/model"
)

// An exercise is the question, with its pins taken out.
type exercise struct {
	*model.Model
	name    func(board.Square) string
	k       int
	toPlace int            // k less the pins; below 0 for any K
	lines   []model.Family // two
	free    []int          // the squares in no line with a pin, rising
	clash   []int          // two pins in one line, if there are any
}

func newExercise(m *model.Model, k int, name func(board.Square) string) *exercise {
	x := &exercise{Model: m, name: name, k: k, toPlace: max(k, -1) - len(m.Pins), lines: m.Lines()}
	for i, pin := range m.Pins {
		earlier := x.firstInLine(pin, m.Pins[:i])
		if earlier >= 0 && x.clash == nil {
			x.clash = []int{earlier, pin}
		}
	}
	for v := range m.Squares {
		if x.firstInLine(v, m.Pins) < 0 {
			x.free = append(x.free, v)
		}
	}
	return x
}

// firstInLine returns the first of some squares that shares a line with v, or -1.
func (x *exercise) firstInLine(v int, squares []int) int {
	for _, family := range x.lines {
		for _, other := range squares {
			if family.Of[other] == family.Of[v] {
				return other
			}
		}
	}
	return -1
}

func (x *exercise) isFree(v int) bool {
	_, free := slices.BinarySearch(x.free, v)
	return free
}

func (x *exercise) pieces(n int) string {
	switch n {
	case board.AnyK:
		return "any number of " + x.Kinds[0].Plural()
	case 1:
		return "1 " + x.Kinds[0].Singular()
	}
	return fmt.Sprint(n, " ", x.Kinds[0].Plural())
}

// freeLines returns the lines of one family that have a free square, in the order of the board.
func (x *exercise) freeLines(family model.Family) (lines []model.Group) {
	for _, line := range family.Groups() {
		if slices.ContainsFunc(line.Members, x.isFree) {
			lines = append(lines, line)
		}
	}
	if family.Step.Col == 0 { // numbered by their first squares, which holes put out of order
		column := func(line model.Group) int { return x.Squares[line.Members[0]].Col }
		slices.SortStableFunc(lines, func(a, b model.Group) int { return column(a) - column(b) })
	}
	return lines
}
