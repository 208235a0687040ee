package answer

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"rookery/solver"
	"rookery/solver/board"
	"rookery/solver/internal/naive"
	"rookery/solver/notation"
)

func rooks(rows string, k int) solver.Problem {
	return solver.Problem{Board: board.MustParse(rows), Piece: board.Rook, K: k}
}

func open(n, k int) solver.Problem {
	b, _ := board.New(n, n)
	return solver.Problem{Board: b, K: k}
}

func written(placements [][]board.Square) string {
	return export(notation.JSON, board.Mix{}, placements)
}

func lines(placements ...[]board.Square) string {
	return export(notation.JSONLines, board.Mix{}, placements)
}

func export(format notation.PlacementFormat, mix board.Mix, placements [][]board.Square) string {
	var text bytes.Buffer
	w := notation.NewPlacementWriter(&text, format).Mixed(mix)
	if len(placements) > 0 {
		w.UpTo(len(placements[len(placements)-1]))
	}
	for _, p := range placements {
		w.Write(p)
	}
	w.Close()
	return text.String()
}

func listOf(p solver.Problem) string { return written(naive.All(p.Board, p.Piece, p.K)) }

func mustCheck(t *testing.T, p solver.Problem, answer string, o Options) Report {
	t.Helper()
	r, err := Check(t.Context(), p, strings.NewReader(answer), o)
	if err != nil {
		t.Fatalf("%s on\n%v\n%v", answer, p.Board, err)
	}
	return r
}

func TestAListThatOmitsFiveAndHasAnAttack(t *testing.T) {
	r := mustCheck(t, rooks(".#. ... #..", 2), "[[[0,0],[1,1]],[[0,0],[1,2]],[[0,0],[2,1]],[[0,0],[2,2]],[[0,2],[1,0]],[[0,2],[1,1]],[[1,0],[2,1]],[[1,1],[2,1]]]", Options{})
	const want = `The answer lists 8 placements, and there are 12.
1 placement has pieces that attack each other:
  [[1,1],[2,1]]: the rooks on [1,1] and [2,1] attack each other.
5 placements are missing:
  [[0,0],[0,2]]
  [[0,2],[2,1]]
  [[1,0],[2,2]]
  [[1,1],[2,2]]
  [[1,2],[2,1]]`
	if r.Right || r.String() != want {
		t.Errorf("right: %v\n%v", r.Right, r)
	}
}

