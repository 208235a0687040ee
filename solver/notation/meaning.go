package notation

import (
	"cmp"
	"slices"
	"strings"

	"rookery/solver/board"
	"rookery/solver/notation/internal/forms"
)

// A marking is a way to read a board of two symbols, such as 1 and 0.
type marking struct {
	name             string
	marked, unmarked board.Cell
}

var markings = [...]marking{
	{"walls", board.Wall, board.Open},
	{"holes", board.Hole, board.Open},
	{"usable", board.Open, board.Hole},
	{"shape", board.Open, board.Wall},
}

func isMarking(name string) bool {
	return slices.ContainsFunc(markings[:], func(m marking) bool { return m.name == name })
}

// weighSymbols settles what the symbols mean where that depends on the whole
// text, and records the doubts.
func (r *reader) weighSymbols(tables []forms.Table) {
	l := r.legend
	if tables[0].Exact {
		l.clues = true
	} else if r.weighDigits(&tables[0]); !l.clues {
		r.weighMarks(tables)
	}
	var open []string
	for i := range l.symbols {
		s := &l.symbols[i]
		if s.Cell = l.meaning(s.Text, l.firstIn[s.Text]); s.Cell == board.Open {
			open = append(open, s.Text)
		}
	}
	if len(tables) == 1 && len(open) > 1 && slices.ContainsFunc(open, func(symbol string) bool { return !l.isNamed(symbol) }) {
		r.Note("%s and %s were both read as open", forms.Quote(open[0]), forms.Quote(open[1]))
	}
}

// weighDigits reads digits as the clues of Light Up where another symbol is the open square.
func (r *reader) weighDigits(t *forms.Table) {
	var digits []string
	open, walls := false, false
	for _, s := range r.legend.symbols {
		switch cell := r.legend.meaning(s.Text, t); {
		case isClue(s.Text) && !r.legend.isNamed(s.Text):
			digits = append(digits, forms.Quote(s.Text))
		case isClue(s.Text) || cell.IsPiece() && cell.Piece() != board.Rook || len(s.Text) == 1 && s.Text >= "5" && s.Text <= "9":
			return
		default:
			open, walls = open || cell == board.Open, walls || cell == board.Wall
		}
	}
	if slices.Sort(digits); !open || digits == nil {
		return
	}
	clues := forms.Reading{Name: "clues", Says: "this is a Light Up puzzle, and each digit (" + strings.Join(digits, ", ") + ") is a numbered wall"}
	plain := forms.Reading{Name: "bits", Says: `"0" is open and "1" a plain wall`}
	switch highest := digits[len(digits)-1]; {
	case highest > `"1"` || t.Settings[forms.Goal] != "":
		r.legend.clues = true
		r.Note("%s", clues.Says)
	case walls || digits[0] == `"0"`:
		r.legend.clues = r.Choose("", clues, plain) == clues.Name
	case !t.Marks:
		r.legend.clues = r.Choose("", plain, clues) == clues.Name
	}
}

func isClue(symbol string) bool { return len(symbol) == 1 && symbol >= "0" && symbol <= "4" }

// weighMarks decides what the marked squares are, and the others. Sources
// disagree: 1 may be blocked or usable, and a cross may stop attacks or only forbid.
func (r *reader) weighMarks(tables []forms.Table) {
	l, t := r.legend, tables[0]
	if i := slices.IndexFunc(tables, func(t forms.Table) bool { return t.Why+t.Marked != "" }); i >= 0 {
		t = tables[i]
	}
	var marks, others []string
	marked, squares, named := 0, 0, false
	for _, s := range l.symbols {
		switch squares += s.Count; {
		case forms.Default(s.Text) == board.Wall && s.Text != "wall":
			marks, marked, named = append(marks, s.Text), marked+s.Count, named || l.isNamed(s.Text)
		case forms.Default(s.Text) == board.Open || s.Text == forms.Blank && t.Marks:
			others, named = append(others, s.Text), named || l.isNamed(s.Text)
		}
	}
	why, suggested := t.Why, cmp.Or(t.Marked, "walls")
	isBit := slices.Equal(marks, []string{"1"}) || slices.Equal(marks, []string{"true"})
	switch {
	case marks == nil && t.Marked == "":
		return
	case why != "" || t.Marked != "":
	case marked == squares:
		why = "as walls, the marks leave no square open"
	case (t.RowNames != nil || t.ColNames != nil) && !slices.Contains(marks, "#"):
		why = "the rows or columns have names, as in a table of who may do what"
		if !isBit && slices.ContainsFunc(slices.Concat(t.RowNames, t.ColNames), func(name string) bool { return len(name) > 1 }) {
			suggested = "holes"
		}
	case isBit && 2*marked > squares && !t.Posed:
		why = "most squares are " + marks[0] + ", which in rook theory and for many judges is a usable square"
	}
	chosen := suggested
	var readings []forms.Reading
	for _, m := range markings {
		reading := forms.Reading{Name: m.name, Says: describe(cmp.Or(append(marks, "1")...), m.marked, m.unmarked)}
		if readings = append(readings, reading); m.name == suggested {
			readings = append([]forms.Reading{reading}, readings[:len(readings)-1]...)
		}
	}
	if slices.ContainsFunc(r.As, isMarking) || why != "" && !named {
		chosen = r.Choose(why, readings...)
	}
	if t.Notice != "" && !named && chosen == suggested {
		r.Note("%s", t.Notice)
	}
	for _, m := range markings {
		if m.name == chosen {
			l.assume(marks, m.marked)
			l.assume(others, m.unmarked)
		}
	}
}

// describe says in plain words what a marking makes of the squares with this mark.
func describe(mark string, marked, unmarked board.Cell) string {
	subject := "each " + mark
	if mark == forms.Listed {
		subject += " square"
	}
	switch {
	case marked == board.Wall:
		return subject + " is a wall, which stops attacks"
	case marked == board.Hole:
		return subject + " is a hole: only forbidden, and attacks pass over it"
	case unmarked == board.Hole:
		return subject + " is open, and the other squares are holes: only forbidden"
	}
	return subject + " is open, and the other squares are walls, which stop attacks"
}
