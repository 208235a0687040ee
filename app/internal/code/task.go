// Package code is the Code mode without a browser: its problems and languages,
// its links, and what it says about a run.
package code

import (
	"cmp"
	"fmt"
	"slices"

	"rookery/solver/board"
	"rookery/solver/notation"
)

// A Language is one that a solution may be written in.
type Language struct {
	Name, Title string
	// Runs is set where the page can run it. Name is then also the bundle that has its runtime.
	Runs              bool
	TestFile, Command string // the test file's name, and what runs it
}

// Languages lists them, the default first.
var Languages = []Language{
	{Name: "python", Title: "Python", Runs: true, TestFile: "tests.py", Command: "python3 tests.py"},
	{Name: "javascript", Title: "JavaScript", Runs: true, TestFile: "tests.js", Command: "node tests.js"},
	{Name: "c", Title: "C", TestFile: "tests.c", Command: "gcc -O2 tests.c -lm && ./a.out"},
	{Name: "cpp", Title: "C++", TestFile: "tests.cpp", Command: "g++ -O2 tests.cpp && ./a.out"},
	{Name: "java", Title: "Java", TestFile: "Main.java", Command: "java Main.java"},
	{Name: "go", Title: "Go", TestFile: "tests.go", Command: "go run tests.go"},
}

// LanguageNamed returns the default language for a name that is none.
func LanguageNamed(name string) (_ Language, known bool) {
	i := slices.IndexFunc(Languages, func(l Language) bool { return l.Name == name })
	return Languages[max(i, 0)], i >= 0
}

// A Task is a problem in a language. The user has one source for each.
type Task struct {
	Problem  notation.Mode
	Language Language
}

// TaskOf reads a link of the mode. What it leaves out is Place, and Python.
func TaskOf(link notation.Link) (Task, error) {
	problem := notation.Mode(cmp.Or(link.Extra["problem"], string(notation.Place)))
	if problem != notation.Place && problem != notation.Captures {
		return Task{}, fmt.Errorf("%q is no problem: choose place or captures", problem)
	}
	name := cmp.Or(link.Extra["language"], Languages[0].Name)
	language, known := LanguageNamed(name)
	if !known {
		return Task{}, fmt.Errorf("%q is no language here: choose python, javascript, c, cpp, java or go", name)
	}
	return Task{problem, language}, nil
}

// Link opens the task. It holds no code, so that no link can bring any.
func (t Task) Link() notation.Link {
	return notation.Link{Mode: notation.Code, Extra: map[string]string{"problem": string(t.Problem), "language": t.Language.Name}}
}

// Misfit says why the board of Place or Captures is no input of its problem. It is empty if the board is one.
func Misfit(link notation.Link) string {
	b := link.Board
	if link.Mode == notation.Captures {
		return positionMisfit(link)
	}
	hasOtherSquares := len(b.Find(board.Open))+len(b.Find(board.Wall)) < b.Rows()*b.Cols()
	_, starsOrMix := b.FixedK()
	switch {
	case link.Piece != board.Rook || starsOrMix:
		return "it is not for rooks alone"
	case !b.IsPlain() || hasOtherSquares:
		return "it has more than open squares and walls"
	case b.Rows() != b.Cols():
		return "it is not square"
	case link.K < 1:
		return "its K is not a number from 1"
	}
	return ""
}

func positionMisfit(link notation.Link) string {
	b := link.Board
	allowed := len(b.Find(board.Open)) + len(b.Find(board.Bishop.White())) + len(b.Find(board.Pawn.Black()))
	rooks := b.Find(board.Rook.White())
	from, _ := link.From()
	switch {
	case len(rooks) != 1 || allowed+1 != b.Rows()*b.Cols() || !b.IsPlain():
		return "it is not one white rook among white bishops and black pawns"
	case from != nil && *from != rooks[0]:
		return "its chosen piece is not the rook"
	case b.Rows() != 8 || b.Cols() != 8:
		return "it is not 8×8"
	}
	return ""
}