func TestVerdicts(t *testing.T) {
	with := func(p solver.Problem, change func(board.Board) board.Board) solver.Problem {
		p.Board = change(p.Board)
		return p
	}
	guarded := with(open(2, 1), func(b board.Board) board.Board { return b.WithGoal(board.Both) })
	regions := with(open(2, 2), func(b board.Board) board.Board { return b.WithRegion(1, board.Square{}, board.Square{Row: 1, Col: 1}) })
	torus := with(rooks(".#.", 2), func(b board.Board) board.Board { return b.WithWrap(board.Torus) })
	classic, lopsided := rooks(".#. ... #..", 2), rooks(".# ..", 1)
	for _, c := range []struct {
		problem solver.Problem
		options Options
		answer  string
		kinds   string // of the faults; "right" if the answer is
		says    string
	}{
		{classic, Options{}, "12", "right", "The count is 12."},
		{classic, Options{}, "[[2,2],[0,0]]", "right", "one placement"},
		{classic, Options{List: true}, "[[2,2],[0,0]]", "missing", "11 placements are missing"},
		{open(2, 2), Options{}, "[[[1,0],[0,1]],[[0,0],[1,1]]]", "right", "2 placements"},
		{open(2, 2), Options{Ordered: true}, "[[[0,0],[1,1]],[[0,1],[1,0]]]", "right", "2 placements"},
		{open(2, 2), Options{Ordered: true}, "[[[0,1],[1,0]],[[0,0],[1,1]]]", "order", "[[0,0],[1,1]] belongs before [[0,1],[1,0]]"},
		{open(2, 2), Options{Ordered: true}, "[[[1,1],[0,0]],[[0,1],[1,0]]]", "order", "row by row"},
		{open(2, 3), Options{}, "[]", "right", "no placement"},
		{open(2, 3), Options{}, "null", "right", "no placement"},
		{open(2, 0), Options{}, "[[]]", "right", "1 placement"},
		{open(2, 0), Options{}, "[]", "missing", "The list of it is [[]].\n1 placement is missing"},
		{open(3, 2), Options{Classes: true}, "4", "right", "The count is 4."},
		{open(3, 2), Options{}, "4", "", "one for each symmetry class"},
		{open(2, 1), Options{Classes: true}, "[[[1,0]]]", "right", "one of each symmetry class"},
		{open(2, 1), Options{Classes: true}, "[[[1,0]],[[1,1]]]", "doubled", "[[0,0]] and its images are there 2 times"},
		{open(2, 1), Options{}, "[[[0,0]]]", "missing", "one for each symmetry class"},
		{classic, Options{}, `[[0,0,"king"],[1,1]]`, "piece", "no king is asked for"},
		{open(1, board.AnyK), Options{}, "[[[0,0]],[]]", "right", "2 placements"},

		{classic, Options{}, "[[0,0],[9,-1]]", "off-board", "[9,-1] is off the board"},
		{classic, Options{}, "[[0,1],[2,0]]", "wall", "[0,1] is a wall"},
		{rooks(".~.", 1), Options{}, "[[0,1]]", "hole", "[0,1] is a hole"},
		{classic, Options{}, "[[0,0],[0,0]]", "repeated", "twice"},
		{classic, Options{}, "[[0,0]]", "size", "has 1 piece, and K is 2"},
		{rooks("@. ..", 1), Options{}, "[[1,1]]", "pin", "lacks the pin on [0,0]"},
		{regions, Options{}, "[[0,0],[1,1]]", "region", "one region"},
		{rooks(".2.", 1), Options{}, "[[0,0]]", "clue", "the 2 on [0,1] has 1 piece beside it"},
		{guarded, Options{}, "[[0,0]]", "unguarded", "nothing guards [1,1]"},
		{open(1, 1), Options{}, "[[[0,0]],[[0,0]],[[0,0]]]", "doubled", "is there 3 times"},
		{open(1, 1), Options{}, "[[[0,0]]", "cut-off", "before its brackets close"},
		{open(20, 10), Options{}, "[]", "missing", "123868287980236800 placements are missing; the first 12:"},

		{lopsided, Options{}, "[[[0,0]],[[0,1]],[[1,1]]]", "wall missing", "Rows and columns are swapped:"},
		{lopsided, Options{}, "[[[1,1]],[[2,1]],[[2,2]]]", "off-board missing", "Counting from 1"},
		{classic, Options{}, listOf(rooks(".~. ... ~..", 2)), "missing", "walls do not stop attacks"},
		{classic, Options{}, "11", "", "walls do not stop attacks"},
		{rooks(".#. #.. ...", 2), Options{}, "12", "", "only one rook a row"},
		{rooks(".#. #.. ...", 2), Options{}, listOf(rooks(".~. #.. ...", 2)), "missing", "only one rook a row"},
		{rooks(".# #.", 2), Options{}, "[]", "missing", "rooks also attack along diagonals"},
		{torus, Options{}, "[[[0,0],[0,2]]]", "attack", "the edges are not joined"},
		{open(2, 2), Options{}, "[[[0,0],[1,1]],[[1,1],[0,0]],[[0,1],[1,0]],[[1,0],[0,1]]]", "doubled", "every order"},
		{classic, Options{}, "24", "", "every order"},
		{open(13, 13), Options{}, "1932053504", "", "32 bits"},
		{open(6, 3), Options{}, written(naive.All(open(6, 3).Board, board.Rook, 3)[:1000]), "missing", "cut off: it is the start of the right one, and stops after 1000"},
	} {
		r := mustCheck(t, c.problem, c.answer, c.options)
		var kinds []string
		for _, f := range r.Faults {
			kinds = append(kinds, f.Kind)
		}
		if r.Right {
			kinds = append(kinds, "right")
		}
		if strings.Join(kinds, " ") != c.kinds || !strings.Contains(r.String(), c.says) {
			t.Errorf("%.60s on\n%v\nhas %v, want %q and %q:\n%v", c.answer, c.problem.Board, kinds, c.kinds, c.says, r)
		}
	}
}

