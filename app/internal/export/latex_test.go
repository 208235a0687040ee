package export

import (
	"context"
	"math/big"
	"strings"
	"testing"

	"rookery/app/internal/export/exporttest"
	"rookery/app/internal/scene"
	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/working"
)

func derived(t *testing.T, b board.Board, k int) working.Working {
	w, err := working.Derive(t.Context(), b, board.Rook, k, b.Name, func(b board.Board) ([]*big.Int, error) {
		return solver.Polynomial(context.Background(), solver.Problem{Board: b}, solver.Options{})
	})
	if err != nil {
		t.Fatal(err)
	}
	return w
}

// Nine forbidden squares that hang together, which makes one of the longer workings of this size.
var tangled = board.MustParse("~~.... .~~... ..~~.. ~..~.. .~.... ......")

func TestATextbookWorkingCompilesToOnePage(t *testing.T) {
	b := tangled.WithNames([]string{"welder", "n ≥ 3 ♛", `\x{$`, "Zoë", "李", "50%"}, []string{"shift 1", "shift 2", "a_b", "", "", "night & day"})
	if pages := exporttest.Compile(t, WorkingLaTeX(derived(t, b, 6), "Week 3 ≥ ♛", notation.Link{Board: b})); pages != 1 {
		t.Errorf("%d pages", pages)
	}
}

func TestEveryKindOfPictureFitsABeamerFrame(t *testing.T) {
	tall, _ := board.New(20, 6)
	tall = tall.WithNames([]string{"李", "Жук #1", "a & b"}, []string{"👑"})
	named := Picture{Scene: scene.New(tall, board.Rook), Link: notation.Link{Board: tall}, Name: "Неделя 3"}
	document := "\\documentclass{beamer}\n\\usepackage{tikz}\n\\begin{document}\n"
	for i, p := range []Picture{named, overlaid("n ≥ 8 ♛ " + awkwardNames[4]), widerRules(), widerRules(), captureMap(), mixed(), starred()} {
		p.Textbook = i%2 == 1
		document += "\\begin{frame}{Title}\n" + p.TikZ() + "\\end{frame}\n"
	}
	exporttest.Compile(t, document+"\\end{document}\n")
}

func TestEveryCharacterAndKindOfWorkingCompiles(t *testing.T) {
	var body strings.Builder
	for r := rune(0); r < 0x300; r++ {
		body.WriteString(LaTeXText(string(r)) + " ")
	}
	for r := range latexSigns {
		body.WriteString(LaTeXText(string(r)) + " ")
	}
	for r := range mathSigns {
		body.WriteString(LaTeXText(string(r)) + " ")
	}
	body.WriteString(LaTeXText("Жук 李 👑 e\u0301 \u200b € ° § ™ a--b ''") + "\\par\n")
	open, _ := board.New(30, 30)
	body.WriteString(WorkingSteps(derived(t, board.MustParse(".#.. ..@. ~... ..#."), board.AnyK)) + WorkingSteps(derived(t, open.With(board.Hole, board.Square{}), 30)))
	exporttest.Compile(t, LaTeXDocument("test", body.String()))
}

func TestTheWorkingKeepsNamesAsTextAndFoldsDeepBranches(t *testing.T) {
	page := WorkingHTML(derived(t, tangled.WithNames([]string{awkwardNames[1]}, nil), 6), false)
	if strings.Contains(page, "<script") || !strings.Contains(page, "&lt;script&gt;") || strings.Contains(page, "<details") {
		t.Errorf("a short working with an awkward name:\n%s", page)
	}
	page = WorkingHTML(derived(t, board.MustParse("..#.. #.... ...#. .#... ....#"), 5), false)
	folds := strings.Split(page, "<details")[1:]
	if len(folds) == 0 || strings.Count(page, "<div") != strings.Count(page, "</div>") {
		t.Errorf("a long working is not folded:\n%s", page)
	}
	for _, fold := range folds {
		if !strings.Contains(fold, "</details>") {
			t.Error("a fold holds another")
		}
	}
}
