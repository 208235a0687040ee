package puzzle_test

import (
	"encoding/json"
	"flag"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"rookery/solver/board"
	"rookery/solver/notation"
	"rookery/solver/puzzle"
	"rookery/solver/puzzle/proof"
)

var others = flag.String("puzzles", "", "a JSON list of objects, each with a puzzle as its text, for TestHintsSolveOtherPuzzles")

// followHints checks and plays each deduction until there are no more. It visits each before it is played.
func followHints(t *testing.T, p puzzle.Puzzle, visit func(proof.Deduction, *player)) *player {
	t.Helper()
	pl := newPlayer(p)
	for {
		d, found := p.DeduceAfter(pl.pieces, pl.ruledOut)
		if !found {
			return pl
		}
		if err := pl.check(d); err != nil {
			t.Fatalf("%s after %v and %v: %v in %+v", linkOf(p), pl.pieces, pl.ruledOut, err, d)
		}
		visit(d, pl)
		pl.play(d)
	}
}

func linkOf(p puzzle.Puzzle) notation.Link {
	return notation.Link{Mode: notation.Play, Board: p.Board, Piece: p.Piece, K: p.K, HasK: true}
}

func parse(t *testing.T, text string) puzzle.Puzzle {
	link, err := notation.ParseLink(text)
	if err != nil {
		t.Fatal(err)
	}
	return puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}
}

// generated returns a few puzzles of every kind, size and level, as package generate makes them.
func generated(t *testing.T) (puzzles []puzzle.Puzzle) {
	text, err := os.ReadFile("testdata/seeds.txt")
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(text)) {
		puzzles = append(puzzles, parse(t, strings.Fields(line)[4]))
	}
	return puzzles
}

func TestEveryHintIsAProof(t *testing.T) {
	t.Parallel()
	hints, longest := 0, 0
	for _, p := range generated(t) {
		end := followHints(t, p, func(d proof.Deduction, _ *player) {
			hints++
			longest = max(longest, len(d.Steps))
		})
		if !p.Referee().Review(end.pieces).Solved() {
			t.Errorf("%s: the hints end with %v", linkOf(p), end.pieces)
		}
	}
	t.Logf("%d hints, the longest of %d steps", hints, longest)
}

func TestEveryMistakeHasAProof(t *testing.T) {
	t.Parallel()
	random := rand.New(rand.NewPCG(5, 5))
	for _, p := range generated(t) {
		solution, _, _ := p.Solve()
		pl := newPlayer(p)
		for _, i := range random.Perm(len(solution))[:random.IntN(1+len(solution)/4)] {
			pl.play(proof.Deduction{Pieces: solution[i : i+1]})
		}
		squares := pl.where(func(s board.Square) bool { return *pl.at(s) == free })
		wrong := squares[random.IntN(len(squares))]
		if random.IntN(3) == 0 {
			wrong = squares[slices.IndexFunc(squares, func(s board.Square) bool { return slices.Contains(solution, s) })]
		}
		refute := p.RefutePiece
		if slices.Contains(solution, wrong) {
			refute = p.RefuteMark
		}
		deductions := refute(pl.pieces, nil, wrong)
		for _, d := range deductions {
			if err := pl.check(d); err != nil {
				t.Fatalf("%s, %v: %v in %+v", linkOf(p), wrong, err, d)
			}
			pl.play(d)
		}
		if *pl.at(wrong) == free {
			t.Errorf("%s: nothing is said of %v after %v", linkOf(p), wrong, pl.pieces)
		}
	}
}

// Here a supposed rook fills a number, and the dead end rests on the sides that this rules out.
func TestTheCheckerMissesAnyFactThatIsLeftOut(t *testing.T) {
	const lightUp = "v=2&mode=play&piece=rook&k=all&goal=both&clues=n1n221nn2nn1111nn31n2n21" +
		"&board=5w2w1-w1w2ww3-8w1-1w3w4-ww1w6-6w1ww-4w3w1-1w8-3ww2w1w-1w2w5"
	fills := 0
	followHints(t, parse(t, lightUp), func(d proof.Deduction, pl *player) {
		for i, step := range d.Steps[:len(d.Steps)-1] {
			shorter := d
			shorter.Steps = slices.Concat(d.Steps[:i], d.Steps[i+1:])
			if pl.check(shorter) == nil {
				t.Errorf("step %d of %+v is not missed", i+1, d)
			}
			if step.Needs == nil {
				fills++
			}
		}
	})
	if fills == 0 {
		t.Error("no supposition cites a number that it fills")
	}
}

// Without -puzzles it tries one that is beyond hard, and needs the stars of bands counted.
func TestHintsSolveOtherPuzzles(t *testing.T) {
	const beyondHard = "#v=3&mode=play&piece=king&stars=2&board=9-9-9-9-9-9-9-9-9" +
		"&regions=AABBBBCCC-DAAAFCCEC-DDBBBCCEE-DDDBFCCCE-DFFBFCCCE-DDGFFFCEE-DIIGGHFHE-IIGGGGHHH-IIIGHHHHH"
	cases := []struct{ Name, Text string }{{"beyond hard", beyondHard}}
	if *others != "" {
		text, err := os.ReadFile(*others)
		if err != nil {
			t.Fatal(err)
		}
		if err := json.Unmarshal(text, &cases); err != nil {
			t.Fatal(err)
		}
	}
	for _, c := range cases {
		input, err := notation.Read([]byte(c.Text), notation.ReadOptions{})
		if err != nil {
			t.Fatal(err)
		}
		link := input.Boards[0]
		p := puzzle.Puzzle{Board: link.Board, Piece: link.Piece, K: link.K}
		hints, longest := 0, 0
		end := followHints(t, p, func(d proof.Deduction, _ *player) {
			hints++
			longest = max(longest, len(d.Steps))
		})
		if !p.Referee().Review(end.pieces).Solved() {
			t.Errorf("%s: the hints end after %d pieces", c.Name, len(end.pieces))
		}
		t.Logf("%s: %d hints, the longest of %d steps", c.Name, hints, longest)
	}
}