func TestAgreesWithNaiveEnumerationUnderEveryRule(t *testing.T) {
	for seed := range uint64(150) {
		random := rand.New(rand.NewPCG(seed, 0))
		p := solver.Problem{Piece: naive.Piece(seed), K: []int{1, 2, 3, board.AnyK}[seed%4]}
		if p.Board = naive.Wider(3, 3+int(seed%2), board.Goal(seed%3), seed); seed%5 == 0 {
			p.Board = naive.Numbered(p.Board, p.Piece, 0.5, seed)
		}
		all := naive.All(p.Board, p.Piece, p.K)
		random.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
		if r := mustCheck(t, p, written(all), Options{}); !r.Right {
			t.Fatalf("seed %d: the right list: %v", seed, r)
		}
		if len(all) > 1 {
			want := fmt.Sprintf("1 placement is listed more than once:\n  %s is there 2 times.\n1 placement is missing:\n  %s", strings.TrimSpace(lines(all[1])), strings.TrimSpace(lines(all[0])))
			if all[0] = all[1]; !strings.HasSuffix(mustCheck(t, p, written(all), Options{}).String(), want) {
				t.Fatalf("seed %d: want %s", seed, want)
			}
		}
		for range 20 {
			var pieces []board.Square
			for s, cell := range p.Board.All() {
				if cell != board.Wall && cell != board.Hole && random.IntN(4) == 0 {
					pieces = append(pieces, s)
				}
			}
			want := (p.K == board.AnyK || len(pieces) == p.K) && naive.Valid(p.Board, p.Piece, pieces)
			if len(pieces) > 0 && mustCheck(t, p, lines(pieces), Options{NoSlips: true}).Right != want {
				t.Fatalf("seed %d: %v should be valid: %v", seed, pieces, want)
			}
		}
	}
}

// wantExportsPass checks p's list in each format that Rookery writes.
func wantExportsPass(t *testing.T, p solver.Problem, all [][]board.Square) {
	t.Helper()
	for _, format := range []notation.PlacementFormat{notation.JSON, notation.JSONLines, notation.CSV} {
		text := export(format, p.Board.Mix(), all)
		if text == "[]\n" && len(all) == 1 {
			continue // as JSON Lines, the empty placement alone is the empty list of JSON
		}
		if r := mustCheck(t, p, text, Options{Ordered: true, List: true}); !r.Right {
			t.Fatalf("%q on\n%v\n%v", text, p.Board, r)
		}
	}
}

func TestEveryExportPasses(t *testing.T) {
	for seed := range uint64(60) {
		p := solver.Problem{Piece: naive.Piece(seed), K: []int{0, 2, 7, board.AnyK}[seed%4]}
		p.Board = naive.Wider(3, 3, board.Goal(seed%3), seed)
		wantExportsPass(t, p, naive.All(p.Board, p.Piece, p.K))
	}
	if _, err := Check(t.Context(), open(2, 1), strings.NewReader("\n"), Options{}); err == nil {
		t.Error("a blank text was taken for an answer where there are placements")
	}
}

func TestStarsMixedPiecesAndBestKAgreeWithNaiveEnumeration(t *testing.T) {
	for seed := range uint64(40) {
		mixed := solver.Problem{Board: naive.Mixed(naive.Wider(3, 3, board.Safe, seed), seed)}
		all := naive.All(mixed.Board, 0, 0)
		wantExportsPass(t, mixed, all)
		if len(all) > 2 {
			want := "1 placement is missing:\n  " + export(notation.JSONLines, mixed.Board.Mix(), all[:1])
			if r := mustCheck(t, mixed, export(notation.CSV, mixed.Board.Mix(), all[1:]), Options{}); !strings.HasSuffix(r.String()+"\n", want) {
				t.Fatalf("seed %d: %v", seed, r)
			}
		}

		best := solver.Problem{Board: naive.Wider(3, 3, board.Goal(seed%3), seed), Piece: naive.Piece(seed), K: board.MostK}
		all = naive.All(best.Board, best.Piece, board.AnyK)
		if len(all) > 0 {
			all = naive.All(best.Board, best.Piece, len(all[len(all)-1]))
		}
		wantExportsPass(t, best, all)
	}
	stars := solver.Problem{Board: open(5, 0).Board.WithStars(1), Piece: board.King}
	wantExportsPass(t, stars, naive.All(stars.Board, board.King, 0))
}

