package notation

import (
	"cmp"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/report"
	"rookery/solver/notation/internal/source"
	"rookery/solver/notation/internal/symbol"
	"rookery/solver/notation/internal/table"
)

// weighSymbols settles what the symbols mean where that depends on the whole
// text, and records the doubts. It looks at what the text holds rather than at
// what the user has chosen, so that a choice about one symbol leaves the rest as they were.
func (r *reader) weighSymbols(tables []table.Table) {
	l := r.legend
	var digits []string
	for _, s := range l.symbols {
		if isClueDigit(s.Text) {
			digits = append(digits, s.Text)
		}
	}
	slices.Sort(digits)
	if digits != nil && (tables[0].Exact || r.areClues(digits, &tables[0])) {
		for _, digit := range digits {
			l.assumed[digit] = board.Cell(digit[0])
		}
	} else if !tables[0].Exact || slices.ContainsFunc(r.As, isMarking) {
		r.weighMarks(tables)
	}
	var open []string
	for i := range l.symbols {
		s := &l.symbols[i]
		s.Cell = l.meaning(s.Text, l.firstIn[s.Text])
		l.hasPieces = l.hasPieces || s.Cell.IsPiece()
		if s.Cell == board.Open {
			open = append(open, s.Text)
		}
	}
	if len(tables) == 1 && len(open) > 1 && !symbol.All(open, l.named.Named) {
		r.Note("%s and %s were both read as open", report.Quote(open[0]), report.Quote(open[1]))
	}
}

func isClueDigit(text string) bool { return len(text) == 1 && IsClue(board.Cell(text[0])) }

// areClues reads the digits as the clues of Light Up where another symbol is the
// open square. One stray symbol among many zeros is a slip, and not that.
func (r *reader) areClues(digits []string, t *table.Table) bool {
	l := r.legend
	zeros, open, hasWalls := 0, 0, false
	for _, s := range l.symbols {
		usual, meaning := symbol.Default(s.Text), l.meaning(s.Text, t)
		switch {
		case s.Text == "0":
			zeros = s.Count
		case isClueDigit(s.Text):
		case meaning.IsPiece() && meaning.Piece() != board.Rook:
			return false
		case usual == board.Open || usual == 0 && meaning == board.Open:
			open += s.Count
		case usual == board.Wall || usual == 0 && meaning == board.Wall:
			hasWalls = true
		}
	}
	unnamed := slices.DeleteFunc(slices.Clone(digits), l.named.Named)
	if open == 0 || open < zeros && t.Settings[source.Goal] == "" || len(unnamed) == 0 {
		return false
	}
	clues := report.Reading{Name: "clues", Says: `this is a Light Up puzzle, and each digit ("` + strings.Join(unnamed, `", "`) + `") is a numbered wall`}
	bits := report.Reading{Name: "bits", Says: `"0" is open and "1" a plain wall`}
	switch {
	case !symbol.All(digits, symbol.IsBit) || t.Settings[source.Goal] != "":
		r.Note("%s", clues.Says)
		return true
	case hasWalls || zeros > 0:
		return r.Choose("", clues, bits) == clues.Name
	}
	return !t.Marks && r.Choose("", bits, clues) == clues.Name
}

// A marking is a way to read a board of two symbols, such as 1 and 0.
type marking struct {
	name             string
	marked, unmarked board.Cell
	says             string // of a marked square
}

var markings = [...]marking{
	{"walls", board.Wall, board.Open, "is a wall, which stops attacks"},
	{"holes", board.Hole, board.Open, "is a hole: only forbidden, and attacks pass over it"},
	{"usable", board.Open, board.Hole, "is open, and the other squares are holes: only forbidden"},
	{"shape", board.Open, board.Wall, "is open, and the other squares are walls, which stop attacks"},
}

func markingNamed(name string) int {
	return slices.IndexFunc(markings[:], func(m marking) bool { return m.name == name })
}

func isMarking(name string) bool { return markingNamed(name) >= 0 }

// weighMarks decides what the marked squares are, and the others. Sources
// disagree: 1 may be blocked or usable, and a cross may stop attacks or only forbid.
func (r *reader) weighMarks(tables []table.Table) {
	l := r.legend
	t := &tables[max(0, slices.IndexFunc(tables, func(t table.Table) bool { return t.Hint != table.Hint{} }))]
	var marks, others []string
	marked, squares := 0, 0
	for _, s := range l.symbols {
		squares += s.Count
		if symbol.Default(s.Text) == board.Wall && s.Text != "wall" {
			marks = append(marks, s.Text)
			marked += s.Count
		} else if symbol.IsOpen(s.Text) || s.Text == symbol.Blank && t.Marks {
			others = append(others, s.Text)
		}
	}
	if marks == nil && t.Hint.Reading == "" {
		return
	}
	hint := t.Hint
	if hint.Why == "" && hint.Reading == "" {
		hint = hintOfMarks(t, marks, marked, squares)
	}
	suggested := cmp.Or(hint.Reading, "walls")
	chosen := suggested
	userHasSaid := slices.ContainsFunc(slices.Concat(marks, others), l.named.Named)
	if slices.ContainsFunc(r.As, isMarking) || hint.Why != "" && !userHasSaid {
		chosen = r.Choose(hint.Why, markingReadings(cmp.Or(append(marks, "1")...), suggested)...)
	}
	if hint.Notice != "" && !userHasSaid && chosen == suggested {
		r.Note("%s", hint.Notice)
	}
	taken := markings[markingNamed(chosen)]
	l.assume(marks, taken.marked)
	l.assume(others, taken.unmarked)
}

// hintOfMarks says what the marks themselves make plausible, where the form of t says nothing.
func hintOfMarks(t *table.Table, marks []string, marked, squares int) (hint table.Hint) {
	isBit := slices.Equal(marks, []string{"1"}) || slices.Equal(marks, []string{"true"})
	hasNames := t.RowNames != nil || t.ColNames != nil
	crossesOut := t.Labelled && t.Marks && symbol.All(marks, symbol.IsCross)
	switch {
	case marked == squares:
		hint.Why = "as walls, the marks leave no square open"
	case (hasNames || crossesOut) && !slices.Contains(marks, "#"):
		hint.Why = "the rows or columns have labels, as in a table of who may do what"
		if !isBit {
			hint.Reading = "holes"
		}
	case isBit && 2*marked > squares && !t.Posed:
		hint.Why = "most squares are " + marks[0] + ", which in rook theory and for many judges is a usable square"
	}
	return hint
}

// markingReadings says in plain words what each marking makes of a mark, the suggested one first.
func markingReadings(mark, suggested string) (readings []report.Reading) {
	if mark == symbol.Listed {
		mark += " square"
	}
	for _, m := range markings {
		reading := report.Reading{Name: m.name, Says: "each " + mark + " " + m.says}
		if m.name == suggested {
			readings = slices.Insert(readings, 0, reading)
		} else {
			readings = append(readings, reading)
		}
	}
	return readings
}