func TestFaultsOfStarsAndMixedPieces(t *testing.T) {
	mix, _ := board.ParseMix("1 knight, 1 rook")
	mixed := solver.Problem{Board: open(3, 0).Board.WithMix(mix)}
	pinned := solver.Problem{Board: mixed.Board.WithPin(board.Rook, board.Square{})}
	stars := solver.Problem{Board: open(4, 0).Board.WithStars(1), Piece: board.King}
	for _, c := range []struct {
		problem      solver.Problem
		answer, says string
	}{
		{mixed, `[[0,0,"rook"],[1,2,"knight"]]`, "the knight on [1,2] attacks the rook on [0,0]"},
		{mixed, `[[0,0,"rook"],[1,1,"rook"]]`, "has 0 knights, and needs 1"},
		{mixed, `[[0,0,"rook"],[0,0,"knight"]]`, "[0,0] is there twice"},
		{pinned, `[[0,0,"knight"],[1,1,"rook"]]`, "lacks the pinned rook on [0,0]"},
		{stars, "[[0,0],[0,2],[2,1],[3,3]]", "row 0 holds 2, and needs 1"},
		{open(2, board.MostK), "[[0,0]]", "has 1 piece, and K is 2"},
	} {
		if r := mustCheck(t, c.problem, c.answer, Options{}); r.Right || !strings.Contains(r.String(), c.says) {
			t.Errorf("%s: %v", c.answer, r)
		}
	}
}

func TestCaptures(t *testing.T) {
	b := board.MustParse("..p.. p.RBp ..p.. ..p..")
	for answer, says := range map[string]string{
		"3":         "true The rook on [1,2] has 3 captures.",
		"4":         "its own pieces do not block it",
		"5":         "nothing blocks it",
		"1":         "One board cannot tell which slip this is.",
		"0":         "It does not reach:\n  The black pawn on [1,4], as something stands in the way.",
		"[[[0,0]]]": "one number",
		"[]":        "one number",
	} {
		r, err := Check(t.Context(), solver.Problem{Board: b}, strings.NewReader(answer), Options{})
		if got := fmt.Sprint(r.Right, " ", r, err); !strings.Contains(got, says) {
			t.Errorf("%s: %s", answer, got)
		}
	}
}

func TestFaultsAreReportedWhereTheTrueListIsOutOfReach(t *testing.T) {
	p, o := open(60, 60), Options{Options: solver.Options{Time: time.Millisecond}}
	p.Piece = board.Queen
	if r := mustCheck(t, p, "[[[0,0]]]", o); r.Right || r.Faults[0].Kind != "size" {
		t.Errorf("got %v", r)
	}
	var refusal *solver.BudgetError
	if _, err := Check(t.Context(), p, strings.NewReader("12"), o); !errors.As(err, &refusal) {
		t.Errorf("a count: %v", err)
	}
}

func TestErrors(t *testing.T) {
	if _, err := Check(t.Context(), rooks("...", -1), strings.NewReader("[[0,1]]"), Options{}); err == nil {
		t.Error("a K of -1 was accepted")
	}
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := Check(ctx, open(4, 2), strings.NewReader("[]"), Options{}); !errors.Is(err, context.Canceled) {
		t.Errorf("cancelled: %v", err)
	}
}

// checkLong streams the list of p, less one placement, and returns the report and the most live memory seen.
func checkLong(t testing.TB, p solver.Problem, dropped int) (Report, uint64) {
	in, out := io.Pipe()
	var most uint64
	go func() {
		w, i := notation.NewPlacementWriter(out, notation.JSON), 0
		for placement := range solver.Placements(t.Context(), p) {
			if i++; i != dropped {
				slices.Reverse(placement)
				w.Write(placement)
			}
			if i%200_000 == 0 {
				var m runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&m)
				most = max(most, m.HeapAlloc)
			}
		}
		out.CloseWithError(w.Close())
	}()
	file, err := os.CreateTemp(t.TempDir(), "")
	if err != nil {
		t.Fatal(err)
	}
	defer file.Close()
	r, err := Check(t.Context(), p, in, Options{Spill: func() (Scratch, error) { return file, nil }})
	if info, _ := file.Stat(); err != nil || info.Size() == 0 {
		t.Fatalf("nothing was spilled: %v", err)
	}
	return r, most
}

func TestFindsTheOneMissingInALongListInLittleMemory(t *testing.T) {
	r, memory := checkLong(t, open(8, 6), 564480)
	if !strings.Contains(r.String(), "1 placement is missing:\n  [[2,7],[3,6],[4,5],[5,4],[6,3],[7,2]]") || memory > 8<<20 {
		t.Errorf("%d bytes: %v", memory, r)
	}
}

func BenchmarkFiveMillion(b *testing.B) {
	for b.Loop() {
		r, memory := checkLong(b, open(9, 6), 0) // 5,080,320 placements
		if b.ReportMetric(float64(memory)/(1<<20), "live-MB"); !r.Right {
			b.Fatal(r)
		}
	}
}
